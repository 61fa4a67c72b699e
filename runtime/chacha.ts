/** The generator of real play. What it has drawn tells nothing of what it will draw, or of the seed. */
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seed } from './contract.js';
import { checkSeed, type RandomGenerator } from './random.js';

const KEY_WORDS = 8;
const BLOCK_WORDS = 16;
const NONCE_BYTES = 12;

function wordsOf(bytes: Uint8Array): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const words: number[] = [];
  for (let at = 0; at < bytes.length; at += 4) words.push(view.getInt32(at, true));
  return words;
}

function bytesOf(words: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(4 * words.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = words[at >> 2] >>> (8 * (at & 3));
  return bytes;
}

/** The ChaCha20 keystream of RFC 8439 under a zero nonce, as little-endian words. Stored games depend on every bit. */
export class ChaCha implements RandomGenerator {
  /** The latest block, with its counter. It is computed on demand, since most rounds draw nothing. */
  private block: readonly number[] = [];
  private counter = -1;

  private constructor(
    private readonly key: readonly number[],
    private drawn: number,
  ) {}

  static fromSeed(seed: Seed): ChaCha {
    checkSeed(seed);
    return new ChaCha(wordsOf(sha256(utf8ToBytes(String(seed)))), 0);
  }

  /** If the generator in use so far has the same key, its block saves running the cipher every round. */
  static fromState(words: readonly number[], previous?: RandomGenerator): ChaCha {
    const drawn = words[KEY_WORDS] >>> 0;
    if (!(previous instanceof ChaCha) || !previous.hasKey(words))
      return new ChaCha(words.slice(0, KEY_WORDS), drawn);
    const generator = new ChaCha(previous.key, drawn);
    generator.block = previous.block;
    generator.counter = previous.counter;
    return generator;
  }

  next(): number {
    const counter = Math.floor(this.drawn / BLOCK_WORDS);
    if (counter !== this.counter) {
      const zeros = new Uint8Array(4 * BLOCK_WORDS);
      this.block = wordsOf(chacha20(bytesOf(this.key), new Uint8Array(NONCE_BYTES), zeros, zeros, counter));
      this.counter = counter;
    }
    return this.block[this.drawn++ % BLOCK_WORDS];
  }

  /** The key, and then how many words have been drawn. */
  getState(): readonly number[] {
    return [...this.key, this.drawn];
  }

  private hasKey(words: readonly number[]): boolean {
    for (let i = 0; i < KEY_WORDS; i++) if (this.key[i] !== words[i]) return false;
    return true;
  }

  clone(): ChaCha {
    return new ChaCha(this.key, this.drawn);
  }
}
