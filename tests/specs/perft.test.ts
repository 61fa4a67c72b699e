import { beforeAll, describe, expect, it } from 'vitest';
import type { Game } from '../../runtime/contract.js';
import { referenceOf, stepsOf, words } from './reference.js';
import { countsTo, GAME_IDS, loadBundled, loadVariant, offered, play, PLAYERS } from './table.js';

const CHESS_VARIANTS = [
  'los-alamos',
  'capablanca',
  'chess960',
  'horde',
  'atomic',
  'antichess',
  'king-of-the-hill',
];
const SUBJECTS = [
  ...GAME_IDS.map((id) => ({ id, open: () => loadBundled(id), ...referenceOf(id) })),
  ...CHESS_VARIANTS.map((id) => ({ id, open: () => loadVariant(id), ...referenceOf(id) })),
];

describe.each(SUBJECTS.filter(({ trees }) => trees.length > 0))('$id', ({ open, trees, mode }) => {
  let game: Game;
  beforeAll(async () => {
    game = await open();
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
