import type { Seed } from '../contract.js';
import { generatorFromSeed, quickIndex, type RandomGenerator } from '../random.js';
import type { Search } from './search.js';

/** Where a playout stops if the caller sets no limit, since random play is endless in some sound games. */
export const LONGEST_PLAYOUT = 1_000_000;

/** Plays uniformly random rounds. Chance comes from the seed too, so the state's own dice are never foreseen. */
export function playout(search: Search, seed: Seed, limit: number): number {
  const { p } = search;
  const generator = (p.random.generator = generatorFromSeed(seed));
  const simultaneous = search.blueprint.meta.hasSimultaneousPlay;
  let rounds = 0;
  p.moveCount = 0;
  while (rounds < limit && !search.isOver()) {
    const shared = simultaneous && search.whoActs() !== 'one';
    if (!(shared ? playShared(search, generator) : playTurn(search, generator))) {
      search.judge(true, true);
      break;
    }
    rounds++;
    judgeLazily(search);
  }
  if (rounds === limit && search.isStuck()) search.judge(true, true);
  return rounds;
}

/** Assumes that there will be a move, which the next round finds out for free, unless that ends the game. */
function judgeLazily(search: Search): void {
  if (search.isOver()) return;
  const { p } = search;
  p.save();
  search.judge(false, true);
  if (!search.isOver()) return p.commit();
  p.restore();
  search.judge(search.isStuck(), true);
}

/** Samples proposed moves without replacement and tests only the sample, which stays uniform over the legal ones. */
function playTurn(search: Search, generator: RandomGenerator): boolean {
  const { p, rules } = search;
  const seat = search.turn();
  const tiers = search.prefers ? 1 : search.blueprint.tiers;
  for (let tier = 0; tier < tiers; tier++) {
    p.refresh();
    if (search.prefers) search.generate(seat);
    else rules.propose(p, seat, tier);
    while (p.moveCount > 0) {
      const index = quickIndex(generator, p.moveCount);
      const move = p.moves[index];
      p.moves[index] = p.moves[--p.moveCount];
      p.save();
      p.refresh();
      if (rules.attempt(p, seat, move) === 0) {
        p.moveCount = 0;
        rules.advance(p, seat);
        p.commit();
        return true;
      }
      p.restore();
    }
  }
  return false;
}

/** A round of a phase in which all seats act, or any one does. The buffer holds a seat and a move for each. */
function playShared(search: Search, generator: RandomGenerator): boolean {
  const { p } = search;
  const all = search.whoActs() === 'all';
  let total = 0;
  for (let seat = 1; seat <= search.seatCount(); seat++) {
    const start = p.moveCount;
    const count = search.generate(seat);
    if (count === 0) continue;
    const move = p.moves[start + quickIndex(generator, count)];
    total += count;
    p.moveCount = start;
    // For `any`, a seat takes the place of the earlier pick in proportion to its share of the moves.
    if (!all && quickIndex(generator, total) >= count) continue;
    if (!all) p.moveCount = 0;
    p.offer(seat);
    p.offer(move);
  }
  if (total === 0) return false;
  p.save();
  for (let at = 0; at < p.moveCount; at += 2) search.attemptIfStillLegal(p.moves[at], p.moves[at + 1]);
  const actor = p.moveCount === 2 ? p.moves[0] : search.turn();
  p.moveCount = 0;
  search.rules.advance(p, actor);
  p.commit();
  return true;
}
