import { beforeAll, describe, expect, it } from 'vitest';
import type { Game } from '../../runtime/contract.js';
import { referenceOf, stepsOf, words } from './reference.js';
import { countsTo, GAME_IDS, loadBundled, offered, play, PLAYERS } from './table.js';

describe.each(GAME_IDS.filter((id) => referenceOf(id).trees.length > 0))('%s', (id) => {
  const { trees, mode } = referenceOf(id);
  let game: Game;
  beforeAll(async () => {
    game = await loadBundled(id);
  });

  it.each(trees)('has the reference counts: $name', ({ position, after, offers, counts }) => {
    const start = position ? game.parsePosition(position) : game.create(PLAYERS, 1);
    const state = play(game, start, words(after).flatMap(stepsOf));
    if (offers) {
      const expected = words(offers).map((text) => game.parseAction(state, state.turn, text));
      expect(offered(game, state)).toEqual(expected.map(game.formatAction).sort());
    }
    expect(countsTo(game, state, counts.length, mode)).toEqual(counts);
  });
});
