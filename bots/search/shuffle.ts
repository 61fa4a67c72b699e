import { quickIndex, type RandomGenerator } from '../../runtime/index.js';

export function shuffled(moves: Int32Array, generator: RandomGenerator): number[] {
  const result = [...moves];
  for (let i = result.length - 1; i > 0; i--) {
    const other = quickIndex(generator, i + 1);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}
