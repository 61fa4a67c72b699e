/** The determinizer replaces whatever a viewer does not know by a guess, which depends on what it does know and the seed alone. */
import type { Seed, State, Viewer } from '../../contract.js';
import { generatorFromSeed } from '../../random.js';
import { eventsSeenBy } from '../../api/events.js';
import type { StateCache } from '../../state/state-cache.js';
import { roundFor, unseenAsGuessed } from '../unseen.js';

export function guessedState(cache: StateCache, state: State, viewer: Viewer, seed: Seed): State {
  const fresh = Object.freeze([...generatorFromSeed(seed).getState()]);
  const events = cache.model.descriptor.meta.hasSecrets
    ? cache.model.parts.secrets!.guessState(cache, state, viewer, seed)
    : Object.freeze(eventsSeenBy(state.events, viewer));
  return cache.publish(roundFor(state, viewer), fresh, events, unseenAsGuessed(state, viewer), true);
}
