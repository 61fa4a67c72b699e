import type { Seed } from '../contract.js';
import type { Search } from './search.js';

/** Where a playout stops if the caller sets no limit, since random play is endless in some sound games. */
export const LONGEST_PLAYOUT = 1_000_000;

/** How long a board may grow before it is asked whether its cells should be numbered afresh. */
const ROUNDS_OF_GROWTH = 8;

/** Plays uniformly random rounds. Chance comes from the seed too, so the state's own dice are never foreseen. */
export function playout(search: Search, seed: Seed, limit: number): number {
  const { p, sampler } = search;
  const { chance } = p;
  sampler.seed(seed);
  if (chance === p.random) p.chance = sampler;
  try {
    return playRounds(search, limit);
  } finally {
    p.chance = chance;
    p.moves.defer(0);
    p.startListing();
  }
}

function playRounds(search: Search, limit: number): number {
  const { rules } = search;
  const { growth } = search.p;
  let rounds = 0;
  while (rounds < limit && !search.isOver()) {
    if (growth?.isCrowded) growth.collect();
    const most = growth === null ? limit - rounds : Math.min(limit - rounds, ROUNDS_OF_GROWTH);
    const played = rules.playOn === undefined ? playRound(search) : rules.playOn(most);
    if (played === 0) {
      search.checkFinalEndings(true, true);
      break;
    }
    rounds += played;
    if (rules.mayEnd === undefined || rules.mayEnd()) checkEndingsLazily(search);
  }
  if (rounds === limit && search.isStuck()) search.checkFinalEndings(true, true);
  return rounds;
}

/** 1, or 0 if nobody can act. */
function playRound(search: Search): number {
  const isShared = search.descriptor.meta.hasSimultaneousPlay && search.whoActs() !== 'one';
  return (isShared ? playShared(search) : playTurn(search)) ? 1 : 0;
}

/** Tests the endings as if a move exists, since the next round lists the moves anyway. Only if one holds is `stuck` worked out. */
function checkEndingsLazily(search: Search): void {
  if (search.isOver()) return;
  const { p } = search;
  p.save();
  search.checkFinalEndings(false, true);
  if (!search.isOver()) return p.commit();
  p.restore();
  search.checkFinalEndings(search.isStuck(), true);
}

/** Samples pseudo-legal moves without replacement and tests only the sample, which stays uniform over the legal ones. */
function playTurn(search: Search): boolean {
  const { p, rules, preference } = search;
  const { tiers, refusals } = search.descriptor;
  const seat = search.turn();
  for (let tier = 0; tier < tiers; tier++) {
    p.startListing();
    p.moves.defer(preference === null ? 1 : 0);
    if (rules.gather !== undefined) rules.gather(seat, tier);
    else rules.listPseudoLegal(seat, tier);
    p.moves.defer(0);
    if (preference !== null) preference.narrow(seat);
    for (let move = search.sampler.drawMove(); move >= 0; move = search.sampler.drawMove()) {
      p.refresh();
      if (rules.admits !== undefined && !rules.admits(seat, move)) continue;
      // Where no move is ever refused, nothing has to be undone, so no trail is left.
      if (refusals.length === 0) rules.applyMove(seat, move);
      else if (!isAccepted(search, seat, move)) continue;
      rules.advance(seat);
      return true;
    }
  }
  return false;
}

function isAccepted({ p, rules }: Search, seat: number, move: number): boolean {
  p.save();
  const accepted = rules.applyMove(seat, move) === 0;
  if (accepted) p.commit();
  else p.restore();
  return accepted;
}

/** A round of a phase in which all seats act, or any one does. The buffer holds a seat and a move for each. */
function playShared(search: Search): boolean {
  const { p } = search;
  const all = search.whoActs() === 'all';
  let total = 0;
  p.moves.size = 0;
  for (let seat = 1; seat <= search.seatCount(); seat++) {
    const start = p.moves.size;
    const count = search.generate(seat);
    if (count === 0) continue;
    const move = p.moves.items[start + search.sampler.below(count)];
    total += count;
    p.moves.size = start;
    // For `any`, a seat takes the place of the earlier pick in proportion to its share of the moves.
    if (!all && search.sampler.below(total) >= count) continue;
    if (!all) p.moves.size = 0;
    p.moves.offer(seat);
    p.moves.offer(move);
  }
  if (total === 0) return false;
  search.applyTogether(p.moves.items, p.moves.size);
  const actor = p.moves.size === 2 ? p.moves.items[0] : search.turn();
  p.moves.size = 0;
  search.rules.advance(actor);
  return true;
}
