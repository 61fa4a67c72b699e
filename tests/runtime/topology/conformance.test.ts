import { describe, expect, it } from 'vitest';
import { checkTopology, type Topology } from '../../../exports/runtime.js';
import { grid } from '../../../runtime/topology/grid.js';

const placed = (places: Record<string, number[]>): object[] =>
  Object.entries(places).map(([name, [x, y]]) => ({ name, x, y }));
const arcs = [
  [
    [0, 1],
    [1, 0],
  ],
  [
    [0, 2],
    [5, 3],
  ],
];
const hexShapes = [
  { radius: 0 },
  { radius: 3 },
  { side: 5 },
  { rows: 4, cols: 4 },
  { rows: 2, cols: 5 },
  {
    cells: [
      [0, 0],
      [1, 0],
      [1, 1],
      [4, 4],
    ],
  },
];

const CONFIGURATIONS: Record<string, object[]> = {
  grid: [
    { rows: 1, cols: 1 },
    { rows: 4, cols: 4 },
    { rows: 3, cols: 6, layout: 'intersections' },
    { rows: 7, cols: 7, layout: 'cross' },
    { rows: 6, cols: 4, layout: 'cross', arm: 2 },
    { rows: 3, cols: 8, holes: ['e1', 'f1', 'e3'] },
    ...['files', 'ranks', 'both'].map((wrap) => ({ rows: 3, cols: 4, wrap })),
    ...['none', 'alternate', ['a1', 'b2', 'c1']].map((diagonals) => ({ rows: 5, cols: 5, diagonals })),
    { rows: 6, cols: 6, arcs },
  ],
  hex: ['pointy', 'flat'].flatMap((orientation) => hexShapes.map((shape) => ({ ...shape, orientation }))),
  track: [1, 2, 3, 7, 40].flatMap((positions) => [{ positions }, { positions, circuit: true }]),
  pit: [2, 4].flatMap((rows) => [
    { rows, cols: 1 },
    { rows, cols: 6 },
    { rows, cols: 4, stores: false },
  ]),
  graph: [
    ...[{}, { rings: 2, diagonals: true }, { rings: 4, midpoints: false }].map((params) => ({
      structure: 'concentric-rings',
      params,
    })),
    ...[{}, { arm: 1 }].map((params) => ({ structure: 'star', params })),
    ...[{}, { side: 1, spoke: 0 }].map((params) => ({ structure: 'perimeter-cross', params })),
    ...[{}, { width: 1, arm: 3 }, { diagonals: 'all' }].map((params) => ({
      structure: 'grid-cross',
      params,
    })),
    { nodes: ['alone'], edges: [] },
    { nodes: [...'abcd'], edges: [[...'abca'], [...'bd'], [...'db']] },
    { nodes: placed({ a: [0, 0], b: [3, 1], c: [1, 5] }), edges: [[...'abca']] },
    { nodes: placed({ a: [1, 0], b: [3, 1], c: [2, 3], d: [0, 2] }), edges: [[...'abcda']] },
  ],
  tableau: [{}],
  'hexagonal-trisection': [1, 2, 4].flatMap((size) => [{ size }, { size, layout: 'intersections' }]),
  triangular: [
    ['A'],
    ['..A..', '.AVA.', 'AVAVA'],
    ['.AVA.', 'AVAVA', 'VAVAV', '.VAV.'],
    ['AVAV', 'VAVA', 'AVAV'],
  ].map((shape) => ({ shape })),
};

describe.each(Object.entries(CONFIGURATIONS))('%s', (type, configurations) => {
  it.each(configurations)('conforms as %j', (config) => {
    expect(checkTopology(type, config)).toEqual([]);
  });
});

describe('checkTopology', () => {
  const sound = grid.factory({ rows: 3, cols: 3 });
  const same = <T>(value: T): T => value;
  const faultsOf = (factory: () => unknown): string[] =>
    checkTopology({ factory: factory as () => Topology, schema: {} }, {});

  it.each([
    ['"step" must be a function', { step: undefined }],
    ['named "A1"', { cells: ['a1', 'A1', ...sound.cells.slice(2)] }],
    ['one word', { cells: ['a 1', ...sound.cells.slice(1)] }],
    ['"rows" must list', { rows: sound.rows.slice(1) }],
    ['"defaultFrame"', { defaultFrame: 'shared' }],
    ['"compass"', { compass: ['up'] }],
    ['"groups.all"', { groups: { all: ['up'] } }],
    ['"regions.camp"', { regions: { camp: ['a1'] } }],
    ['"landmarks.gate"', { landmarks: { gate: 9 } }],
    ['"coordinates.rank"', { coordinates: { rank: [1] } }],
    ['"layout.cells"', { layout: { cells: [], lines: [] } }],
    ['"layout.lines"', { layout: { ...sound.layout, lines: [[{ x: NaN, y: 0 }]] } }],
    ['A step "north" from "a1"', { step: () => undefined }],
    ['A step "north" from "a3"', { step: (cell: number, heading: string) => [{ cell: cell + 3, heading }] }],
    [
      'failed: Lost',
      {
        step: () => {
          throw new Error('Lost');
        },
      },
    ],
    ['The reverse of "north"', { reverse: () => 'down' }],
    ['functions "cell" and "heading"', { frame: () => ({ cell: same }) }],
    ['or to -1', { frame: () => ({ cell: () => 99, heading: same }) }],
    ['cannot write "no-go"', { regions: { 'no-go': [] } }],
    ['"rank" names two things', { regions: { rank: [] } }],
    ['has no "adjacent"', { groups: { all: [] } }],
    ['does not lead back', { reverse: same }],
    ['must change nothing', { frame: () => sound.frame(1, 2, 'rotate') }],
    ['two cells to one', { frame: (seat: number) => ({ cell: seat ? () => 0 : same, heading: same }) }],
    [
      'maps "north" to "north"',
      { frame: (seat: number) => ({ ...sound.frame(seat, 2, 'mirror'), heading: same }) },
    ],
    ['drawn in one place', { layout: { cells: sound.cells.map(() => sound.layout.cells[0]), lines: [] } }],
  ])('finds %s', (words, damage) => {
    expect(faultsOf(() => ({ ...sound, ...damage }))).toEqual([expect.stringContaining(words)]);
  });

  it('finds a factory that returns nothing, a promise, or a new board each time', () => {
    let cols = 1;
    expect(
      [() => undefined, async () => sound, () => grid.factory({ rows: 1, cols: cols++ })].flatMap(faultsOf),
    ).toEqual(
      ['returned undefined', 'returned a promise', 'two different boards'].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });

  it('refuses a name that is not registered', () => {
    expect(() => checkTopology('moebius', {})).toThrow('Import its plugin first');
  });
});
