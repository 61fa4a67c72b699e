import {
  internalsOf,
  type Action,
  type Game,
  type Search,
  type Seat,
  type Seed,
  type State,
} from '../../runtime/index.js';
import type { Guesses } from './expectimax.js';
import { isRuleError } from './faults.js';

/** A guess by `determinize` costs about as much as judging this many positions. */
const COST = 8;

/** Guesses by the game's `determinize`, which knows all that the seat has seen. */
export class StateGuesses implements Guesses {
  readonly cost = COST;
  private readonly states: State[];

  constructor(
    private readonly game: Game,
    private readonly state: State,
    private readonly seat: Seat,
    private readonly seed: Seed,
    private readonly loadState: (state: State) => void,
    first = game.determinize(state, seat, `${seed} world 0`),
  ) {
    this.states = [first];
  }

  /** A move of the first guess as an action. */
  actionOf(move: number): Action {
    return internalsOf(this.game).actionOf(this.states[0], this.seat, move);
  }

  load(index: number): void {
    this.loadState((this.states[index] ??= this.guess(index)));
  }

  private guess(index: number): State {
    try {
      return this.game.determinize(this.state, this.seat, `${this.seed} world ${index}`);
    } catch (error) {
      if (isRuleError(error)) return this.states[0];
      throw error;
    }
  }
}

/** Lends a search at a position that the seat may know, and gives the move that `work` picks as an action. */
export function chooseOnGuesses(
  game: Game,
  state: State,
  seat: Seat,
  seed: Seed,
  work: (search: Search, guesses?: Guesses) => number | undefined,
): Action | undefined {
  const { withSearch, actionOf } = internalsOf(game);
  const { hasSecrets } = game.meta;
  const first = hasSecrets ? game.determinize(state, seat, `${seed} world 0`) : state;
  return withSearch(first, (search, load) => {
    const move = work(
      search,
      hasSecrets ? new StateGuesses(game, state, seat, seed, load, first) : undefined,
    );
    return move === undefined ? undefined : actionOf(first, seat, move);
  });
}
