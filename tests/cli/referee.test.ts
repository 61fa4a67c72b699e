import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { simulate, simulateAsync } from '../../exports/referee.js';
import { lineOf, race } from '../referee/specs.js';
import { CLI, workspace, type Run } from './workspace.js';

const FAULTY = race({ range: '0..params.most', choose: '1..3', more: 'params: { most: 20 }' });

test('a run in shards merges to the report of a whole run, and one broken spec stops no other', () => {
  const space = workspace({ 'games/a.yaml': FAULTY, 'games/b.yaml': race({ ends: 'totl > 1' }) });
  const run = (...args: string[]): Run =>
    space.rulewright('referee', 'games', '--set', 'most=11', '--json', ...args);
  const whole = run('--junit', 'out/junit.xml', '--github');
  expect(whole.status).toBe(1);
  const [a, b] = JSON.parse(whole.stdout).specs;
  expect(a.report.problems).toMatchObject([
    { kind: 'range', command: expect.stringContaining('--set most=11') },
  ]);
  expect(b).toMatchObject({ ok: false, diagnostics: [{}, { code: 'unknown-name' }] });
  expect(whole.stderr).toContain(`::error file=games/a.yaml,line=${lineOf(FAULTY, 'total += n')},`);
  expect(space.read('out/junit.xml')).toContain('tests="3" failures="3"');

  space.write({ '1.json': run('--shard', '1/2').stdout, '2.json': run('--shard', '2/2').stdout });
  const merged = space.rulewright('referee', '--merge', '2.json', '1.json', '--json');
  expect(merged).toMatchObject({ status: 1, stdout: whole.stdout });
  const twice = space.rulewright('referee', '--merge', '1.json', '1.json');
  expect(twice).toMatchObject({ status: 2, stderr: expect.stringContaining('given twice') });
});

test('Ctrl-C prints what was found so far', async () => {
  const space = workspace({
    'a.yaml': race({ ends: 'total == 0' }),
    'b.yaml': `endless: true\n${race({ choose: '0..0' })}`,
  });
  const args = ['referee', 'a.yaml', 'b.yaml', '--workers', '1', '--max-moves', '1000000000'];
  const child = spawn(process.execPath, [CLI, ...args], { cwd: space.folder, env: space.env });
  let output = '';
  child.stdout.on('data', (data) => (output += data)).once('data', () => child.kill('SIGINT'));
  const [status] = await once(child, 'close');
  expect(status).toBe(130);
  expect(output).toMatch(/^a: ok, 20 games[^]*1 of 2 specs passed/);
});

test('two workers give the report of one thread', async () => {
  const options = { games: 200, set: { most: '11' } };
  const { summary, ...report } = await simulateAsync(FAULTY, { ...options, workers: 2 });
  expect(report).toEqual(await simulate(FAULTY, options));
  expect(summary).toContain('range: total would be 12');
});

test('a worker that hangs is ended, here in a plugin', async () => {
  const space = workspace({ 'hang.mjs': 'for (;;);' });
  const report = await simulateAsync(race(), { plugins: [space.path('hang.mjs')], timeLimitMs: 300 });
  expect(report).toMatchObject({ ok: false, complete: false, cutShort: 'time-limit', games: 0 });
  expect(report.summary).toContain('time limit');
});
