import type { Search } from '../../runtime/index.js';
import type { Judge } from '../value/judge.js';
import { Payoffs, UNSCALED } from '../value/payoffs.js';

/** A gain of this much in the standing is worth half as much as any can be. */
const HALFWAY = 4;
const UNFINISHED_SHARE = 0.9;

/** Judges by how the standing has changed for a seat since the search began. Seats are numbered from 1. */
export function standingJudge(search: Search, seat: number): Judge {
  const payoffs = new Payoffs(search, UNSCALED);
  const before = payoffs.standing(seat);
  const value = (of: number): number => {
    if (payoffs.isScore) return payoffs.score(of) + (payoffs.standing(of) - before) / HALFWAY;
    const gain = payoffs.standing(of) - before;
    return (UNFINISHED_SHARE * gain) / (Math.abs(gain) + HALFWAY);
  };
  return { payoffs, value, refresh: () => undefined, advantage: () => value(search.turn()) };
}
