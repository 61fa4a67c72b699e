/** What other rooms may use of ui/. */
export { capitalised, inWords, playerName, series, spaced } from './narration/english.js';
export { narrate, remarksOf } from './narration/narrate.js';
export {
  BOT_PREFIX,
  FORMS,
  TIMES,
  type Condition,
  type Line,
  type Placeholder,
  type Reading,
  type Source,
  type TableLine,
  type Titles,
  type Voice,
  type Wording,
} from './narration/voice.js';
export type { Tokens } from './print/tokens.js';
export { Kit, type Contents } from './print/kit.js';
export { inRuns, PAPERS, type PrintSettings } from './print/page.js';
export type { Section } from './print/rules.js';
export { NAMED_COLOURS } from './scene/colours.js';
export { sceneOf } from './scene/compose.js';
export { letteringOf, partsOf } from './scene/coordinates.js';
export { isList, leavesOf } from './scene/data.js';
export { cardScene, describeCard, diagramScene, pieceScene } from './scene/diagram.js';
export { filmstripOf } from './scene/filmstrip.js';
export { boundsOf, distance, middleOf, minus, ORIGIN, plus, times } from './scene/geometry.js';
export { titlesOf } from './scene/lines.js';
export { heapsOf } from './scene/heaps.js';
export {
  ZONE_STYLES,
  type ActionPlan,
  type ArgumentPlan,
  type Art,
  type ArtElement,
  type CardPlan,
  type CardShape,
  type CardStatePlan,
  type FacePlan,
  type Icon,
  type Template,
  type CellPlan,
  type CellShape,
  type Colour,
  type DiePlan,
  type FeaturePlan,
  type Mark,
  type MoveDiagram,
  type PaletteName,
  type PieceFace,
  type MaskPlan,
  type PiecePlan,
  type Presentation,
  type Seating,
  type TerrainFace,
  type VariablePlan,
  type VariableStyle,
  type ZonePlan,
  type ZoneStyle,
} from './scene/presentation.js';
export type { Choice, Scene, SceneOptions, Spot, SvgOptions, Theme } from './scene/scene.js';
export { spotsOf, type PlacedSpot } from './scene/spots.js';
export { Stage, type Sight } from './scene/stage.js';
export { toSvg } from './scene/svg.js';
export { spoken } from './scene/text.js';
export type { Gesture } from './table/gestures.js';
export { offersOf, type Offer } from './table/offers.js';
export { touchFinder, unreachable } from './table/reach.js';
export type { Refusal as TableRefusal } from './table/refusals.js';
export type { Token } from './table/tokens.js';
export { textOf as actionText } from './table/ways.js';
export { promptOf } from './table/prompt.js';
export { actionLabel, statusOf } from './table/words.js';
export { pictureOf } from './text/board.js';
export { escaped } from './text/markup.js';
export { codePoint, printable } from './text/width.js';

export { counted, printableLines } from './text/width.js';
export { piecesOf } from './scene/piece-stacks.js';
