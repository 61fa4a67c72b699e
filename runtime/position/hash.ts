import { extentOf, PAUSE_SLOTS, registerSlot, type GameDescriptor } from '../descriptor/index.js';
import { hashText, scramble } from '../random.js';
import type { History } from './history.js';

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
  if (descriptor.paused)
    fill('$paused', descriptor.paused.slot, PAUSE_SLOTS.stack + descriptor.paused.size + 1);
  for (const { name, slot, axes, compared } of descriptor.variables) {
    if (compared) fill(name, slot, extentOf(descriptor, axes));
  }
  cache.set(descriptor, keys);
  return keys;
}

interface Hashed {
  readonly descriptor: GameDescriptor;
  readonly s: Int32Array;
  readonly hash: Int32Array;
  readonly hashing: number;
  keys: Int32Array | null;
  readonly growth?: { rehash(hash: Int32Array, keys: Int32Array): void } | null;
}

/** What a game needs whose rules compare positions. */
export interface HashPart {
  readonly History: typeof History;
  readonly keysOf: typeof hashKeys;
  readonly rehash: typeof rehash;
}

/** Computes the hash from the slots. */
export function rehash(p: Hashed): void {
  const { descriptor, s, hash, growth } = p;
  const keys = (p.keys ??= hashKeys(descriptor));
  if (growth) return growth.rehash(hash, keys);
  hash.fill(0);
  for (let slot = 1; slot < s.length; slot++) {
    const word = slot < descriptor.registers ? 0 : 2;
    hash[word] += Math.imul(s[slot], keys[slot * 2]);
    hash[word + 1] += Math.imul(s[slot], keys[slot * 2 + 1]);
  }
}

/** 53 bits that are equal for the same position. */
export function positionHash(p: Hashed): number {
  if (p.hashing === 0 || p.growth) rehash(p);
  const { hash } = p;
  return ((hash[0] + hash[2]) >>> 11) * 2 ** 32 + ((hash[1] + hash[3]) >>> 0);
}
