import {
  internalsOf,
  Snapshot,
  type Action,
  type Game,
  type Search,
  type Seat,
  type Seed,
  type State,
} from '../../runtime/index.js';
import { isRuleError } from './faults.js';

/** The positions that a seat might be in, loaded one at a time into one search. A bot sees no other state. */
export class Determinizations {
  /** The hash of the current determinization. */
  hash: number;
  private readonly snapshot: Snapshot;
  private readonly historySize: number;

  /** The determinizations last until `work` returns. */
  static explore<R>(
    game: Game,
    state: State,
    seat: Seat,
    seed: Seed,
    work: (determinizations: Determinizations) => R,
  ): R {
    let drawn = 0;
    // Without secrets only the generator is unknown, and a search has its own.
    const draw = (): State =>
      game.meta.hasSecrets ? game.determinize(state, seat, `${seed} world ${drawn++}`) : state;
    const { withSearch, actionOf } = internalsOf(game);
    const start = draw();
    const named = (move: number): Action => actionOf(start, seat, move);
    return withSearch(start, (search, load) => work(new Determinizations(search, named, () => load(draw()))));
  }

  private constructor(
    readonly search: Search,
    readonly actionOf: (move: number) => Action,
    private readonly loadAnother: () => void,
  ) {
    this.snapshot = new Snapshot(this.search.p).take();
    this.hash = search.hash();
    this.historySize = this.search.p.history.size;
  }

  /** Goes back to the start of the current determinization. */
  rewind(): void {
    this.snapshot.restore();
    this.search.p.history.truncate(this.historySize);
  }

  /** Samples a new determinization, with its own random generator. */
  next(): void {
    try {
      this.loadAnother();
    } catch (error) {
      // If sampling fails, the last one is reused.
      if (isRuleError(error)) return this.rewind();
      throw error;
    }
    this.snapshot.take();
    this.hash = this.search.hash();
  }
}
