/** The bags from which variables are dealt. */
import type { MutablePosition } from '../mutable-position.js';

/** Stands for the entries that a small bag leaves as they are. */
const BLANK = -(2 ** 31);

/** What is left in the bag that is being dealt. A deal runs to its end within the setup, so no state holds this. */
let left = new Int32Array(0);

/**
 * The value for the entry at `place`, of `count` that are dealt in turn.
 * @host
 */
export function drawFromBag(
  p: MutablePosition,
  variable: number,
  place: number,
  count: number,
  blank: number,
): number {
  const { names, variables } = p.descriptor;
  const { bag, type } = variables[variable];
  if (place === 0) {
    left = new Int32Array(Math.max(count, bag!.values.length)).fill(BLANK);
    left.set(bag!.values);
  }
  const nameOf = (raw: number): string => {
    const value = raw === BLANK ? blank : raw;
    if (type === 'number') return String(value);
    return type === 'boolean' ? String(value !== 0) : (names[type][value - 1] ?? 'none');
  };
  const drawn = place + p.chance.pick(left, place, left.length - place, nameOf);
  const value = left[drawn];
  left[drawn] = left[place];
  return value === BLANK ? blank : value;
}
