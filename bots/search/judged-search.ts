/** Picks the search that suits a judge and its game. Seats are numbered from 1. */
import type { RandomGenerator, Search } from '../../runtime/index.js';
import type { Level } from '../contract.js';
import type { Judge } from '../value/judge.js';
import type { Budget } from './budget.js';
import { DuelSearch } from './duel-search.js';
import { duelSearchOf } from './duels.js';
import { Expectimax, type Guesses } from './expectimax.js';

/** By level: the most that chance adds to a move's value. A beginner so picks among the moves that look good. */
const NOISE = { duel: [0.2, 0.015, 0.003], other: [0.06, 0.005, 0.0001] };

export class JudgedSearch {
  private readonly searcher: DuelSearch | Expectimax;

  constructor(
    search: Search,
    readonly judge: Judge,
  ) {
    this.searcher = judge.payoffs.isDuel ? duelSearchOf(search, judge) : new Expectimax(search, judge);
  }

  choose(seat: number, level: Level, budget: Budget, generator: RandomGenerator, guesses?: Guesses): number {
    const { searcher } = this;
    this.judge.refresh();
    if (searcher instanceof DuelSearch) {
      searcher.forget();
      return searcher.choose(budget, generator, NOISE.duel[level - 1]);
    }
    const steps = Math.min(budget.allowance.steps, budget.allowance.iterations);
    return searcher.choose(
      seat,
      budget,
      generator,
      { steps, noise: NOISE.other[level - 1], looksFurther: level === 3 },
      guesses,
    );
  }
}
