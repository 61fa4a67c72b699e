/** The entry point `rulewright/runtime`: all that a generated game and its users import. */
export type { Blueprint } from './blueprint.js';
export type { Rules } from './rules.js';
export type {
  Action,
  BotRequest,
  Data,
  Event,
  Facts,
  Game,
  GameTypes,
  Hidden,
  Meta,
  OptionMeta,
  Outcome,
  Piece,
  Position,
  PositionSettings,
  Seat,
  Seed,
  State,
  Value,
  View,
  Viewer,
} from './contract.js';
export { SPECTATOR } from './contract.js';
export type { ByCell } from './engine/by-cell.js';
export { defineGame } from './engine/game.js';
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
} from './engine/parts.js';
export { GameError, IllegalActionError, InputError, RuleError } from './errors.js';
export type { Machine } from './position/machine.js';
export type { ScratchSet } from './position/scratch.js';
export { newSeed } from './seeds.js';
export { checkTopology } from './topology/conformance/index.js';
export type { Frame, FrameKind, Layout, Point, Pose, Topology, TopologyType } from './topology/contract.js';
export { register } from './topology/registry.js';
