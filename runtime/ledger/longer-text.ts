/** An action's text grows when the rules come to tell its variants apart, as with two routes to one cell. */
import type { Game, Seat, State } from '../contract.js';

/** The legal actions whose text has all the words of this one, in order, and more. */
export function longerTexts(game: Game, state: State, seat: Seat, text: string): string[] {
  const wanted = text.split(' ');
  const hasAll = (words: readonly string[]): boolean =>
    words.length > wanted.length &&
    words.reduce((found, word) => found + Number(word === wanted[found]), 0) === wanted.length;
  return game
    .actions(state, { playerId: seat })
    .filter(({ args }) => Object.keys(args).length >= wanted.length)
    .map(game.formatAction)
    .filter((longer) => hasAll(longer.split(' ')));
}
