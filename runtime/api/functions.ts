/** The functions of `Game`, each on its own so that a bundle holds only those that it imports. Generated modules give them their types. */
import {
  SPECTATOR,
  type Action,
  type BotRequest,
  type Event,
  type Facts,
  type Meta,
  type Outcome,
  type Position,
  type PositionSettings,
  type Seat,
  type Seed,
  type State,
  type View,
  type Viewer,
} from '../contract.js';
import { InputError, quoted } from '../errors.js';
import { guessedState } from '../hidden/determinize/index.js';
import { readAction } from '../notation/action-text.js';
import { writePosition } from '../notation/format-position.js';
import { readPosition } from '../notation/parse-position.js';
import { seededGenerator } from '../state/generator.js';
import { frozenCopy, isWhole } from '../state/json.js';
import type { StateCache } from '../state/state-cache.js';
import { formatAction as writeAction } from './actions.js';
import { bestActions, pickAtRandom } from './bot.js';
import type { Engine } from './engine.js';
import { eventsSeenBy } from './events.js';
import { brokenInvariants, factsOf, outcomeOf } from './outcome.js';
import { playRound, startGame } from './play.js';
import { mutablePositionAt } from './position.js';
import { refusalOf } from './refusals.js';
import { viewOf } from './view.js';
import { warningAgainst } from './warning.js';
import { roundFor } from '../hidden/unseen.js';

function checkSeat({ search }: StateCache, seat: unknown): Seat {
  const last = search.seatCount() - 1;
  if (isWhole(seat, 0, last)) return seat;
  throw new InputError(`There is no seat ${quoted(seat)}. Use a number from 0 to ${last}.`, 'bad-seat');
}

function checkViewer(cache: StateCache, viewer: unknown): Viewer {
  return viewer === SPECTATOR ? viewer : checkSeat(cache, viewer);
}

export function metaOf({ cache }: Engine): Meta {
  const { meta, seatCounts, names, options } = cache.p.descriptor;
  return frozenCopy({
    ...meta,
    seats: { min: Math.min(...seatCounts), max: Math.max(...seatCounts), names: names.seat },
    options: Object.fromEntries(options.map(({ name, ...option }) => [name, option])),
  });
}

export function create(
  { cache }: Engine,
  names: readonly string[],
  seed: Seed,
  revision = cache.p.descriptor.meta.revision,
  options?: unknown,
): State {
  return cache.context.run(() =>
    startGame(cache, cache.tables.open(names, revision, options), seededGenerator(cache.p, seed, 'chacha20')),
  );
}

export function actions({ cache }: Engine, state: State, request: { readonly playerId: Seat }): Action[] {
  return cache.on(state, () => cache.legal.offered(checkSeat(cache, request?.playerId)));
}

export function resolve({ cache }: Engine, state: State, inputs: unknown): State {
  return cache.on(state, () => playRound(cache, state, inputs));
}

export function view({ cache }: Engine, state: State, viewer: Viewer): View {
  return cache.on(state, () => viewOf(cache, checkViewer(cache, viewer), roundFor(state, viewer)));
}

export function needsInput({ cache }: Engine, state: State, seat: Seat): boolean {
  return cache.on(state, () => cache.legal.needsInput(checkSeat(cache, seat)));
}

export function validate({ cache }: Engine, state: State, seat: Seat, input: unknown): string | null {
  return cache.on(state, () => refusalOf(cache, checkSeat(cache, seat), input));
}

export function warning({ cache }: Engine, state: State, seat: Seat, input: unknown): string | null {
  return cache.on(state, () => warningAgainst(cache, checkSeat(cache, seat), input));
}

export function outcome({ cache }: Engine, state: State): Outcome | null {
  return cache.on(state, () => outcomeOf(cache));
}

export function events({ cache }: Engine, state: State, viewer: Viewer): Event[] {
  return cache.on(state, () =>
    eventsSeenBy(state.events, checkViewer(cache, viewer)).map(({ event }) => event),
  );
}

export function invariants({ cache }: Engine, state: State): string[] {
  return cache.on(state, () => brokenInvariants(cache));
}

export function formatAction({ cache }: Engine, action: Action): string {
  return writeAction(cache.p.descriptor, action);
}

export function parseAction({ cache }: Engine, state: State, seat: Seat, text: string): Action {
  return cache.on(state, () => readAction(cache, checkSeat(cache, seat), text));
}

export function formatPosition({ cache }: Engine, state: State): string {
  return writePosition(cache, state);
}

export function parsePosition({ cache }: Engine, text: string, settings?: PositionSettings): State {
  return cache.context.run(() => readPosition(cache, 'chacha20', text, settings));
}

export function determinize({ cache }: Engine, state: State, viewer: Viewer, seed: Seed): State {
  return cache.on(state, () => guessedState(cache, state, checkViewer(cache, viewer), seed));
}

export function facts({ cache }: Engine, state: State): Facts {
  return cache.on(state, () => factsOf(cache, state.round));
}

export function bot({ cache }: Engine, state: State, request: BotRequest): Action {
  const best = cache.on(state, () =>
    bestActions(cache, state, checkSeat(cache, request?.playerId), request.actions),
  );
  return pickAtRandom(best, request.random);
}

export function seatsFor({ cache }: Engine, options?: unknown): number[] {
  return cache.tables.seatsFor(options);
}

export function positionOf({ cache }: Engine, state: State): Position {
  return mutablePositionAt(cache, state);
}
