/** How the modules of a generated game come together: each adds its rules to the engine of the module before. */
import { ENGINE_FORMAT, type GameDescriptor } from '../descriptor/index.js';
import { InputError, quoted } from '../errors.js';
import { MutablePosition } from '../position/mutable-position.js';
import { DEFAULT_RULES, type Rules } from '../rules.js';
import type { ByCell } from '../state/by-cell.js';
import { StateCache } from '../state/state-cache.js';
import { Model } from './model.js';
import type { Parts } from './parts.js';

export interface Engine<Functions = unknown> {
  readonly cache: StateCache;
  /** As compiled. Those of the cache's model may be wrapped by a part. */
  readonly rules: Rules;
  /** What the modules so far have defined, for later ones to call. */
  readonly functions: Functions;
}

/**
 * Defines rules in a closure that is made once, so that V8 compiles the position's arrays into them as constants.
 * The same functions at the top of a module run about a third slower once they are bundled.
 */
export type BindRules<Own, Earlier = unknown> = (
  p: MutablePosition,
  s: Int32Array,
  bitboards: Int32Array,
  earlier: Earlier,
) => Own;

/** An engine with no rules yet. */
export function defineEngine(descriptor: GameDescriptor, parts: Parts & { readonly byCell: ByCell }): Engine {
  const { format, meta } = descriptor;
  // Without its part, a game would show every secret.
  if (format !== ENGINE_FORMAT || (meta.hasSecrets && !parts.secrets)) {
    throw new InputError(
      `The engine of ${quoted(meta.id)} was generated for another version of Rulewright. Run "rulewright build" on its spec again.`,
      'other-format',
    );
  }
  return engineOn(new MutablePosition(descriptor, parts), { ...DEFAULT_RULES }, parts);
}

export function engineOn(p: MutablePosition, rules: Rules, parts: Model['parts']): Engine {
  const model = new Model(p, parts.forfeits?.(p, rules) ?? rules, parts);
  return { cache: new StateCache(model), rules, functions: {} };
}

/** Those of the new functions that `Rules` names become entry points, for every module of the game. */
export function addRules<Earlier, Own extends object>(
  { cache, rules, functions }: Engine<Earlier>,
  bind: BindRules<Own, Earlier>,
): Engine<Earlier & Own> {
  const { p } = cache;
  const own = bind(p, p.s, p.bitboards, functions);
  Object.assign(
    rules,
    Object.fromEntries(Object.entries(own).filter(([name]) => Object.hasOwn(rules, name))),
  );
  return { cache, rules, functions: { ...functions, ...own } };
}
