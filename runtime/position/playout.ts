import type { Seed } from '../contract.js';
import type { Search } from './search.js';

/** Where a playout stops if the caller sets no limit, since random play is endless in some sound games. */
export const LONGEST_PLAYOUT = 1_000_000;

const MOST_ROUNDS = 2 ** 31 - 1;

/** Plays uniformly random rounds. Chance comes from the seed too, so the state's own dice are never foreseen. */
export function playout(search: Search, seed: Seed, limit: number): number {
  const { p, sampler } = search;
  sampler.seed(seed);
  p.sampling = p.chance === p.random ? 1 : 0;
  try {
    return search.playRounds(Math.min(limit, MOST_ROUNDS));
  } catch (error) {
    endPlayout(search);
    throw error;
  }
}

export function playRounds(search: Search, limit: number): number {
  const { rules } = search;
  const { growth } = search.p;
  let rounds = 0;
  search.preference?.follow(-1);
  while (rounds < limit && !search.isOver()) {
    if (growth?.isCrowded) growth.collect();
    if (!playRound(search)) {
      search.checkFinalEndings(true, true);
      break;
    }
    rounds++;
    if (rules.mayEnd === undefined || rules.mayEnd()) checkEndingsLazily(search);
  }
  if (rounds === limit && search.isStuck()) search.checkFinalEndings(true, true);
  endPlayout(search);
  return rounds;
}

function endPlayout({ p }: Search): void {
  p.sampling = 0;
  p.moves.defer(0);
  p.startListing();
}

/** Gives whether anybody could act. */
function playRound(search: Search): boolean {
  const isShared = search.descriptor.meta.hasSimultaneousPlay && search.whoActs() !== 'one';
  return isShared ? playShared(search) : playTurn(search);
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
  const seat = search.turn();
  if (!(search.rules.draw === undefined ? applyAnyMove(search, seat) : applyDrawnMove(search, seat)))
    return false;
  search.rules.advance(seat);
  return true;
}

function applyDrawnMove(search: Search, seat: number): boolean {
  search.p.refresh();
  const move = search.rules.draw!(seat);
  return move >= 0 ? isAccepted(search, seat, move) : applyUndrawnMove(search, seat);
}

/** @rare */
function applyUndrawnMove(search: Search, seat: number): boolean {
  return applyAnyMove(search, seat);
}

function applyAnyMove(search: Search, seat: number): boolean {
  const { p, rules, preference } = search;
  for (let tier = 0; tier < search.descriptor.tiers; tier++) {
    if (rules.sample !== undefined && preference === null) {
      p.refresh();
      const sampled = rules.sample(seat, tier);
      p.refresh();
      if (sampled >= 0 && isAccepted(search, seat, sampled)) return true;
    }
    p.startListing();
    p.moves.defer(preference === null ? 1 : 0);
    if (rules.gather !== undefined) rules.gather(seat, tier);
    else rules.listPseudoLegal(seat, tier);
    p.moves.defer(0);
    if (preference !== null) preference.narrow(seat);
    if (applyListedMove(search, seat)) return true;
  }
  return false;
}

function applyListedMove(search: Search, seat: number): boolean {
  const { p, rules, sampler } = search;
  for (;;) {
    const move = sampler.drawMove();
    if (move < 0) return false;
    p.refresh();
    if ((rules.admits === undefined || rules.admits(seat, move)) && isAccepted(search, seat, move)) {
      search.preference?.follow(move);
      return true;
    }
    sampler.discard();
  }
}

function isAccepted({ p, rules, descriptor }: Search, seat: number, move: number): boolean {
  // Where no move is ever refused, nothing has to be undone, so no trail is left.
  if (descriptor.refusals.length === 0) {
    rules.applyMove(seat, move);
    return true;
  }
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
