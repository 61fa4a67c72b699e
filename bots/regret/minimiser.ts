/** Monte Carlo counterfactual regret minimisation, with external sampling and linear weights. Seats are numbered from 1. */
import type { Game, RandomGenerator, Search } from '../../runtime/index.js';
import type { Model } from '../model/model.js';
import type { Learner } from '../training/learner.js';
import { actorsOf, atStart, makeRound } from '../training/random-games.js';
import { Payoffs } from '../value/payoffs.js';
import { AVERAGE, drawFrom, REGRET, Strategy } from './strategy.js';

/** A traversal that outgrows this follows one line from there on, and a line that outgrows the second is cut off. */
const MOST_POSITIONS = 50_000;
const LONGEST = 400;

export class RegretMinimiser implements Learner {
  private readonly strategy: Strategy;
  private readonly payoffs: Payoffs;
  private iteration: number;
  private positions = 0;

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly model: Model,
    private readonly generator: RandomGenerator,
  ) {
    this.strategy = new Strategy(search, model.weights);
    this.payoffs = new Payoffs(search, model.info.survey.scales);
    this.iteration = model.info.games;
  }

  playGame(): void {
    const { info } = this.model;
    this.iteration++;
    atStart(this.game, info, this.generator.next(), () => {
      for (let seat = 1; seat <= info.seats; seat++) {
        this.positions = 0;
        this.search.p.undoing(() => this.traverse(seat, 0));
      }
    });
  }

  /** Tries all of one seat's moves against a sample of the others'. Gives what the position is worth to it. */
  private traverse(seat: number, depth: number): number {
    const { search, strategy, payoffs } = this;
    const actors = actorsOf(search, this.generator);
    if (actors.length === 0 || depth === LONGEST) {
      if (!search.isOver()) return payoffs.unfinished(seat);
      return payoffs.isScore ? payoffs.final(seat) : payoffs.evaluator.result(seat);
    }
    const isBranching = this.positions++ < MOST_POSITIONS;
    const own = actors.findIndex((actor) => isBranching && actor.seat === seat && actor.moves.length > 1);
    const inputs = actors.flatMap((actor, i) => [
      actor.seat,
      i === own ? 0 : this.sample(actor.seat, actor.moves),
    ]);
    const onward = (): number =>
      search.p.undoing(() => (makeRound(search, inputs), this.traverse(seat, depth + 1)));
    if (own < 0) return onward();
    const moves = strategy.moves.distinct(actors[own].moves);
    const rows = strategy.rowsOf(seat, moves, true);
    const odds = strategy.oddsOf(rows, REGRET);
    const values = Array.from(moves, (move) => ((inputs[2 * own + 1] = move), onward()));
    const mean = values.reduce((sum, value, i) => sum + odds[i] * value, 0);
    rows.forEach((row, i) => this.add(row, REGRET, values[i] - mean));
    return mean;
  }

  private sample(seat: number, offered: Int32Array): number {
    const { strategy } = this;
    if (offered.length === 1) return offered[0];
    const moves = strategy.moves.distinct(offered);
    const rows = strategy.rowsOf(seat, moves, true);
    const odds = strategy.oddsOf(rows, REGRET);
    rows.forEach((row, i) => this.add(row, AVERAGE, odds[i]));
    return moves[drawFrom(odds, this.generator)];
  }

  private add(row: number, column: number, amount: number): void {
    const { weights, visits } = this.strategy.table;
    if (row < 0) return;
    weights[2 * row + column] += this.iteration * amount;
    if (column === AVERAGE) visits[row]++;
  }
}
