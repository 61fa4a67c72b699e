/**
 * Principal variation search for a duel, with a judge that is good enough to prune by. A subclass decides what to prune.
 * Values are for the seat to move. Seats are 1 and 2.
 */
import type { RandomGenerator, Search } from '../../runtime/index.js';
import type { Judge } from '../value/judge.js';
import { Budget, UNLIMITED } from './budget.js';
import { MoveOrder } from './move-order.js';
import { shuffled } from './shuffle.js';
import { Bound, Transpositions } from './transpositions.js';
import { Victims } from './victims.js';

const WIN = 1e4;
export const MOST_PLIES = 96;
export const NULL_WINDOW = 1e-4;
/** The gain that stands for a threat, or for the end of the game. */
export const THREAT_GAIN = 2;
/** The actions of a line that may keep the turn without using up depth. */
const MOST_FREE_ACTIONS = 4;
/** For `probe`: search with the whole window at once. */
export const NO_SCOUT = -1;

const LOGS = Float64Array.from({ length: 256 }, (_, count) => Math.log(count));
const logOf = (count: number): number => (count < LOGS.length ? LOGS[count] : Math.log(count));
export const isDecided = (value: number): boolean => Math.abs(value) > WIN / 2;
/** The plies that a late move is first searched without. */
export const reductionOf = (depth: number, tried: number): number =>
  Math.floor(0.7 + (logOf(depth) * logOf(tried)) / 2.2);

export abstract class DuelSearch {
  /** Of the move that was last chosen. */
  value = 0;
  readonly victims: Victims;
  protected readonly order: MoveOrder;
  protected budget = new Budget(UNLIMITED);
  protected readonly table = new Transpositions();
  /** Beside the move list. */
  protected ranks = new Float64Array(4096);
  /** By ply: the hash, and the key, target and victim of the move that led there. */
  protected readonly line = new Float64Array(MOST_PLIES + 1);
  protected readonly keys = new Int32Array(MOST_PLIES + 1);
  protected readonly targets = new Int32Array(MOST_PLIES + 1);
  protected readonly prey = new Int32Array(MOST_PLIES + 1);
  protected freeActions = 0;
  protected metHorizon = false;
  protected rootDepth = 0;

  constructor(
    protected readonly search: Search,
    protected readonly judge: Judge,
  ) {
    this.victims = new Victims(search);
    this.order = new MoveOrder(this.victims, MOST_PLIES + 1);
    this.order.forget();
  }

  /** Without this, a choice also depends on the searches before it. */
  forget(): void {
    this.forgetPositions();
    this.order.forget();
  }

  /** Call it once the judge has changed. */
  forgetPositions(): void {
    this.table.clear();
  }

  /** Deepens until the budget is spent. Each move gets a random bonus of up to `noise`. */
  choose(budget: Budget, generator: RandomGenerator, noise: number): number {
    const { search } = this;
    const moves = shuffled(budget.rootMoves(search, search.turn()), generator);
    const bonuses = new Map(moves.map((move, i) => [move, noise * (1 - i / moves.length)]));
    this.start(moves, budget, MOST_FREE_ACTIONS);
    this.line[0] = search.hash();
    for (let depth = 1; depth < MOST_PLIES / 2 && !budget.isSpent(); depth++) {
      this.metHorizon = false;
      this.searchRoot(moves, depth, bonuses);
      if (this.value > WIN / 2 || !this.metHorizon) break;
    }
    return moves[0];
  }

  /** The best of some shuffled moves, by the judge and quiescence search alone. */
  glance(moves: number[], budget: Budget): number {
    const seat = this.search.turn();
    this.start(moves, budget, 0);
    this.line[0] = NaN;
    let [best, bestMove] = [-Infinity, moves[0]];
    for (let i = 0; i < moves.length && (i === 0 || !budget.isSpent()); i++) {
      if (this.isHopeless(seat, moves[i], i, best)) continue;
      const value = this.probe(seat, moves[i], 1, 0, best, Infinity, NO_SCOUT);
      if (value > best) [best, bestMove] = [value, moves[i]];
    }
    this.value = best;
    return bestMove;
  }

  /** It may put the likelier moves first. */
  protected abstract prepare(moves: number[]): void;

  /** Whether the root's `nth` move cannot pass `best` within one ply. */
  protected abstract isHopeless(seat: number, move: number, nth: number, best: number): boolean;

  protected abstract node(depth: number, ply: number, alpha: number, beta: number, keptTurn: boolean): number;

  /** Tries a null window first, with `reduction` plies less. */
  protected probe(
    seat: number,
    move: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    reduction: number,
  ): number {
    const { search } = this;
    this.keys[ply + 1] = this.order.keyOf(seat, move);
    this.targets[ply + 1] = this.victims.target;
    this.prey[ply + 1] = this.victims.victim;
    search.make(seat, move);
    const keepsTurn = search.turn() === seat;
    const isFree = keepsTurn && depth > 0 && this.freeActions > 0;
    const left = isFree ? depth : depth - 1;
    if (isFree) this.freeActions--;
    const scouts = reduction >= 0 && left > 0;
    let value = scouts ? this.child(keepsTurn, left - reduction, ply, alpha, alpha + NULL_WINDOW) : Infinity;
    if (scouts && reduction > 0 && value > alpha && beta > alpha + 2 * NULL_WINDOW)
      value = this.child(keepsTurn, left, ply, alpha, alpha + NULL_WINDOW);
    if (!scouts || (value > alpha && (reduction > 0 || value < beta)))
      value = this.child(keepsTurn, left, ply, alpha, beta);
    if (isFree) this.freeActions++;
    search.unmake();
    return value;
  }

  protected child(keepsTurn: boolean, depth: number, ply: number, alpha: number, beta: number): number {
    return keepsTurn
      ? this.node(depth, ply + 1, alpha, beta, true)
      : -this.node(depth, ply + 1, -beta, -alpha, false);
  }

  /** Of a game that has ended. */
  protected ending(seat: number, ply: number): number {
    this.order.noteGain(this.keys[ply], THREAT_GAIN);
    return this.judge.payoffs.evaluator.result(seat) * (WIN - ply);
  }

  /** Notes the position on the line. A repetition scores as a draw, even where no rule says so. */
  protected repeats(ply: number): boolean {
    const { line } = this;
    const hash = (line[ply] = this.search.hash());
    for (let earlier = ply - 2; earlier >= 0; earlier--) if (line[earlier] === hash) return true;
    return false;
  }

  /** Whether an entry of the table, or -1, makes a search needless. */
  protected settles(at: number, depth: number, alpha: number, beta: number): boolean {
    const { depths, values, bounds } = this.table;
    if (at < 0 || depths[at] < depth) return false;
    this.metHorizon = true;
    return (
      bounds[at] === Bound.exact || (bounds[at] === Bound.lower ? values[at] >= beta : values[at] <= alpha)
    );
  }

  /** A win's value depends on the ply at which it was found, so only its move is kept. Gives the entry. */
  protected store(
    ply: number,
    depth: number,
    best: number,
    alpha: number,
    beta: number,
    move: number,
  ): number {
    const bound = best <= alpha ? Bound.upper : best >= beta ? Bound.lower : Bound.exact;
    return this.table.store(this.line[ply], isDecided(best) ? -1 : depth, best, bound, move);
  }

  /** Makes room for the ranks of the listed moves. */
  protected reserve(size: number): void {
    if (size <= this.ranks.length) return;
    const ranks = new Float64Array(2 * size);
    ranks.set(this.ranks);
    this.ranks = ranks;
  }

  private start(moves: number[], budget: Budget, freeActions: number): void {
    this.budget = budget;
    this.freeActions = freeActions;
    this.prepare(moves);
  }

  /** Brings the best move to the front. */
  private searchRoot(moves: number[], depth: number, bonuses: ReadonlyMap<number, number>): void {
    const seat = this.search.turn();
    const { onValue } = this.budget.allowance;
    this.rootDepth = depth;
    let best = -Infinity;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const needed = isDecided(best) ? best : best - bonuses.get(move)!;
      if (depth === 1 && !onValue && this.isHopeless(seat, move, i, needed)) continue;
      const reduction =
        i === 0 || onValue ? NO_SCOUT : Number(i > 5 && depth > 3) + Number(i > 12 && depth > 5);
      const value = this.probe(seat, move, depth, 0, onValue ? -Infinity : needed, Infinity, reduction);
      // A first pass over the moves may overdraw, or the choice would be blind.
      if (depth > 1 ? this.budget.isSpent() : this.budget.isOverdrawn()) return;
      onValue?.(move, Math.tanh(value));
      if (value <= needed) continue;
      best = isDecided(value) ? value : value + bonuses.get(move)!;
      this.value = value;
      moves.copyWithin(1, 0, i)[0] = move;
    }
  }
}
