import { extentOf, registerSlot, type GameDescriptor } from '../descriptor.js';
import { hashText, scramble } from '../random.js';

const cache = new WeakMap<GameDescriptor, Int32Array>();

/**
 * Two random words for each slot. A position's hash is the sum of value times key, so a write updates it
 * with two multiplications. Keys come from names, so stored hashes outlive a change of layout.
 */
export function hashKeys(descriptor: GameDescriptor): Int32Array {
  const cached = cache.get(descriptor);
  if (cached) return cached;
  const keys = new Int32Array(descriptor.slots * 2);
  const fill = (name: string, slot: number, extent: number): void => {
    const [a, b] = hashText(name);
    for (let i = 0; i < extent; i++) {
      keys[(slot + i) * 2] = scramble(a ^ scramble(i));
      keys[(slot + i) * 2 + 1] = scramble(b ^ scramble(i));
    }
  };
  fill('$board', 0, extentOf(descriptor, ['cell']));
  fill('$turn', registerSlot(descriptor, 'turn'), 1);
  fill('$phase', registerSlot(descriptor, 'phase'), 1);
  if (descriptor.cards) fill('$zones', descriptor.cards.piles, extentOf(descriptor, ['zone', 'card']));
  for (const { name, slot, axes, compared } of descriptor.variables) {
    if (compared) fill(name, slot, extentOf(descriptor, axes));
  }
  cache.set(descriptor, keys);
  return keys;
}
