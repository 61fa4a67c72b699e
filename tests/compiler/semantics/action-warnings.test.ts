import { describe, expect, test } from 'vitest';
import { printSpec } from '../../../compiler/1-parse/compose/print.js';
import { load, type Game, type State } from '../../../exports/index.js';
import { optimise } from '../../../compiler/4-optimize/index.js';
import { printProgram } from '../../../compiler/ir/print.js';
import { analyse } from '../../../compiler/pipeline.js';
import { warningsOf } from '../../../playground/table/warnings.js';
import { plainGame } from '../../../compiler/runnable.js';

const YARD = `
seats: [red, blue]
topology: { type: grid, rows: 4, cols: 2 }
pieces:
  runner: { symbol: R, moves: { slide: forward, to: empty } }
  walker: { symbol: W, moves: { step: forward, to: empty } }
setup: { board: 1r/2/2/RW }
actions:
  move: { priority: 0 }
  rest: {}
end:
  over: { when: stuck, draw: true }
`;
const warning = (condition: string, reason = 'Too slow.'): string =>
  YARD.replace('priority: 0', `warn: { if: "${condition}", reason: "${reason}" }`);
const SLOW = warning('piece == runner and distance(from, to) == 1');
const MODULE = `
params:
  far: { type: number, default: 4 }
amend:
  edge:
    action: move
    warn: { if: rank(to) == params.far, reason: Too far. }
`;

const files = new Map([
  ['/yard/parent.yaml', `${SLOW}use:\n  edge: { module: ./edge.yaml }\n`],
  ['/yard/edge.yaml', MODULE],
]);
const analysed = (text: string): ReturnType<typeof analyse> =>
  analyse(text, { path: '/yard/child.yaml', unsaved: files });

async function plain(text: string): Promise<Game> {
  const { program, reporter } = await analysed(text);
  expect(reporter.errorsAndWarnings).toEqual([]);
  return plainGame(program!);
}

/** The warnings against the first seat's actions, by their text. */
function warned(game: Game, state: State = game.create(['a', 'b'], 1)): Record<string, string> {
  return Object.fromEntries(
    game.actions(state, { playerId: 0 }).flatMap((action) => {
      const reason = game.warning(state, 0, action);
      return reason === null ? [] : [[game.formatAction(action), reason]];
    }),
  );
}

test('a warning is given for the legal actions of which it holds', async () => {
  for (const game of [await load(SLOW), await plain(SLOW)]) {
    expect(warned(game)).toEqual({ 'move a1 a2': 'Too slow.' });
    const state = game.create(['a', 'b'], 1);
    expect(game.warning(state, 1, { name: 'move', args: { from: 'a1', to: 'a2' } })).toBeNull();
    expect(game.warning(state, 0, null as never)).toBeNull();
    expect(() => game.warning(state, 2, { name: 'rest', args: {} })).toThrow('There is no seat');
  }
});

test('it may look ahead, and leaves the rules and the descriptor as they are without it', async () => {
  const text = warning(
    'suppose(move(from, to), count(group(to)) == 1 and b4 in neighbours(to) and not stuck)',
  );
  const [bare, full] = [(await analysed(YARD)).program!, (await analysed(text)).program!].map((program) =>
    optimise(program),
  );
  expect(printProgram({ ...full, asides: undefined })).toBe(printProgram(bare));
  expect(full.descriptor).toEqual({ ...bare.descriptor, warnings: ['Too slow.'] });
  const game = await load(text);
  const state = game.create(['a', 'b'], 1);
  expect(warned(game, state)).toEqual({ 'move a1 a4': 'Too slow.' });
  expect(game.formatPosition(state)).toBe('1r/2/2/RW r');
});

describe('a child', () => {
  const [slow, far] = [{ 'move a1 a2': 'Too slow.' }, { 'move a1 a4': 'Too far.' }];
  test.each([
    ['inherits', '', { ...slow, ...far }],
    ['rewords', 'actions: { move: { warn: { reason: Hurry. } } }', { 'move a1 a2': 'Hurry.', ...far }],
    ['overrides', 'actions: { move: { warn: { if: to == a4 } } }', { 'move a1 a4': 'Too slow.' }],
    ['removes', 'actions: { move: { warn: null } }', far],
    ["removes a module's", 'amend: { edge: null }', slow],
    [
      "replaces a module's",
      'amend: { edge: null, all: { warn: { if: true, reason: Why? } } }',
      { ...slow, 'move a1 a3': 'Why?', 'move a1 a4': 'Why?', 'move b1 b2': 'Why?', rest: 'Why?' },
    ],
  ])('%s warnings, and so does its expansion', async (_, change, expected) => {
    const text = `extends: ./parent.yaml\n${change}`;
    expect(warned(await plain(text))).toEqual(expected);
    expect(warned(await plain(printSpec((await analysed(text)).spec!)))).toEqual(expected);
  });
});

test.each([
  [warning('to == last.to'), 'warning-needs-state'],
  [warning('repetitions > 1'), 'warning-needs-state'],
  [warning('ray == none'), 'warning-needs-state'],
  [warning('to == a9'), 'unknown-name'],
  [warning('true', 'Slow, not fast.'), 'voice-style'],
  [YARD.replace('priority: 0', 'warn: { if: to == a2 }'), 'missing-key'],
  [YARD.replace('priority: 0', 'warn: { reason: Too slow. }'), 'missing-key'],
])('a faulty warning is reported: %#', async (text, code) => {
  expect((await analysed(text)).reporter.errorsAndWarnings.map((found) => found.code)).toEqual([code]);
});

test('a warning tells what the seat knows, and nothing of a secret', async () => {
  const game = await load(`
seats: [red, blue]
topology: { type: tableau }
state:
  number: { per: seat, range: 1..3, visible: owner }
actions:
  name:
    choose: { guess: 1..3 }
    warn: { if: "guess == number[me]", reason: That is your own. }
amend:
  name:
    warn: { if: "guess != number[rival]", reason: That is wrong. }
end:
  over: { when: stuck, draw: true }
`);
  for (const secret of [1, 2, 3]) {
    const state = game.parsePosition(`red number[red]=2 number[blue]=${secret}`);
    expect(warned(game, state)).toEqual({ 'name 2': 'That is your own.' });
    expect(game.formatPosition(state)).toBe(game.formatPosition(structuredClone(state)));
  }
});

test('the playground warns of a later action in a typed turn', async () => {
  const game = await plain(SLOW.replace('rest: {}', 'rest: { do: again }'));
  expect(warningsOf(game, game.create(['a', 'b'], 1), 0, ['rest', 'move a1 a2'])).toEqual(['Too slow.']);
});
