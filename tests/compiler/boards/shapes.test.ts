import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { load } from '../../../exports/index.js';
import { offersOf, unreachable } from '../../../ui/index.js';
import { offered, play } from '../../specs/table.js';
import { presented } from '../../ui/scene/helpers.js';
import { gameOf, start, textOf } from './support.js';
import { searchAt } from '../../runtime/fixtures/search.js';
import { playout } from '../../../runtime/position/playout.js';

const laying = (at = 'placements(piece)'): object => ({
  lay: { choose: { piece: 'kinds', at }, do: 'put(piece, at)' },
});
const BOTH = { turns: true, flips: true };
const HEX = { type: 'hex', radius: 2 };
const TRIANGLES = { type: 'triangular', shape: ['...A...', '..AVA..', '.AVAVA.', 'AVAVAVA'] };

// Each count is worked out from the board: a shape's poses times the places of its bounding box, or as noted.
test.each([
  ['a square', { shape: 'XX/XX', ...BOTH }, undefined, 9],
  ['an S, as drawn', { shape: '.XX/XX.' }, undefined, 6],
  ['an S that turns', { shape: '.XX/XX.', turns: true }, undefined, 12],
  ['an S that flips', { shape: ['. X X', 'X X .'], flips: true }, undefined, 12],
  ['an L', { shape: '#.\r\n#.\r\n##\r\n', ...BOTH }, undefined, 48],
  [
    'a domino on points',
    { shape: 'XX', turns: true },
    { type: 'grid', rows: 4, cols: 4, layout: 'intersections' },
    24,
  ],
  [
    'a domino round a hole',
    { shape: 'XX', turns: true },
    { type: 'grid', rows: 3, cols: 3, holes: ['b2'] },
    8,
  ],
  ['two hexagons, one for each inner edge', { shape: 'X X', turns: true }, HEX, 42],
  ['three hexagons, one for each inner corner', { shape: 'X.X/.X.', turns: true }, HEX, 24],
  ['three flat hexagons', { shape: 'X./.X/X.', turns: true }, { ...HEX, orientation: 'flat' }, 24],
  ['a triangle that points up', { shape: 'A' }, TRIANGLES, 10],
  ['any triangle', { shape: 'V', turns: true }, TRIANGLES, 16],
  ['a diamond, one for each inner edge', { shape: 'AV', turns: true }, TRIANGLES, 18],
  ['a hexagon, one for each inner corner', { shape: 'AVA/VAV', turns: true }, TRIANGLES, 3],
  ['three edges in a line', { on: 'edge', length: 3 }, undefined, 20],
])('%s has each placement once', async (_, tile, topology, count) => {
  const game = await gameOf({ pieces: { tile }, actions: laying(), ...(topology && { topology }) });
  expect(new Set(offered(game, start(game))).size).toBe(count);
  expect(game.positionOf(start(game)).perft(1)).toBe(count);
});

describe('a piece is whole', () => {
  const spec = {
    pieces: {
      bar: { symbol: 'B', shape: 'XX', turns: true, moves: { step: 'orthogonal' } },
      dot: { moves: { step: 'all' } },
    },
    state: { age: { per: 'piece', range: '0..9' }, lost: { range: '0..9' } },
    on: { capture: 'lost += 1' },
    actions: {
      age: { choose: { at: 'occupied' }, do: 'at.age += 1' },
      steal: { choose: { at: 'enemy' }, do: 'at.owner = me' },
      drop: { choose: { at: 'cells' }, do: 'put(dot, at)' },
      stamp: { choose: { at: 'cells' }, do: 'put(bar, at)' },
      spell: { do: 'put(bar, [d3, d4])' },
      bend: { do: 'put(bar, [a1, b2])' },
      trade: { do: 'swap(a1, d4)' },
    },
  };
  const ready = gameOf(spec);

  test.each([
    ['4/4/bb2/BB2', 'move a1 a2', '4/4/BB2/4 b lost=1'],
    ['4/4/4/BB2', 'move a1 b1', '4/4/4/1BB1 b'],
    ['4/4/1bb1/D3', 'move a1 b2', '4/4/1D2/4 b lost=1'],
    ['4/4/4/bb2', 'steal b1', '4/4/4/BB2 b'],
    ['4/4/4/bb2', 'drop b1', '4/4/4/1D2 b'],
    ['4/4/4/1bb1', 'stamp a1', '4/4/4/BB2 b'],
    ['4/4/4/4', 'spell', '3B/3B/4/4 b'],
    ['4/4/4/BB2', 'age b1', '4/4/4/BB2 b age[a1]=1 age[b1]=1'],
  ])('%s, %s', async (board, move, expected) => {
    const game = await ready;
    expect(game.formatPosition(play(game, game.parsePosition(`${board} w`), [move]))).toBe(expected);
  });

  test.each([
    ['stamp d1', 'does not fit on the board'],
    ['bend', "do not have the piece's shape"],
    ['trade', 'cannot be swapped'],
  ])('%s is a fault', async (move, words) => {
    const game = await ready;
    expect(() => play(game, game.parsePosition('4/4/4/BB2 w'), [move])).toThrow(words);
  });

  test('a position string says how like pieces are parted, only where it must', async () => {
    const game = await ready;
    const [plain, upright] = ['4/4/BB2/BB2 w', '4/4/BB2/BB2 w shapes=a1|a2+b1|b2'];
    for (const text of [plain, upright]) expect(game.formatPosition(game.parsePosition(text))).toBe(text);
    expect([plain, upright].map((text) => game.parsePosition(text).board.b1?.anchor)).toEqual(['a1', 'b2']);
    expect(() => game.parsePosition('4/4/B3/BB2 w')).toThrow('does not have its shape');
    const state = JSON.parse(JSON.stringify(game.parsePosition(plain)));
    state.board.b1 = null;
    expect(() => game.view(state, 0)).toThrow('does not have its shape');
  });
});

test.each([
  laying('placements(piece, covering = [a1, b1, b2])'),
  laying('placements(piece, within = empty - b2)'),
  { lay: { choose: { at: 'placements(bar)' }, do: 'put(bar, at)' } },
])('a playout draws each placement as often as any other, case %#', async (actions) => {
  const game = await load(
    textOf({
      pieces: { dot: { shape: 'X' }, bar: { shape: 'XXX', turns: true } },
      actions,
    }),
  );
  const [state, each] = [start(game), 150];
  const { length } = offered(game, state);
  const counts = new Map<string, number>();
  for (let seed = 0; seed < each * length; seed++) {
    const search = searchAt(game, state);
    playout(search, seed, 1);
    const board = search.p.s.subarray(1, 17).join();
    counts.set(board, (counts.get(board) ?? 0) + 1);
  }
  expect(counts.size).toBe(length);
  // Four standard deviations. A placement that counted once for each of its seeds would come twice as often.
  for (const count of counts.values()) expect(Math.abs(count - each)).toBeLessThan(4 * Math.sqrt(each));
});

const unbundled = (id: string): ReturnType<typeof presented> =>
  presented(readFileSync(`tests/specs/unbundled/${id}.yaml`, 'utf8'));

test('in fog, a hit tells nothing of the rest of its piece, and guesses lay whole ones', async () => {
  const { game, play: played } = await unbundled('fleets');
  const [first, second] = ['a8,a7,a6', 'a7,b7,c7'].map((cells) =>
    played(
      'launch cruiser a1,b1,c1',
      `launch cruiser ${cells}`,
      'launch sloop e1,e2',
      'launch sloop d5,e5',
      'fire a7',
    ),
  );
  expect(game.view(first, 0)).toEqual(game.view(second, 0));
  const guesses = Array.from({ length: 20 }, (_, seed) => game.determinize(first, 0, seed));
  for (const guess of guesses)
    expect(game.view(JSON.parse(JSON.stringify(guess)), 0).board).toEqual(game.view(first, 0).board);
  expect(new Set(guesses.map(({ board }) => board.a7?.anchor))).toEqual(new Set(['a8', 'a7']));
  expect(game.determinize(second, 0, 3).board).toEqual(guesses[3].board);
});

test.each(['sliding-blocks', 'l-game', 'triangle-fill'])(
  'each action of %s can be made on the table',
  async (id) => {
    const { game, presentation, start: opening } = await unbundled(id);
    let state = opening();
    for (let round = 0; round < 4; round++) {
      const offers = offersOf(game, presentation, state, state.turn);
      if (round > 0) expect(unreachable(presentation, game.view(state, state.turn), offers)).toEqual([]);
      state = game.resolve(state, { [state.turn]: game.actions(state, { playerId: state.turn })[0] });
    }
  },
);

test('a question may ask for a placement', async () => {
  const game = await gameOf({
    pieces: { bar: { shape: 'XXXX' } },
    actions: { begin: { do: [{ ask: { at: 'placements(bar)' }, as: 'lay', by: 'rival' }, 'put(bar, at)'] } },
  });
  const asked = JSON.parse(JSON.stringify(play(game, start(game), ['begin'])));
  const done = game.resolve(asked, { 1: game.parseAction(asked, 1, 'lay a2,b2,c2,d2') });
  expect(game.formatPosition(done)).toBe('4/4/BBBB/4 b');
});

test.each([
  [{ shape: 'XXXXX' }, undefined, 'fits nowhere'],
  [{ shape: '../..' }, undefined, 'has no cell'],
  [{ shape: 'XX' }, HEX, 'as in X.X/.X.'],
  [{ shape: 'XX' }, TRIANGLES, 'Write A for an apex up'],
  [{ shape: 'XX' }, { type: 'hexagonal-trisection', size: 2 }, 'needs a regular board'],
  [{ shape: 'XX', on: 'edge' }, undefined, 'a "length"'],
  [{ flips: true }, undefined, 'Add a "shape"'],
])('a mistake in %o gets its mend', (tile, topology, words) =>
  expect(gameOf({ pieces: { tile }, actions: { pass: {} }, ...(topology && { topology }) })).rejects.toThrow(
    words,
  ),
);
