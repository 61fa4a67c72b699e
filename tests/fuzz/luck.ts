import { generatorFromSeed, quickIndex, type RandomGenerator } from '../../runtime/random.js';

/** Seeded choices. */
export class Luck {
  private readonly generator: RandomGenerator;

  constructor(seed: number | string) {
    this.generator = generatorFromSeed(seed);
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + quickIndex(this.generator, most - least + 1);
  }

  chance(probability: number): boolean {
    return this.between(0, 999) < probability * 1000;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  several<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }

  /** What `make` gives, or else undefined, which leaves a key out of a spec. */
  maybe<T>(probability: number, make: () => T): T | undefined {
    return this.chance(probability) ? make() : undefined;
  }
}
