/** What a player should hear before confirming a move. */
import { isJointRound } from '../../match/index.js';
import {
  GameError,
  internalsOf,
  type Action,
  type Game,
  type Seat,
  type State,
} from '../../runtime/index.js';

/** Plays an action in a world that the seat cannot tell from the real one, so the result gives nothing away. */
function preview(game: Game, state: State, seat: Seat, action: Action): State | undefined {
  if (!action.free && isJointRound(game, state)) return undefined;
  try {
    return game.resolve(game.determinize(state, seat, 'preview'), { [seat]: action });
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

function isForeseeable(game: Game): boolean {
  return !game.meta.hasSecrets && !internalsOf(game).descriptor.drawsInPlay;
}

/** The spec's warnings against the actions of a turn, as far as the seat can foresee them. */
export function warningsOf(
  game: Game,
  state: State,
  seat: Seat,
  [text, ...rest]: readonly string[],
): string[] {
  const action = game.parseAction(state, seat, text);
  const warning = game.warning(state, seat, action);
  const next = rest.length > 0 && isForeseeable(game) && game.resolve(state, { [seat]: action });
  return [...new Set([warning ?? [], next ? warningsOf(game, next, seat, rest) : []].flat())];
}

/** Says that an action loses or draws the game, but only where that is certain. */
export function forecastOf(game: Game, state: State, seat: Seat, action: Action): string | undefined {
  const isCertain = action.free || isForeseeable(game);
  const next = isCertain ? preview(game, state, seat, action) : undefined;
  const outcome = next && game.outcome(next);
  if (!outcome || outcome.winners.includes(seat)) return undefined;
  if (outcome.winners.length > 0 || outcome.everyoneLost) return 'This loses the game.';
  return state.names.length > 1 ? 'This ends the game in a draw.' : 'This ends the game without a win.';
}
