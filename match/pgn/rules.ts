/** What PGN asks of a game, and its word for an outcome. */
import { InputError, type Game, type GameTypes, type State } from '../../runtime/index.js';
import { requireAlgebraic } from './san.js';

export function fitForPgn<T extends GameTypes>(typed: Game<T>): Game {
  const game = typed as unknown as Game;
  requireAlgebraic(game);
  if (game.meta.seats.max !== 2 || game.meta.hasSimultaneousPlay)
    throw new InputError(`PGN records two seats that take turns, which does not fit ${game.meta.name}.`);
  return game;
}

export function resultOf(game: Game, state: State): string | undefined {
  const winners = game.outcome(state)?.winners;
  return winners && resultOfWinners(winners);
}

export function resultOfWinners(winners: readonly number[]): string {
  return winners.length !== 1 ? '1/2-1/2' : winners[0] === 0 ? '1-0' : '0-1';
}
