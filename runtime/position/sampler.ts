import type { DieInfo } from '../descriptor/index.js';
import type { Seed } from '../contract.js';
import { checkSeed, hashText, scramble } from '../random.js';
import { multiplyHigh } from './bits.js';
import type { Chance } from './chance.js';
import { BATCH, BATCH_FIELDS, type MoveList } from './move-list.js';
import type { MutablePosition } from './mutable-position.js';
import { flipInPair, nthBit } from './pairs.js';

/** The list of empty cells is sampled with replacement. After this many draws it becomes batches, which are not. */
const MOST_EMPTY_DRAWS = 12;

/** It is made on demand, so that only a bundle with playouts holds it. */
export function samplerOf(p: MutablePosition): Sampler {
  return (p.sampler ??= new Sampler(p));
}

/**
 * The random moves and chance of a playout, from a small, fast generator (sfc32) that is seeded without allocating.
 * No state holds it, so it is free to differ from the generator of real play.
 */
export class Sampler implements Pick<Chance, 'pick'> {
  declare private readonly moves: MoveList;
  declare private readonly empties: Int32Array;
  /** By die: the sum of its weights, and whether each is 1. */
  declare private readonly totals: readonly number[];
  declare private readonly isFair: readonly boolean[];
  declare private readonly dice: readonly DieInfo[];
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;
  /** The place in the move list of the move that was last drawn. */
  private drawn = 0;

  constructor({ moves, indexes, descriptor: { dice } }: MutablePosition) {
    this.moves = moves;
    this.empties = indexes?.empties ?? new Int32Array(0);
    this.dice = dice;
    this.totals = dice.map(({ weights }) => weights.reduce((sum, weight) => sum + weight, 0));
    this.isFair = dice.map(({ weights }) => weights.every((weight) => weight === 1));
  }

  seed(seed: Seed): void {
    checkSeed(seed);
    // A number and its digits are the same seed, as they are in real play.
    const number = Number(seed);
    if (Number.isSafeInteger(number) && (number === seed || String(number) === seed)) {
      const a = (this.a = scramble((number | 0) ^ 0x243f6a88));
      const b = (this.b = scramble(a + Math.floor(number / 2 ** 32) + 0x13198a2e));
      this.c = scramble(b + 0x03707344);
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
    return multiplyHigh(word, count);
  }

  /** The index of the face that comes up. It has no branch on that, which could not be predicted. */
  roll(die: number): number {
    let ticket = this.below(this.totals[die]);
    if (this.isFair[die]) return ticket;
    const { weights } = this.dice[die];
    let face = weights.length;
    for (let i = 0; i < weights.length; i++) face += (ticket -= weights[i]) >> 31;
    return face;
  }

  pick(_memory: Int32Array, _start: number, count: number): number {
    return this.below(count);
  }

  /** A uniformly random move of the move list, or -1 if there is none. */
  drawMove(): number {
    const { moves } = this;
    let unbatched = moves.size;
    if (moves.emptyStride !== 0) unbatched = this.countWithEmpties();
    const count = unbatched + moves.batched;
    if (count === 0) return -1;
    const index = (this.drawn = this.below(count));
    if (index < moves.size) return moves.items[index];
    if (index < unbatched)
      return moves.emptyBase + moves.emptyStride * (this.empties[index - moves.size + 1] - 1);
    const { batches } = moves;
    const at = this.batchOf(index - unbatched);
    const bit = nthBit(batches[at], batches[at + 1], index - unbatched - batches[at + BATCH_FIELDS.before]);
    return (batches[at + BATCH_FIELDS.base] + Math.imul(batches[at + BATCH_FIELDS.stride], bit)) | 0;
  }

  /** Takes the move that was last drawn out of the move list, unless it came from the list of empty cells. */
  discard(): void {
    const { moves, drawn } = this;
    const { batches, items, size } = moves;
    if (drawn < size) items[drawn] = items[--moves.size];
    const index = drawn - size - (moves.emptyStride !== 0 ? this.empties[0] : 0);
    if (index < 0) return;
    const at = this.batchOf(index);
    flipInPair(batches, at, nthBit(batches[at], batches[at + 1], index - batches[at + BATCH_FIELDS.before]));
    for (let next = at + BATCH; next < moves.batchTop; next += BATCH) batches[next + BATCH_FIELDS.before]--;
    moves.batched--;
  }

  private countWithEmpties(): number {
    const { moves } = this;
    if (moves.emptyDraws++ < MOST_EMPTY_DRAWS) return moves.size + this.empties[0];
    moves.batchEmpties();
    return moves.size;
  }

  /** It has no branch on the index, which could not be predicted. */
  private batchOf(index: number): number {
    const { batches, batchTop } = this.moves;
    let later = 0;
    for (let at = BATCH; at < batchTop; at += BATCH)
      later -= (index - batches[at + BATCH_FIELDS.before]) >> 31;
    return batchTop - BATCH * (later + 1);
  }
}
