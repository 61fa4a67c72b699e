// Each sort of ray that docs/reference/language.md describes, with its moves worked out from that page.
import { beforeAll, describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { offered, play } from '../../specs/table.js';

const SIZE = 7;

/** A ray, what else stands on the board (x is an enemy and o a friend), and where the ray leads from d4. */
const SHAPES = [
  ['ride: [1, 1]', 'xf6 ob2', 'a7 b6 c3 c5 e3 e5 f2 f6 g1'],
  ['slide: forward, min: 2, max: 3', '', 'd6 d7'],
  ['hop: orthogonal', 'od5 xe4 xg4', 'd6 d7 f4 g4'],
  ['hop: orthogonal, exactly: 1', 'od5 xf4 xd2 od1', 'd6 g4'],
  ['path: "orthogonal [empty] veer(1)"', 'od5 xe4', 'b3 b5 c2 e2'],
  ['path: "forward_right ([empty] veer(1) ([empty] ahead)*)?"', 'xe6', 'e5 e6 f5 g5'],
  ['path: "forward_left ([empty] forward_right [empty] forward_left)*"', '', 'c5 c7'],
  ['slide: orthogonal, to: rank(5) or rank(6)', '', 'd5 d6'],
  ['step: all, from: rank(3)', '', ''],
  ['leap: [[0, 3], [3, 3]]', 'oa1', 'a4 a7 d1 d7 g1 g4 g7'],
];

const BETZA = [
  ['WF', 'oc3 xe5', 'c4 c5 d3 d5 e3 e4 e5'],
  ['RD', 'od5 oc4 od3 xe4', 'b4 d2 d6 e4 f4'],
  ['fsW', '', 'c4 d5 e4'],
  ['fB2bR', '', 'b6 c5 d1 d2 d3 e5 f6'],
  ['fW0', '', 'd5 d6 d7'],
  ['fDD', '', 'd6'],
  ['fN', '', 'c6 e6'],
  ['fsN', '', 'b5 f5'],
  ['bhN', '', 'b3 c2 e2 f3'],
  ['frNlbN', '', 'c2 f5'],
  ['hrN', '', 'b5 c2 e6 f3'],
  ['vCsZ', '', 'a2 a6 c1 c7 e1 e7 g2 g6'],
  ['fAbHfG', '', 'a7 b6 d1 f6 g7'],
  ['fhK', '', 'c4 c5 d5 e4 e5'],
  ['fmWfcF', 'xe5', 'd5 e5'],
  ['mfRcpR', 'xd6 xd7 oe4 xg4 xb4', 'd5 d7 g4'],
  ['gQ', 'od6 xe5 xc4 ob4', 'd7 f6'],
  ['pR1', 'od5 xf4', 'd6 g4'],
  ['pR2', 'od5 xf4 xd3 xd2', 'd2 d6'],
  ['pR3', 'od5 xf4 oc4 xb4', 'b4 d6 d7 g4'],
  ['nN', 'od5 xe4', 'b3 b5 c2 e2'],
  ['nA', 'oe5 xc3', 'b6 f2'],
  ['fnZ', 'oe6', 'b7'],
  ['fmWifmnD', '', 'd5'],
];

function specOf(rays): string {
  const pieces = rays.map((ray, i) => `  piece_${i}: { moves: { ${ray} } }`);
  return [
    'name: Rays',
    'seats: [a, b]',
    `topology: { type: grid, rows: ${SIZE}, cols: ${SIZE} }`,
    'pieces:',
    '  block: { symbol: O }',
    ...pieces,
    'end: { over: { when: stuck, draw: true } }',
  ].join('\n');
}

function boardOf(pieces): string {
  const cell = (file, rank): string => pieces[`${'abcdefg'[file]}${SIZE - rank}`] ?? '.';
  return Array.from({ length: SIZE }, (_, rank) =>
    Array.from({ length: SIZE }, (_, file) => cell(file, rank)).join(''),
  ).join('/');
}

const goals = (game, state): string[] => offered(game, state).map((text) => text.split(' ')[2]);

describe('from the middle of the board', () => {
  const cases = [...SHAPES, ...BETZA.map(([betza, ...rest]) => [`betza: ${betza}`, ...rest])];
  const kindOf = (ray): string => `piece_${cases.findIndex(([other]) => other === ray)}`;
  let game;
  beforeAll(async () => {
    game = await load(specOf(cases.map(([ray]) => ray)));
  });

  it.each(cases)('%s', (ray, others, expected) => {
    const blocks = others.split(' ').map((word) => [word.slice(1), word[0] === 'o' ? 'O' : 'o']);
    const state = game.parsePosition(
      `${boardOf({ ...Object.fromEntries(blocks), d4: `(${kindOf(ray)}:a)` })} a`,
    );
    expect(goals(game, state).join(' ')).toBe(expected);
    expect(game.positionOf(state).perft(1)).toBe(goals(game, state).length);
  });

  it("gives Betza's left and right as the second seat sees them", () => {
    const state = game.parsePosition(`${boardOf({ d4: `(${kindOf('betza: frNlbN')}:b)` })} b`);
    expect(goals(game, state)).toEqual(['b3', 'e6']);
  });

  it("starts Betza's initial moves from each seat's second rank", () => {
    const state = game.parsePosition(`${boardOf({ d6: `(${kindOf('betza: fmWifmnD')}:b)` })} b`);
    expect(goals(game, state)).toEqual(['d4', 'd5']);
  });
});

describe('in a chess variant', () => {
  let game;
  beforeAll(async () => {
    game = await load(
      [
        'extends: chess',
        'use:',
        '  first-move: { piece: bishop }',
        'pieces:',
        '  queen: { moves: { betza: mRcNN } }',
        '  bishop: { moves: { betza: FifH, initial: unmoved } }',
        '  knight:',
        '    moves:',
        '      path: forward [enemy] take sideways',
      ].join('\n'),
    );
  });

  it('attacks only as the piece captures', () => {
    const castlings = (board): string[] =>
      offered(game, game.parsePosition(`${board} w KQ`)).filter((text) => /e1 [cg]1/.test(text));
    expect(castlings('4kq2/8/8/8/8/8/8/R3K2R')).toEqual(['move e1 c1', 'move e1 g1']);
    expect(castlings('4k3/8/8/7q/8/8/8/R3K2R')).toEqual(['move e1 c1']);
  });

  it('allows a first move once', () => {
    const start = game.parsePosition('k7/p7/8/8/8/8/8/6BK w');
    expect(offered(game, start)).toContain('move g1 g4');
    const back = play(game, start, ['g1h2', 'a7a6', 'h2g1', 'a6a5']);
    expect(offered(game, back)).not.toContain('move g1 g4');
  });

  it('captures on each leg of a move', () => {
    const state = play(game, game.parsePosition('k7/p7/8/3pp3/3N4/8/8/7K w'), ['d4e5']);
    expect(game.formatPosition(state)).toMatch(/^k7\/p7\/8\/4N3\/8\/8\/8\/7K b/);
  });
});
