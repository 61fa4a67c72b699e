/** The functions marked `@host`, which WebAssembly calls back. They word errors, or serve what a search seldom does. */
import { sortLongRange } from '../position/buffers.js';
import { applyRankedTogether } from '../position/joint-rounds.js';
import { drawFromBag } from '../position/natives/bags.js';
import { fail, outOfRange } from '../position/natives/checks.js';
import { drawByChance, rollByChance, shuffleByChance } from '../position/natives/draws.js';
import { announce, record } from '../position/natives/events.js';

export const HOST_FUNCTIONS = {
  announce,
  applyRankedTogether,
  drawByChance,
  drawFromBag,
  fail,
  outOfRange,
  record,
  /** WebAssembly has no `%` for doubles. */
  remainder: (value: number, divisor: number): number => value % divisor,
  rollByChance,
  shuffleByChance,
  sortLongRange,
};
