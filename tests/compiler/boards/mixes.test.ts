// Walls, shapes and levels, each with one of the others or with an older part of the language.
import { describe, expect, test } from 'vitest';
import { offered, play } from '../../specs/table.js';
import { searchAt } from '../../runtime/fixtures/search.js';
import { analyse } from '../../../compiler/pipeline.js';
import { gameOf, start, textOf } from './support.js';

const WALL = { on: 'edge', blocks: true, neutral: true };
const WAIT = { wait: {} };

/** The value of a number in a position. */
async function valueOf(spec: object, score: string, position?: string): Promise<number> {
  const game = await gameOf({ actions: WAIT, ...spec, score });
  return searchAt(game, position ? game.parsePosition(position) : start(game)).rules.score(1);
}

test('a neutral kind has no owner, also where a rule works the kind out', async () => {
  const game = await gameOf({
    pieces: { rock: { neutral: true }, man: {} },
    actions: { drop: { choose: { what: 'kinds', at: 'empty' }, do: 'put(what, at)' } },
  });
  const { board } = play(game, start(game), ['drop rock a1', 'drop man a2']);
  expect([board.a1.owner, board.a2.owner]).toEqual([null, 1]);
});

describe('a wall between a2 and a3', () => {
  const spec = { pieces: { man: {}, wall: WALL } };

  test.each([
    ['if step(a2, north) == none then 1 else 0', 1],
    ['if step(a1, north, 3) == none then 1 else 0', 1],
    ['step(b1, north, 3).rank', 4],
    ['north(a2).rank', 3],
    ['count(run(a1, north, cells))', 1],
    ['count(run(a4, south, friend))', 1],
    ['if beyond(a1, north, friend) == none then 1 else 0', 1],
    ['line(a2)', 2],
    ['count(between(a1, a4))', 0],
    ['count(between(b1, b4))', 2],
    ['distance(a2, a3)', 3],
    ['distance(a2, a3, all)', 2],
    ['distance(a2, a2)', 0],
    ['if holds_together(a2) then 1 else 0', 0],
  ])('gives %s the value %i', async (score, expected) => {
    expect(await valueOf(spec, score, 'M3/M3/M3/M3 w edges=w:a2_n')).toBe(expected);
  });
});

test('a named ray attacks with every cell of its shape', async () => {
  const spec = { pieces: { barge: { shape: 'XX', moves: { step: 'north' } } } };
  const attacked = (how: string): string =>
    `sum(c in cells where attacked(it, me${how}), c.file * 10 + c.rank)`;
  for (const how of ['', ', barge']) expect(await valueOf(spec, attacked(how), '4/4/4/1BB1 w')).toBe(22 + 32);
});

describe('a shape among walls', () => {
  const pieces = { barge: { shape: 'XX', moves: { slide: 'orthogonal', to: 'empty' } }, wall: WALL };

  test('has no placement across one', async () => {
    expect(await valueOf({ pieces }, 'count(placements(barge))', '4/4/4/4 w edges=w:a1_e|a2_n')).toBe(11);
  });

  test.each([
    ['in front of its far cell', 'b2_n', ['move a1 a2', 'move a1 b1', 'move a1 c1']],
    ['end on, between its cells', 'a3_e', ['move a1 a2', 'move a1 b1', 'move a1 c1']],
    ['along its way', 'c1_e', ['move a1 a2', 'move a1 a3', 'move a1 a4', 'move a1 b1']],
  ])('stops at one %s', async (_, edge, moves) => {
    const game = await gameOf({ pieces });
    expect(offered(game, game.parsePosition(`4/4/4/BB2 w edges=w:${edge}`)).sort()).toEqual(moves);
  });
});

test('kinds of one shape bear their symbols', async () => {
  const pieces = {
    alpha: { symbol: 'A', shape: 'XX' },
    beta: { symbol: 'B', shape: 'X/X', turns: true },
    gamma: { shape: 'XXX' },
  };
  const { present } = await analyse(textOf({ pieces, actions: WAIT }));
  expect(present().pieces.map(({ text }) => text)).toEqual([['A'], ['B'], undefined]);
});

describe('a level', () => {
  const puzzle = (pieces: object, legend: object, picture: string, more = {}): object => ({
    seats: 1,
    topology: undefined,
    pieces,
    levels: { legend, pictures: { only: picture } },
    ...more,
  });
  const CAR = { shape: 'XX', turns: true, moves: { slide: 'orthogonal', to: 'empty' } };
  const PIECES = 'count(friend where it.anchor == it)';

  test('parts the cells of a character into whole shapes', async () => {
    const upright = 'count(c in friend, c.anchor == north(c))';
    expect(await valueOf(puzzle({ car: CAR }, { A: 'car' }, 'AAA\nAAA'), PIECES)).toBe(3);
    expect(await valueOf(puzzle({ car: CAR }, { A: 'car', B: 'car' }, 'AB\nAB'), upright)).toBe(2);
    // The first way to lay the first piece leaves a cell alone.
    expect(await valueOf(puzzle({ car: CAR }, { A: 'car' }, 'AAA\nA..'), upright)).toBe(1);
  });

  test('lets a shape lie partly on a marked cell', async () => {
    const spec = puzzle({ car: CAR }, { A: 'car', a: ['car', 'exit'] }, 'Aa.');
    expect(await valueOf(spec, `${PIECES} * 10 + count(friend and exit)`)).toBe(11);
  });

  test('refuses cells that make no whole shapes', async () => {
    await expect(gameOf(puzzle({ car: CAR }, { A: 'car' }, 'AAA'))).rejects.toThrow(
      /do not make whole pieces/,
    );
  });

  test('keeps every cell of a shape off its walls', async () => {
    const game = await gameOf(puzzle({ car: CAR }, { A: 'car' }, '.#..\nAA.#'));
    expect(offered(game, start(game))).toEqual(['move a1 b1']);
  });

  test('puts pieces on the sides that its legend names, and rays stop there and at its walls', async () => {
    const pieces = { tower: { moves: { slide: 'orthogonal' } }, wall: WALL };
    const game = await gameOf(
      puzzle(pieces, { T: 'tower', n: ['wall', 'north', 'west'] }, '....\nn...\nT.#.'),
    );
    expect(
      Object.keys(start(game).board)
        .filter((site) => start(game).board[site])
        .sort(),
    ).toEqual(['a1', 'a2_n', 'a2_w']);
    expect(offered(game, start(game)).sort()).toEqual(['move a1 a2', 'move a1 b1']);
  });

  test.each([
    ['count(edges)', 10],
    ['count(corners)', 8],
    ['count(edges and rim)', 8],
    ['count(cells(a2_e))', 1],
    ['count(neighbours(a2))', 1],
  ])('of three cells in an L has %s = %i', async (score, expected) => {
    expect(await valueOf(puzzle({ wall: WALL }, {}, '.#\n..'), score)).toBe(expected);
  });

  test('stacks the kinds of one character, which needs stacks', async () => {
    const spec = puzzle({ low: {}, high: {} }, { A: ['low', 'high'] }, 'A.', { actions: WAIT });
    const isStacked = 'if height(a1) == 2 and kind_at(a1, 1) == low then 1 else 0';
    expect(await valueOf({ ...spec, stacks: true }, isStacked)).toBe(1);
    await expect(gameOf(spec)).rejects.toThrow(/two pieces/);
  });

  test('refuses a piece for edges with no side', async () => {
    const spec = puzzle({ wall: WALL }, { n: 'wall' }, 'n.', { actions: WAIT });
    await expect(gameOf(spec)).rejects.toThrow(/gives no piece a place/);
  });
});
