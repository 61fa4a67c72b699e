import type { Game, Seat, Seed, State } from '../contract.js';
import { internalsOf } from '../engine/internals.js';
import { Snapshot } from '../engine/snapshot.js';
import type { Search } from '../position/search.js';

/** The positions that a seat might be in, one at a time on one search. A bot sees the state through nothing else. */
export class Worlds {
  readonly search: Search;
  private readonly snapshot: Snapshot;
  private readonly historySize: number;
  private drawn = 0;

  constructor(
    private readonly game: Game,
    private readonly state: State,
    private readonly seat: Seat,
    private readonly seed: Seed,
  ) {
    this.search = this.draw();
    this.snapshot = new Snapshot(this.search.p).take();
    this.historySize = this.search.p.history.size;
  }

  /** Goes back to the start of the current world. */
  rewind(): void {
    this.snapshot.restore();
    this.search.p.history.truncate(this.historySize);
  }

  /** Guesses the secrets anew. */
  next(): void {
    this.search.p.s.set(this.draw().p.s);
    this.snapshot.take();
  }

  private draw(): Search {
    const { game, state, seat, seed } = this;
    // Without secrets only the generator is unknown, and a search has its own.
    const world = game.meta.hasSecrets
      ? game.determinize(state, seat, `${seed} world ${this.drawn++}`)
      : state;
    return internalsOf(game).searchOf(world);
  }
}
