import { beforeAll, describe, expect, it } from 'vitest';
import { bundledSpecs } from '../../compiler/1-parse/compose/index.js';
import { Replay } from '../../referee/replay.js';
import type { Game } from '../../runtime/contract.js';
import { hasReference, referenceOf, words } from './reference.js';
import { countsTo, loadBundled, offered } from './table.js';

const SUBJECTS = bundledSpecs()
  .filter(({ id }) => hasReference(id))
  .map(({ id }) => ({ id, ...referenceOf(id) }))
  .filter(({ trees, writesWholeTurns }) => trees.length > 0 && !writesWholeTurns);

describe.each(SUBJECTS)('$id', ({ id, trees, mode }) => {
  let game: Game;
  beforeAll(async () => {
    game = await loadBundled(id);
  });

  it.each(trees)('has the reference counts: $name', ({ position, after, offers, counts }) => {
    const replay = new Replay(game, { position });
    for (const move of words(after)) replay.play(move);
    const { state } = replay;
    if (offers) {
      const expected = words(offers).map((text) => game.parseAction(state, state.turn, text));
      expect(offered(game, state)).toEqual(expected.map(game.formatAction).sort());
    }
    expect(countsTo(game, state, counts.length, mode)).toEqual(counts);
  });
});
