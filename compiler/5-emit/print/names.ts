/** The names that all of a game's modules share, so that one thing has one name wherever it is read. */
import {
  bitboardLayoutOf,
  DEFAULT_RULES,
  hashKeys,
  type BitboardLayout,
  type GameDescriptor,
} from '../../../runtime/index.js';
import { ENTRY_POINTS, OPTIONAL_ENTRIES } from '../../ir/evaluate.js';
import type { IrFunction, Program, Store } from '../../ir/nodes.js';
import { Code } from '../code.js';
import { Scope } from '../scope.js';
import { Constants } from './constants.js';
import { Core } from './core.js';
import { Tables } from './tables.js';

export interface NamedFunction {
  readonly name: Code;
  /** Its property when it is handed to the runtime or to a later module. */
  readonly key: Code;
  readonly definition: IrFunction;
}

export interface GameNames {
  readonly scope: Scope;
  readonly constants: Constants;
  readonly tables: Tables;
  readonly core: Core;
  readonly layout: BitboardLayout;
  readonly growth: GameDescriptor['growth'];
  readonly functions: ReadonlyMap<string, NamedFunction>;
  /** Whether a store is in the hash or has a bitboard, so that a write has more to do. */
  isTracked(store: Store): boolean;
}

export function isTracked(descriptor: GameDescriptor, { slot, extents }: Store): boolean {
  if (descriptor.indexes?.sets?.includes(slot)) return true;
  // A value on a cell keeps it in play.
  if (
    descriptor.growth &&
    descriptor.variables.some((it) => it.slot === slot && it.role === 'variable' && it.axes.includes('cell'))
  )
    return true;
  if (!descriptor.remembersPositions) return false;
  const end = slot + extents.reduce((size, extent) => size * extent, 1);
  return hashKeys(descriptor)
    .subarray(2 * slot, 2 * end)
    .some((key) => key !== 0);
}

export function namesFor({ descriptor }: Program, definitions: readonly IrFunction[]): GameNames {
  const scope = Scope.ofModule([...Core.namesIn(definitions), ...ENTRY_POINTS]);
  const optional = new Map<string, string>(
    Object.entries(OPTIONAL_ENTRIES).map(([key, name]) => [name, key]),
  );
  const named = (definition: IrFunction): NamedFunction => {
    if (ENTRY_POINTS.some((entry) => entry === definition.name))
      return { name: Code.name(definition.name), key: Code.name(definition.name), definition };
    const key = optional.get(definition.name);
    let name = scope.variable(definition.name);
    // The runtime would take it for an entry point.
    if (!key && Object.hasOwn(DEFAULT_RULES, String(name))) name = scope.variable(`${definition.name} rule`);
    return { name, key: key ? Code.name(key) : name, definition };
  };
  return {
    scope,
    functions: new Map(definitions.map((definition) => [definition.name, named(definition)])),
    constants: new Constants(scope, descriptor),
    tables: new Tables(scope),
    core: new Core(),
    layout: bitboardLayoutOf(descriptor),
    growth: descriptor.growth,
    isTracked: (store) => isTracked(descriptor, store),
  };
}
