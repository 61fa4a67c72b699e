/** Wins and losses that are one move away, which playouts overlook among many moves. Seats are numbered from 1. */
import type { Blueprint } from '../blueprint.js';
import type { Search } from '../position/search.js';
import { Standing } from './standing.js';

/** Whether the seats take turns with no chance or secrets, so that a move has one known result. */
export function isCertain({ meta, drawsInPlay }: Blueprint): boolean {
  return !meta.hasSecrets && !meta.hasSimultaneousPlay && !drawsInPlay;
}

export class Decisive {
  private readonly standing: Standing;
  /** The last reply that won, which most often wins against the next move too. */
  private threat = -1;

  constructor(
    private readonly search: Search,
    private readonly seat: number,
  ) {
    this.standing = new Standing(search);
  }

  wins(move: number): boolean {
    return this.after(move, () => this.result() > 0);
  }

  /** Whether the move loses, or lets the next seat win at once. */
  blunders(move: number): boolean {
    const { search } = this;
    return this.after(move, () => {
      if (search.isOver()) return this.result() < 0;
      const next = search.turn();
      const isFatal = (reply: number): boolean =>
        this.after(reply, () => this.result() < 0 && this.standing.result(next) > 0);
      const replies = search.list(next);
      if (replies.includes(this.threat) && isFatal(this.threat)) return true;
      this.threat = replies.find(isFatal) ?? -1;
      return this.threat >= 0;
    });
  }

  private result(): number {
    return this.search.isOver() ? this.standing.result(this.seat) : 0;
  }

  private after(move: number, test: () => boolean): boolean {
    const { search } = this;
    return search.p.undoing(() => {
      search.make(search.turn(), move);
      search.judge(search.isStuck(), true);
      return test();
    });
  }
}
