/** How a game ends after a seat has forfeited, since its rules were written for a full table. Seats are numbered from 1. */
import { registerSlot } from '../descriptor/index.js';
import { RuleError } from '../errors.js';
import type { Rules } from '../rules.js';
import type { MutablePosition } from './mutable-position.js';
import { areAllies, forfeitedSeats } from './sides.js';

/** Whether `allowingForfeits` could change what the rules do next. `move` is the one to be applied, or -1. */
export function mayMeetForfeit(p: MutablePosition, move: number): boolean {
  const { forfeits, actions, actionBits } = p.descriptor;
  if (forfeits!.comesInPlay || forfeitedSeats(p) !== 0) return true;
  return move >= 0 && actions[move & ((1 << actionBits) - 1)].free === true;
}

/**
 * Rules under which no seat that has forfeited wins. If they cannot go on without it, because nobody can act or a rule
 * fails, the game ends by the forfeit's ending.
 */
export function allowingForfeits(p: MutablePosition, rules: Rules): Rules {
  const { descriptor } = p;
  const ending = registerSlot(descriptor, 'ending');
  const winners = registerSlot(descriptor, 'winners');
  const sign = descriptor.endings.some(({ lowestWins }) => lowestWins) ? -1 : 1;

  /** The seats left with the best score, and their partners, as a bit mask. Without a score that is all who are left. */
  const leaders = (): number => {
    const table = Array.from({ length: p.s[registerSlot(descriptor, 'seat_count')] }, (_, i) => i + 1);
    const left = table.filter((seat) => p.s[descriptor.eliminated! + seat] === 0);
    const scores = left.map((seat) => (p.refresh(), sign * rules.score(seat)));
    const best = left.filter((_, i) => scores[i] === Math.max(...scores));
    return table
      .filter((seat) => best.some((leader) => areAllies(p, seat, leader)))
      .reduce((mask, seat) => mask | (1 << (seat - 1)), 0);
  };
  const abandon = (): void => {
    p.write(winners, leaders());
    p.write(ending, descriptor.forfeits!.ending);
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
        p.queueTop = queueTop;
        // The last event may be cut short.
        p.log?.splice(logged ?? 0);
        abandon();
      }
      const named = p.s[winners];
      if (named !== 0 && (named & forfeitedSeats(p)) !== 0)
        p.write(winners, named & ~forfeitedSeats(p) || leaders());
      return result;
    };

  // The rules are read at each call, since an engine's modules add theirs after this has run.
  return Object.assign(Object.create(rules) as Rules, {
    applyMove: guarded((me: number, move: number) => rules.applyMove(me, move), 0),
    advance: guarded((me: number) => rules.advance(me), undefined),
    begin: guarded((entering: boolean) => rules.begin(entering), undefined),
    checkEndings: guarded(() => rules.checkEndings(), undefined),
    checkFinalEndings: guarded((stuck: boolean, adjudicate: boolean) => {
      rules.checkFinalEndings(stuck, adjudicate);
      if (stuck && adjudicate && p.s[ending] === 0 && forfeitedSeats(p) !== 0) abandon();
    }, undefined),
  });
}
