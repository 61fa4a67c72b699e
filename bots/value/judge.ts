/** What a search asks of a model, or of an outside evaluator. Seats are numbered from 1. */
import type { Search } from '../../runtime/index.js';
import { Mobility } from '../features/mobility.js';
import { Kernels } from '../kernels/kernels.js';
import type { Model } from '../model/model.js';
import { Network } from './network.js';
import { Payoffs } from './payoffs.js';
import { Targets } from '../features/targets.js';

export interface Judge {
  readonly payoffs: Payoffs;
  /** The kinds of piece, from 1, that moves are known to capture by naming their cells. */
  readonly prey?: ReadonlySet<number>;
  /** Whether the rival could take the leader of the seat that `advantage` was last asked of. Undefined if it does not know. */
  readonly isInCheck?: boolean;
  /** Call it before each search. */
  refresh(): void;
  /** The payoff that a seat can expect from an unfinished position. */
  value(seat: number): number;
  /**
   * In a duel: that of the seat to move, before it is squashed by `tanh`. The seat has this many moves, and with
   * `areListed` they are the last in the move list.
   */
  advantage(moves: number, areListed?: boolean): number;
  /** The logarithm of how much likelier a guess of this seat's is than the rules alone make it. */
  plausibility?(seat: number): number;
}

export class LearntJudge implements Judge {
  readonly payoffs: Payoffs;
  readonly prey: ReadonlySet<number>;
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
    const { kind } = search.descriptor.names;
    this.prey = new Set(survey.prey.map((name) => kind.indexOf(name) + 1));
    const isByKind = survey.prey.length > 0 && kind.length > 1;
    const mobility = survey.hasMobility && this.payoffs.isDuel ? new Mobility(search, isByKind) : undefined;
    const kernels = Kernels.on(weights.memory);
    this.values = new Network(search, survey, {
      kernels,
      rows: weights.value,
      patterns: weights.patterns,
      mobility,
      targets: survey.hasTargets && this.payoffs.isDuel ? new Targets(search) : undefined,
      grows,
    });
    this.beliefs = new Network(search, survey, { kernels, rows: weights.belief, grows });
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
    const sign = isZeroSum && judged !== seat ? -1 : 1;
    const output = sign * this.output(judged, isDuel ? this.search.count(judged) : 0);
    return isScore ? output : Math.tanh(output);
  }

  advantage(moves: number, areListed = false): number {
    return this.output(this.search.turn(), moves, areListed);
  }

  plausibility(seat: number): number {
    // Twice the argument of `tanh` is the log-odds.
    return 2 * this.beliefs.output(seat, 0, 0);
  }

  private output(seat: number, moves: number, areListed = false): number {
    const standing = this.payoffs.standing(seat);
    return standing + this.trust * this.values.output(seat, standing, moves, areListed);
  }
}
