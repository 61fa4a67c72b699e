/** The named numbers of a game: slots, members of domains and the like. */
import { DOMAINS, type GameDescriptor } from '../../../runtime/index.js';
import type { Expr, Store } from '../../ir/nodes.js';
import { code, nameOrValue, type Code } from '../code.js';
import { constantOf, type Declaration } from '../module.js';
import type { Scope } from '../scope.js';

type Constant = Extract<Expr, { op: 'const' }>;

/** The domains whose names speak for themselves. */
const BARE_DOMAINS: ReadonlySet<string> = new Set(['kind', 'seat', 'cell']);
const GROUPS = ['slot', 'label', ...DOMAINS] as const;

interface Named {
  readonly group: (typeof GROUPS)[number];
  readonly name: Code;
  readonly value: number;
}

const byName = (a: Named, b: Named): number => (String(a.name) < String(b.name) ? -1 : 1);

export class Constants {
  private readonly named = new Map<string, Named>();
  private readonly used = new Set<Named>();

  constructor(
    private readonly scope: Scope,
    private readonly descriptor: GameDescriptor,
  ) {}

  slotOf({ name, slot }: Store): Code {
    return this.nameOf('slot', name, slot);
  }

  /** The name of a constant, if it has one. */
  of(constant: Constant): Code | undefined {
    if (constant.label !== undefined) return this.nameOf('label', constant.label, constant.value);
    const domain = DOMAINS.find((name) => name === constant.type);
    const member = this.memberName(constant);
    if (!domain || member === undefined) return undefined;
    const isBare = BARE_DOMAINS.has(domain) && /^\p{L}/u.test(member);
    return this.nameOf(
      domain,
      isBare ? member : `${domain} ${member.replace(/(?<!\w)-(?=\d)/g, 'minus ')}`,
      constant.value,
    );
  }

  memberName({ type, value }: Constant): string | undefined {
    const domain = DOMAINS.find((name) => name === type);
    return domain && this.descriptor.names[domain][value - 1];
  }

  none(): Code {
    return this.nameOf('label', 'none', 0);
  }

  /** Declares those that were used since the last call. They are typed `number`, so that comparing with them narrows nothing. */
  take(): Declaration[][] {
    const used = [...this.used];
    this.used.clear();
    return GROUPS.map((group) =>
      used
        .filter((constant) => constant.group === group)
        .sort((a, b) => (group === 'label' && byName(a, b)) || a.value - b.value)
        .map(({ name, value }) => constantOf(name, code`${value}`, { type: code`number` })),
    );
  }

  private nameOf(group: Named['group'], name: string, value: number): Code {
    const key = `${group} ${value} ${name}`;
    const constant = this.named.get(key) ?? { group, value, name: this.scope.constant(name) };
    this.named.set(key, constant);
    this.used.add(constant);
    return nameOrValue(constant.name, value);
  }
}
