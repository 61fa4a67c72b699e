/** The entry point `rulewright/internal`: what generated engines import. It promises nothing. */
export type { GameDescriptor } from './descriptor.js';
export type { Rules } from './rules.js';
export type { ByCell } from './state/by-cell.js';
export { defineGame } from './api/game.js';
export {
  cardsPart,
  chancePart,
  dialectsPart,
  forfeitsPart,
  groupsPart,
  preferencePart,
  reservePart,
  routesPart,
  secretsPart,
} from './api/parts.js';
export type { MutablePosition } from './position/mutable-position.js';
export type { ScratchSet } from './position/scratch.js';
export type * from './contract.js';
export { SPECTATOR } from './contract.js';
export { GameError, IllegalActionError, InputError, RuleError } from './errors.js';
export { newSeed } from './seeds.js';
