import { SPECTATOR, type Seed, type State, type StoredEvent, type Viewer } from '../../contract.js';
import { generatorFromSeed } from '../../random.js';
import { eventsSeenBy, PUBLIC, stored } from '../events.js';
import { frozenCopy } from '../json.js';
import type { Guesser, Workbench } from '../workbench.js';
import { guesserFor } from './guesser.js';

interface Prepared {
  readonly state: State;
  readonly viewer: Viewer;
  readonly guess: Guesser;
  readonly events: readonly StoredEvent[];
}

/** A bot asks about one state many times over. */
const latest = new WeakMap<Workbench, Prepared>();

/** Replaces the secrets of the state on the bench, and gives its events as the viewer knows them. */
export function guessState(
  bench: Workbench,
  state: State,
  viewer: Viewer,
  seed: Seed,
): readonly StoredEvent[] {
  const { guess, events } = prepare(bench, state, viewer);
  guess(generatorFromSeed(`secrets ${seed}`));
  return events;
}

function prepare(bench: Workbench, state: State, viewer: Viewer): Prepared {
  const known = latest.get(bench);
  if (known?.state === state && known.viewer === viewer) return known;
  const seen = eventsSeenBy(state.events, viewer);
  const guess = guesserFor(
    bench,
    viewer,
    seen.map(({ event }) => event),
  );
  const prepared = {
    state,
    viewer,
    guess,
    events: frozenCopy(seen.map((entry) => withOwnAudience(entry, viewer))),
  };
  if (bench.holds(state)) latest.set(bench, prepared);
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
