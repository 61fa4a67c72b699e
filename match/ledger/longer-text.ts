/** An action's text grows when the rules come to tell its variants apart, as with two routes to one cell. */
import { internalsOf, type Action, type Game, type Seat, type State } from '../../runtime/index.js';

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

/** What a text meant while routes were not told apart: the first of those that it now leaves open. */
export function firstRoute(game: Game, state: State, seat: Seat, text: string): string {
  const { actions } = internalsOf(game).descriptor;
  const isOwn = (action: Action, key: string): boolean =>
    actions.some(
      ({ name, args }) => name === action.name && args.some((it) => it.name === key && !it.tellsApart),
    );
  const legal =
    longerTexts(game, state, seat, text).length > 0 ? game.actions(state, { playerId: seat }) : [];
  if (legal.some((action) => game.formatAction(action) === text)) return text;
  const first = legal.find((action) => {
    const args = Object.entries(action.args).filter(([key]) => isOwn(action, key));
    return game.formatAction({ ...action, args: Object.fromEntries(args) }) === text;
  });
  return first ? game.formatAction(first) : text;
}
