/** Whether any seat is favoured, in what the seats play for. */
import type { Findings } from './findings.js';
import type { Finished, Sample } from './record.js';
import { cautiousZ, sum, type Estimator, type Interval } from './statistics.js';

/** A seat within this much of its share of the decided games is fairly placed. */
const FAIR_WITHIN = 0.05;
/** The same in standard deviations, of which an even chance has 0.5. */
const FAIR_DEVIATIONS = 2 * FAIR_WITHIN;

/** By seat, how far it surely is above an even share, and how far from that is still fair. */
interface Edges {
  readonly intervals: readonly Interval[];
  readonly tolerance: number;
}

function edgesInWins(
  finished: readonly Finished[],
  seats: readonly string[],
  estimator: Estimator,
  z: number,
): Edges {
  const decided = finished.filter(({ outcome }) => outcome.winners.length > 0);
  const share = sum(decided.map(({ outcome }) => outcome.winners.length)) / (decided.length * seats.length);
  const intervals = seats.map((_, seat): Interval => {
    const [low, high] = estimator.rate(decided, (it) => it.outcome.winners.includes(seat), z).interval;
    return [low - share, high - share];
  });
  return { intervals, tolerance: FAIR_WITHIN };
}

/** A seat's edge in a game is its score less the table's mean, so that the luck they all share drops out. */
function edgesInScore(
  finished: readonly Finished[],
  { game, seats }: Sample,
  estimator: Estimator,
  z: number,
): Edges {
  const sign = game.bestScore === 'lowest' ? -1 : 1;
  const edges = seats.map((_, seat) =>
    finished.map(({ outcome: { scores } }) => sign * (scores[seat] - sum(scores) / seats.length)),
  );
  const deviation = Math.sqrt(sum(edges.flat().map((edge) => edge ** 2)) / (finished.length * seats.length));
  const UNKNOWN: Interval = [-Infinity, Infinity];
  return {
    // Scores that were always level give no scale to judge by.
    intervals: edges.map((values) => (deviation > 0 && estimator.mean(values, z).interval) || UNKNOWN),
    tolerance: FAIR_DEVIATIONS * deviation,
  };
}

export function fairnessOf(
  finished: readonly Finished[],
  sample: Sample,
  estimator: Estimator,
): Findings['fairness'] {
  const { game, seats } = sample;
  if (game.isOneSide) return null;
  // With two seats the two tests are one.
  const z = cautiousZ(seats.length === 2 ? 1 : seats.length);
  const { intervals, tolerance } =
    game.payoff === 'score'
      ? edgesInScore(finished, sample, estimator, z)
      : edgesInWins(finished, seats, estimator, z);
  if (intervals.every(([low, high]) => low >= -tolerance && high <= tolerance))
    return { verdict: 'fair', favoured: [], disfavoured: [] };
  const favoured = [...seats.keys()].filter((seat) => intervals[seat][0] > 0);
  const disfavoured = [...seats.keys()].filter((seat) => intervals[seat][1] < 0);
  return { verdict: favoured.length + disfavoured.length > 0 ? 'unfair' : 'unclear', favoured, disfavoured };
}
