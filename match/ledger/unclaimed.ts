/** Over the board, players may go on past a draw that nobody claims. */
import { internalsOf, type Game } from '../../runtime/index.js';

const made = new WeakMap<Game, Game>();

/** The same game, in which no adjudicated ending applies. Its states serve the game itself. */
export function withoutAdjudication(game: Game): Game {
  const { rules, withRules } = internalsOf(game);
  if (!made.has(game))
    made.set(game, withRules({ checkFinalEndings: (stuck) => rules.checkFinalEndings(stuck, false) }));
  return made.get(game)!;
}
