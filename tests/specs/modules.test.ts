import { describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import type { Game, State } from '../../runtime/contract.js';
import { referenceOf, words } from './reference.js';
import { countsTo, loadBundled, loadVariant, move, offered, play, PLAYERS } from './table.js';

function variantOf(parent: string, ...lines: string[]): Promise<Game> {
  return load([`extends: ${parent}`, ...lines, ''].join('\n'));
}

function after(game: Game, moves: string, position?: string): State {
  return play(game, position ? game.parsePosition(position) : game.create(PLAYERS, 1), words(moves));
}

describe('short specs on the bundled modules', () => {
  it.each(['tic-tac-toe', 'chess', 'kalah'])('have the reference counts of %s', async (id) => {
    const game = await loadVariant(`sketch-${id}`);
    expect(countsTo(game, game.create(PLAYERS, 1), 4)).toEqual(referenceOf(id).trees[0].counts.slice(0, 4));
  });

  it('let a nightrider ride until a piece stops it', async () => {
    const game = await loadVariant('nightrider');
    const fromB1 = offered(game, game.create(PLAYERS, 1)).filter((text) => text.startsWith('move b1'));
    expect(fromB1).toEqual(['move b1 a3', 'move b1 c3', 'move b1 d5', 'move b1 e7']);
  });
});

describe('check', () => {
  it('guards every royal piece', async () => {
    const game = await variantOf('chess', 'use:', '  check: { royal: [king, queen] }');
    const state = game.parsePosition('3r3k/8/8/8/8/8/3N4/3Q3K w - - 0 1');
    expect(offered(game, state).filter((text) => text.startsWith('move d2'))).toEqual([]);
  });

  it('gives its reason', async () => {
    const game = await loadBundled('chess');
    const state = game.parsePosition('4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1');
    expect(game.validate(state, 0, move('e2', 'c3'))).toBe('That move would leave you in check.');
  });
});

describe('castling', () => {
  it('crosses attacked cells in a game without check', async () => {
    const game = await variantOf('chess', 'use:', '  check: null');
    expect(offered(game, game.parsePosition('4kr2/8/8/8/8/8/8/4K2R w K - 0 1'))).toContain('move e1 g1');
  });

  it.each(['4k3/8/8/8/8/8/8/R3K3 w K - 0 1', '4k3/8/8/8/4K2R/8/8/8 w K - 0 1'])(
    'refuses a right that the pieces do not bear out: %s',
    async (position) => {
      const game = await loadBundled('chess');
      expect(() => game.parsePosition(position)).toThrow(/letter K in castling/);
    },
  );

  it('can be kept to one wing', async () => {
    const game = await variantOf('chess', 'use:', '  castling: { lands: [[], [c1, d1]] }');
    const actions = offered(game, game.parsePosition('4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1'));
    expect(actions.filter((text) => /e1 [cg]/.test(text))).toEqual(['move e1 c1']);
  });

  it("is refused in the words of the game's own move", async () => {
    const game = await loadBundled('chess');
    const state = game.parsePosition('4kr2/8/8/8/8/8/8/4K2R w K - 0 1');
    expect(game.validate(state, 0, move('e1', 'g1'))).toMatch(/^Each piece moves in its own way/);
  });

  it('leaves a dash in the position string when it is removed', async () => {
    const game = await loadBundled('los-alamos');
    expect(game.formatPosition(after(game, ''))).toBe('rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1');
  });
});

describe('promotion', () => {
  it('can be used twice', async () => {
    const game = await variantOf(
      'chess',
      'use:',
      '  knighting: { module: promotion, piece: knight, in: rank(8), to: [queen] }',
    );
    const state = after(game, 'a7a8r h1h2 g6h8q', '8/P7/6N1/8/8/8/8/1K5k w - - 0 1');
    expect(game.formatPosition(state)).toBe('R6Q/8/8/8/8/8/7k/1K6 b - - 2 2');
  });
});

describe('the drawing rules', () => {
  it('play on with a kind that they do not know', async () => {
    const game = await loadBundled('capablanca');
    expect(game.outcome(game.parsePosition('9k/10/10/10/10/10/10/KA8 w - - 0 1'))).toBeNull();
    expect(game.outcome(game.parsePosition('9k/10/10/10/10/10/10/KB8 w - - 0 1'))?.ending).toBe(
      'dead_material',
    );
  });

  it('speak of fifty moves only at that limit', async () => {
    const game = await variantOf('chess', 'use:', '  quiet-moves: { limit: 2 }');
    expect(game.outcome(after(game, 'g1f3 g8f6'))?.reason).toMatch(/too many moves/);
  });
});

describe('in-a-row', () => {
  it('finds a line in a position that has no last action', async () => {
    const game = await loadBundled('tic-tac-toe');
    expect(game.outcome(game.parsePosition('XXX/OO1/3 nought'))?.winners).toEqual([0]);
  });
});

describe('ko', () => {
  it('gives its reason', async () => {
    const game = await loadBundled('go-9');
    const retake = { name: 'place', args: { to: 'b1' } };
    expect(game.validate(after(game, 'b1 b2 a2 c1 e5 a1'), 0, retake)).toMatch(/retake the ko/);
  });

  it('survives the position string', async () => {
    const game = await loadBundled('go-9');
    const reread = game.parsePosition(game.formatPosition(after(game, 'b1 b2 a2 c1 e5 a1')));
    expect(offered(game, reread)).not.toContain('place b1');
  });
});

describe('other sizes', () => {
  it.each([
    ['go-9', 'size: 19', [362, 361 * 361 + 362]],
    ['connect-four', 'rows: 1, cols: 5', [5, 20]],
    // Of three pits with four seeds, none ends in the store.
    ['kalah', 'pits: 3', [3, 9]],
    ['oware', 'pits: 7', [7, 49]],
  ])('%s with %s', async (parent, params, counts) => {
    const game = await variantOf(parent, `params: { ${params} }`);
    const state = game.create(PLAYERS, 1);
    expect(countsTo(game, state, 2)).toEqual(counts);
    expect(game.invariants(state)).toEqual([]);
  });
});
