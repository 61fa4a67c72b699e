/**
 * Principal variation search for a duel, with a judge that is good enough to prune by. Values are for the seat to move.
 * Seats are numbered from 1.
 */
import type { RandomGenerator, Search } from '../../runtime/index.js';
import type { Judge } from '../value/judge.js';
import { Budget, UNLIMITED } from './budget.js';
import { bringForward, CAPTURE, MoveOrder } from './move-order.js';
import { shuffled } from './shuffle.js';
import { Bound, Transpositions } from './transpositions.js';

const WIN = 1e4;
const MOST_PLIES = 96;
const NULL_WINDOW = 1e-5;
/** Past the nominal depth: how far captures are followed, and how far all of them and all forced replies are. */
const QUIESCENCE = { deepest: 8, wide: 2 };
/** A seat whose moves have dropped to this share of those of its last turn is answering a threat. */
const FORCED_SHARE = 0.3;
/** Near the leaves, a position that is this far ahead for each ply left is taken to stay ahead. */
const FUTILITY = { margin: 0.4, depth: 3 };
/** The judge cannot count the rival's moves, and where pieces are captured the search has just done so. */
const MOBILITY = { weight: 0.1, damping: 8 };
/** From this depth, quiet moves are ordered by the judge. */
const JUDGED_ORDER = 4;
/** The actions of a line that may keep the turn without using up depth. */
const MOST_FREE_ACTIONS = 4;

const isDecided = (value: number): boolean => Math.abs(value) > WIN / 2;

export class PrincipalVariation {
  /** Of the move that was last chosen. */
  value = 0;
  readonly order: MoveOrder;
  private budget = new Budget(UNLIMITED);
  private readonly table = new Transpositions();
  private ranks = new Float64Array(4096);
  private readonly line = new Float64Array(MOST_PLIES + 1);
  /** By seat: how many moves it had at its last turn on the line. */
  private readonly mobility = [0, 0, 0];
  private mobilityWeight = 0;
  private freeActions = 0;
  private metHorizon = false;

  constructor(
    private readonly search: Search,
    private readonly judge: Judge,
  ) {
    this.order = new MoveOrder(search, MOST_PLIES + 1);
  }

  /** Deepens until the budget is spent. Each move gets a random bonus of up to `noise`. */
  choose(budget: Budget, generator: RandomGenerator, noise: number): number {
    const { search } = this;
    const moves = shuffled(budget.rootMoves(search, search.turn()), generator);
    const bonuses = new Map(moves.map((move, i) => [move, noise * (1 - i / moves.length)]));
    this.table.clear();
    this.order.forget();
    this.budget = budget;
    this.freeActions = MOST_FREE_ACTIONS;
    this.line[0] = search.hash();
    this.mobility.fill(moves.length);
    this.mobilityWeight = this.order.hasVictims ? MOBILITY.weight : 0;
    for (let depth = 1; depth < MOST_PLIES / 2 && !budget.isSpent(); depth++) {
      this.metHorizon = false;
      this.searchRoot(moves, depth, bonuses);
      if (this.value > WIN / 2 || !this.metHorizon) break;
    }
    return moves[0];
  }

  /** The best of some moves, by the judge and quiescence search alone. */
  glance(moves: number[], budget: Budget): number {
    this.budget = budget;
    this.freeActions = this.mobilityWeight = 0;
    this.line[0] = NaN;
    this.searchRoot(moves, 1);
    return moves[0];
  }

  /** Brings the best move to the front. */
  private searchRoot(moves: number[], depth: number, bonuses?: ReadonlyMap<number, number>): void {
    const seat = this.search.turn();
    this.mobility[seat] = moves.length;
    const { onValue } = this.budget.allowance;
    let best = -Infinity;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const bonus = isDecided(best) ? 0 : (bonuses?.get(move) ?? 0);
      const value = this.probe(
        seat,
        move,
        depth,
        0,
        onValue ? -Infinity : best - bonus,
        Infinity,
        i === 0 || onValue ? -1 : Number(i > 5 && depth > 3),
      );
      if (this.budget.isSpent()) return;
      onValue?.(move, Math.tanh(value));
      if (value + bonus <= best) continue;
      best = isDecided(value) ? value : value + (bonuses?.get(move) ?? 0);
      this.value = value;
      moves.copyWithin(1, 0, i)[0] = move;
    }
  }

  /** Tries a null window at less depth first, unless `reduction` is -1. */
  private probe(
    seat: number,
    move: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    reduction: number,
  ): number {
    const { search } = this;
    search.make(seat, move);
    const keepsTurn = search.turn() === seat;
    const isFree = keepsTurn && depth > 0 && this.freeActions > 0;
    const left = isFree ? depth : depth - 1;
    if (isFree) this.freeActions--;
    const scouts = reduction >= 0 && left > 0;
    let value = scouts ? this.child(keepsTurn, left - reduction, ply, alpha, alpha + NULL_WINDOW) : Infinity;
    if (!scouts || (value > alpha && (reduction > 0 || value < beta)))
      value = this.child(keepsTurn, left, ply, alpha, beta);
    if (isFree) this.freeActions++;
    search.unmake();
    return value;
  }

  private child(keepsTurn: boolean, depth: number, ply: number, alpha: number, beta: number): number {
    return keepsTurn ? this.node(depth, ply + 1, alpha, beta) : -this.node(depth, ply + 1, -beta, -alpha);
  }

  private node(depth: number, ply: number, alpha: number, beta: number): number {
    const { search, mobility } = this;
    const { moves } = search.p;
    const seat = search.turn();
    const start = moves.size;
    this.budget.spend(1);
    const count = search.isOver() ? 0 : depth > 0 ? search.generate(seat) : search.count(seat);
    search.checkFinalEndings(count === 0, true);
    const earlier = mobility[seat];
    mobility[seat] = count;
    let value: number;
    if (search.isOver() || count === 0) value = this.judge.payoffs.evaluator.result(seat) * (WIN - ply);
    else if (ply >= MOST_PLIES) value = this.standPat(count);
    else {
      const isThreatened = this.order.hasVictims && count <= FORCED_SHARE * earlier;
      const isForced = count === 1 || isThreatened;
      if (depth > 0)
        value = this.branch(start, count === 1 && ply < 16 ? depth + 1 : depth, ply, alpha, beta, isForced);
      else value = this.quiesce(count, depth, ply, alpha, beta, isForced && depth > -QUIESCENCE.wide);
    }
    mobility[seat] = earlier;
    moves.size = start;
    return value;
  }

  private standPat(count: number): number {
    this.metHorizon = true;
    const theirs = this.mobility[3 - this.search.turn()];
    const freedom =
      this.mobilityWeight &&
      this.mobilityWeight * Math.log((count + MOBILITY.damping) / (theirs + MOBILITY.damping));
    return this.judge.advantage(count) + freedom;
  }

  private branch(
    start: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isForced: boolean,
  ): number {
    const { search, table, order, line } = this;
    const { moves } = search.p;
    const hash = (line[ply] = search.hash());
    // A repetition scores as a draw, even where no rule says so.
    for (let earlier = ply - 2; earlier >= 0; earlier--) if (line[earlier] === hash) return 0;
    const at = table.find(hash);
    if (at >= 0 && table.depths[at] >= depth) {
      const known = table.values[at];
      const bound = table.bounds[at];
      this.metHorizon = true;
      if (bound === Bound.exact || (bound === Bound.lower ? known >= beta : known <= alpha)) return known;
    }
    const end = moves.size;
    const mayPrune = beta - alpha < 2 * NULL_WINDOW && !isForced && !isDecided(beta);
    if (mayPrune && depth <= FUTILITY.depth) {
      const floor = this.standPat(end - start) - FUTILITY.margin * depth;
      if (floor >= beta) return floor;
    }
    const seat = search.turn();
    this.rank(start, end, at >= 0 ? table.moves[at] : -1, depth, ply);
    let low = alpha;
    let best = -Infinity;
    let bestMove = -1;
    for (let i = start; i < end && low < beta; i++) {
      bringForward(moves.items, this.ranks, i, end);
      const move = moves.items[i];
      const rank = this.ranks[i];
      const isLate = i - start >= 3 && depth >= 3 && !isForced && order.isQuiet(rank);
      const reduction = isLate
        ? Math.min(depth - 2, Math.floor(0.7 + (Math.log(depth) * Math.log(i - start)) / 2.2))
        : 0;
      if (isLate) this.metHorizon = true;
      const value = this.probe(seat, move, depth, ply, low, beta, i === start ? -1 : reduction);
      if (this.budget.isSpent()) return value;
      if (value > best) {
        best = value;
        bestMove = move;
      }
      low = Math.max(low, value);
      if (low < beta) order.noteFailure(seat, move, depth);
      else if (!order.hasVictims || order.gainOf(seat, move) === 0) order.noteCutOff(seat, move, depth, ply);
    }
    const bound = best <= alpha ? Bound.upper : best >= beta ? Bound.lower : Bound.exact;
    // A win's value depends on the ply at which it was found, so only its move is kept.
    table.store(hash, isDecided(best) ? 0 : depth, best, bound, bestMove);
    return best;
  }

  private rank(start: number, end: number, hinted: number, depth: number, ply: number): void {
    const { search, order } = this;
    const seat = search.turn();
    this.reserve(end);
    for (let i = start; i < end; i++) {
      const move = search.p.moves.items[i];
      const rank = order.rankOf(seat, move, hinted, ply);
      const isJudged = depth >= JUDGED_ORDER && !order.hasVictims && order.isQuiet(rank);
      const judged = isJudged
        ? this.probe(seat, move, -QUIESCENCE.deepest, ply, -Infinity, Infinity, -1)
        : rank;
      this.ranks[i] = judged;
    }
  }

  private reserve(size: number): void {
    if (size <= this.ranks.length) return;
    const ranks = new Float64Array(2 * size);
    ranks.set(this.ranks);
    this.ranks = ranks;
  }

  /** Follows captures and forced replies, so that no position is judged in the middle of an exchange. */
  private quiesce(
    count: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    isForced: boolean,
  ): number {
    const { search, order } = this;
    const { moves } = search.p;
    let best = isForced ? -Infinity : this.standPat(count);
    if (!isForced && (best >= beta || !order.hasVictims || depth <= -QUIESCENCE.deepest)) return best;
    const seat = search.turn();
    const start = moves.size;
    const contested = order.target;
    let end = start;
    this.line[ply] = NaN;
    this.reserve(start + search.generate(seat));
    for (let i = start; i < moves.size; i++) {
      const gain = order.hasVictims ? order.gainOf(seat, moves.items[i]) : 0;
      const isWorthTrying =
        gain > 0 && (depth > -QUIESCENCE.wide || !order.isRisky || order.target === contested);
      if (!isForced && !isWorthTrying) continue;
      this.ranks[end] = CAPTURE * gain;
      moves.items[end++] = moves.items[i];
    }
    for (let i = start; i < end && best < beta; i++) {
      bringForward(moves.items, this.ranks, i, end);
      if (order.hasVictims) order.gainOf(seat, moves.items[i]);
      best = Math.max(best, this.probe(seat, moves.items[i], depth, ply, Math.max(alpha, best), beta, -1));
      if (this.budget.isSpent()) break;
    }
    return best;
  }
}
