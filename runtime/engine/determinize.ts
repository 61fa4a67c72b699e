/** Replaces whatever a viewer does not know by a guess, which depends on what it does know and the seed alone. */
import { SPECTATOR, type Seat, type Seed, type State, type StoredEvent, type Viewer } from '../contract.js';
import { generatorFromSeed } from '../random.js';
import { eventsSeenBy, PUBLIC, stored } from './events.js';
import { frozenCopy } from './json.js';
import type { Guesser, Workbench } from './workbench.js';

interface Prepared {
  readonly state: State;
  readonly viewer: Viewer;
  readonly guess: Guesser;
  readonly events: readonly StoredEvent[];
}

/** A bot asks about one state many times over. */
const latest = new WeakMap<Workbench, Prepared>();

export function determinize(bench: Workbench, state: State, viewer: Viewer, seed: Seed): State {
  const fresh = Object.freeze([...generatorFromSeed(seed).getState()]);
  if (!bench.model.blueprint.meta.hasSecrets)
    return bench.publish(state.round, fresh, Object.freeze(eventsSeenBy(state.events, viewer)), true);
  const { guess, events } = prepare(bench, state, viewer);
  guess(generatorFromSeed(`secrets ${seed}`));
  return bench.publish(state.round, fresh, events, true);
}

function prepare(bench: Workbench, state: State, viewer: Viewer): Prepared {
  const known = latest.get(bench);
  if (known?.state === state && known.viewer === viewer) return known;
  const seen = eventsSeenBy(state.events, viewer);
  const guess = bench.guesserFor(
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

/** Works something out from what a seat knows, so that the result gives nothing away. */
export function withoutSecrets<T>(bench: Workbench, seat: Seat, work: () => T, seed = 'without secrets'): T {
  if (!bench.model.blueprint.meta.hasSecrets) return work();
  return bench.aside(() => {
    bench.guesserFor(seat, [])(generatorFromSeed(seed));
    return work();
  });
}
