import { expect } from 'vitest';
import { SPECTATOR, type Game, type State, type Viewer } from '../../../exports/runtime.js';

export const HIDDEN = { hidden: true };

/** Plays actions separated by `;`, each by the seat to act. */
export function after(game: Game, start: State, moves: string): State {
  return moves
    .split(';')
    .reduce(
      (state, text) => game.resolve(state, { [state.turn]: game.parseAction(state, state.turn, text) }),
      start,
    );
}

export function received(game: Game, state: State, viewer: Viewer): unknown {
  const actions = viewer === SPECTATOR ? [] : game.actions(state, { playerId: viewer });
  return [
    game.view(state, viewer),
    game.events(state, viewer),
    actions,
    game.invariants(state),
    game.view(state, SPECTATOR),
    game.events(state, SPECTATOR),
  ];
}

/** Each viewer's guess looks like the truth, and leads to the same further guesses as the truth does. */
export function expectFairGuesses(game: Game, state: State): void {
  for (const viewer of [...state.names.keys(), SPECTATOR] as Viewer[]) {
    const guess = JSON.parse(JSON.stringify(game.determinize(state, viewer, state.round))) as State;
    expect(received(game, guess, viewer)).toEqual(received(game, state, viewer));
    expect(game.determinize(guess, viewer, 'again')).toEqual(game.determinize(state, viewer, 'again'));
  }
}

/** The states of a game of random actions. */
export function* randomStates(game: Game, seats: number, seed: number, rounds: number): Generator<State> {
  let state = game.create(game.meta.seats.names.slice(0, seats), seed);
  let word = seed + 1;
  for (; state.round < rounds && !game.outcome(state);) {
    yield state;
    const inputs = game.view(state, SPECTATOR).waiting.map((seat) => {
      const actions = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
      word = (word * 48271) % 2147483647;
      return [seat, actions[word % actions.length]] as const;
    });
    state = game.resolve(state, Object.fromEntries(inputs));
  }
  yield state;
}
