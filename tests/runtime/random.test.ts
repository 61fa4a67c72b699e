import { describe, expect, it } from 'vitest';
import { EveryChance, RandomChance } from '../../runtime/position/chance.js';
import { generatorFromSeed, generatorFromState, quickIndex } from '../../runtime/random.js';

function chiSquared(draws: readonly number[], shares: readonly number[]): number {
  return shares.reduce((sum, share, value) => {
    const expected = share * draws.length;
    return sum + (draws.filter((draw) => draw === value).length - expected) ** 2 / expected;
  }, 0);
}

/** With n degrees of freedom the statistic has mean n and variance 2n. */
function fiveDeviations(freedom: number): number {
  return freedom + 5 * Math.sqrt(2 * freedom);
}

describe('the generator', () => {
  it('gives the golden stream, on which stored games depend', () => {
    const streams = [1, 'a long seed'].map((seed) => {
      const generator = generatorFromSeed(seed);
      return { state: generator.getState(), draws: [generator.next(), generator.next(), generator.next()] };
    });
    expect(streams).toMatchSnapshot();
  });

  it('goes on from its stored words', () => {
    const generator = generatorFromSeed(5);
    generator.next();
    expect(generatorFromState(generator.getState()).next()).toBe(generator.next());
  });

  it('gives consecutive seeds independent, uniform first draws', () => {
    const first = (seed: number): number => quickIndex(generatorFromSeed(seed), 6);
    const pairs = Array.from({ length: 7200 }, (_, i) => 6 * first(2 * i) + first(2 * i + 1));
    expect(chiSquared(pairs, Array<number>(36).fill(1 / 36))).toBeLessThan(fiveDeviations(35));
  });
});

describe('chance', () => {
  const die = { faces: [0, 1, 2, 3, 4], weights: [1, 4, 6, 4, 1] };

  it('rolls by the weights over consecutive seeds', () => {
    const rolls = Array.from({ length: 8000 }, (_, seed) =>
      new RandomChance(generatorFromSeed(seed)).roll(die),
    );
    const shares = die.weights.map((weight) => weight / 16);
    expect(chiSquared(rolls, shares)).toBeLessThan(fiveDeviations(4));
  });

  it('can visit every outcome of draws that depend on each other', () => {
    const chance = new EveryChance();
    const outcomes: string[] = [];
    do {
      const first = chance.pick(new Int32Array(), 0, 2);
      outcomes.push(first === 0 ? '0' : `1${chance.roll(die)}`);
    } while (chance.next());
    expect(outcomes).toEqual(['0', '10', '11', '12', '13', '14']);
  });
});
