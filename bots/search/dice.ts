import { scramble, type DieInfo } from '../../runtime/index.js';

/** Rolls are stratified until they have more outcomes than this between them. */
export const STRATA = 36;

/**
 * Chance for comparing moves. Every move of one sample meets the same draws, and a run of samples goes evenly through
 * the faces of the first dice, so 36 samples of two dice give the exact mean.
 */
export class Dice {
  /** The draws so far on this line. A search sets it back as it takes moves back. */
  used = 0;
  private seed = 0;
  private sample = 0;
  /** By draw: how many outcomes the earlier ones have, and the sum of their strata. */
  private readonly strides = [1];
  private readonly shifts = [0];

  start(seed: number, sample: number): void {
    this.seed = seed;
    this.sample = sample;
    this.used = 0;
  }

  roll({ weights }: DieInfo): number {
    let total = 0;
    for (let face = 0; face < weights.length; face++) total += weights[face];
    let ticket = this.draw(total);
    let face = 0;
    while (ticket >= weights[face]) ticket -= weights[face++];
    return face;
  }

  pick(_memory: Int32Array, _start: number, count: number): number {
    return this.draw(count);
  }

  draw(count: number): number {
    const { strides, shifts, sample } = this;
    const nth = this.used++;
    const stride = strides[nth];
    const isStratified = stride * count <= STRATA;
    const word = scramble(scramble(this.seed + nth) + (isStratified ? 0 : sample + 1));
    strides[nth + 1] = isStratified ? stride * count : STRATA + 1;
    shifts[nth + 1] = isStratified ? shifts[nth] + Math.floor(sample / stride) : 0;
    return (Math.floor((word >>> 0) * 2 ** -32 * count) + shifts[nth + 1]) % count;
  }
}
