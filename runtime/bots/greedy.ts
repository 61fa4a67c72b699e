import type { Search } from '../position/search.js';
import { quickIndex, type RandomGenerator } from '../random.js';
import { Standing } from './standing.js';

/** The seat's score less the mean of the others'. */
export function leadOf(search: Search, standing: Standing, seat: number): number {
  const seats = search.seatCount();
  let lead = 0;
  for (let other = 1; other <= seats; other++) {
    lead += other === seat ? standing.score(seat) : -standing.score(other) / (seats - 1);
  }
  return lead;
}

/** The move that leaves the seat furthest ahead, where a win beats any lead. Seats are numbered from 1. */
export function greedy(search: Search, seat: number, generator: RandomGenerator): number {
  const { p, rules } = search;
  const standing = new Standing(search);
  // A round that waits for other seats cannot be played out, so only this seat's part is.
  const isJoint = search.whoActs() === 'all';
  p.random.generator = generator;
  const moves = search.list(seat);
  const values = Array.from(moves, (move) =>
    p.undoing(() => {
      p.refresh();
      rules.attempt(seat, move);
      if (!isJoint) {
        rules.advance(seat);
        search.judge(search.isStuck(), true);
      }
      const result = search.isOver() ? standing.result(seat) : 0;
      return result !== 0 ? result * Infinity : leadOf(search, standing, seat);
    }),
  );
  const highest = values.reduce((a, b) => Math.max(a, b));
  const best = moves.filter((_, i) => values[i] === highest);
  return best[quickIndex(generator, best.length)];
}
