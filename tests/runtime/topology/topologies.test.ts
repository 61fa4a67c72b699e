import { describe, expect, it } from 'vitest';
import { register, type Topology } from '../../../exports/runtime.js';
import { grid } from '../../../runtime/topology/grid.js';
import { hex } from '../../../runtime/topology/hex.js';
import { pit } from '../../../runtime/topology/pit.js';
import { topologyTypes } from '../../../runtime/topology/registry.js';
import { tableau } from '../../../runtime/topology/tableau.js';
import { track } from '../../../runtime/topology/track.js';
import { triangular } from '../../../runtime/topology/triangular.js';
import { trisection } from '../../../runtime/topology/trisection.js';
import { named, ray, reached } from './walk.js';

function step(board: Topology, cell: string, heading: string): string | undefined {
  return reached(board, cell, [heading]) || undefined;
}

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

describe('a grid with extras', () => {
  it('sends a rail, and only a rail, round an arc', () => {
    const board = grid.factory({
      rows: 6,
      cols: 6,
      arcs: [
        [
          [0, 1],
          [1, 0],
        ],
      ],
    });
    expect(ray(board, 'b5', 'north', true)).toBe('b6 a5 b5 c5 d5 e5 f5');
    expect(ray(board, 'b5', 'north')).toBe('b6');
  });

  it('joins only some points diagonally', () => {
    const board = grid.factory({ rows: 3, cols: 3, diagonals: 'alternate' });
    expect(['a1', 'b1'].map((cell) => reached(board, cell, board.groups.adjacent))).toEqual([
      'b1 a2 b2',
      'a1 c1 b2',
    ]);
  });

  it('wraps a diagonal round a torus', () => {
    expect(ray(grid.factory({ rows: 2, cols: 3, wrap: 'both' }), 'a1', 'north_east')).toBe(
      'b2 c1 a2 b1 c2 a1',
    );
  });
});

describe('hex', () => {
  const board = hex.factory({ shape: 'hexagonal', radius: 5, orientation: 'flat' });

  it('has 91 cells, with upright files and twelve leaps', () => {
    expect([board.cells.length, ray(board, '0,-3', 'north')]).toEqual([91, '0,-4 0,-5']);
    expect(reached(board, '0,0', board.leap?.(1, 2) ?? [])).toBe(
      '1,-3 2,-3 -1,-2 3,-2 -2,-1 3,-1 -3,1 2,1 -3,2 1,2 -2,3 -1,3',
    );
  });

  it('mirrors along the files, or rotates', () => {
    const images = (['mirror', 'rotate'] as const).map((kind) =>
      board.frame(1, 2, kind).cell(board.cells.indexOf('1,4')),
    );
    expect(named(board, images)).toBe('1,-5 -1,-4');
  });

  it("gives a rhombus's second seat the other pair of sides", () => {
    const rhombus = hex.factory({ rows: 3, cols: 3 });
    expect(rhombus.regions.near_side.map(rhombus.frame(1, 2, 'mirror').cell)).toEqual(
      rhombus.regions.right_side,
    );
  });
});

it('spaces the seats round a circuit, and mirrors a line', () => {
  const circuit = track.factory({ positions: 40, circuit: true });
  expect([1, 2, 3].map((seat) => circuit.frame(seat, 4, 'rotate').cell(0))).toEqual([10, 20, 30]);
  expect(track.factory({ positions: 24 }).frame(1, 2, 'mirror').cell(0)).toBe(23);
});

describe('hexagonal-trisection', () => {
  const board = trisection.factory({ size: 4 });

  it('runs files and diagonals on into the next sector', () => {
    expect(ray(board, 'Ab3', 'north')).toBe('Ab4 Bg4 Bg3 Bg2 Bg1');
    expect(ray(board, 'Aa3', 'north_east')).toBe('Ab4 Bf4 Be3 Bd2 Bc1');
  });

  it('forks at the centre', () => {
    expect(reached(board, 'Ad4', ['north_east'])).toBe('Bd4 Cd4');
    expect(reached(board, 'Ae4', board.leap?.(1, 2) ?? [])).toBe('Ad2 Af2 Ac3 Ag3 Be3 Bf4 Cc3 Ce3 Cb4 Cf4');
    expect(reached(trisection.factory({ size: 4, layout: 'intersections' }), 'Ae5', ['north'])).toBe(
      'Be5 Ce5',
    );
  });
});

it('follows the strips of a triangular board', () => {
  const board = triangular.factory({
    shape: '..AVA.. .AVAVA. AVAVAVA VAVAVAV AVAVAVA VAVAVAV .VAVAV. ..VAV..'.split(' '),
  });
  expect(ray(board, 'a3', 'north_east')).toBe('a4 b4 b5 c5 c6 d6 d7 e7 e8');
  expect(ray(board, 'e1', 'north_west')).toBe('e2 d2 d3 c3 c4 b4 b5 a5 a6');
  expect(reached(board, 'd5', board.groups.touching)).toBe('b4 c4 d4 e4 f4 b5 c5 e5 f5 c6 d6 e6');
});

it.each([
  ['grid', { rows: 3, cols: 3, holes: ['d1'] }, '"d1", which is not on the board'],
  ['grid', { rows: 4, cols: 4, layout: 'cross' }, 'cannot be centred'],
  ['grid', { rows: 3, cols: 3, diagonals: 'some' }, '"some" is none of them'],
  [
    'grid',
    {
      rows: 3,
      cols: 3,
      arcs: [
        [
          [0, 0],
          [1, 0],
        ],
      ],
    },
    'no corner',
  ],
  ['hex', { shape: 'triangular', radius: 2 }, 'exactly one of'],
  [
    'hex',
    {
      cells: [
        [0, 0],
        [0, 0],
      ],
    },
    'twice',
  ],
  ['triangular', { shape: ['AA'] }, 'must alternate'],
  ['triangular', { shape: ['...'] }, 'no cells'],
])('%s refuses %j', (type, config, reason) => {
  expect(() =>
    topologyTypes()
      .get(type)
      ?.factory(config as never),
  ).toThrow(reason);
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
