/** Replaces whatever a viewer does not know by a guess, which depends on what it does know and the seed alone. */
import type { Seat, Seed, State, Viewer } from '../contract.js';
import { RuleError } from '../errors.js';
import { generatorFromSeed } from '../random.js';
import { eventsSeenBy } from './events.js';
import type { Workbench } from './workbench.js';

export function determinize(bench: Workbench, state: State, viewer: Viewer, seed: Seed): State {
  const fresh = Object.freeze([...generatorFromSeed(seed).getState()]);
  const events = bench.model.blueprint.meta.hasSecrets
    ? bench.parts.secrets!.guessState(bench, state, viewer, seed)
    : Object.freeze(eventsSeenBy(state.events, viewer));
  return bench.publish(state.round, fresh, events, true);
}

/** Works something out from what a seat knows, so that the result gives nothing away. Undefined if no guess is found. */
export function withoutSecrets<T>(
  bench: Workbench,
  seat: Seat,
  work: () => T,
  seed = 'without secrets',
): T | undefined {
  if (!bench.model.blueprint.meta.hasSecrets) return work();
  return bench.aside(() => {
    try {
      bench.parts.secrets!.guesserFor(bench, seat, [])(generatorFromSeed(seed));
    } catch (error) {
      if (error instanceof RuleError) return undefined;
      throw error;
    }
    return work();
  });
}
