/** What a search asks of a model, or of an outside evaluator. Seats are numbered from 1. */
import type { Search } from '../../runtime/index.js';
import type { Model } from '../model/model.js';
import { Network } from './network.js';
import { Payoffs } from './payoffs.js';

export interface Judge {
  readonly payoffs: Payoffs;
  /** Call it before each search. */
  refresh(): void;
  /** The payoff that a seat can expect from an unfinished position. */
  value(seat: number): number;
  /** In a duel: that of the seat to move, which has this many moves, before it is squashed by `tanh`. */
  advantage(moves: number): number;
  /** The logarithm of how much likelier a guess of this seat's is than the rules alone make it. */
  plausibility?(seat: number): number;
}

export class LearntJudge implements Judge {
  readonly payoffs: Payoffs;
  readonly values: Network;
  readonly beliefs: Network;
  /** Below 1, the standing counts for more and what was learnt for less. */
  trust = 1;

  constructor(
    private readonly search: Search,
    { info: { survey }, weights }: Model,
    grows: boolean,
  ) {
    this.payoffs = new Payoffs(search, survey.scales);
    this.values = new Network(search, survey, { rows: weights.value, patterns: weights.patterns, grows });
    this.beliefs = new Network(search, survey, { rows: weights.belief, grows });
  }

  refresh(): void {
    this.values.refresh();
    this.beliefs.refresh();
  }

  /** Where one payoff settles the others, positions are judged only for the seat to move. */
  judgedFor(seat: number): number {
    const { isZeroSum, isOneSide } = this.payoffs;
    return isZeroSum || isOneSide ? this.search.turn() || seat : seat;
  }

  value(seat: number): number {
    const { isScore, isZeroSum, isDuel } = this.payoffs;
    const judged = this.judgedFor(seat);
    const output = this.output(judged, isDuel ? this.search.count(judged) : 0);
    return isScore ? output : Math.tanh(isZeroSum && judged !== seat ? -output : output);
  }

  advantage(moves: number): number {
    return this.output(this.search.turn(), moves);
  }

  plausibility(seat: number): number {
    // Twice the argument of `tanh` is the log-odds.
    return 2 * this.beliefs.output(seat, 0, 0);
  }

  private output(seat: number, moves: number): number {
    const standing = this.payoffs.standing(seat);
    return standing + this.trust * this.values.output(seat, standing, moves);
  }
}
