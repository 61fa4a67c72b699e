import type { RandomGenerator } from '../../random.js';
import { STRAINED, type Evidence } from './evidence.js';
import { anyOf, type Unknown } from './unknown.js';

/** Whole draws come first, as one that fits is an unbiased sample. */
const WHOLE_DRAWS = 8;
/** In guesses that the invariants alone judge. One that passes them costs `FULL_COST`. */
const BUDGET = 50_000;
const FULL_COST = 10;
/** A climb starts again after this many nudges in vain, and three more for each that led up to its last gain. */
const PATIENCE = { strained: 50, other: 300 };

/** Draws and then climbs until nothing is amiss. If the rules allow almost no guess, it throws `NoGuess`. */
export function climb(unknowns: readonly Unknown[], evidence: Evidence, generator: RandomGenerator): void {
  let spent = 0;
  for (let draw = 1; spent < BUDGET; draw++) {
    for (const unknown of unknowns) unknown.draw(generator);
    let misfit = evidence.misfit();
    spent += FULL_COST;
    // A wrong cell can be mended where it is, which is far quicker than drawing again.
    const climbs = draw > WHOLE_DRAWS || misfit.cells.length > 0;
    for (let nudge = 0, lastGain = 0; climbs && misfit.distance > 0 && spent < BUDGET; nudge++) {
      if (nudge > 4 * lastGain + (misfit.distance < STRAINED ? PATIENCE.other : PATIENCE.strained)) break;
      const undo = anyOf(generator, unknowns).nudge(generator, misfit.cells);
      const after = evidence.misfit();
      spent += after.distance < STRAINED || after.distance === Infinity ? FULL_COST : 1;
      if (after.distance < misfit.distance) lastGain = nudge;
      if (after.distance <= misfit.distance) misfit = after;
      else undo();
    }
    if (misfit.distance === 0) return;
  }
  throw evidence.complaint();
}
