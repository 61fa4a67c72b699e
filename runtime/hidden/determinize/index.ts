/** Replaces whatever a viewer does not know by a guess, which depends on what it does know and the seed alone. */
import type { Seat, Seed, State, Viewer } from '../../contract.js';
import { RuleError } from '../../errors.js';
import { generatorFromSeed } from '../../random.js';
import { eventsSeenBy } from '../../api/events.js';
import type { StateCache } from '../../state/state-cache.js';

export function determinize(cache: StateCache, state: State, viewer: Viewer, seed: Seed): State {
  const fresh = Object.freeze([...generatorFromSeed(seed).getState()]);
  const events = cache.model.descriptor.meta.hasSecrets
    ? cache.parts.secrets!.guessState(cache, state, viewer, seed)
    : Object.freeze(eventsSeenBy(state.events, viewer));
  return cache.publish(state.round, fresh, events, true);
}

/** Works something out from what a seat knows, so that the result gives nothing away. Undefined if no guess is found. */
export function withoutSecrets<T>(
  cache: StateCache,
  seat: Seat,
  work: () => T,
  seed = 'without secrets',
): T | undefined {
  if (!cache.model.descriptor.meta.hasSecrets) return work();
  return cache.aside(() => {
    try {
      cache.parts.secrets!.determinizerFor(cache, seat, [])(generatorFromSeed(seed));
    } catch (error) {
      if (error instanceof RuleError) return undefined;
      throw error;
    }
    return work();
  });
}
