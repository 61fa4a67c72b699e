/** Positions that come again, in the game or within one loop of effects. Only a game with a `History` calls these. */
import { scramble } from '../../random.js';
import { History } from '../history.js';
import type { MutablePosition } from '../mutable-position.js';

/** The running hash of a board that grows goes by the cells' numbers, so it is worked out anew. */
function hashOf({ hash, keys, growth }: MutablePosition): Int32Array {
  if (growth !== null) growth.rehash(hash, keys!);
  return hash;
}

export function remember(p: MutablePosition): void {
  if (p.hashing !== 0) (p.history as History).push(hashOf(p));
}

export function repetitions(p: MutablePosition): number {
  return 1 + (p.history as History).count(hashOf(p), false);
}

export function boardRepetitions(p: MutablePosition): number {
  return 1 + (p.history as History).count(hashOf(p), true);
}

export function cycleLength(p: MutablePosition): number {
  return (p.history as History).sinceFirst(hashOf(p));
}

/** Gives a number that tells this run of a loop from the others since `refresh`. */
export function openLoop(p: MutablePosition): number {
  if (p.loops === 0) (p.loopHistory ??= new History()).truncate(0);
  return ++p.loops;
}

const SALTED = /* @__PURE__ */ new Int32Array(4);

/** Whether this position has come before with the same salt, which is a hash of the loop and its locals. */
export function recurs(p: MutablePosition, salt: number): boolean {
  const { loopHistory } = p;
  SALTED.set(hashOf(p));
  SALTED[0] += scramble(salt);
  SALTED[2] += salt;
  loopHistory!.push(SALTED);
  return loopHistory!.count(SALTED, false) > 1;
}
