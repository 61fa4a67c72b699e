import { EveryChance, type DieInfo } from '../../../runtime/index.js';
import { sum } from '../statistics.js';

/** Goes through every fall of chance, and gives how likely each is. */
export class WeightedChance extends EveryChance {
  /** Of the draws since the last `next`. */
  odds = 1;

  override roll(die: DieInfo): number {
    const face = super.roll(die);
    this.odds *= die.weights[face] / sum(die.weights);
    return face;
  }

  override pick(memory: Int32Array, start: number, count: number): number {
    this.odds /= count;
    return super.pick(memory, start, count);
  }

  override next(): boolean {
    this.odds = 1;
    return super.next();
  }
}
