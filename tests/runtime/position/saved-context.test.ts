import { describe, expect, it } from 'vitest';
import { internalsOf } from '../../../runtime/api/internals.js';
import { skirmish } from '../fixtures/skirmish.js';

const game = skirmish();
const start = game.create(['a', 'b'], 1);
const other = game.parsePosition('m2/3/2M w', { options: { patience: 2 } });

describe('positions that share one machine', () => {
  it('play as they would alone, whatever runs between their steps', () => {
    const lone = skirmish().positionOf(start);
    const [ours, theirs] = [start, other].map((state) => game.positionOf(state));
    for (let seed = 0; seed < 6; seed++) {
      expect(ours.playout(seed, 2)).toBe(lone.playout(seed, 2));
      theirs.playout(seed, 3);
      game.formatPosition(other);
      expect(ours.perft(3)).toBe(lone.perft(3));
    }
  });

  it('give a search back its moves, history and undo after the game was asked about another state', () => {
    internalsOf(game).withSearch(start, (search) => {
      const { p } = search;
      const summary = (): string =>
        [p.s, p.options, p.history.size, search.hash(), p.moves.items.slice(0, p.moves.size)].join(' ');
      search.generate(1);
      const before = summary();
      search.make(1, p.moves.items[0]);
      const after = summary();
      game.resolve(other, { 0: game.actions(other, { playerId: 0 })[0] });
      expect(() => game.parsePosition('?')).toThrow();
      game.positionOf(other).perft(2);
      expect(summary()).toBe(after);
      search.unmake();
      expect(summary()).toBe(before);
    });
  });
});
