import { scramble } from '../../random.js';
import type { MutablePosition } from '../mutable-position.js';

/** The remainder with the divisor's sign, so that counting round a ring works backwards too. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

/** Adds a value to a running hash. */
export function mix(sofar: number, value: number): number {
  return scramble(scramble(sofar) + value);
}

export function leadingZeros(word: number): number {
  return Math.clz32(word);
}

export function option(p: MutablePosition, index: number): number {
  return p.options[index];
}
