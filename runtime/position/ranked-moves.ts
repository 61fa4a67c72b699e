/** A move that holds the ranks of its arguments has a meaning only in the position in which it was listed. */
import type { Rules } from '../rules.js';
import type { MutablePosition } from './mutable-position.js';

/** What `Rules.spellMove` logs: each value is followed by its audience. */
export function spelling(p: MutablePosition, rules: Rules, seat: number, move: number): number[] {
  const { log, steps, scratchTop } = p;
  const spelt: number[] = (p.log = []);
  try {
    rules.spellMove(seat, move);
  } finally {
    Object.assign(p, { log, steps, scratchTop });
  }
  // A tool that measures coverage logs marks of its own.
  return spelt.filter((_, at) => spelt[at | 1] === -1);
}
