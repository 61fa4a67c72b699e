/** Wins and losses that are one move away, which playouts overlook among many moves. Seats are numbered from 1. */
import type { GameDescriptor, Search } from '../../runtime/index.js';
import { Evaluator } from './evaluator.js';

/** Whether the seats take turns with no chance or secrets, so that a move has one known result. */
export function isCertain({ meta, drawsInPlay }: GameDescriptor): boolean {
  return !meta.hasSecrets && !meta.hasSimultaneousPlay && !drawsInPlay;
}

export class Decisive {
  private readonly evaluator: Evaluator;
  /** The last reply that won, which most often wins against the next move too. */
  private threat = -1;

  constructor(
    private readonly search: Search,
    private readonly seat: number,
  ) {
    this.evaluator = new Evaluator(search);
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
        this.after(reply, () => this.result() < 0 && this.evaluator.result(next) > 0);
      const replies = search.list(next);
      if (replies.includes(this.threat) && isFatal(this.threat)) return true;
      this.threat = replies.find(isFatal) ?? -1;
      return this.threat >= 0;
    });
  }

  private result(): number {
    return this.search.isOver() ? this.evaluator.result(this.seat) : 0;
  }

  private after(move: number, test: () => boolean): boolean {
    const { search } = this;
    return search.p.undoing(() => {
      search.make(search.turn(), move);
      search.checkFinalEndings(search.isStuck(), true);
      return test();
    });
  }
}
