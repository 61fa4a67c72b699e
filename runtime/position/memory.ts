import type { Blueprint } from '../blueprint.js';
import { hashKeys } from './hash-keys.js';
import { History } from './history.js';
import { doubled } from './scratch.js';

const FRAME = 8;

/** A position's flat memory, with a trail for undo, a running hash and an index of where the pieces are. */
export class Memory {
  readonly s: Int32Array;
  /** Bit sets of cells: one row for each piece code (0 is the empty cells), then one for each owner. */
  readonly bits: Int32Array;
  readonly history = new History();
  /** Events that wait for their triggers. */
  queue = new Int32Array(256);
  queueTop = 0;
  protected frameTop = 0;

  protected readonly hash = new Int32Array(4);
  private readonly keys: Int32Array;
  private readonly hashing: boolean;
  private readonly cellCount: number;
  private readonly boardEnd: number;
  private readonly words: number;
  private readonly ownerMask: number;
  private readonly ownerRows: number;
  private trail = new Int32Array(1024);
  private trailTop = 0;
  private frames = new Int32Array(FRAME * 64);

  constructor(readonly blueprint: Blueprint) {
    this.s = new Int32Array(blueprint.slots);
    this.keys = hashKeys(blueprint);
    this.hashing = blueprint.remembersPositions;
    this.cellCount = blueprint.names.cell.length;
    this.boardEnd = blueprint.registers;
    this.words = (this.cellCount + 31) >> 5;
    this.ownerMask = (1 << blueprint.ownerBits) - 1;
    this.ownerRows = (blueprint.names.kind.length + 1) << blueprint.ownerBits;
    this.bits = new Int32Array((this.ownerRows + this.ownerMask + 1) * this.words);
  }

  write(slot: number, value: number): void {
    const old = this.s[slot];
    if (old === value) return;
    const top = this.trailTop;
    if (top === this.trail.length) this.trail = doubled(this.trail);
    this.trail[top] = slot;
    this.trail[top + 1] = old;
    this.trailTop = top + 2;
    this.s[slot] = value;
    if (this.hashing) this.addToHash(slot, value - old);
  }

  /** Writes a piece code, or 0, to a cell. */
  place(cell: number, piece: number): void {
    this.reindex(cell, this.s[cell], piece);
    this.write(cell, piece);
  }

  /** Opens a frame that `restore` goes back to. */
  save(): void {
    const at = this.frameTop;
    if (at === this.frames.length) this.frames = doubled(this.frames);
    const { frames, hash } = this;
    frames[at] = this.trailTop;
    frames[at + 1] = this.queueTop;
    if (this.hashing) {
      frames[at + 2] = this.history.size;
      frames[at + 3] = hash[0];
      frames[at + 4] = hash[1];
      frames[at + 5] = hash[2];
      frames[at + 6] = hash[3];
    }
    this.frameTop = at + FRAME;
  }

  restore(): void {
    const at = (this.frameTop -= FRAME);
    const { s, trail, frames, hash } = this;
    const until = frames[at];
    for (let top = this.trailTop - 2; top >= until; top -= 2) {
      const slot = trail[top];
      if (slot <= this.cellCount) this.reindex(slot, s[slot], trail[top + 1]);
      s[slot] = trail[top + 1];
    }
    this.trailTop = until;
    this.queueTop = frames[at + 1];
    if (this.hashing) {
      this.history.truncate(frames[at + 2]);
      hash[0] = frames[at + 3];
      hash[1] = frames[at + 4];
      hash[2] = frames[at + 5];
      hash[3] = frames[at + 6];
    }
  }

  /** Closes the last frame and keeps its changes. */
  commit(): void {
    this.frameTop -= FRAME;
    if (this.frameTop === 0) this.trailTop = 0;
  }

  /** Runs `work`, and then takes back all that it did, even if it throws. */
  undoing<T>(work: () => T): T {
    const depth = this.frameTop;
    this.save();
    try {
      return work();
    } finally {
      while (this.frameTop > depth) this.restore();
    }
  }

  /** Drops the means to undo. */
  forgetTrail(): void {
    this.trailTop = this.frameTop = this.queueTop = 0;
  }

  /** Rebuilds all that is derived, after `s` was filled directly. */
  rebuild(): void {
    const { s, bits, words } = this;
    this.forgetTrail();
    bits.fill(0);
    for (let i = 0; i < this.cellCount; i++) {
      bits[s[i + 1] * words + (i >> 5)] |= 1 << i;
      bits[(this.ownerRows + (s[i + 1] & this.ownerMask)) * words + (i >> 5)] |= 1 << i;
    }
    if (this.hashing) this.rehash();
  }

  /** 53 bits that are equal for the same position. */
  positionHash(): number {
    if (!this.hashing) this.rehash();
    const { hash } = this;
    return ((hash[0] + hash[2]) >>> 11) * 2 ** 32 + ((hash[1] + hash[3]) >>> 0);
  }

  remember(): void {
    this.history.push(this.hash);
  }

  repetitions(): number {
    return 1 + this.history.count(this.hash, false);
  }

  boardRepetitions(): number {
    return 1 + this.history.count(this.hash, true);
  }

  cycleLength(): number {
    return this.history.sinceFirst(this.hash);
  }

  private rehash(): void {
    this.hash.fill(0);
    for (let slot = 1; slot < this.s.length; slot++) this.addToHash(slot, this.s[slot]);
  }

  private addToHash(slot: number, change: number): void {
    const { hash, keys } = this;
    const word = slot < this.boardEnd ? 0 : 2;
    hash[word] += Math.imul(change, keys[slot * 2]);
    hash[word + 1] += Math.imul(change, keys[slot * 2 + 1]);
  }

  private reindex(cell: number, old: number, piece: number): void {
    const { bits, words, ownerRows, ownerMask } = this;
    const word = (cell - 1) >> 5;
    const bit = 1 << (cell - 1);
    bits[old * words + word] ^= bit;
    bits[piece * words + word] ^= bit;
    bits[(ownerRows + (old & ownerMask)) * words + word] ^= bit;
    bits[(ownerRows + (piece & ownerMask)) * words + word] ^= bit;
  }
}
