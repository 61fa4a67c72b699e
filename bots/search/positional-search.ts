/** Searches a duel in which no move names a piece to capture, so that any move may change much. Seats are 1 and 2. */
import { DuelSearch, isDecided, MOST_PLIES, NO_SCOUT, NULL_WINDOW, reductionOf } from './duel-search.js';
import { bringForward, isQuiet } from './move-order.js';

/** Past the nominal depth, a seat's only move is followed this far. */
const FORCED_PLIES = 2;
/** An only move takes no depth up to this ply. */
const EXTENDED_PLIES = 16;
/** Near the leaves, the judge's value is taken to change by at most this for each ply left. */
const FUTILITY = { margin: 0.4, depth: 4 };
/** From this depth, moves are ordered by the judge. */
const JUDGED_ORDER = 4;
const EARLY_MOVES = 3;

export class PositionalSearch extends DuelSearch {
  protected prepare(): void {
    // Nothing is known of a move before it is made.
  }

  protected isHopeless(): boolean {
    return false;
  }

  protected node(depth: number, ply: number, alpha: number, beta: number): number {
    const { search } = this;
    const { moves } = search.p;
    const seat = search.turn();
    const start = moves.size;
    this.budget.spend(1);
    const count = search.isOver() ? 0 : depth > 0 ? search.generate(seat) : search.count(seat);
    search.checkFinalEndings(count === 0, true);
    let value: number;
    if (search.isOver() || count === 0) value = this.ending(seat, ply);
    else if (ply < MOST_PLIES && depth > 0)
      value = this.branch(start, depth + Number(count === 1 && ply < EXTENDED_PLIES), ply, alpha, beta);
    else if (ply < MOST_PLIES && count === 1 && depth > -FORCED_PLIES) {
      search.generate(seat);
      this.line[ply] = NaN;
      value = this.probe(seat, moves.items[start], depth, ply, alpha, beta, NO_SCOUT);
    } else value = this.standPat(count, depth > 0);
    moves.size = start;
    return value;
  }

  private standPat(count: number, areListed: boolean): number {
    this.metHorizon = true;
    return this.judge.advantage(count, areListed);
  }

  private branch(start: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { search, table } = this;
    if (this.repeats(ply)) return 0;
    const at = table.find(this.line[ply]);
    if (this.settles(at, depth, alpha, beta)) return table.values[at];
    const count = search.p.moves.size - start;
    if (beta - alpha < 2 * NULL_WINDOW && count > 1 && !isDecided(beta) && depth <= FUTILITY.depth) {
      const floor = this.standPat(count, true) - FUTILITY.margin * depth;
      if (floor >= beta) return floor;
    }
    return this.tryMoves(start, at >= 0 ? table.moves[at] : -1, depth, ply, alpha, beta);
  }

  private tryMoves(
    start: number,
    hinted: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const { search, order } = this;
    const { moves } = search.p;
    const seat = search.turn();
    const end = moves.size;
    this.rank(start, end, hinted, depth, ply);
    let low = alpha;
    let best = -Infinity;
    let bestMove = -1;
    for (let i = start; i < end && low < beta; i++) {
      bringForward(moves.items, this.ranks, i, end);
      const move = moves.items[i];
      const key = order.keyOf(seat, move);
      const tried = i - start;
      const isLate = tried >= EARLY_MOVES && depth >= 3 && isQuiet(this.ranks[i]);
      const reduction = isLate ? Math.min(depth - 2, reductionOf(depth, tried)) : 0;
      if (reduction > 0) this.metHorizon = true;
      const value = this.probe(seat, move, depth, ply, low, beta, tried === 0 ? NO_SCOUT : reduction);
      if (this.budget.isSpent()) return value;
      if (value > best) {
        best = value;
        bestMove = move;
      }
      low = Math.max(low, value);
      order.credit(key, depth, low >= beta);
      if (low >= beta && this.prey[ply + 1] === 0) order.noteRefutation(move, this.keys[ply], ply);
    }
    this.store(ply, depth, best, alpha, beta, best <= alpha && hinted >= 0 ? hinted : bestMove);
    return best;
  }

  private rank(start: number, end: number, hinted: number, depth: number, ply: number): void {
    const { search } = this;
    const { moves } = search.p;
    const seat = search.turn();
    this.reserve(end);
    this.order.rank(seat, moves.items, this.ranks, start, end, hinted, this.keys[ply], ply);
    for (let i = start; depth >= JUDGED_ORDER && i < end; i++) {
      if (!isQuiet(this.ranks[i])) continue;
      const value = this.probe(seat, moves.items[i], -FORCED_PLIES, ply, -Infinity, Infinity, NO_SCOUT);
      this.ranks[i] = value;
    }
  }
}
