/** Which generator a game draws from. A game without chance never draws, and so its bundle holds none. */
import type { Seed } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { checkSeed, hashText, idleGenerator, type GeneratorName, type RandomGenerator } from '../random.js';

export const XOROSHIRO_WORDS = 4;
export const CHACHA_WORDS = 9;

export function seededGenerator(
  { parts }: MutablePosition,
  seed: Seed,
  name: GeneratorName,
): RandomGenerator {
  checkSeed(seed);
  return parts.chance?.fromSeed(seed, name) ?? idleGenerator(hashText(String(seed)));
}

/** Goes on from a state's `generator`, whose length says which it is. */
export function storedGenerator(
  { parts, random }: MutablePosition,
  words: readonly number[],
): RandomGenerator {
  return parts.chance?.fromState(words, random.generator) ?? idleGenerator(words);
}
