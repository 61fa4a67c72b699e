import { InputError } from '../errors.js';
import { doubled } from './buffers.js';

const BUCKETS = 1024;
/** An entry is the hash's four words and a link to the previous entry in its bucket. */
const ENTRY = 5;
const DIGITS_PER_WORD = 7;
const DIGITS_PER_ENTRY = 4 * DIGITS_PER_WORD;

const isWhole = (text: unknown): boolean => typeof text === 'string' && text.length % DIGITS_PER_ENTRY === 0;
const isBase36 = (text: string): boolean => !/[^0-9a-z]/.test(text);

function digit(value: number): number {
  const low = value % 36;
  return low < 10 ? 48 + low : 87 + low;
}

/** Seven digits, as `toString(36)` would give them after padding, at a fraction of its cost. */
function base36(word: number): string {
  const high = (word / 36 ** 3) | 0;
  const low = (word - high * 36 ** 3) | 0;
  return String.fromCharCode(
    digit((high / 36 ** 3) | 0),
    digit((high / 36 ** 2) | 0),
    digit((high / 36) | 0),
    digit(high),
    digit((low / 36 ** 2) | 0),
    digit((low / 36) | 0),
    digit(low),
  );
}

function checkText(isSound: boolean): void {
  if (!isSound) throw new InputError("The state's history is damaged.", 'bad-state', 'history');
}

export const NO_ENTRIES = /* @__PURE__ */ new Int32Array(0);

/** What every position can do with its history. */
export type PositionHistory = Pick<History, 'size' | 'truncate' | 'extend' | 'load' | 'copy' | 'restore'>;

/** The history of a game in which no rule compares positions. */
export const NO_HISTORY: PositionHistory = {
  size: 0,
  truncate: () => undefined,
  copy: () => NO_ENTRIES,
  restore: () => undefined,
  extend: (prefix) => prefix,
  load: (text) => checkText(text === '' || (isWhole(text) && isBase36(text))),
};

/** The hashes of earlier positions. Words 0 and 1 hash the board, and words 2 and 3 the rest. */
export class History {
  size = 0;
  private entries = new Int32Array(ENTRY * 512);
  private readonly heads = new Int32Array(BUCKETS).fill(-1);

  push(hash: Int32Array): void {
    const at = this.size++ * ENTRY;
    if (at === this.entries.length) this.entries = doubled(this.entries);
    const { entries, heads } = this;
    const bucket = hash[0] >>> 22;
    entries[at] = hash[0];
    entries[at + 1] = hash[1];
    entries[at + 2] = hash[2];
    entries[at + 3] = hash[3];
    entries[at + 4] = heads[bucket];
    heads[bucket] = at;
  }

  truncate(size: number): void {
    const { entries, heads } = this;
    while (this.size > size) {
      const at = --this.size * ENTRY;
      heads[entries[at] >>> 22] = entries[at + 4];
    }
  }

  copy(): Int32Array {
    return this.entries.slice(0, this.size * ENTRY);
  }

  /** Goes back to a `copy`, which may be another history's. */
  restore(copy: Int32Array): void {
    this.truncate(0);
    while (this.entries.length < copy.length) this.entries = doubled(this.entries);
    const { entries, heads } = this;
    entries.set(copy);
    for (let at = 0; at < copy.length; at += ENTRY) heads[entries[at] >>> 22] = at;
    this.size = copy.length / ENTRY;
  }

  count(hash: Int32Array, boardOnly: boolean): number {
    const { entries } = this;
    let count = 0;
    for (let at = this.heads[hash[0] >>> 22]; at >= 0; at = entries[at + 4]) {
      if (entries[at] !== hash[0] || entries[at + 1] !== hash[1]) continue;
      if (boardOnly || (entries[at + 2] === hash[2] && entries[at + 3] === hash[3])) count++;
    }
    return count;
  }

  /** How many entries ago a position first occurred, or 0. */
  sinceFirst(hash: Int32Array): number {
    const { entries } = this;
    let first = this.size * ENTRY;
    for (let at = this.heads[hash[0] >>> 22]; at >= 0; at = entries[at + 4]) {
      let word = 0;
      while (word < 4 && entries[at + word] === hash[word]) word++;
      if (word === 4) first = at;
    }
    return this.size - ((first / ENTRY) | 0);
  }

  /** Extends the text of a prefix of this history to the whole, so that a long game costs no more per move. */
  extend(prefix: string): string {
    let added = '';
    for (let entry = prefix.length / DIGITS_PER_ENTRY; entry < this.size; entry++) {
      for (let word = 0; word < 4; word++) added += base36(this.entries[entry * ENTRY + word] >>> 0);
    }
    return prefix + added;
  }

  /** `held` is the text of a prefix of this history. Where one text starts with the other, that part is kept. */
  load(text: string, held = ''): void {
    const whole = isWhole(text);
    const shared = whole ? Math.min(text.length, held.length) : 0;
    const kept = shared > 0 && text.slice(0, shared) === held.slice(0, shared) ? shared : 0;
    checkText(whole && isBase36(text.slice(kept)));
    this.truncate(kept / DIGITS_PER_ENTRY);
    const hash = new Int32Array(4);
    for (let at = kept; at < text.length;) {
      for (let word = 0; word < 4; word++) hash[word] = parseInt(text.slice(at, (at += DIGITS_PER_WORD)), 36);
      this.push(hash);
    }
  }
}
