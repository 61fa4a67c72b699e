/** How a game ends after a seat has forfeited, since its rules were written for a full table. Seats are numbered from 1. */
import { registerSlot } from '../blueprint.js';
import { RuleError } from '../errors.js';
import type { Rules } from '../rules.js';
import type { Machine } from './machine.js';
import { areAllies, forfeitedSeats } from './sides.js';

/**
 * Rules under which no seat that has forfeited wins. If they cannot go on without it, because nobody can act or a rule
 * fails, the game ends by the forfeit's ending.
 */
export function allowingForfeits(p: Machine, rules: Rules): Rules {
  const { blueprint } = p;
  const ending = registerSlot(blueprint, 'ending');
  const winners = registerSlot(blueprint, 'winners');
  const sign = blueprint.endings.some(({ lowestWins }) => lowestWins) ? -1 : 1;

  /** The seats left with the best score, and their partners, as a bit mask. Without a score that is all who are left. */
  const leaders = (): number => {
    const table = Array.from({ length: p.s[registerSlot(blueprint, 'seat_count')] }, (_, i) => i + 1);
    const left = table.filter((seat) => p.s[blueprint.eliminated! + seat] === 0);
    const scores = left.map((seat) => (p.refresh(), sign * rules.score(seat)));
    const best = left.filter((_, i) => scores[i] === Math.max(...scores));
    return table
      .filter((seat) => best.some((leader) => areAllies(p, seat, leader)))
      .reduce((mask, seat) => mask | (1 << (seat - 1)), 0);
  };
  const abandon = (): void => {
    p.write(winners, leaders());
    p.write(ending, blueprint.forfeits!.ending);
  };
  const guarded =
    <Args extends unknown[], Result>(run: (...args: Args) => Result, otherwise: Result) =>
    (...args: Args): Result => {
      const { frameTop, queueTop } = p;
      const logged = p.log?.length;
      let result = otherwise;
      try {
        result = run(...args);
      } catch (error) {
        if (!(error instanceof RuleError) || forfeitedSeats(p) === 0) throw error;
        while (p.frameTop > frameTop) p.restore();
        p.dropQueue(queueTop);
        // The last event may be cut short.
        p.log?.splice(logged ?? 0);
        abandon();
      }
      const named = p.s[winners];
      if (named !== 0 && (named & forfeitedSeats(p)) !== 0)
        p.write(winners, named & ~forfeitedSeats(p) || leaders());
      return result;
    };

  return {
    ...rules,
    // These shortcuts would end the game behind the back of `guarded`.
    make: undefined,
    unmake: undefined,
    playOn: undefined,
    attempt: guarded(rules.attempt, 0),
    advance: guarded(rules.advance, undefined),
    begin: guarded(rules.begin, undefined),
    review: guarded(rules.review, undefined),
    judge: guarded((stuck: boolean, adjudicate: boolean) => {
      rules.judge(stuck, adjudicate);
      if (stuck && adjudicate && p.s[ending] === 0 && forfeitedSeats(p) !== 0) abandon();
    }, undefined),
  };
}
