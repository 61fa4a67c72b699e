// Recorded games whose moves are whole turns, in their sources' own notation. perft.test.ts runs the fixtures' trees.
import { describe, expect, it } from 'vitest';
import { Replay } from '../../referee/replay.js';
import type { Game, State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { referenceOf, words } from './reference.js';
import { countTree, loadBundled } from './table.js';

/** How each source joins the rows of a board, which are given from the top. */
const PICTURES: Record<string, (rows: string[]) => string> = {
  'chinese-checkers': (rows) => rows.join('/'),
  'hex-11': (rows) => rows.toReversed().join('/'),
  'international-draughts': (rows) => rows.join('/'),
  'nine-mens-morris': (rows) => rows.join(''),
  surakarta: (rows) => rows.join('/'),
  y: (rows) => rows.join('/'),
};

function rowsOf(game: Game, { board }: State): string[] {
  const { names, notation } = internalsOf(game).descriptor;
  const letterOn = (cell: number): string => {
    const piece = board[names.cell[cell - 1]];
    return piece ? (piece.kind === 'king' ? 'XO' : 'xo')[piece.owner!] : '.';
  };
  return notation.rows.map((row) => row.filter(Boolean).map(letterOn).join(''));
}

describe.each(Object.keys(PICTURES))('%s', (id) => {
  const { games, mode } = referenceOf(id);

  it.each(games)('replays recorded game %#', async ({ moves, legal, result, final }) => {
    const game = await loadBundled(id);
    const replay = new Replay(game, {});
    const counts = words(moves).map((move) => {
      const count = countTree(game, replay.state, 1, mode);
      replay.play(move);
      return count;
    });
    expect(counts.join(' ')).toBe(legal);
    expect(PICTURES[id](rowsOf(game, replay.state))).toBe(final);
    expect(game.outcome(replay.state)?.winners).toEqual([result.indexOf(1)]);
  });
});

describe('a turn written by its cells', () => {
  const TWO_JUMPS = '9o/10/10/10/5o4/10/3o6/2x7/10/10 w';

  it.each(['c3-e5-g7', 'C3xE5xG7', 'c3e5,e5g7', 'c3-g7xd4xf6', 'c3-g7xf6xd4'])('reads %s', async (text) => {
    const replay = new Replay(await loadBundled('international-draughts'), { position: TWO_JUMPS });
    replay.play(text);
    expect(replay.game.formatPosition(replay.state)).toMatch(/^9o\/10\/10\/6x3\/10\/10\/10\/10\/10\/10 b/);
  });

  it.each(['c3-e5-h8', 'c3-g7xd4', 'c3-e5-g7-i9', 'c3-e5-g7!'])(
    'refuses %s and plays none of it',
    async (text) => {
      const replay = new Replay(await loadBundled('international-draughts'), { position: TWO_JUMPS });
      const before = replay.state;
      expect(() => replay.play(text)).toThrow('You cannot play');
      expect(replay.state).toBe(before);
    },
  );

  it('refuses a text that fits turns with different results', async () => {
    const replay = new Replay(await loadBundled('fanorona'), { position: '9/9/BW1B5/9/9 w' });
    expect(() => replay.play('b3-c3')).toThrow('approach or withdrawal');
  });
});
