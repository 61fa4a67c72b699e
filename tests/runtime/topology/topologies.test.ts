import { describe, expect, it } from 'vitest';
import { register, type Topology } from '../../../runtime/index.js';
import { grid } from '../../../runtime/topology/grid.js';
import { pit } from '../../../runtime/topology/pit.js';
import { topologyTypes } from '../../../runtime/topology/registry.js';
import { tableau } from '../../../runtime/topology/tableau.js';

function step(board: Topology, cell: string, heading: string): string | undefined {
  const pose = board.step(board.cells.indexOf(cell), heading, false).at(0);
  return pose && board.cells[pose.cell];
}

function named(board: Topology, cells: readonly (number | null)[]): string {
  return cells.map((cell) => board.cells[cell ?? -1]).join(' ');
}

describe.each([
  ['a square grid', grid.factory({ rows: 4, cols: 4 })],
  ['an oblong grid', grid.factory({ rows: 3, cols: 6, layout: 'intersections' })],
  ['two rows of pits', pit.factory({ cols: 6 })],
  ['four rows of pits', pit.factory({ cols: 4, rows: 4, stores: false })],
])('%s', (_title, board) => {
  const cells = board.cells.map((_, cell) => cell);

  it('names, pictures and draws each cell once', () => {
    expect(new Set(board.cells).size).toBe(cells.length);
    expect(board.rows.flat().sort((a, b) => Number(a) - Number(b))).toEqual(cells);
    expect(new Set(board.layout.cells.map(({ centre }) => `${centre.x},${centre.y}`)).size).toBe(
      cells.length,
    );
  });

  it('undoes each step with its reverse', () => {
    for (const cell of board.cells) {
      for (const heading of board.directions) {
        const reached = step(board, cell, heading);
        if (reached) expect(step(board, reached, board.reverse(heading))).toBe(cell);
      }
    }
  });

  it.each([
    [1, 2, 'mirror'],
    [1, 2, 'rotate'],
    [3, 4, 'rotate'],
  ] as const)('keeps its steps in the frame of seat %i of %i (%s)', (seat, count, kind) => {
    const frame = board.frame(seat, count, kind);
    for (const cell of cells) {
      for (const heading of board.directions) {
        const mapped = board.step(frame.cell(cell), frame.heading(heading), false).map((pose) => pose.cell);
        expect(mapped).toEqual(board.step(cell, heading, false).map((pose) => frame.cell(pose.cell)));
      }
    }
  });
});

describe('grid', () => {
  const board = grid.factory({ rows: 8, cols: 8 });

  it('has a1 at the bottom left, and stops at the edge', () => {
    expect(named(board, board.rows[7])).toBe('a1 b1 c1 d1 e1 f1 g1 h1');
    expect([step(board, 'a1', 'north_east'), step(board, 'h1', 'east')]).toEqual(['b2', undefined]);
    expect(named(board, board.regions.centre)).toBe('d4 e4 d5 e5');
    expect(grid.factory({ rows: 1, cols: 28 }).cells.slice(25)).toEqual(['z1', 'aa1', 'ab1']);
  });

  it('leaps in every orientation', () => {
    expect(
      board
        .leap?.(1, 2)
        .flatMap((leap) => step(board, 'b1', leap) ?? [])
        .sort(),
    ).toEqual(['a3', 'c3', 'd2']);
    expect(board.leap?.(0, 2)).toHaveLength(4);
  });

  it('mirrors or rotates for the second seat', () => {
    const images = (['mirror', 'rotate'] as const).map((kind) => board.frame(1, 2, kind).cell(1));
    expect(named(board, images)).toBe('b8 g8');
  });
});

describe('pit', () => {
  it('runs one circuit through both stores', () => {
    const board = pit.factory({ cols: 6 });
    const next = ['pit-5', 'store-0', 'store-1'].map((cell) => step(board, cell, 'next'));
    expect(next).toEqual(['store-0', 'pit-6', 'pit-0']);
    expect([step(board, 'pit-0', 'opposite'), step(board, 'store-0', 'opposite')]).toEqual([
      'pit-11',
      undefined,
    ]);
  });

  it('gives each seat its own circuit on four rows', () => {
    const board = pit.factory({ cols: 4, rows: 4, stores: false });
    expect([step(board, 'pit-7', 'next'), step(board, 'pit-15', 'next')]).toEqual(['pit-0', 'pit-8']);
  });
});

describe('register', () => {
  it('adds a type, and expands the short form of its schema', () => {
    register('felt', { factory: tableau.factory, schema: { type: 'felt', required: ['size'] } });
    expect([...topologyTypes().keys()]).toEqual(expect.arrayContaining(['grid', 'pit', 'tableau', 'felt']));
    expect(topologyTypes().get('felt')?.schema).toEqual({ type: 'object', required: ['size'] });
  });

  it('refuses a taken name or a missing factory', () => {
    expect(() => register('grid', grid)).toThrow('already registered');
    expect(() => register('bare', { schema: {} } as never)).toThrow('factory');
  });
});
