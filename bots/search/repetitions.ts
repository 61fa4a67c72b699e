import type { RandomGenerator, Search } from '../../runtime/index.js';

/**
 * Detects a seat repeating positions within its own turn. A bot that expects to lose would otherwise stall for ever.
 */
export class Repetitions {
  /** The positions since the start, for as long as only this seat has acted, and chance has not. */
  private readonly hashes: number[] = [];

  constructor(
    private readonly search: Search,
    private readonly seat: number,
    private readonly generator: RandomGenerator,
  ) {}

  restart(hash: number): void {
    this.hashes.length = 0;
    if (this.isOwnTurn()) this.hashes.push(hash);
  }

  /** Runs `play`, and says whether it repeated a position. */
  repeatedBy(play: () => void): boolean {
    const { search, hashes, generator } = this;
    const dice = hashes.length > 0 && search.descriptor.drawsInPlay ? generator.getState() : [];
    play();
    if (hashes.length === 0) return false;
    if (!this.isOwnTurn() || dice.some((word, i) => word !== generator.getState()[i])) {
      hashes.length = 0;
      return false;
    }
    const hash = search.hash();
    if (hashes.includes(hash)) return true;
    hashes.push(hash);
    return false;
  }

  private isOwnTurn(): boolean {
    const { search } = this;
    return !search.isOver() && search.whoActs() === 'one' && search.turn() === this.seat;
  }
}
