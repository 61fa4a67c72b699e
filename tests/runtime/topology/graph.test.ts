import { describe, expect, it } from 'vitest';
import type { Topology } from '../../../exports/runtime.js';
import { graph } from '../../../runtime/topology/graph/index.js';
import { edgeCount, named, ray, reached } from './walk.js';

describe('concentric rings', () => {
  const rings = (params: object): Topology => graph.factory({ structure: 'concentric-rings', params });

  it.each([
    [{}, 24, 32],
    [{ rings: 2 }, 16, 20],
    [{ rings: 4 }, 32, 44],
    [{ diagonals: true }, 24, 40],
    [{ midpoints: false }, 12, 12],
  ])('%j has %i nodes and %i edges', (params, nodes, edges) => {
    expect([rings(params).cells.length, edgeCount(rings(params))]).toEqual([nodes, edges]);
  });

  it('has straight sides and spokes, and no line across the middle', () => {
    const board = rings({});
    expect([ray(board, 'n1', 'east'), ray(board, 'n5', 'south')]).toEqual(['n5 n2', 'n13 n21']);
    expect(named(board, board.rows[3])).toBe('n8 n16 n24 n22 n14 n6');
    expect(board.groups.all).toEqual(['north', 'east', 'south', 'west']);
  });
});

describe('the star', () => {
  const board = graph.factory({ structure: 'star' });

  it('numbers its 121 holes row by row', () => {
    expect(board.rows.map((row) => row.length).join(' ')).toBe('1 2 3 4 13 12 11 10 9 10 11 12 13 4 3 2 1');
    expect(board.rows.flat()).toEqual(board.cells.map((_, cell) => cell));
    expect(ray(board, 'h1', 'south_west')).toBe('h2 h4 h7 h15 h27 h38 h48 h57 h66 h76 h87 h99');
  });

  it('seats six clockwise from the bottom, each facing its goal', () => {
    const arm = (seat: number, region: string): string =>
      named(
        board,
        board.regions[region].map(board.frame(seat, 6, 'rotate').cell).sort((a, b) => a - b),
      );
    expect(arm(0, 'home')).toBe('h112 h113 h114 h115 h116 h117 h118 h119 h120 h121');
    expect(arm(1, 'home')).toBe('h66 h76 h77 h87 h88 h89 h99 h100 h101 h102');
    expect(arm(1, 'goal')).toBe('h20 h21 h22 h23 h33 h34 h35 h45 h46 h56');
  });
});

it('numbers the perimeter cross clockwise, and then its spokes', () => {
  const board = graph.factory({ structure: 'perimeter-cross' });
  expect(ray(board, 'n6', 'north_east')).toBe('n24 n25 n21 n29 n28 n16');
  expect(ray(board, 'n11', 'south_east')).toBe('n26 n27 n21 n23 n22 n1');
  expect(ray(board, 'n1', 'west')).toBe('n2 n3 n4 n5 n6');
  expect([reached(board, 'n20', ['next']), reached(board, 'n21', ['next'])]).toEqual(['n1', '']);
});

it('draws alternate diagonals on the grid cross', () => {
  const board = graph.factory({ structure: 'grid-cross' });
  expect([edgeCount(board, board.groups.orthogonal), edgeCount(board, board.groups.diagonal)]).toEqual([
    52, 20,
  ]);
  expect(ray(board, 'n1', 'south_east')).toBe('n5 n11 n19 n27');
  expect(reached(board, 'n4', board.groups.all)).toBe('n1 n5 n9');
  expect(named(board, board.regions.goal)).toBe('n1 n2 n3 n4 n5 n6 n9 n10 n11');
});

describe('an explicit graph', () => {
  it('keeps a ray to its listed line when the nodes have no places', () => {
    const board = graph.factory({ nodes: [...'abcde'], edges: [[...'abc'], [...'cd'], [...'be']] });
    expect(board.groups.all.map((heading) => ray(board, 'a', heading)).filter(Boolean)).toEqual(['b c']);
    expect([reached(board, 'b', board.groups.all), reached(board, 'b', ['next'])]).toEqual(['a c e', 'c e']);
  });

  it('runs a ray on only where the drawing is straight', () => {
    const places = { a: [0, 0], b: [2, 1], c: [4, 2], d: [5, 3] };
    const nodes = Object.entries(places).map(([name, [x, y]]) => ({ name, x, y }));
    const board = graph.factory({ nodes, edges: [[...'ab'], [...'cb'], [...'cd']] });
    expect([ray(board, 'a', 'bearing_117'), ray(board, 'c', 'south_east')]).toEqual(['b c', 'd']);
  });
});

it.each([
  [{}, 'either a "structure"'],
  [{ structure: 'star', nodes: ['a'], edges: [] }, 'either a "structure"'],
  [{ structure: 'star', params: { rings: 3 } }, 'no "rings". It takes arm'],
  [{ structure: 'grid-cross', params: { width: 4 } }, 'must be odd'],
  [{ nodes: [], edges: [] }, 'no cells'],
  [{ nodes: ['a', 'a'], edges: [] }, '"a" twice'],
  [{ nodes: ['a'], edges: [['a', 'z']] }, '"z", which is not in "nodes"'],
  [{ nodes: ['a'], edges: [['a', 'a']] }, 'to itself'],
  [{ nodes: ['a', { name: 'b', x: 0, y: 0 }], edges: [] }, 'every node or to none'],
  [{ nodes: ['a', 'b'].map((name) => ({ name, x: 0, y: 0 })), edges: [] }, 'same place'],
])('refuses %j', (config, reason) => {
  expect(() => graph.factory(config as never)).toThrow(reason);
});
