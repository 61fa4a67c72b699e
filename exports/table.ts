/// <reference lib="dom" preserve="true" />
/** The entry point `rulewright/table`. Importing it in a browser defines `<rulewright-table>`. */
import { defineTable } from '../ui/table/element/index.js';

export {
  offersOf,
  sceneOf,
  toSvg,
  type Gesture,
  type Offer,
  type Presentation,
  type Scene,
  type SceneOptions,
  type Spot,
  type SvgOptions,
  type Theme,
} from '../ui/index.js';
export type {
  ChosenAction,
  Notice,
  Proposal,
  RulewrightTable,
  TableEvent,
  TableProperties,
} from '../ui/table/element/index.js';

defineTable();
