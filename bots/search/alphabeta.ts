/** Alpha-beta search for two rivals with nothing hidden, by iterative deepening. Seats are numbered from 1. */
import type { RandomGenerator, Search } from '../../runtime/index.js';
import type { Budget } from './budget.js';
import { shuffled } from './shuffle.js';
import { Evaluator } from './evaluator.js';
import { Bound, Transpositions } from './transpositions.js';

const WIN = 1e12;
const DEEPEST = 64;
/** The depth of the quiescence search. */
const EXTENSION = 6;
/** Forced moves are extended, within the first `DEEPEST` plies. */
const MOST_PLIES = 2 * DEEPEST + EXTENSION + 2;
const KILLER_RANK = 0.25;
/** The weight of mobility. It only breaks ties, which develops pieces and hems the loser in. */
const MOBILITY = 1e-4;
/** The weight of the evaluation just after the root move, so that a gain which can wait is not put off for ever. */
const HASTE = 1e-2;

/** Random noise at the root, or a bot would play one game over and over. A shallow search has more of it. */
const NOISE = { short: 0.1, long: MOBILITY / 2 };
const SHORT_SEARCH = 1000;

/** A lead of this share of both seats' standing is taken to win about seven games in eight. */
const TELLING_LEAD = 1 / 16;

const isDecided = (value: number): boolean => Math.abs(value) > WIN / 2;

/** Values are from the first seat's side, since a turn may have several moves and the sides need not alternate. */
class AlphaBeta {
  /** Whether the last search stopped anywhere short of the game's end. */
  metHorizon = false;
  readonly evaluator: Evaluator;
  private readonly table = new Transpositions();
  /** The killer move at each ply: the last quiet move that caused a cut-off. */
  private readonly killers = new Int32Array(MOST_PLIES);
  /** By ply: the hashes of the line being searched. */
  private readonly line = new Float64Array(MOST_PLIES);
  /** By seat: its mobility at its last turn on the line being searched. */
  private readonly mobility = [1, 1, 1];

  constructor(
    private readonly search: Search,
    private readonly chooser: number,
    private readonly budget: Budget,
  ) {
    this.evaluator = new Evaluator(search);
    this.line[0] = search.hash();
  }

  /** What a move of the root earns besides its value. */
  bonusOf(seat: number, move: number): number {
    this.search.make(seat, move);
    const lead = this.evaluator.firstSeatsLead();
    this.search.unmake();
    return HASTE * lead;
  }

  valueAfter(seat: number, move: number, depth: number, ply: number, alpha: number, beta: number): number {
    this.search.make(seat, move);
    const value = this.value(depth, ply + 1, alpha, beta);
    this.search.unmake();
    return value;
  }

  private value(depth: number, ply: number, alpha: number, beta: number): number {
    const { search } = this;
    const { p } = search;
    this.budget.spend(1);
    const start = p.moves.size;
    const count = search.isOver() ? 0 : search.generate(search.turn());
    search.checkFinalEndings(count === 0, true);
    const seat = search.turn();
    const earlier = this.mobility[seat];
    this.mobility[seat] = count;
    const value =
      search.isOver() || count === 0
        ? this.result() * (WIN - ply)
        : this.onward(start, depth, ply, alpha, beta);
    this.mobility[seat] = earlier;
    p.moves.size = start;
    return value;
  }

  /** Both seats may win, or both lose. Only the chooser's result counts, and its rival is taken to play against that. */
  private result(): number {
    return (this.chooser === 1 ? 1 : -1) * this.evaluator.result(this.chooser);
  }

  private onward(start: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { search, line } = this;
    const isForced = search.p.moves.size === start + 1 && ply < DEEPEST;
    line[ply] = depth > 0 || isForced ? search.hash() : NaN;
    // A repetition scores as a draw, even where no rule says so.
    if (line.lastIndexOf(line[ply], ply - 1) >= 0) return 0;
    if (isForced) return this.valueAfter(search.turn(), search.p.moves.items[start], depth, ply, alpha, beta);
    return depth > 0
      ? this.branch(start, depth, ply, alpha, beta)
      : this.quiesce(start, depth, ply, alpha, beta);
  }

  private branch(start: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { search, table } = this;
    const { p } = search;
    const hash = this.line[ply];
    const at = table.find(hash);
    if (at >= 0 && table.depths[at] >= depth) {
      const [value, bound] = [table.values[at], table.bounds[at]];
      if (bound === Bound.exact || (bound === Bound.lower ? value >= beta : value <= alpha)) {
        this.metHorizon = true;
        return value;
      }
    }
    const seat = search.turn();
    const sign = seat === 1 ? 1 : -1;
    const end = p.moves.size;
    const hinted = at >= 0 ? table.moves[at] : -1;
    let [low, high, best, bestMove] = [alpha, beta, -sign * Infinity, -1];
    for (let i = start, rank = Infinity; i < end && low < high; i++) {
      if (rank > 0) rank = this.pickNext(i, end, hinted, this.killers[ply]);
      const move = p.moves.items[i];
      const value = this.valueAfter(seat, move, depth - 1, ply, low, high);
      if (this.budget.isSpent()) return value;
      if (sign * value > sign * best) [best, bestMove] = [value, move];
      if (sign > 0) low = Math.max(low, value);
      else high = Math.min(high, value);
      if (low >= high && rank <= KILLER_RANK) this.killers[ply] = move;
    }
    const bound = best <= alpha ? Bound.upper : best >= beta ? Bound.lower : Bound.exact;
    // A win's value depends on the ply at which it was found, so only its move is kept.
    table.store(hash, isDecided(best) ? 0 : depth, best, bound, bestMove);
    return best;
  }

  /** Quiescence search, so that no position is evaluated in the middle of an exchange. */
  private quiesce(start: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { search } = this;
    const { p } = search;
    const seat = search.turn();
    const end = p.moves.size;
    const goesOn = depth > -EXTENSION;
    this.metHorizon = true;
    let best = this.evaluator.firstSeatsLead() + MOBILITY * Math.log(this.mobility[1] / this.mobility[2]);
    for (let i = start; goesOn && i < end; i++) {
      if (seat === 1) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha >= beta || this.budget.isSpent() || this.pickNext(i, end, -1, -1) === 0) break;
      const value = this.valueAfter(seat, p.moves.items[i], depth - 1, ply, alpha, beta);
      best = seat === 1 ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }

  /** Move ordering: swaps the best remaining move into place and returns its rank, which is 0 for a quiet move. */
  private pickNext(from: number, end: number, hinted: number, killer: number): number {
    const moves = this.search.p.moves.items;
    const seat = this.search.turn();
    let best = from;
    let bestRank = 0;
    for (let i = from; i < end && bestRank < Infinity; i++) {
      const move = moves[i];
      const rank =
        move === hinted
          ? Infinity
          : this.evaluator.victimOf(seat, move) || (move === killer ? KILLER_RANK : 0);
      if (rank <= bestRank) continue;
      best = i;
      bestRank = rank;
    }
    const move = moves[best];
    moves[best] = moves[from];
    moves[from] = move;
    return bestRank;
  }
}

/** The best move that the budget finds. Chance picks among those that look equal. */
export function alphabeta(search: Search, seat: number, budget: Budget, generator: RandomGenerator): number {
  const searcher = new AlphaBeta(search, seat, budget);
  const moves = shuffled(budget.rootMoves(search, seat), generator);
  const sign = seat === 1 ? 1 : -1;
  const { iterations, steps, onValue } = budget.allowance;
  const { evaluator } = searcher;
  const scale = Math.max(1, TELLING_LEAD * (Math.abs(evaluator.worth(1)) + Math.abs(evaluator.worth(2))));
  const noise = Math.min(iterations, steps) < SHORT_SEARCH ? NOISE.short : NOISE.long;
  const bonuses = new Map(
    moves.map((move, i) => [move, sign * searcher.bonusOf(seat, move) - (noise * i) / moves.length]),
  );
  for (let depth = 1; depth <= DEEPEST; depth++) {
    let best = -Infinity;
    searcher.metHorizon = false;
    for (const move of [...moves]) {
      const bonus = bonuses.get(move) as number;
      const needed = isDecided(best) ? best : best - bonus;
      const floor = onValue ? -Infinity : needed;
      const [alpha, beta] = sign > 0 ? [floor, Infinity] : [-Infinity, -floor];
      const value = sign * searcher.valueAfter(seat, move, depth - 1, 0, alpha, beta);
      if (budget.isSpent()) return moves[0];
      onValue?.(move, Math.tanh(value / scale));
      if (value <= needed) continue;
      best = isDecided(value) ? value : value + bonus;
      moves.unshift(...moves.splice(moves.indexOf(move), 1));
    }
    if (isDecided(best) || !searcher.metHorizon) break;
  }
  return moves[0];
}
