/** The entry point `rulewright/internal`: what generated engines import. It promises nothing. */
export {
  arraysPart,
  cardsPart,
  chancePart,
  cluesPart,
  dialectsPart,
  forfeitsPart,
  groupsPart,
  growthPart,
  hashPart,
  indexesPart,
  lookalikesPart,
  optionsPart,
  pausedPart,
  preferencePart,
  reservePart,
  routesPart,
  secretsPart,
  shapesPart,
  sitesPart,
  startTextPart,
  subsetsPart,
  togetherPart,
  unseenPart,
} from './api/all-parts.js';
export { addRules, defineEngine, type Engine } from './api/engine.js';
export * from './api/functions.js';
export { withInternals } from './api/game.js';
export type * from './contract.js';
export { SPECTATOR } from './contract.js';
export type { GameDescriptor } from './descriptor/index.js';
export { GameError, IllegalActionError, InputError, RuleError } from './errors.js';
export type { MutablePosition } from './position/mutable-position.js';
export * from './position/natives/index.js';
export { samplerOf } from './position/sampler.js';
export { scratchSet, type ScratchSet } from './position/scratch.js';
export { newSeed } from './seeds.js';
export type { SearchModule } from './wasm/contract.js';
export { withModule } from './wasm/load.js';
export { copyByCell, type ByCell } from './state/by-cell.js';
