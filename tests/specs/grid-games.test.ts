import { beforeAll, describe, expect, it } from 'vitest';
import type { Game, State } from '../../runtime/contract.js';
import { referenceOf, words } from './reference.js';
import { countsTo, loadBundled, PLAYERS } from './table.js';
import { byEndsAndVictims, bySteps, playTurn, wholeTurns } from './whole-turns.js';

const IDS = [
  'amazons',
  'ataxx',
  'breakthrough',
  'dou-shou-qi',
  'international-draughts',
  'russian-draughts',
  'tafl-brandubh',
  'tafl-copenhagen',
  'tafl-tablut',
];

describe.each(IDS)('%s', (id) => {
  const { trees, games, mode } = referenceOf(id);
  let game: Game;
  beforeAll(async () => {
    game = await loadBundled(id);
  });

  function turnsAt(state: State): Map<string, State> {
    return wholeTurns(game, state, id.endsWith('draughts') ? byEndsAndVictims : bySteps);
  }

  it.each(trees)('has the reference counts: $name', ({ position, after, offers, counts }) => {
    const start = position ? game.parsePosition(position) : game.create(PLAYERS, 1);
    const state = words(after).reduce((before, text) => playTurn(turnsAt(before), text), start);
    if (offers) expect([...turnsAt(state).keys()].sort()).toEqual(words(offers).sort());
    expect(countsTo(game, state, counts.length, mode)).toEqual(counts);
  });

  it.each(games)('replays recorded game %#', ({ moves, legal, result, final }) => {
    const counts = words(legal).map(Number);
    const end = words(moves).reduce(
      (state, text, i) => {
        const turns = turnsAt(state);
        expect(turns.size, `before move ${i + 1}, ${text}`).toBe(counts[i]);
        return playTurn(turns, text);
      },
      game.create(PLAYERS, 1),
    );
    expect(words(game.formatPosition(end))[0]).toBe(final);
    expect(game.outcome(end)?.winners).toEqual([result.indexOf(1)]);
  });
});
