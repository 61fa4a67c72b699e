// Small variants that put two rules together. Each expectation was worked out from the rules of the game.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { analyse } from '../../../compiler/pipeline.js';
import { runExamples } from '../../../referee/examples/index.js';
import { simulate } from '../../../referee/simulate.js';
import { plainGame, runnable } from '../../../compiler/runnable.js';

const chess = (changes) => ({ extends: 'chess', ...changes });
const alone = (topology, moves, board, changes = {}) => ({
  seats: 2,
  topology: { type: 'grid', ...topology },
  pieces: { man: { symbol: 'M', moves } },
  setup: { board },
  end: { done: { when: 'stuck', draw: true } },
  ...changes,
});
const at = (position, expectation, moves?) => ({ position, moves, expect: expectation });

/** White takes Black's last pawn, and is left with a king and a knight. */
const loneKnight = (isDead) => at('7k/8/8/8/8/1p6/8/N3K3 w - - 0 1', { over: isDead }, 'move a1 b3');
/** Whether Black's king may step onto the file of White's rook. */
const rookChecks = (does) =>
  at('4k3/8/8/8/8/8/8/3RK3 b - - 0 1', { [does ? 'illegal' : 'legal']: ['move e8 d8'] });

const ATTACKS = {
  "an action's own condition": [
    chess({ actions: { move: { if: 'piece != rook or to in empty' } } }),
    rookChecks(false),
  ],
  'a condition on every action': [
    chess({ amend: { all: { if: 'distance(from, to, all) < 5' } } }),
    rookChecks(false),
  ],
  'a condition that lets the capture through': [
    chess({ amend: { move: { if: 'distance(from, to, all) < 8' } } }),
    rookChecks(true),
  ],
  'a condition on the victim': [
    chess({ amend: { move: { if: 'piece != rook or to.kind != king' } } }),
    rookChecks(false),
  ],
  'an ensure': [chess({ amend: { move: { ensure: 'piece != rook or rank(to) < 7' } } }), rookChecks(false)],
  'a rejection': [
    chess({ amend: { move: { do: { if: 'piece == rook and rank(to) == 8', then: 'reject' } } } }),
    rookChecks(false),
  ],
  'a choice with nothing on offer': [
    chess({ amend: { move: { choose: { toll: { from: 'pieces(me, pawn)', if: 'piece == rook' } } } } }),
    rookChecks(false),
  ],
  'a ray whose action captures nothing': [
    chess({
      pieces: { rook: { moves: { slide: 'orthogonal', action: 'trade' } } },
      actions: { trade: { do: 'swap(from, to)' } },
    }),
    rookChecks(false),
  ],
  'a condition that asks about attacks': [
    chess({ amend: { move: { if: 'piece == king or not attacked(to, rival)' } } }),
    at('4k3/1r6/8/8/8/8/8/3RK3 b - - 0 1', { illegal: ['move e8 d8', 'move b7 b1'] }),
  ],
  'a shot that no ray shows': [
    chess({
      actions: {
        shoot: {
          choose: { from: 'pieces(me, rook)', at: 'enemy where distance(from, it) == 8' },
          do: 'capture(at)',
        },
      },
    }),
    at('4k3/8/8/8/8/8/8/R3K3 b - - 0 1', { over: false }),
    at('8/2k5/8/8/8/8/8/R3K3 b - - 0 1', { illegal: ['move c7 b8', 'move c7 d6'], legal: ['move c7 c8'] }),
  ],
  'a capture by a trigger': [
    chess({ on: { move: { if: 'piece == knight', then: 'capture(set(north(to)) and enemy)' } } }),
    at('8/8/8/3k4/8/8/7P/1N2K3 b - - 0 1', { illegal: ['move d5 c4'], legal: ['move d5 d4'] }),
  ],
  'a truce that ends as the turn passes': [
    chess({ amend: { move: { if: 'to in empty or move_number > 5' } } }),
    at('4k3/8/8/8/8/8/8/3RK3 b - - 0 4', { legal: ['move e8 d8'] }),
    at('4k3/8/8/8/8/8/8/3RK3 b - - 0 5', { illegal: ['move e8 d8'] }),
  ],
  'a die that is yet to be rolled': [
    chess({
      use: { castling: null },
      dice: { die: { faces: '1..8' } },
      state: { pips: { range: '1..8' } },
      on: { turn_start: 'pips = roll(die)' },
      amend: { move: { if: 'count(between(from, to)) < pips' } },
    }),
    at('4k3/8/8/8/8/8/8/3RK3 b - - 0 1 pips=1', { illegal: ['move e8 d8'] }),
  ],
  'a screen that the castling king takes with it': [
    chess({ pieces: { flea: { symbol: 'F', moves: { path: 'orthogonal [occupied] ahead' } } } }),
    at('4k3/8/8/8/8/8/8/3fK2R w K - 0 1', { legal: ['move e1 f1', 'move e1 g1'] }),
  ],
  'a screen that the castling rook makes': [
    chess({ pieces: { grasshopper: { symbol: 'G', moves: { hop: 'all', exactly: 1 } } } }),
    at('4k3/8/8/8/8/8/8/g3K2R w K - 0 1', { legal: ['move e1 f1'], illegal: ['move e1 g1'] }),
  ],
};

const PASSING = '4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1';
const AMENDMENTS = {
  'the moving piece': [
    chess({ amend: { move: { if: 'piece == rook' } } }),
    at(PASSING, { illegal: ['move e1 g1', 'move e5 d6'] }),
  ],
  'the piece, afterwards': [
    chess({ amend: { move: { ensure: 'piece != pawn' } } }),
    at(PASSING, { legal: ['move e1 g1'], illegal: ['move e5 d6'] }),
  ],
  'the cells passed': [
    chess({ amend: { move: { if: 'f1 not in passed' } } }),
    at(PASSING, { legal: ['move e1 f1'], illegal: ['move e1 g1'] }),
  ],
  'the cells taken': [
    chess({ amend: { move: { if: 'not any(taken)' } } }),
    at(PASSING, { legal: ['move e1 g1'], illegal: ['move e5 d6'] }),
  ],
  'an effect': [
    chess({ state: { made: { range: '0..999' } }, amend: { move: { do: 'made += 1' } } }),
    at(PASSING, { variables: { made: 3 } }, 'e5d6; e8d8; e1g1'),
  ],
  'an exception': [
    chess({ amend: { move: { if: 'piece == rook', except: ['castle'] } } }),
    at(PASSING, { legal: ['move e1 g1'], illegal: ['move e5 d6'] }),
  ],
  'a promotion in passing': [
    chess({ use: { promotion: { in: 'rank(6)' } } }),
    at(PASSING, { board: { d6: 'Q' } }, 'move e5 d6 queen'),
  ],
  'a condition that asks about the other action': [
    chess({ amend: { move: { if: 'not can(take_in_passing)' } } }),
    at(PASSING, { actions: ['move e5 d6'] }),
  ],
  'a compulsion before a drop': [
    { extends: 'crazyhouse', use: { 'forced-capture': {} } },
    at('4k3/7p/8/8/8/8/8/4K2R[N] w K - 0 1', { actions: ['move h1 h7'] }),
  ],
  'a compulsion as its earlier page wrote it': [
    chess({
      use: { 'forced-capture': { other_capture: 'can(take_in_passing)' } },
      amend: { castle: { if: 'not can_capture' } },
    }),
    at(PASSING, { actions: ['move e5 d6'] }),
    at('4k3/8/8/8/8/8/8/4K2R w K - 0 1', { legal: ['move e1 g1'] }),
  ],
};

const SQUARE = { rows: 2, cols: 2 };
const ROUTES = {
  'two victims on two ways': [
    alone(SQUARE, { path: 'orthogonal [enemy] take orthogonal', to: 'b2' }, 'm1/Mm'),
    { expect: { actions: ['move a1 b2 a2', 'move a1 b2 b1'] } },
    { moves: 'move a1 b2 b1', expect: { board: { a2: 'm', b1: 'none', b2: 'M' } } },
    at('m1/M1', { actions: ['move a1 b2'] }),
  ],
  'a way that takes and one that does not': [
    alone(SQUARE, { walk: { step: 'diagonal' }, raid: { path: 'north [enemy] take east' } }, 'm1/M1'),
    { expect: { actions: ['move a1 b2', 'move a1 b2 a2'] } },
  ],
  'the same victims in another order': [
    alone(
      { rows: 3, cols: 3 },
      { path: 'orthogonal [enemy] take diagonal [enemy] take orthogonal', to: 'b2' },
      '3/m2/Mm1',
    ),
    { expect: { actions: ['move a1 b2'] } },
  ],
  'a trail on either way': [
    alone(SQUARE, { path: 'orthogonal [empty] veer(2)' }, '2/M1', {
      actions: { move: { do: ['move(from, to)', 'put(man, passed)'] } },
    }),
    { expect: { actions: ['move a1 b2 a2', 'move a1 b2 b1'] } },
  ],
  'a condition that only the second way meets': [
    alone(SQUARE, { path: 'orthogonal [empty] veer(2)' }, '2/M1', {
      actions: { move: { if: 'a2 not in passed' } },
    }),
    { expect: { actions: ['move a1 b2'] } },
  ],
  'a condition that only the first way meets': [
    alone(SQUARE, { path: 'orthogonal [empty] veer(2)' }, '2/M1', {
      actions: { move: { if: 'b1 not in passed' } },
    }),
    { expect: { actions: ['move a1 b2'] } },
  ],
  'two rays with different effects': [
    alone({ rows: 1, cols: 2 }, { walk: { step: 'east' }, bud: { step: 'east' } }, 'M1', {
      amend: { move: { do: { if: 'ray == bud', then: 'put(man, from)' } } },
    }),
    { expect: { actions: ['move a1 b1', 'move a1 b1 bud'] } },
  ],
  'a step beside a capture in passing': [
    chess({ pieces: { pawn: { moves: { take: { step: 'forward_diagonal' } } } } }),
    at(PASSING, { board: { d5: 'p' } }, 'move e5 d6'),
    at(PASSING, { board: { d5: 'none' } }, 'move e5 d6 take_in_passing'),
  ],
  'a check by the second way': [
    chess({
      pieces: { knight: { moves: { path: 'orthogonal [enemy] take orthogonal', to: 'empty and b2' } } },
    }),
    at('7K/8/8/8/8/8/p7/N1k5 b - - 0 1', { illegal: ['move c1 b1'] }),
    at('7K/8/8/8/8/k7/8/Nb6 b - - 0 1', { illegal: ['move a3 a2'] }),
  ],
  'Russian landings round a cylinder': [
    { extends: 'russian-draughts', topology: { wrap: 'files' } },
    // The king takes on h2, and of a3, b4 and the rest only b4 and f8 lead to the man on a5.
    at('8/8/8/o7/8/8/7o/6X1 w', { actions: ['move g1 b4', 'move g1 f8'] }),
  ],
  'a hop over the cell just left': [
    alone({ rows: 1, cols: 5, wrap: 'files' }, { hop: 'orthogonal', exactly: 1 }, 'M1m2'),
    { expect: { actions: ['move a1 b1', 'move a1 d1'] } },
    at('M4', { actions: 0 }),
  ],
  'a way through the cell just left': [
    alone({ rows: 1, cols: 3 }, { path: 'east [enemy] take back [empty] ahead' }, '1Mm'),
    { expect: { actions: ['move b1 a1'] } },
  ],
  'a long repeat': [
    alone({ rows: 8, cols: 8 }, { path: '(orthogonal [empty]){1,24}' }, 'm7/8/8/8/8/8/8/7M'),
    { expect: { actions: 62 } },
  ],
};

const PREMISES = {
  'a further kind': [
    chess({ pieces: { amazon: { symbol: 'A', moves: { betza: 'QN' } } } }),
    loneKnight(true),
  ],
  'an even cylinder': [chess({ topology: { wrap: 'files' } }), loneKnight(true)],
  'a free way to end': [chess({ use: { resign: {}, 'draw-offer': {} } }), loneKnight(true)],
  'a stalemate that loses': [chess({ end: { stalemate: { lose: 'me' } } }), loneKnight(false)],
  'a first check that wins': [chess({ end: { checkmate: { when: 'in_check(me)' } } }), loneKnight(false)],
  'a weaker king': [chess({ pieces: { king: { moves: { step: 'diagonal' } } } }), loneKnight(false)],
  'a cell that no king may enter': [chess({ amend: { move: { if: 'to != g8' } } }), loneKnight(false)],
  'a knight that promotes': [
    chess({ use: { knighting: { module: 'promotion', piece: 'knight', in: 'rank(8)', to: ['queen'] } } }),
    loneKnight(false),
  ],
  'a hole by the corner': [
    chess({ topology: { holes: ['b8'] }, setup: { board: 'rbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR' } }),
    at('6k/8/8/8/8/1p6/8/N3K3 w - - 0 1', { over: false }, 'move a1 b3'),
  ],
  'an elephant that crosses the river': [
    {
      extends: 'xiangqi',
      pieces: { elephant: { moves: { slide: 'diagonal', exactly: 2 } } },
      invariants: { defenders_stay_home: null },
    },
    at('3k5/9/9/9/9/9/9/4p4/9/2B1K4 w', { over: false }, 'move c1 e3'),
  ],
  'a shogi pawn that steps back too': [
    { extends: 'shogi', pieces: { pawn: { moves: { step: ['forward', 'backward'] } } } },
    at('k8/4P4/9/9/9/9/9/9/K8[] w', { legal: ['move e8 e9'] }),
  ],
  'a line made by a flip': [
    {
      extends: 'tic-tac-toe',
      amend: { place: { do: { for: 'c in neighbours(to) and enemy', do: 'c.owner = me' } } },
    },
    { position: 'XOX/3/3 cross', moves: 'place b2', expect: { winners: ['cross'] } },
  ],
  'a longer board for a race': [
    { extends: 'breakthrough', topology: { rows: 9 }, setup: { board: 'p7/8/7P/8/8/8/8/8/8' } },
    { moves: 'h7h8', expect: { over: false } },
    { moves: 'h7h8; a9a8; h8h9', expect: { winners: ['white'] } },
  ],
  'a king that leaps out of a ring': [
    { extends: 'tafl-tablut', pieces: { king: { moves: { leap: [1, 2], to: 'empty' } } } },
    at('9/9/9/t4t3/3tK1t2/4tt3/9/9/9 a', { over: false }, 'move a6 e6'),
  ],
};

describe.each(Object.entries({ ATTACKS, AMENDMENTS, ROUTES, PREMISES }))('%s', (_, cases) => {
  test.each(Object.entries(cases))('%s', async (_, [variant, ...examples]) => {
    const text = stringify({
      ...variant,
      examples: Object.fromEntries(examples.map((example, i) => [`case_${i}`, example])),
    });
    const { spec, program, reporter } = await analyse(text);
    const errors = () =>
      reporter.diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);
    expect(errors()).toEqual([]);
    for (const game of [plainGame(program), await runnable(program)]) {
      const { passed } = runExamples(spec, game, reporter);
      expect(errors()).toEqual([]);
      expect(passed).toBe(examples.length);
    }
  });
});

test('thousands of actions compile', async () => {
  const actions = Object.fromEntries(
    Array.from({ length: 2500 }, (_, i) => [`add_${i}`, { do: `total += ${i}` }]),
  );
  const { program } = await analyse(
    stringify({
      seats: 2,
      topology: { type: 'tableau' },
      state: { total: { range: '0..9999' } },
      actions,
      end: { done: { when: 'total > 3000 or stuck(rival)', win: 'mover' } },
    }),
  );
  const game = plainGame(program);
  const state = game.resolve(game.create(['a', 'b'], 0), { 0: { name: 'add_2499', args: {} } });
  expect(state.variables.total).toBe(2499);
});

test('the referee finds the win in a position that a spec calls dead', async () => {
  const spec = alone({ rows: 3, cols: 3 }, { step: 'all' }, 'm1m/3/M2', {
    end: {
      last_man: { when: 'not any(friend)', lose: 'me' },
      one_each: { when: 'count(occupied) == 2', draw: true, adjudicated: true },
    },
  });
  const { problems } = await simulate(stringify(spec), { games: 10, botMode: 'random' });
  expect(problems.map(({ kind, blame }) => [kind, blame.rule])).toEqual([['winnable-draw', 'end.one_each']]);
});
