/** How much a run's games show, when some of them repeat others. */
import { grouped } from './grouped.js';
import type { GameRecord } from './record.js';
import { Estimator, sum } from './statistics.js';

export const distinct = (records: readonly GameRecord[]): number =>
  new Set(records.map((it) => it.fingerprint)).size;

/**
 * Each game has its own seed, so where chance or a random bot decides what is played, a repeat is a fresh draw and shows
 * how likely that game is. Elsewhere it is the bots making the same choices again, and adds nothing. So is a line-up
 * that only ever plays one game, whatever dice it leaves unrolled.
 */
export function estimatorFor(records: readonly GameRecord[], hasChance: boolean): Estimator {
  const lineUps = grouped(records, ({ bots }) => bots.join());
  const isLeftToLuck = (games: readonly GameRecord[]): boolean =>
    (hasChance || games[0].bots.includes('random')) && distinct(games) > 1;
  const drawn = sum(lineUps.filter(isLeftToLuck).map(({ length }) => length));
  const replayed = lineUps.filter((games) => !isLeftToLuck(games)).flat();
  return new Estimator(records.length === 0 ? 1 : (drawn + distinct(replayed)) / records.length);
}
