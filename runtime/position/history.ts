import { InputError } from '../errors.js';
import { doubled } from './scratch.js';

const BUCKETS = 1024;
/** An entry is the hash's four words and a link to the previous entry in its bucket. */
const ENTRY = 5;
const DIGITS_PER_WORD = 7;
const DIGITS_PER_ENTRY = 4 * DIGITS_PER_WORD;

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

  count(hash: Int32Array, boardOnly: boolean): number {
    const { entries } = this;
    let count = 0;
    for (let at = this.heads[hash[0] >>> 22]; at >= 0; at = entries[at + 4]) {
      if (entries[at] !== hash[0] || entries[at + 1] !== hash[1]) continue;
      if (boardOnly || (entries[at + 2] === hash[2] && entries[at + 3] === hash[3])) count++;
    }
    return count;
  }

  /** Extends the text of a prefix of this history to the whole, so that a long game costs no more per move. */
  extend(prefix: string): string {
    let added = '';
    for (let entry = prefix.length / DIGITS_PER_ENTRY; entry < this.size; entry++) {
      for (let word = 0; word < 4; word++) {
        added += (this.entries[entry * ENTRY + word] >>> 0).toString(36).padStart(DIGITS_PER_WORD, '0');
      }
    }
    return prefix + added;
  }

  load(text: string): void {
    if (typeof text !== 'string' || text.length % DIGITS_PER_ENTRY !== 0 || /[^0-9a-z]/.test(text)) {
      throw new InputError("The state's history is damaged.");
    }
    this.truncate(0);
    const hash = new Int32Array(4);
    for (let at = 0; at < text.length;) {
      for (let word = 0; word < 4; word++) hash[word] = parseInt(text.slice(at, (at += DIGITS_PER_WORD)), 36);
      this.push(hash);
    }
  }
}
