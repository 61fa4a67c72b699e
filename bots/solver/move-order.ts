import type { Walker } from './walker.js';

/** Near the horizon, looking at every move costs more than a good order saves. */
const LEAST_DEPTH = 3;
const KEPT_TURN = 1e6;

/** Puts the likeliest moves first in the buffer, which changes how soon a proof is found and never what it says. */
export class MoveOrder {
  private ranks = new Float64Array(64);

  constructor(private readonly walker: Walker) {}

  /** Brings one move to the front, if it is there. */
  lead(start: number, end: number, move: number): boolean {
    const moves = this.walker.search.p.moves.items;
    for (let i = start; i < end; i++) {
      if (moves[i] !== move) continue;
      moves[i] = moves[start];
      moves[start] = move;
      return true;
    }
    return false;
  }

  sort(start: number, end: number, depth: number): void {
    if (depth < LEAST_DEPTH || end - start < 2) return;
    if (this.ranks.length < end - start) this.ranks = new Float64Array(2 * (end - start));
    const { ranks } = this;
    const { p } = this.walker.search;
    for (let i = 0; i < end - start; i++) {
      const move = p.moves.items[start + i];
      const rank = this.rankOf(move);
      let at = i;
      for (; at > 0 && ranks[at - 1] < rank; at--) {
        ranks[at] = ranks[at - 1];
        p.moves.items[start + at] = p.moves.items[start + at - 1];
      }
      ranks[at] = rank;
      p.moves.items[start + at] = move;
    }
  }

  /** A win, then a move that keeps the turn, then one that leaves few replies and a good standing. */
  private rankOf(move: number): number {
    const { walker } = this;
    const { search, evaluator } = walker;
    const seat = search.turn();
    const sign = seat === 1 ? 1 : -1;
    walker.make(seat, move);
    const replies = walker.expand();
    search.p.moves.size -= replies;
    const lead = evaluator.isInformed ? sign * evaluator.firstSeatsLead() : 0;
    const rank =
      replies === 0
        ? sign * walker.result() * 2 * KEPT_TURN + lead
        : search.turn() === seat
          ? KEPT_TURN + lead
          : lead - replies;
    search.unmake();
    return rank;
  }
}
