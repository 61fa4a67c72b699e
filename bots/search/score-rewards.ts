import type { Search } from '../../runtime/index.js';
import type { Rewards } from './rewards.js';
import { Evaluator } from './evaluator.js';

/** While every score is the same, moves are still tried in turn. */
const LEAST_SPREAD = 1e-6;

/** Under `payoff: score` a reward is the score itself, since squashing it would change which risks are worth taking. */
export class ScoreRewards implements Rewards {
  readonly values: Float64Array;
  readonly evaluator: Evaluator;
  spread = LEAST_SPREAD;
  private worst = Infinity;
  private readonly means: Float64Array;
  private playouts = 0;
  /** The squared deviations from each seat's mean, summed by Welford's method. */
  private squares = 0;

  constructor(search: Search) {
    this.evaluator = new Evaluator(search);
    this.values = new Float64Array(search.seatCount() + 1);
    this.means = new Float64Array(this.values.length);
  }

  update(): void {
    const { values, means } = this;
    this.playouts++;
    for (let seat = 1; seat < values.length; seat++) {
      const value = (values[seat] = this.evaluator.sideScore(seat));
      const deviation = value - means[seat];
      means[seat] += deviation / this.playouts;
      this.squares += deviation * (value - means[seat]);
      this.worst = Math.min(this.worst, value);
    }
    // Even odds of a win and a loss lie two standard deviations apart.
    this.spread = Math.max(LEAST_SPREAD, 2 * Math.sqrt(this.squares / this.playouts / (values.length - 1)));
  }

  ofStalling(): number {
    return this.worst - this.spread;
  }
}
