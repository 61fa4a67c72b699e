/** Which generator a game draws from. A game without chance never draws, and so carries no cipher. */
import type { Seed } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { generatorFromSeed, generatorFromState, type RandomGenerator } from '../random.js';

/** New games draw from the first. The second replays what was stored with it: format 1, and examples. */
export type GeneratorName = 'chacha20' | 'xoroshiro128+';

export const XOROSHIRO_WORDS = 4;
export const CHACHA_WORDS = 9;

export function seededGenerator(
  { parts }: MutablePosition,
  seed: Seed,
  name: GeneratorName,
): RandomGenerator {
  return parts.chance && name === 'chacha20' ? parts.chance.ChaCha.fromSeed(seed) : generatorFromSeed(seed);
}

/** Goes on from a state's `generator`, whose length says which it is. */
export function storedGenerator(
  { parts, random }: MutablePosition,
  words: readonly number[],
): RandomGenerator {
  return parts.chance && words.length === CHACHA_WORDS
    ? parts.chance.ChaCha.fromState(words, random.generator)
    : generatorFromState(words.slice(0, XOROSHIRO_WORDS));
}
