import type { Seat } from '../contract.js';
import { withoutSecrets } from '../hidden/without-secrets.js';
import type { StateCache } from '../state/state-cache.js';

/** One guess at the secrets would often warn of what the seat has no ground to fear. */
const GUESSES = 16;

/** The spec's warning against a legal input, or null. */
export function warningAgainst(cache: StateCache, seat: Seat, input: unknown): string | null {
  const { p, model } = cache;
  const { warnings, meta } = model.descriptor;
  if (!warnings || cache.legal.moveOf(seat, input) === undefined) return null;
  const warningHere = (): number => {
    const move = cache.legal.moveOf(seat, input);
    p.refresh();
    return move === undefined ? 0 : model.rules.warning(seat + 1, move);
  };
  const found = withoutSecrets(cache, seat, warningHere) ?? 0;
  for (let guess = 1; found !== 0 && meta.hasSecrets && guess < GUESSES; guess++)
    if (withoutSecrets(cache, seat, warningHere, `guess ${guess}`) !== found) return null;
  return warnings[found - 1] ?? null;
}
