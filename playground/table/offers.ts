/** A seat's actions, in the form that picking takes. */
import {
  declarationOf,
  GameError,
  internalsOf,
  type Action,
  type Game,
  type Seat,
  type State,
} from '../../runtime/index.js';
import { isJointRound } from '../../match/index.js';
import type { Presentation } from '../../ui/index.js';
import { gestureOf } from './gesture.js';
import type { Offer } from './picking.js';

/** Each costs a round of play. */
const MOST_PREVIEWS = 300;

function offerOf(game: Game, action: Action): Offer {
  const declared = declarationOf(internalsOf(game).descriptor, action)?.args ?? [];
  const args = declared
    .filter(({ name }) => action.args[name] !== undefined)
    .map(({ name, type, subset }) => ({
      tokens: [action.args[name] ?? null].flat().map((value) => ({ sort: type, value, argument: name })),
      isSubset: subset !== undefined,
    }));
  return { action, text: game.formatAction(action), args };
}

/** Plays an action in a world that the seat cannot tell from the real one, so the result gives nothing away. */
function previewer(game: Game, state: State, seat: Seat): (action: Action) => State | undefined {
  let world: State | undefined;
  return (action) => {
    if (!action.free && isJointRound(game, state)) return undefined;
    try {
      return game.resolve((world ??= game.determinize(state, seat, 'preview')), { [seat]: action });
    } catch (error) {
      if (error instanceof GameError) return undefined;
      throw error;
    }
  };
}

/** Its arguments alone do not say where on the table it ends. */
function needsGesture({ action, args }: Offer): boolean {
  const places = args.filter(({ tokens }) => tokens[0]?.sort === 'cell' || tokens[0]?.sort === 'zone');
  const isPlaced = places.length > 1 || (places.length === 1 && args.length === 1);
  return !action.free && !isPlaced && args.length > 0 && !args.some(({ isSubset }) => isSubset);
}

export function offersOf(game: Game, presentation: Presentation, state: State, seat: Seat): Offer[] {
  const offers = game.actions(state, { playerId: seat }).map((action) => offerOf(game, action));
  if (offers.filter(needsGesture).length > MOST_PREVIEWS) return offers;
  const preview = previewer(game, state, seat);
  const before = game.view(state, seat);
  return offers.map((offer) => {
    const next = needsGesture(offer) ? preview(offer.action) : undefined;
    return next
      ? { ...offer, gesture: gestureOf(presentation, offer, before, game.view(next, seat)) }
      : offer;
  });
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
  const next = isCertain ? previewer(game, state, seat)(action) : undefined;
  const outcome = next && game.outcome(next);
  if (!outcome || outcome.winners.includes(seat)) return undefined;
  if (outcome.winners.length > 0 || outcome.everyoneLost) return 'This loses the game.';
  return state.names.length > 1 ? 'This ends the game in a draw.' : 'This ends the game without a win.';
}
