/** What printed rules use of the runtime: the position, its primitives and the natives. */
import { methodOf, receiverOf, type Native } from '../../ir/natives.js';
import type { IrFunction } from '../../ir/nodes.js';
import { forEachNode } from '../../ir/traverse.js';
import { code, Code, list, typeOnly } from '../code.js';
import { constantOf, type Declaration } from '../module.js';

/** The parameters of the runtime's `BindRules`. */
const GIVEN = { p: 'runtime.MutablePosition', s: 'Int32Array', bitboards: 'Int32Array' } as const;
/** The position's fields that never change, and so can be constants of the closure. */
const FIELDS = [
  'moves',
  'routes',
  'write',
  'setUnhashed',
  'place',
  'placeUnhashed',
  'save',
  'restore',
] as const;
const OTHERS = ['sampler', 'scratchSet', 'cellLinks'] as const;

type CoreName = keyof typeof GIVEN | (typeof FIELDS)[number] | (typeof OTHERS)[number];

const isImported = (name: Native): boolean => ['pure', 'function'].includes(receiverOf(name));

/** TypeScript knows that a call never returns only if the callee's type is written out. */
function bindingOf(name: string): Declaration {
  const value = code`runtime.${Code.name(name)}`;
  return constantOf(Code.name(name), value, name === 'fail' ? { type: code`typeof ${value}` } : {});
}

export class Core {
  private readonly used = new Set<CoreName>();
  private readonly imported = new Set<string>();

  /** The names that these functions may not take for their own. */
  static namesIn(definitions: readonly IrFunction[]): string[] {
    const names = ['runtime', 'tables', 'earlier', ...Object.keys(GIVEN), ...FIELDS, ...OTHERS];
    for (const { body } of definitions)
      forEachNode(body, (node) => node.op === 'native' && isImported(node.name) && names.push(node.name));
    return names;
  }

  /** A name, which is declared because it was asked for. */
  use(name: CoreName): Code {
    this.used.add(name);
    if (name === 'scratchSet') this.imported.add(name);
    if (name !== 's' && name !== 'bitboards') this.used.add('p');
    return Code.name(name);
  }

  call(name: Native, args: readonly Code[]): Code {
    const [receiver, method] = [receiverOf(name), Code.name(methodOf(name))];
    if (receiver === 'pure' || receiver === 'function') {
      this.imported.add(name);
      return code`${method}(${list(receiver === 'pure' ? args : [this.use('p'), ...args])})`;
    }
    const field = FIELDS.find((each) => each === name);
    const callee = field
      ? this.use(field)
      : code`${this.use(receiver === 'position' ? 'p' : receiver)}.${method}`;
    return code`${callee}(${list(args)})`;
  }

  /** What a module must declare for the names that were used since the last call. */
  take(): { parameters: { name: string; type: string }[]; bindings: Declaration[] } {
    const { used, imported } = this;
    const fields = FIELDS.filter((name) => used.has(name)).map((name) => Code.name(name));
    const taken = {
      parameters: Object.entries(GIVEN).map(([name, type]) => ({
        name: used.has(name as CoreName) ? name : `_${name}`,
        type,
      })),
      bindings: [
        ...[...imported].sort().map(bindingOf),
        ...(fields.length > 0 ? [constantOf(code`{ ${list(fields)} }`, code`p`)] : []),
        ...(used.has('cellLinks')
          ? [constantOf(code`cellLinks`, code`p.growth${typeOnly(code`!`)}.links`)]
          : []),
        ...(used.has('sampler') ? [constantOf(code`sampler`, code`runtime.samplerOf(p)`)] : []),
      ],
    };
    used.clear();
    imported.clear();
    return taken;
  }
}
