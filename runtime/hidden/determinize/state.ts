import {
  SPECTATOR,
  type Seat,
  type Seed,
  type State,
  type StoredEvent,
  type Viewer,
} from '../../contract.js';
import { RuleError } from '../../errors.js';
import { Snapshot } from '../../position/snapshot.js';
import { generatorFromSeed } from '../../random.js';
import { eventsSeenBy, PUBLIC, stored } from '../../api/events.js';
import { frozenCopy } from '../../state/json.js';
import type { Determinizer } from '../../api/parts.js';
import type { StateCache } from '../../state/state-cache.js';
import { determinizerFor } from './determinizer.js';

interface Prepared {
  readonly state: State;
  readonly viewer: Viewer;
  readonly guess: Determinizer;
  readonly events: readonly StoredEvent[];
}

/** A bot asks about one state many times over. */
const latest = new WeakMap<StateCache, Prepared>();

/** Replaces the secrets of the state in the state cache, and gives its events as the viewer knows them. */
export function guessState(
  cache: StateCache,
  state: State,
  viewer: Viewer,
  seed: Seed,
): readonly StoredEvent[] {
  const { guess, events } = prepare(cache, state, viewer);
  guess(generatorFromSeed(`secrets ${seed}`));
  return events;
}

/** Runs `work` on a guess at what a seat does not see, and then restores the position. Undefined if no guess is found. */
export function onGuess<T>(
  cache: StateCache,
  seat: Seat,
  work: () => T,
  seed = 'without secrets',
): T | undefined {
  const { p, held, history, whereabouts } = cache;
  const { lists } = cache.legal;
  const snapshot = new Snapshot(p).take();
  const result = hasGuessed(cache, seat, seed) ? work() : undefined;
  snapshot.restore();
  p.history.load(history, cache.history);
  [cache.held, cache.legal.lists, cache.history, cache.whereabouts] = [held, lists, history, whereabouts];
  return result;
}

function hasGuessed(cache: StateCache, seat: Seat, seed: string): boolean {
  try {
    determinizerFor(cache, seat, [])(generatorFromSeed(seed));
    return true;
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}

function prepare(cache: StateCache, state: State, viewer: Viewer): Prepared {
  const known = latest.get(cache);
  if (known?.state === state && known.viewer === viewer) return known;
  const seen = eventsSeenBy(state.events, viewer);
  const guess = determinizerFor(
    cache,
    viewer,
    seen.map(({ event }) => event),
  );
  const prepared = {
    state,
    viewer,
    guess,
    events: frozenCopy(seen.map((entry) => withOwnAudience(entry, viewer))),
  };
  if (cache.held === state) latest.set(cache, prepared);
  return prepared;
}

/** Which other seats saw a private part of an event may be a secret too. */
function withOwnAudience({ event, seenBy, fieldsSeenBy = {} }: StoredEvent, viewer: Viewer): StoredEvent {
  const self = viewer === SPECTATOR ? 0 : 1 << viewer;
  const fields = Object.entries(fieldsSeenBy).map(([field, audience]): [string, number] => [
    field,
    audience & self,
  ]);
  return stored(event, seenBy === undefined ? PUBLIC : self, fields);
}
