import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { analyse } from '../../compiler/pipeline.js';

const BASE = `seats: 2
topology: { type: grid, rows: 3, cols: 3 }
pieces:
  runner: { symbol: R, moves: { slide: orthogonal, max: 2 } }
setup: { board: 2r/3/R2 }
define:
  is_alone: not any(friend)
end:
  wiped_out: { when: is_alone, lose: me }
`;
const unsaved = new Map([[resolve('nowhere/base.yaml'), BASE]]);
const UNPLACED = 'pieces:\n  guard: { moves: { step: all } }\n';
const withGuard = (guard: string): string => `pieces:\n  guard: ${guard}\nsetup: { board: 2r/G2/R2 }`;
const inRegion = (cells: string): string =>
  `regions:\n  camp: ${cells}\npieces:\n  runner: { moves: { step: all, to: camp } }`;
const phases = (opening: string, more = ''): string => `phases:\n  opening: ${opening}\n  late: {}\n${more}`;

const shaking = (effects: string, more = ''): string =>
  `dice:\n  die: { faces: 1..6${more} }\nstate:\n  cup: { range: 0..12, visible: nobody }\nactions:\n  shake:\n    do: ${effects}`;

/** Each warning's code, and the text that it marks. */
async function warningsOf(changes: string): Promise<string[]> {
  const text = `extends: ./base.yaml\n${changes}\n`;
  const { reporter } = await analyse(text, { path: 'nowhere/game.yaml', unsaved });
  expect(reporter.diagnostics).toEqual([]);
  return reporter.warnings.map(
    ({ code, line, column, endColumn }) =>
      `${code} ${text.split('\n')[line - 1].slice(column - 1, endColumn - 1)}`,
  );
}

test.each([
  ['pieces:\n  guard: { moves: { step: all } }', ['piece-never-appears guard']],
  [
    'pieces:\n  guard: {}\nscore: count(pieces(guard)) + count(cells where it.kind == guard)',
    ['piece-never-appears guard'],
  ],
  [`${UNPLACED}use:\n  dead-material: { royal: runner, minor: kinds }`, ['piece-never-appears guard']],
  [`${UNPLACED}use:\n  promotion: { piece: runner, in: rank(3), to: kinds }`, []],
  [withGuard('{ moves: { leap: [1, 3] } }'), ['piece-never-moves guard']],
  [withGuard('{ moves: { step: forward, from: rank(3) } }'), ['piece-never-moves guard']],
  [withGuard('{ moves: { step: all, if: false } }'), ['piece-never-moves guard']],
  [withGuard('{}'), ['piece-never-moves guard']],
  [phases('{}'), ['unreachable-phase late']],
  [phases('{ next: late }'), ['unreachable-phase late']],
  [
    phases('{ until: true, next: opening }', 'score: if phase == late then 1 else 0'),
    ['unreachable-phase late'],
  ],
  [
    phases('{}', '  last_of_all: { enter: go(late) }'),
    ['unreachable-phase late', 'unreachable-phase last_of_all'],
  ],
  ['end:\n  truce: { draw: true }', ['unreachable-ending truce']],
  ['end: { wiped_out: null }', ['no-ending end']],
  ['end: { wiped_out: { when: false } }', ['no-ending end']],
  ['define:\n  one: 1\n  two(x): one + x', ['unused-definition one', 'unused-definition two(x)']],
  ['define:\n  down(n): if n == 0 then 0 else down(n - 1)', ['unused-definition down(n)']],
  ['define:\n  is_aloen: false', ['overrides-nothing is_aloen']],
  ['pieces:\n  runer: { value: 2 }', ['overrides-nothing runer']],
  ['end:\n  wiped_uot: { draw: true }', ['overrides-nothing wiped_uot']],
  ['actions:\n  mvoe: { priority: 1 }', ['overrides-nothing mvoe']],
  ['pieces:\n  runner: { symbol: R }', ['overrides-nothing runner']],
  ['define:\n  is_alone: not any(friend)', ['overrides-nothing is_alone']],
  [inRegion('cells where it.rank <= 2'), ['not-mapped it.rank']],
  ['end:\n  bare:\n    when: not any(pieces(mover))\n    lose: mover', ['over-at-start bare']],
  ['setup: { board: 2r/3/3 }', ['over-at-start extends']],
  ['score: sum([count(friend), 2])', ['repeats-merge [count(friend), 2]']],
  ['score: count(n in [2, 2, 3], n > 1)', ['repeats-merge [2, 2, 3]']],
  ['score: sum(each(c in friend, c.file))', ['repeats-merge each(c in friend, c.file)']],
  [inRegion('north(a1)'), ['not-mapped north']],
  [`frame: rotate\n${inRegion('cells where it.file < 3')}`, ['not-mapped it.file']],
  ['pieces:\n  runner: { moves: { step: all, if: to.rank > 1 } }', ['not-mapped to.rank']],
  ['use:\n  goal: { in: cells where 3 == it.rank }', ['over-at-start extends', 'not-mapped it.rank']],
  ['amend:\n  move: { if: to.rank != 3 }', ['not-mapped to.rank']],
  ['amend:\n  move: { if: to.rank >= from.rank }', ['not-mapped to.rank']],
  ['amend:\n  move: { if: to.rank == from.rank + 1 }', ['not-mapped to.rank']],
  ['amend:\n  move: { if: to.rank - from.rank == 1 }', ['not-mapped to.rank']],
  ['end:\n  across: { when: last.to.rank == 3, win: mover }', ['not-mapped last.to.rank']],
  ['on:\n  move:\n    if: to.rank in 2..3\n    do: again', ['not-mapped to.rank']],
  [shaking('[let face = roll(die), cup = face]'), ['open-roll die']],
  [`${shaking('cup = toss()')}\ndefine:\n  toss(): [return roll(die)]`, ['open-roll die']],
  [`${shaking('keep(roll(die))')}\ndefine:\n  keep(face): cup = face`, ['open-roll die']],
])('warns of %j', async (changes, wanted) => {
  expect(await warningsOf(changes)).toEqual(wanted);
});

test.each([
  'name: Unchanged',
  'pieces:\n  guard: { moves: { step: all } }\non:\n  capture: put(guard, b2)',
  'pieces:\n  guard: { moves: { step: all } }\nuse:\n  promotion: { piece: runner, in: rank(3), to: guard }',
  'pieces:\n  guard: {}\nactions:\n  drop:\n    choose: { kind: kinds, to: empty }\n    do: put(kind, to)',
  withGuard('{ moves: {} }'),
  withGuard('{ neutral: true, symbol: G }'),
  withGuard('{ moves: { step: forward, from: rank(2), to: enemy } }'),
  `${withGuard('{ moves: { step: all, if: options.lively } }')}\noptions: { lively: { default: false } }`,
  phases('{ until: true }'),
  phases('{ turn: all }'),
  phases('{}', 'on:\n  capture: go(late)'),
  phases('{ until: true, next: if any(enemy) then opening else none }'),
  'end:\n  wiped_out: null\n  truce: { draw: true }\non:\n  capture: finish(truce)',
  'end: { wiped_out: null }\nendless: true',
  'define:\n  is_alone: inherited or is_late\n  is_late: repetitions > 2',
  'pieces:\n  runner: { moves: { slide: orthogonal } }',
  'setup: { board: 3/3/R2 }',
  'end:\n  bare:\n    when: mover != none and not any(pieces(mover))\n    lose: mover',
  'score: count(n in [1, 2, 3], n > count(friend)) + count(c in [first(friend), a1], c in edge)',
  'score: count([count(friend), 2]) + max([count(friend), 2]) + count(each(c in friend, c.file))',
  'amend:\n  move: { if: to.own_rank != 3 }',
  'amend:\n  move: { if: to.rank == 1 or to.rank == 3 }',
  'amend:\n  move: { if: abs(to.rank - from.rank) == 1 }',
  'amend:\n  move: { if: me.index == 1 or to.rank != 3 }',
  inRegion('cells where rank(it) <= 2'),
  inRegion('{ cells: cells where it.rank <= 2, absolute: true }'),
  inRegion('cells where it.file < 3'),
  inRegion('cells where it.rank % 2 == 1'),
  shaking('cup = roll(die) + roll(die)'),
  shaking('[let face = roll(die), cup = face]', ', visible: owner'),
  shaking('[let face = roll(die), { if: face == 6, then: cup = 0 }]'),
  `frame: shared\n${inRegion('cells where it.rank <= 2')}`,
  'pieces:\n  runner: { moves: { step: all, if: to.rank != from.rank } }',
  'pieces:\n  runner:\n    moves:\n      step: all\n      if: rank(to, first(seats)) > 1',
])('is silent on %j', async (changes) => {
  expect(await warningsOf(changes)).toEqual([]);
});

test.each([
  ['end:\n  hill: { when: any(friend and centre), win: me }', []],
  ['use:\n  goal: { piece: king, in: centre }', []],
  ['use:\n  resign: {}', []],
  ['topology: { rows: 6 }\nsetup: { board: 4k3/8/8/8/P7/4K3 }', ['empty-region']],
  ['topology: { rows: 6 }\nsetup: { board: 4k3/8/8/8/P7/4K3 }\nuse: { promotion: { in: rank(6) } }', []],
])('a variant of a bundled game with %j', async (changes, wanted) => {
  const { reporter } = await analyse(`extends: chess\n${changes}\n`);
  expect([reporter.diagnostics, reporter.warnings.map(({ code }) => code)]).toEqual([[], wanted]);
});

test.each([
  ['', ['drawn-too-soon']],
  ['\n  bare: { assumes: wins_only_by(checkmate) }', []],
  ['\n  bare: null', []],
])("a new way to win beside a parent's own dead position, with %j", async (changes, wanted) => {
  const parent =
    'extends: chess\nend:\n  bare: { when: count(occupied) == 2, draw: true, adjudicated: true }\n';
  const child = `extends: ./parent.yaml\nend:\n  hill: { when: any(friend and centre), win: me }${changes}\n`;
  const { reporter } = await analyse(child, { unsaved: new Map([[resolve('parent.yaml'), parent]]) });
  expect([reporter.diagnostics, reporter.warnings.map(({ code }) => code)]).toEqual([[], wanted]);
});
