/** A draw that goes by the pieces alone says that nobody can win. This plays on from one, in search of a win. */
import { registerSlot, type Search } from '../../runtime/index.js';
import type { Draws } from '../play/setups.js';
import { Fault } from './fault.js';
import type { Inspection } from './inspection.js';

const WALKS = 8;
const LONGEST_WALK = 40;

export function checkDeadPosition({ match, spot, draws }: Inspection): void {
  const { internals, meta, game } = match.engine;
  if (!spot.isOver || !internals || meta.hasSimultaneousPlay) return;
  const { names, endings } = internals.descriptor;
  const ending = game.outcome(spot.state)?.ending ?? '';
  if (!endings[names.ending.indexOf(ending)]?.claimsNoWin) return;
  const win = internals.withSearch(spot.state, (search) => {
    search.p.write(registerSlot(search.descriptor, 'ending'), 0);
    for (let walk = 0; walk < WALKS; walk++) {
      const found = search.p.undoing(() => winOnWalk(search, draws));
      if (found) return found;
    }
    return undefined;
  });
  if (!win) return;
  const message =
    `The game was drawn by ${ending}, and ${win.moves} more ${win.moves === 1 ? 'move wins' : 'moves win'} it by ${names.ending[win.ending - 1]}. ` +
    'Say what the draw rests on with "assumes", or take "adjudicated" off it if it is meant to cut play short.';
  throw new Fault('winnable-draw', message, { call: 'outcome', rule: `end.${ending}` });
}

/** Plays at random, and tries every move of each position on the way. */
function winOnWalk(search: Search, draws: Draws): { moves: number; ending: number } | undefined {
  const { p, descriptor } = search;
  const play = (move: number): void => {
    search.make(search.turn(), move);
    search.checkFinalEndings(!search.isOver() && search.isStuck(), false);
  };
  const winningEnding = (): number =>
    p.s[registerSlot(descriptor, 'winners')] && p.s[registerSlot(descriptor, 'ending')];
  for (let moves = 1; moves <= LONGEST_WALK && !search.isOver(); moves++) {
    const legal = [...search.list(search.turn())];
    for (const move of legal) {
      const ending = p.undoing(() => (play(move), winningEnding()));
      if (ending !== 0) return { moves, ending };
    }
    if (legal.length === 0) break;
    play(draws.pick(legal));
  }
  return undefined;
}
