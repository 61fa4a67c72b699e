/** Seeds that must stay secret. Only code that calls these carries the hash in its bundle. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seed } from './contract.js';

/** 128 bits from the platform's secure source. The leading letter keeps YAML and URLs from reading it as a number. */
export function newSeed(): string {
  return `s${bytesToHex(randomBytes(16))}`;
}

/** A seed for a bot or a controller. Whoever holds it cannot work back to `seed`, or to the game's draws. */
export function derivedSeed(seed: Seed, ...purpose: readonly (string | number)[]): string {
  // The first byte is in no UTF-8 text, so this is never the hash that keys a game.
  const hash = sha256.create().update(Uint8Array.of(0xff));
  return bytesToHex(hash.update(utf8ToBytes(JSON.stringify([String(seed), ...purpose]))).digest());
}
