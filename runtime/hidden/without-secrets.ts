import type { Seat } from '../contract.js';
import type { StateCache } from '../state/state-cache.js';

/** Works something out from what a seat knows, so that the result gives nothing away. Undefined if no guess is found. */
export function withoutSecrets<T>(
  cache: StateCache,
  seat: Seat,
  work: () => T,
  seed?: string,
): T | undefined {
  const { secrets } = cache.model.parts;
  return secrets ? secrets.onGuess(cache, seat, work, seed) : work();
}
