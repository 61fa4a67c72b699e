/** What other rooms may use of runtime/. */
export { declarationOf, formatAction, isActionLike } from './api/actions.js';
export { defineGame } from './api/game.js';
export { findInternals, INTERNALS, internalsOf, type Internals } from './api/internals.js';
export { partsFor, partsNeededBy } from './api/all-parts.js';
export { binomial } from './api/subsets.js';
export {
  type Clue,
  type MaskedPiece,
  SPECTATOR,
  type Action,
  type BotRequest,
  type Data,
  type Event,
  type Facts,
  type Game,
  type GameTypes,
  type Hidden,
  type Meta,
  type OptionMeta,
  type Outcome,
  type Piece,
  type Position,
  type PositionSettings,
  type Seat,
  type Seed,
  type State,
  type Value,
  type View,
  type Viewer,
} from './contract.js';
export {
  axisSize,
  AFTER_SETUP,
  CARD_NOTES,
  CLUE_BITS,
  UNSEEN_NOTE,
  DOMAINS,
  ENGINE_FORMAT,
  FACE_UP,
  GONE_UNSEEN,
  GROWN_CELLS,
  linksPerCell,
  REGISTERS,
  registerSlot,
  whoActsIn,
  type ActionInfo,
  type AlgebraicInfo,
  type ArgumentInfo,
  type Axis,
  type CardsInfo,
  type DialectField,
  type DialectInfo,
  type DieInfo,
  type Domain,
  type EntryInfo,
  type EventInfo,
  type FieldInfo,
  type FrameInfo,
  type GameDescriptor,
  type GroupsInfo,
  type GrowthInfo,
  type StacksInfo,
  type LevelsInfo,
  type NotationInfo,
  type PausedInfo,
  type Register,
  type ValueType,
  type ShownInfo,
  type StrategyInfo,
  type VariableInfo,
  type ZoneInfo,
  type BagInfo,
  type ShapesInfo,
  SITE_SORTS,
  sitesOfSort,
  type SitesInfo,
  type SiteSort,
} from './descriptor/index.js';
export { BELIEFS, FREE_TIER, NO_BELIEF, ZONE_SECRET } from './rules.js';
export {
  GameError,
  IllegalActionError,
  InputError,
  parseSite,
  quoted,
  RuleError,
  type IllegalActionCode,
  type InputErrorCode,
  type RuleErrorCode,
  type RuleLocation,
} from './errors.js';
export { castlingText, coordinatesOf, partsOf, type AlgebraicParts } from './notation/algebraic.js';
export { startPieces } from './notation/start-text.js';
export { spelt } from './notation/typed-text.js';
export { bitboardLayoutOf, MOST_INDEXED_SETS, type BitboardLayout } from './position/bitboards.js';
export { pointNamed } from './position/cell-numbers.js';
export { EveryChance, type Script } from './position/chance.js';
export { hashKeys } from './position/hash.js';
export { MOST_MOVES, type MoveList } from './position/move-list.js';
export { MutablePosition } from './position/mutable-position.js';
export { natives } from './position/natives/by-name.js';
export { RUN_LIMITS } from './position/natives/limits.js';
export { samplerOf, type Sampler } from './position/sampler.js';
export { DEEPEST_PERFT, dividePerft, perft, type Input, type PerftMode } from './position/perft.js';
export { playout } from './position/playout.js';
export { ScratchSet } from './position/scratch.js';
export type { Search } from './position/search.js';
export { areAllies, hasEveryoneLost, isOneSide } from './position/sides.js';
export { Snapshot } from './position/snapshot.js';
export {
  checkSeed,
  generatorFromSeed,
  hashText,
  quickIndex,
  scramble,
  type GeneratorName,
  type RandomGenerator,
} from './random.js';
export { DEFAULT_RULES, type Rules, type Shortcuts } from './rules.js';
export { derivedSeed, newSeed } from './seeds.js';
export type { ByCell } from './state/by-cell.js';
export { placesAt } from './state/shapes.js';
export { frozenCopy, isRecord, isWhole, own } from './state/json.js';
export { checkTopology } from './topology/conformance/index.js';
export { shapeFault } from './topology/conformance/shape.js';
export {
  MAX_CELLS,
  SAME_FRAME,
  type Frame,
  type FrameKind,
  type Layout,
  type Point,
  type Pose,
  type Topology,
  type TopologyType,
} from './topology/contract.js';
export { polar, polygon, segments, square } from './topology/drawing.js';
export { fileName, ordinals } from './topology/lattice.js';
export { register, topologyTypes, unregister } from './topology/registry.js';

export { ALONG, sitesOf, withSites, type Sites } from './topology/sites/index.js';
export { isUnseenBy, roundFor } from './hidden/unseen.js';
export {
  ARRAY_HEADER,
  type HostArgument,
  type HostCall,
  type SearchModule,
  type SharedObject,
} from './wasm/contract.js';
export { MOST_PAGES } from './wasm/platform.js';
export { newSearch } from './wasm/load.js';
export { COMPILED_CLASSES, COMPILED_FUNCTIONS, KNOWN_VALUES } from './wasm/compiled.js';
export { HOST_FUNCTIONS } from './wasm/host.js';
export { bitCount } from './position/bits.js';
