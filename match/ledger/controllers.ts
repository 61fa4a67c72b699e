/** Whoever decides for a seat: a person, a bot or a script. */
import { generatorFromSeed, type Action, type Game, type Seat, type State } from '../../runtime/index.js';

export interface Prompt {
  readonly seat: Seat;
  /** One that the seat cannot tell from the real one. */
  readonly state: State;
  readonly actions: readonly Action[];
  /** The same whenever this seat is asked in this round, so that a resumed game goes on as it would have. It is a one-way hash. */
  readonly seed: string;
  /** How many actions the seat has played. */
  readonly played: number;
}

/** An action or its text, or undefined to leave the seat waiting. */
type Answer = Action | string | undefined;

export type Controller = (prompt: Prompt) => Answer | Promise<Answer>;

/** Leaves the seat to somebody who calls `submit`. */
export const human: Controller = () => undefined;

/** Plays these actions in order, counted from the game's start, and then waits. */
export function script(actions: readonly string[]): Controller {
  return ({ played }) => actions.at(played);
}

/** Seats a function of the same shape as a game's own `bot`. */
export function bot(choose: Game['bot']): Controller {
  return ({ seat, state, actions, seed }) => {
    const generator = generatorFromSeed(seed);
    return choose(state, { playerId: seat, actions, random: () => (generator.next() >>> 0) / 2 ** 32 });
  };
}
