import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Seed } from './contract.js';
import { InputError, quoted } from './errors.js';

export type { RandomGenerator };

/** New games draw from the first. The second replays what was stored with it: format 1, and examples. */
export type GeneratorName = 'chacha20' | 'xoroshiro128+';

/** A bijection on 32-bit words in which every input bit reaches every output bit. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Hashes text to four words. Stored games depend on every bit of this. */
export function hashText(text: string): number[] {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x03707344;
  let d = 0x299f31d0 ^ text.length;
  // Two rounds past the end spread the last character over all four words.
  for (let i = 0; i < text.length + 2; i++) {
    a = scramble((a + d) ^ (i < text.length ? text.charCodeAt(i) : 0x10000));
    b = scramble((b + a) | 0);
    c = scramble((c + b) | 0);
    d = scramble((d + c) | 0);
  }
  return [a, b, c, d];
}

export function checkSeed(seed: Seed): void {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new InputError(`A seed is a number or a string, and ${quoted(seed)} is neither.`, 'bad-setting');
  }
}

/** Consecutive seeds give correlated streams unless they are hashed into the whole state. */
export function generatorFromSeed(seed: Seed): RandomGenerator {
  checkSeed(seed);
  return xoroshiro128plusFromState(hashText(String(seed)));
}

export function generatorFromState(words: readonly number[]): RandomGenerator {
  return xoroshiro128plusFromState(words);
}

/** Holds the words of a game without chance, which never draws, so that its bundle needs no generator. */
export function idleGenerator(words: readonly number[]): RandomGenerator {
  return { next: () => 0, getState: () => words, clone: () => idleGenerator(words) };
}

/** An index below `count` for sampling moves. Its bias, under count / 2^32, buys speed over `uniformInt`. */
export function quickIndex(generator: RandomGenerator, count: number): number {
  return ((generator.next() >>> 0) * count * 2 ** -32) | 0;
}
