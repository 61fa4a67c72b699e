/** Codes, tokens and the words that move a seat. */
import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { wordlist } from '@scure/bip39/wordlists/english.js';

/** No two of these look alike, and none looks like 0, 1, 2, 5 or 8. */
const ALPHABET = 'ACDEFHJKMNPRTUWXY34679';
const CODE_LENGTH = 4;
const TRIES_PER_LENGTH = 8;
const WORDS = 4;

export const TRANSFER_MS = 10 * 60_000;

/** A hall that keeps drawing codes that are taken is nearly out of them, and goes on to longer ones. */
export function newCode(failures: number): string {
  const length = CODE_LENGTH + Math.floor(failures / TRIES_PER_LENGTH);
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A code as it was typed, or undefined if no table can have it. */
export function parseCode(text: string): string | undefined {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return code.length >= CODE_LENGTH && [...code].every((it) => ALPHABET.includes(it)) ? code : undefined;
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function newToken(): { readonly token: string; readonly hash: string } {
  const token = randomBytes(24).toString('hex');
  return { token, hash: sha256(token) };
}

export function isSameHash(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(a, 'hex'), Buffer.from(b, 'hex'));
}

/** 44 bits. */
export function newWords(): string {
  return Array.from({ length: WORDS }, () => wordlist[randomInt(wordlist.length)]).join(' ');
}

/** The same whatever a phone's keyboard did to the case and the spaces. */
export function hashOfWords(text: string): string {
  return sha256(
    String(
      text
        .normalize('NFKC')
        .toLowerCase()
        .match(/[a-z]+/g),
    ),
  );
}
