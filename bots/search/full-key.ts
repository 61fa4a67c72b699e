import { registerSlot, scramble, type MutablePosition } from '../../runtime/index.js';

/** Writes 64 bits of all that the rules can read, history aside. `positionHash` leaves out clocks and the last action. */
export function writeFullKey({ s, descriptor }: MutablePosition, key: Int32Array): void {
  const againSlot = registerSlot(descriptor, 'again');
  let low = 0x1b873593;
  let high = 0x5bd1e995;
  for (let slot = 1; slot < s.length; slot++) {
    if (slot === againSlot) continue;
    low = Math.imul(low ^ s[slot], 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + s[slot], 0x85ebca77) ^ (high >>> 13);
  }
  key[0] = scramble(low);
  key[1] = scramble(high);
}
