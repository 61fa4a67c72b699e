import type { Seat } from '../contract.js';
import { withoutSecrets } from './determinize.js';
import type { Workbench } from './workbench.js';

/** One guess at the secrets would often warn of what the seat has no ground to fear. */
const GUESSES = 16;

/** The spec's warning against a legal input, or null. */
export function warning(bench: Workbench, seat: Seat, input: unknown): string | null {
  const { p, model } = bench;
  const { warnings, meta } = model.blueprint;
  if (!warnings || bench.moveOf(seat, input) === undefined) return null;
  const warningHere = (): number => {
    const move = bench.moveOf(seat, input);
    p.refresh();
    return move === undefined ? 0 : (model.rules.warning?.(seat + 1, move) ?? 0);
  };
  const found = withoutSecrets(bench, seat, warningHere) ?? 0;
  for (let guess = 1; found !== 0 && meta.hasSecrets && guess < GUESSES; guess++)
    if (withoutSecrets(bench, seat, warningHere, `guess ${guess}`) !== found) return null;
  return warnings[found - 1] ?? null;
}
