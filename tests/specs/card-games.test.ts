import { describe, expect, it } from 'vitest';
import type { Game, State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { referenceOf, words, type Recording } from './reference.js';
import { loadBundled } from './table.js';

/** Hearts is recorded from the hands as dealt. */
type Deal = Recording & { readonly hands?: readonly string[]; readonly passTo?: number };

const drawn = ({ moves }: Recording, prefix: string): string[] =>
  words(moves)
    .filter((move) => move.startsWith(prefix))
    .map((move) => move.slice(prefix.length));

/** Plays a recording with its chance scripted, and holds each decision to the recorded seat and count. */
function replay(game: Game, recording: Deal): State {
  const script = {
    rolls: drawn(recording, 'dealer-').map(Number),
    deals: recording.hands?.flatMap(words) ?? drawn(recording, 'deal-'),
  };
  const options = recording.passTo === undefined ? {} : { pass_to: recording.passTo };
  const names = game.meta.seats.names.slice(0, recording.result.length);
  let state = internalsOf(game).createScripted(names, 0, options, script);
  const [seats, legal] = [recording.seats, recording.legal].map((list) => words(list).map(Number));
  words(recording.moves).forEach((move, i) => {
    if (seats[i] < 0) return;
    expect(game.view(state, 0).waiting).toEqual([seats[i]]);
    expect(game.actions(state, { playerId: seats[i] })).toHaveLength(legal[i]);
    state = game.resolve(state, { [seats[i]]: game.parseAction(state, seats[i], move) });
  });
  expect(game.invariants(state)).toEqual([]);
  return state;
}

const handsOf = ({ zones }: State): string[] =>
  (zones.hand as string[][]).map((hand) => hand.toSorted().join(' '));

describe('recorded games', () => {
  it.each(referenceOf('kuhn-poker').games)('of Kuhn poker replay: %#', async (recording) => {
    const game = await loadBundled('kuhn-poker');
    const state = replay(game, recording);
    expect(game.outcome(state)).toMatchObject({ scores: recording.result, ending: recording.end });
    expect(handsOf(state).join(' ')).toBe(recording.final);
  });

  it.each(referenceOf('hearts').games)('of Hearts replay: %#', async (recording) => {
    const game = await loadBundled('hearts');
    expect(game.outcome(replay(game, recording))?.scores).toEqual(recording.scores);
  });

  it.each(referenceOf('crazy-eights').games)('of crazy eights replay: %#', async (recording) => {
    const game = await loadBundled('crazy-eights');
    const state = replay(game, recording);
    expect(game.outcome(state)?.scores).toEqual(recording.result);
    expect(handsOf(state).join('/')).toBe(recording.final);
  });
});
