/** Guesses a secret that was dealt from a bag: the unseen entries hold what the seen ones leave. */
import type { BagInfo } from '../../descriptor/index.js';
import type { MutablePosition } from '../../position/mutable-position.js';
import type { Entry } from '../../state/variables.js';
import { below, type Unknown } from './unknown.js';

export function unknownBag(
  p: MutablePosition,
  { values, keys }: BagInfo,
  entries: readonly Entry[],
  isSeen: (entry: Entry) => boolean,
): Unknown[] {
  const dealt = entries.filter((entry) => !keys || keys.includes(entry.keys[0]));
  const slots = dealt.filter((entry) => !isSeen(entry)).map(({ slot }) => slot);
  const full = [...values, ...Array<number>(Math.max(0, dealt.length - values.length)).fill(0)];
  // A typed position may hold what the bag does not.
  for (const { slot } of dealt.filter(isSeen)) full.splice(full.indexOf(p.s[slot]), 1);
  let pool = full;
  const swap = (a: number, b: number): void => {
    [pool[a], pool[b]] = [pool[b], pool[a]];
    for (const place of [a, b]) if (place < slots.length) p.write(slots[place], pool[place]);
  };
  const unknown: Unknown = {
    draw(generator) {
      pool = [...full];
      slots.forEach((_, place) => swap(place, place + below(generator, pool.length - place)));
    },
    nudge(generator) {
      const [a, b] = [below(generator, slots.length), below(generator, pool.length)];
      swap(a, b);
      return () => swap(a, b);
    },
  };
  return slots.length > 0 ? [unknown] : [];
}
