import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Reporter } from '../../compiler/diagnostics/index.js';
import { CompileError, load } from '../../exports/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { runExamples } from '../../referee/examples/index.js';
import {
  simulate,
  summarize,
  validate,
  type Problem,
  type Report,
  type SimulateSettings,
} from '../../exports/referee.js';
import { Engine } from '../../referee/play/engine.js';
import { planOf } from '../../referee/play/settings.js';
import { ticketsUntil } from '../../referee/pool/tickets.js';
import { playGames } from '../../referee/run.js';
import { subjectOfSpec } from '../../referee/subject.js';
import { loadBundled } from '../specs/table.js';
import { lineOf, race, secretive } from './specs.js';
import { plainGame } from '../../compiler/runnable.js';

async function onlyProblem(spec: string, options?: SimulateSettings): Promise<Problem> {
  const report = await simulate(spec, { path: 'my.yaml', games: 10, ...options });
  expect(report.ok).toBe(false);
  expect(report.problems).toHaveLength(1);
  return report.problems[0];
}

const TICK = 'tick:\n  do: clock += 1\n';

describe('a fault in a spec is found, and blamed on its line', () => {
  test('an ending that `turn_start` makes true, and play goes past', async () => {
    const spec = `seats: 2
topology: { type: tableau }
state: { clock: { range: 0..9 } }
actions: { wait: {} }
on: { turn_start: clock += 1 }
end: { late: { when: clock >= 1, draw: true } }`;
    const { kind, message } = await onlyProblem(spec, { games: 1, deep: true });
    expect(kind).toBe('position-string');
    expect(message).toContain('the ending "late" holds there');
  });

  test('a broken range, by the shortest way, as an example that fails until it is mended', async () => {
    const spec = race({ choose: '1..3' });
    const problem = await onlyProblem(spec, { games: 20 });
    expect(problem).toMatchObject({
      kind: 'range',
      blame: { rule: 'actions.add', file: 'my.yaml', line: lineOf(spec, 'total += n') },
      moves: ['add 3', 'add 3', 'add 3', 'add 3'],
      move: 4,
      seat: 1,
      phase: 'play',
      action: 'add',
      args: { n: 3 },
      picture: 'total: 9\nto act: ben',
      command: `rulewright referee my.yaml --seed 1 --game ${problem.game}`,
    });
    expect(problem.count).toBeGreaterThan(1);
    expect(await onlyProblem(spec, { game: problem.game })).toEqual({ ...problem, count: 1 });

    const more = `examples:\n${problem.example?.replace(/^/gm, '  ')}`;
    const pasted = await analyse(race({ choose: '1..3', more }));
    const reporter = new Reporter();
    expect(runExamples(pasted.spec!, plainGame(pasted.program!), reporter)).toEqual({ passed: 0, failed: 1 });
    expect(reporter.diagnostics[0].message).toContain('outside its range');
  });

  test('a broken invariant, with the action that broke it', async () => {
    const spec = race({ more: 'invariants:\n  never_five: total != 5' });
    const problem = await onlyProblem(spec);
    expect(problem).toMatchObject({
      kind: 'invariant',
      move: 3,
      blame: { rule: 'invariants.never_five', line: lineOf(spec, 'never_five') },
      cause: { rule: 'actions.add', line: lineOf(spec, 'add:') },
    });
    expect(problem.picture).toContain('total: 5');
  });

  test('a stuck game, in which a free action is no way out', async () => {
    const spec = race({ more: '    if: total < 4\n  chat: { free: true }' });
    expect(await onlyProblem(spec)).toMatchObject({
      kind: 'stuck',
      moves: ['add 2', 'add 2'],
      blame: { rule: 'end', line: lineOf(spec, 'end:') },
    });
  });

  test('a rule that runs away', async () => {
    const spec = race({
      more: '  spin:\n    if: total == 2\n    do:\n      - while: total == 2\n        do: total = 2',
    });
    expect(await onlyProblem(spec, { games: 2, botMode: 'random', seed: 2 })).toMatchObject({
      kind: 'runaway',
      moves: ['add 2', 'spin'],
      blame: { rule: 'actions.spin', line: lineOf(spec, 'while') },
    });
  });

  test('a game that never ends, unless the spec says that it may', async () => {
    const spec = race({ choose: '0..0' });
    expect(await onlyProblem(spec, { maxMoves: 30, games: 2 })).toMatchObject({
      kind: 'too-long',
      move: 30,
      count: 2,
    });
    const report = await simulate(`endless: true\n${spec}`, { maxMoves: 30, games: 2 });
    expect(report).toMatchObject({ ok: true, endless: 2, moves: 60 });
    expect(summarize(report)).toContain('note: 2 games passed 30 moves');
  });

  test('two actions with one text', async () => {
    const spec = race({ more: '  take:\n    as: add\n    choose: { m: 1..1 }\n    do: total = 0' });
    expect(await onlyProblem(spec)).toMatchObject({ kind: 'duplicate-action', move: 0, action: 'add' });
  });

  test('an action that an omitted argument hides', async () => {
    const spec = race({
      more: '  take:\n    choose: { n: { from: 1..2, omitted: true } }\n    do: total = n',
    });
    expect(await onlyProblem(spec)).toMatchObject({
      kind: 'duplicate-action',
      blame: { rule: 'actions.take', line: lineOf(spec, 'take:') },
    });
  });

  test.each([
    ['its actions', 'one', `${TICK}peek:\n  if: secret[rival] > 1\n  do: clock += 1`, 'peek:'],
    ['who is waited for', 'all', 'claim:\n  if: me == ada or secret[me] > 1\n  do: clock += 1', 'claim:'],
  ])('a secret that leaks through %s', async (channel, turn, actions, rule) => {
    const spec = secretive(actions, turn);
    const problem = await onlyProblem(spec);
    expect(problem).toMatchObject({ kind: 'leak', blame: { line: lineOf(spec, rule) } });
    expect(problem.message).toContain(channel);
  });

  test('a secret that only its owner acts on is no leak', async () => {
    const report = await simulate(secretive(`${TICK}boast:\n  if: secret[me] > 1\n  do: clock += 2`));
    expect(report.problems).toEqual([]);
  });

  test('a loaded game is played at once, and so is one that is wrapped to hide a legal action', async () => {
    const game = await loadBundled('tic-tac-toe');
    expect(simulate(game, { games: 2 }).ok).toBe(true);
    const actions: typeof game.actions = (state, request) =>
      game.actions(state, request).filter(({ args }) => args.to !== 'c3');
    const { problems } = simulate({ ...game, actions, positionOf: undefined }, { games: 2 });
    expect(problems[0]).toMatchObject({ kind: 'unlisted-action-accepted', args: { to: 'c3' } });
  });

  test('an engine that disagrees with the plain evaluator', async () => {
    const subject = await subjectOfSpec(race(), {}, true);
    const run = (engine: Engine): Report =>
      playGames({ ...subject, engine }, planOf({ deep: true }), ticketsUntil(2, Infinity));
    expect(run(subject.engine)).toMatchObject({ games: 2, problems: [] });
    const [problem] = run(new Engine(await load(race({ ends: 'total >= 4' })))).problems;
    expect(problem).toMatchObject({
      kind: 'disagreement',
      moves: ['add 2', 'add 2'],
      blame: { rule: 'actions.add' },
    });
  });
});

describe('coverage', () => {
  const spec = `name: Walk
seats: [ada, ben]
topology: { type: grid, rows: 4, cols: 2 }
pieces:
  walker:
    symbol: W
    moves:
      onward: { step: forward }
      vault: { leap: [0, 3], from: rank(2) }
      fall: { step: backward, from: rank(4) }
setup:
  board: |
    .w
    ..
    ..
    W.
state:
  probes: { range: 0..9 }
actions:
  move:
    ensure: probes >= 0
  blocked:
    do: emit(tried)
    ensure: probes > 0
on:
  tried: probes = 0
  stepped: { event: move, do: probes = 0 }
  stepped_back: { event: move, if: piece != walker, do: probes = 1 }
phases:
  opening: { until: true, next: middle }
  unused: { enter: probes = 1 }
  middle: { until: probes > 5 }
end:
  home:
    when: last.to in rank(1)
    win: mover
  tired:
    when: probes > 5
    draw: true
examples:
  falling_back:
    position: W1/2/1w/2 ada
    moves: a4 a3
    expect: { over: false }
`;

  test('tells play from examples, and counts nothing that only look-ahead runs', async () => {
    const report = await simulate(spec, { path: 'walk.yaml' });
    expect(report.problems).toEqual([]);
    const fired = (how: string): unknown[] =>
      report.coverage.filter((rule) => rule.fired === how).map(({ rule, line }) => [rule, line]);
    expect(fired('examples')).toEqual([['pieces.walker.moves.fall', lineOf(spec, 'fall:')]]);
    expect(fired('never')).toEqual([
      ['pieces.walker.moves.vault', lineOf(spec, 'vault:')],
      ['actions.blocked', lineOf(spec, 'blocked:')],
      ['on.tried', lineOf(spec, '  tried:')],
      ['on.stepped_back', lineOf(spec, 'stepped_back:')],
      ['phases.unused', lineOf(spec, 'unused:')],
      ['end.tired', lineOf(spec, 'tired:')],
    ]);
    expect(summarize(report)).toContain(`end.tired (walk.yaml:${lineOf(spec, 'tired:')})`);
  });

  test("leaves out a module's rule that its parameters switch off", async () => {
    const folder = mkdtempSync(join(tmpdir(), 'rulewright-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const module = `about: Extras.
params: { lit: { about: Whether they apply., type: boolean } }
state: { glow: { range: 0..1 } }
actions: { shine: { if: params.lit }, dim: { if: glow == 1 } }
on: { flare: { event: turn_end, if: params.lit, do: glow = 1 } }
end: { dazzled: { when: glow == 1 and params.lit, draw: true } }`;
    writeFileSync(join(folder, 'extras.yaml'), module);
    const using = race({ more: 'use: { extras: { module: ./extras.yaml, lit: false } }' });
    const { coverage } = await simulate(using, { path: join(folder, 'race.yaml'), games: 1 });
    expect(coverage.filter(({ fired }) => fired === 'never')).toMatchObject([
      { rule: 'actions.dim', module: 'extras' },
    ]);
  });

  test('leaves the states of a game as they are without it', async () => {
    const games = [(await subjectOfSpec(spec, {}, false)).engine.module, await load(spec)];
    const [instrumented, shipped] = games.map((game) =>
      game.resolve(game.create(['a', 'b'], 1), { 0: { name: 'move', args: { from: 'a1', to: 'a2' } } }),
    );
    expect(instrumented).toEqual(shipped);
  });
});

describe('validate', () => {
  test('passes a sound spec, and says what is wrong with another', async () => {
    await expect(validate(race(), { requireActions: true })).resolves.toBeUndefined();
    await expect(validate(race({ range: '0..3' }))).rejects.toThrow(/outside its range[^]*actions\.add/);
    await expect(validate(race({ ends: 'totl > 1' }))).rejects.toThrow(CompileError);
  });

  test('asks for an action only if told to', async () => {
    const game = await load(race({ ends: 'total == 0' }));
    expect(() => validate(game)).not.toThrow();
    expect(() => validate(game, { requireActions: true })).toThrow('no seat has an action');
  });
});
