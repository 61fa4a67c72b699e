import type { DieInfo } from '../descriptor.js';
import type { Seed } from '../contract.js';
import { checkSeed, hashText, scramble } from '../random.js';
import type { Chance } from './chance.js';

/**
 * The random numbers of a playout: a small, fast counting generator (sfc32), which is seeded without allocating.
 * No state holds it, so it is free to differ from the generator of real play.
 */
export class Sampler implements Chance {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  seed(seed: Seed): void {
    checkSeed(seed);
    // A number and its digits are the same seed, as they are in real play.
    const number = Number(seed);
    if (Number.isSafeInteger(number) && (number === seed || String(number) === seed)) {
      this.a = scramble((number | 0) ^ 0x243f6a88);
      this.b = scramble(this.a + Math.floor(number / 2 ** 32) + 0x13198a2e);
      this.c = scramble(this.b + 0x03707344);
      this.counter = 1;
    } else [this.a, this.b, this.c, this.counter] = hashText(String(seed));
  }

  /** An index below `count`. Its bias is under count / 2^32. */
  below(count: number): number {
    const { b, c } = this;
    const word = (this.a + b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    if (count > 0xffff) return (((word >>> 0) * count) / 0x100000000) | 0;
    // The same, in halves, which spares two conversions.
    return (Math.imul(word >>> 16, count) + (Math.imul(word & 0xffff, count) >>> 16)) >>> 16;
  }

  roll({ weights }: DieInfo): number {
    let total = 0;
    for (let face = 0; face < weights.length; face++) total += weights[face];
    let ticket = this.below(total);
    let face = 0;
    while (ticket >= weights[face]) ticket -= weights[face++];
    return face;
  }

  pick(_memory: Int32Array, _start: number, count: number): number {
    return this.below(count);
  }
}
