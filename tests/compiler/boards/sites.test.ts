import { describe, expect, test } from 'vitest';
import { compile } from '../../../exports/index.js';
import { topologyTypes, withSites, type Topology } from '../../../runtime/index.js';
import { loadPlugins } from '../../../compiler/host/plugins/index.js';
import { Reporter } from '../../../compiler/diagnostics/reporter.js';
import { offered, play } from '../../specs/table.js';
import { gameOf, start, textOf } from './support.js';

await loadPlugins(
  [new URL('../../../examples/circular-chess/ring.ts', import.meta.url).href],
  new Reporter(),
);

const boardOf = ({ type, ...config }: { type: string; [key: string]: unknown }): Topology =>
  topologyTypes()
    .get(type)!
    .factory(config as never);

describe('the sites of a layout', () => {
  // The counts follow from Euler's formula, with one face fewer for each hole.
  test.each([
    [{ type: 'grid', rows: 3, cols: 5 }, 38, 24, 16],
    [{ type: 'grid', rows: 3, cols: 3, holes: ['b2'] }, 24, 16, 16],
    [{ type: 'hex', radius: 2 }, 72, 54, 30],
    [{ type: 'hex', radius: 2, orientation: 'flat' }, 72, 54, 30],
    [{ type: 'triangular', shape: ['.A.', 'AVA'] }, 9, 6, 6],
    [{ type: 'hexagonal-trisection', size: 4 }, 216, 121, 48],
    [{ type: 'ring', rings: 4, ranks: 8 }, 144, 80, 32],
    [{ type: 'grid', rows: 3, cols: 3, layout: 'intersections' }, 12, 0, 0],
    [{ type: 'graph', structure: 'concentric-rings' }, 32, 0, 0],
  ])('%o', (config, edges, corners, rim) => {
    const board = withSites(boardOf(config));
    const { sites } = board;
    const onRim = sites.rim().filter((site) => sites.sorts[site] === 'edge');
    expect([sites.all('edge').length, sites.all('corner').length, onRim.length]).toEqual([
      edges,
      corners,
      rim,
    ]);
    const names = sites.namesFrom(sites.base.cells).flat();
    expect(new Set(names).size).toBe(names.length);
    // A seat's frame keeps what touches what.
    const frame = board.frame(1, config.type === 'hexagonal-trisection' ? 3 : 2, 'rotate');
    if (config.type === 'triangular') return;
    for (const edge of sites.all('edge'))
      expect(sites.ends[edge].map(frame.cell).sort()).toEqual([...sites.ends[frame.cell(edge)]].sort());
  });

  test('a side that runs past a neighbour’s corner is two edges', () => {
    const row = boardOf({ type: 'grid', rows: 2, cols: 2 });
    const cells = row.layout.cells.map(({ centre, outline }, cell) => {
      const shifted = ({ x, y }: typeof centre): typeof centre => ({ x: x + (cell < 2 ? 0.5 : 0), y });
      return { centre: shifted(centre), outline: outline?.map(shifted) };
    });
    const { sites } = withSites({ ...row, layout: { cells, lines: [] } });
    expect(sites.touching(0, 'cell')).toEqual([1, 2, 3]);
    expect(sites.touching(0, 'edge')).toHaveLength(5);
  });
});

const PIECES = { road: { on: 'edge' }, hut: { on: 'corner' }, stone: {} };

/** The members of a set, as the choices of an action. */
async function members(set: string, position = '4/4/4/4 w', pieces: object = PIECES): Promise<string> {
  const game = await gameOf({ pieces, actions: { is: { choose: { it: set } }, pass: {} } });
  const texts = offered(game, game.parsePosition(position)).filter((text) => text !== 'pass');
  return texts.map((text) => text.slice('is '.length)).join(' ');
}

describe('expressions', () => {
  test.each([
    ['edges(b2)', 'a2_e b1_n b2_e b2_n'],
    ['corners(b3_s)', 'a2_ne b2_ne'],
    ['cells(b2_sw)', 'a1 a2 b1 b2'],
    ['neighbours(a1_sw)', 'a1_nw a1_se'],
    ['edge_between(a1, b1)', 'a1_e'],
    ['edge_between(a1_sw, a1_nw)', 'a1_w'],
    ['edge_between(a1, b2)', ''],
    ['north(a1_ne)', 'a2_ne'],
    ['edges(a1) and rim', 'a1_s a1_w'],
    ['corner_cells', 'a1 a4 d1 d4'],
    ['[count(empty), count(edges and empty), count(empty and corners), count(not edges(a1))]', '16 25 40'],
  ])('%s', async (set, expected) => expect(await members(set)).toBe(expected));

  const ring = 'b2_n|b2_e|b2_s|b2_w';
  test.each([
    [`edges=R:${ring}`, '4'],
    [`edges=R:${ring}|c2_n|a1_n`, '5'],
    [`edges=R:${ring}|c2_n|d2_n`, '6'],
    ['edges=R:a1_n|b1_n|c1_n|b1_e', '3'],
    ['edges=R:a1_n|b1_n|c1_n corners=h:a1_ne', '2'],
    [`edges=R:${ring} corners=h:b2_ne`, '4'],
    ['edges=r:a1_n', '0'],
  ])('the longest route of %s', async (pieces, expected) =>
    expect(await members('longest_route(pieces(me, road), enemy)', `4/4/4/4 w ${pieces}`)).toBe(expected),
  );

  test('joined follows edges, and ends at a stop', async () => {
    const position = '4/4/4/4 w edges=R:a1_n|b1_n|c1_n|c3_n corners=h:b1_ne';
    expect(await members('joined(a1_nw, friend)', position)).toBe('a1_ne a1_nw b1_ne c1_ne');
    expect(await members('joined(a1_nw, friend, enemy)', position)).toBe('a1_ne a1_nw b1_ne');
    expect(await members('joined(b1, friend)', position)).toBe('b1 b2');
  });

  test('without edges, their names are the spec’s own or the topology’s', async () => {
    expect(await members('corners', '4/4/4/4 w', { stone: {} })).toBe('a1 a4 d1 d4');
    const game = await gameOf({ actions: { is: { choose: { it: ['edges', 'joined', 'covered'] } } } });
    expect(offered(game, start(game))).toEqual(['is covered', 'is edges', 'is joined']);
  });
});

describe('walls', () => {
  const wall = { on: 'edge', blocks: true, neutral: true };
  test.each([
    [{ slide: 'orthogonal' }, 'a2_n|b1_w', 'a2'],
    [{ slide: 'diagonal' }, 'b2_n', 'b2 c3 d4'],
    [{ slide: 'diagonal' }, 'b2_n|c2_n', 'b2'],
    [{ leap: [1, 2] }, 'a1_n|a1_e', 'b3 c2'],
    [{ path: 'north veer(2)' }, 'a2_e', ''],
  ])('%o behind %s', async (moves, edges, expected) => {
    const game = await gameOf({ pieces: { tower: { moves }, wall }, actions: { pass: {} } });
    const texts = offered(game, game.parsePosition(`4/4/4/T3 w edges=w:${edges}`)).filter(
      (it) => it !== 'pass',
    );
    expect(texts.map((text) => text.slice(-2)).join(' ')).toBe(expected);
  });

  test('they part groups, and shield from check', async () => {
    const position = '4/4/4/4 w edges=w:a1_n|b1_n|b1_e';
    expect(await members('group(a1, cells)', position, { wall })).toBe('a1 b1');
    const pieces = {
      king: { moves: { step: 'orthogonal' } },
      tower: { moves: { slide: 'orthogonal' } },
      wall,
    };
    const game = await gameOf({ pieces, use: { check: { royal: 'king' } } });
    expect(offered(game, game.parsePosition('1t1k/4/4/K3 w edges=w:b1_n'))).toEqual([
      'move a1 a2',
      'move a1 b1',
    ]);
    expect(offered(game, game.parsePosition('1t1k/4/4/K3 w'))).toEqual(['move a1 a2']);
  });

  test('`passed` has only cells', async () => {
    const game = await gameOf({
      pieces: { tower: { moves: { slide: 'orthogonal' } }, wall },
      state: { trail: { type: 'set of cell' } },
      amend: { move: { do: 'trail = passed' } },
    });
    expect(play(game, game.parsePosition('4/4/4/T3 w'), ['a1 a4']).variables.trail).toEqual(['a2', 'a3']);
  });
});

describe('states, text and types', () => {
  const spec = {
    pieces: PIECES,
    state: {
      toll: { per: 'edge', range: '0..3' },
      gate: { type: 'corner' },
      heat: { per: 'cell', range: '0..3' },
    },
    actions: {
      pave: {
        choose: { at: 'edges and empty' },
        do: ['put(road, at)', 'toll[at] = 2', 'gate = first(corners(at))'],
      },
      stray: { choose: { at: 'edges(a1) or [a1]' }, do: 'put(road, at)' },
    },
  };

  test('a variable has entries for its own sort, and all of it is read back', async () => {
    const game = await gameOf(spec);
    const state = play(game, start(game), ['pave b3_s', 'pave d4_e']);
    expect([state.variables.toll, state.variables.heat].map((it) => Object.keys(it!).length)).toEqual([
      40, 16,
    ]);
    const text = game.formatPosition(state);
    expect(text).toContain('edges=R:b2_n+r:d4_e');
    expect(game.parsePosition(text)).toMatchObject({ board: state.board, variables: state.variables });
    expect(game.formatPosition(JSON.parse(JSON.stringify(state)))).toBe(text);
  });

  test('nothing comes to stand on the wrong sort of site', async () => {
    const game = await gameOf(spec);
    expect(() => play(game, start(game), ['stray a1'])).toThrow('"road" needs an edge');
    expect(() => game.parsePosition('R3/4/4/4 w')).toThrow('belongs on one of the edges');
    expect(() => game.parsePosition('4/4/4/4 w edges=R:a1')).toThrow('one of the edges');
    expect(() => game.parsePosition('4/4/4/4 w toll[a1]=1')).toThrow('one of the edges');
    const state = JSON.parse(JSON.stringify(start(game)));
    state.board.a1_n = { kind: 'hut', owner: 0 };
    expect(() => game.view(state, 0)).toThrow('belongs on one of the corners');
  });

  test('the generated types tell the sorts apart', async () => {
    const { files } = await compile(textOf(spec));
    const types = String(files.find(({ path }) => path === 'types.ts')?.text).replace(/\s+/g, ' ');
    for (const part of [
      'readonly at: Edge }',
      'readonly at: PlainCell | Edge }',
      'toll: Readonly<Record<Edge, number>>',
      'gate: Corner | null',
    ])
      expect(types).toContain(part);
  });
});

test.each([
  [
    { pieces: PIECES, actions: { a: { choose: { at: 'empty' }, do: 'put(road, at)' } } },
    'Expected an edge for "road", but this is a cell',
  ],
  [{ pieces: PIECES, topology: { type: 'graph', structure: 'star' } }, 'it has no corners'],
  [{ pieces: { stone: { blocks: true } }, actions: { a: {} } }, 'Add "on: edge"'],
  [{ actions: { a: { choose: { at: 'edges' } } } }, 'once a piece has "on: edge"'],
  [
    {
      pieces: { wall: { on: 'edge', blocks: true } },
      topology: { type: 'grid', rows: 4, cols: 4, wrap: 'files' },
      actions: { a: {} },
    },
    'wraps round',
  ],
  [{ pieces: PIECES, topology: { type: 'grid', rows: 40, cols: 40 } }, 'cells, edges and corners'],
])('a mistake gets its mend: %#', (spec, words) => expect(gameOf(spec)).rejects.toThrow(words));
