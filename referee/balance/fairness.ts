/** Checks the experiment on the seats against the run's own games, in what the seats play for. */
import { OPEN } from './experiments/results.js';
import type { Findings } from './findings.js';
import type { Finished, Sample } from './record.js';
import { cautiousZ, sum, type Estimator, type Interval } from './statistics.js';

function edgesInWins(
  finished: readonly Finished[],
  seats: readonly string[],
  estimator: Estimator,
  z: number,
): Interval[] {
  const decided = finished.filter(({ outcome }) => outcome.winners.length > 0);
  const share = sum(decided.map(({ outcome }) => outcome.winners.length)) / (decided.length * seats.length);
  return seats.map((_, seat): Interval => {
    const [low, high] = estimator.rate(decided, (it) => it.outcome.winners.includes(seat), z).interval;
    return [low - share, high - share];
  });
}

/** A seat's edge in a game is its score less the table's mean, so that the luck they all share drops out. */
function edgesInScore(
  finished: readonly Finished[],
  { game, seats }: Sample,
  estimator: Estimator,
  z: number,
): Interval[] {
  const sign = game.bestScore === 'lowest' ? -1 : 1;
  const edges = seats.map((_, seat) =>
    finished.map(({ outcome: { scores } }) => sign * (scores[seat] - sum(scores) / seats.length)),
  );
  return edges.map((values) => estimator.mean(values, z).interval ?? [-Infinity, Infinity]);
}

export function fairnessOf(
  finished: readonly Finished[],
  sample: Sample,
  estimator: Estimator,
): Findings['fairness'] {
  const { game, seats } = sample;
  if (game.isOneSide) return null;
  const study = sample.experiments.seats;
  if (!study || study.proof) return study?.fairness ?? OPEN;
  // With two seats the two tests are one.
  const z = cautiousZ(seats.length === 2 ? 1 : seats.length);
  const intervals =
    game.payoff === 'score'
      ? edgesInScore(finished, sample, estimator, z)
      : edgesInWins(finished, seats, estimator, z);
  const { verdict, favoured, disfavoured } = study.fairness;
  const isContradicted =
    verdict === 'fair'
      ? intervals.some(([low, high]) => low > 0 || high < 0)
      : favoured.some((seat) => intervals[seat][1] < 0) || disfavoured.some((seat) => intervals[seat][0] > 0);
  return isContradicted ? OPEN : study.fairness;
}
