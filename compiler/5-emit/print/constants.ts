/** The named numbers of a module: slots, members of domains and the like. */
import { DOMAINS, type GameDescriptor } from '../../../runtime/index.js';
import type { Expr, Store } from '../../ir/nodes.js';
import { code, type Code } from '../code.js';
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

export class Constants {
  private readonly named = new Map<string, Named>();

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

  /** They are typed `number`, so that comparing with them narrows nothing. */
  declarations(): Declaration[][] {
    return GROUPS.map((group) =>
      [...this.named.values()]
        .filter((constant) => constant.group === group)
        .sort((a, b) => a.value - b.value)
        .map(({ name, value }) => constantOf(name, code`${value}`, { type: code`number` })),
    );
  }

  private nameOf(group: Named['group'], name: string, value: number): Code {
    const key = `${group} ${value} ${name}`;
    const constant = this.named.get(key) ?? { group, value, name: this.scope.constant(name) };
    this.named.set(key, constant);
    return constant.name;
  }
}
