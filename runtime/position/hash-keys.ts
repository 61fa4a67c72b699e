import { extentOf, registerSlot, type Blueprint } from '../blueprint.js';
import { hashText, scramble } from '../random.js';

const cache = new WeakMap<Blueprint, Int32Array>();

/**
 * Two random words for each slot. A position's hash is the sum of value times key, so a write updates it
 * with two multiplications. Keys come from names, so stored hashes outlive a change of layout.
 */
export function hashKeys(blueprint: Blueprint): Int32Array {
  const cached = cache.get(blueprint);
  if (cached) return cached;
  const keys = new Int32Array(blueprint.slots * 2);
  const fill = (name: string, slot: number, extent: number): void => {
    const [a, b] = hashText(name);
    for (let i = 0; i < extent; i++) {
      keys[(slot + i) * 2] = scramble(a ^ scramble(i));
      keys[(slot + i) * 2 + 1] = scramble(b ^ scramble(i));
    }
  };
  fill('$board', 0, extentOf(blueprint, ['cell']));
  fill('$turn', registerSlot(blueprint, 'turn'), 1);
  fill('$phase', registerSlot(blueprint, 'phase'), 1);
  if (blueprint.cards) fill('$zones', blueprint.cards.piles, extentOf(blueprint, ['zone', 'card']));
  for (const { name, slot, axes, compared } of blueprint.variables) {
    if (compared) fill(name, slot, extentOf(blueprint, axes));
  }
  cache.set(blueprint, keys);
  return keys;
}
