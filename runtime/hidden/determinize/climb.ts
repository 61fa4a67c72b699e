import type { RandomGenerator } from '../../random.js';
import { BROKEN_INVARIANT, type Evidence } from './evidence.js';
import { anyOf, type Unknown } from './unknown.js';

/** Rejection sampling comes before hill-climbing, since a draw that fits is an unbiased sample. */
const WHOLE_DRAWS = 8;
/** The unit is a guess that an invariant rejects. One that passes the invariants costs `FULL_COST`. */
const BUDGET = 50_000;
const FULL_COST = 10;
/** A hill-climb restarts after this many steps without a gain, plus three for each step up to its last gain. */
const PATIENCE = { brokenInvariant: 50, other: 300 };

/** Samples and then hill-climbs until the guess fits all the evidence. If the rules allow almost no guess, it throws `NoGuess`. */
export function climb(unknowns: readonly Unknown[], evidence: Evidence, generator: RandomGenerator): void {
  let spent = 0;
  for (let draw = 1; spent < BUDGET; draw++) {
    for (const unknown of unknowns) unknown.draw(generator);
    let misfit = evidence.misfit();
    spent += FULL_COST;
    // A wrong cell can be mended where it is, which is far quicker than drawing again.
    const climbs = draw > WHOLE_DRAWS || misfit.cells.length > 0;
    for (let nudge = 0, lastGain = 0; climbs && misfit.distance > 0 && spent < BUDGET; nudge++) {
      if (
        nudge >
        4 * lastGain + (misfit.distance < BROKEN_INVARIANT ? PATIENCE.other : PATIENCE.brokenInvariant)
      )
        break;
      const undo = anyOf(generator, unknowns).nudge(generator, misfit.cells);
      const after = evidence.misfit();
      spent += after.distance < BROKEN_INVARIANT || after.distance === Infinity ? FULL_COST : 1;
      if (after.distance < misfit.distance) lastGain = nudge;
      if (after.distance <= misfit.distance) misfit = after;
      else undo();
    }
    if (misfit.distance === 0) return;
  }
  throw evidence.complaint();
}
