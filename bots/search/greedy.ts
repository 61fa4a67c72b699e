import { areAllies, quickIndex, type RandomGenerator, type Search } from '../../runtime/index.js';
import { Evaluator } from './evaluator.js';

/** The mean score of the seat's side, less that of its rivals. */
export function leadOf(search: Search, evaluator: Evaluator, seat: number): number {
  let [theirs, rivals] = [0, 0];
  for (let other = 1; other <= search.seatCount(); other++) {
    if (areAllies(search.p, seat, other)) continue;
    theirs += evaluator.score(other);
    rivals++;
  }
  return evaluator.sideScore(seat) - theirs / Math.max(1, rivals);
}

/** The move that leaves the seat furthest ahead, where a win beats any lead. Seats are numbered from 1. */
export function greedy(search: Search, seat: number, generator: RandomGenerator): number {
  const { p, rules } = search;
  const evaluator = new Evaluator(search);
  // A round that waits for other seats cannot be played out, so only this seat's part is.
  const isJoint = search.whoActs() === 'all';
  p.random.generator = generator;
  const moves = search.list(seat);
  const values = Array.from(moves, (move) =>
    p.undoing(() => {
      p.refresh();
      rules.applyMove(seat, move);
      if (!isJoint) {
        rules.advance(seat);
        search.checkFinalEndings(search.isStuck(), true);
      }
      if (search.descriptor.playsForScore) return evaluator.sideScore(seat);
      const result = search.isOver() ? evaluator.result(seat) : 0;
      return result !== 0 ? result * Infinity : leadOf(search, evaluator, seat);
    }),
  );
  const highest = values.reduce((a, b) => Math.max(a, b));
  const best = moves.filter((_, i) => values[i] === highest);
  return best[quickIndex(generator, best.length)];
}
