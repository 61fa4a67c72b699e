import { expect, test } from 'vitest';
import { BROKEN_HEAP } from './samples.js';
import { CLI, workspace } from './workspace.js';

const ESCAPE = '\u001b';

test.each(['check', 'build', 'perft', 'list', 'expand'])('%s has --help and --json', (command) => {
  const { status, stdout } = workspace().rulewright(command, '--help');
  expect(stdout).toContain('--json');
  expect(status).toBe(0);
});

test.each([
  ['chek', 'Did you mean check?'],
  ['check', 'missing required argument'],
  ['check chss', 'Did you mean `chess`?'],
  ['check mine', 'Did you mean `mine.yaml`?'],
  ['check empty', 'holds no game'],
  ['check chess --set size', 'name=value'],
  ['build chess --watch --check', 'cannot be used with'],
  ['perft chess 1.5', 'whole number'],
  ['referee chess --bots random', 'Did you mean --bot-mode?'],
  ['perft . 1', 'holds 2 games'],
])('`%s` is wrong usage', (line, message) => {
  const space = workspace({ 'mine.yaml': 'name: A', 'other.yaml': 'name: B', 'empty/notes.txt': '' });
  const { status, stdout, stderr } = space.rulewright(...line.split(' '));
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
});

test('control characters in arguments and file names are escaped', () => {
  const space = workspace({ [`a${ESCAPE}[2J.yaml`]: BROKEN_HEAP });
  for (const args of [['check', '.'], ['check', `b${ESCAPE}`], [`--${ESCAPE}`]]) {
    const { stdout, stderr } = space.rulewright(...args);
    expect(stdout + stderr).not.toContain(ESCAPE);
    expect(stderr).toContain('\\u001B');
  }
});

test('NO_COLOR wins over FORCE_COLOR', () => {
  const space = workspace({ 'heap.yaml': BROKEN_HEAP });
  const stderrWith = (env: Record<string, string>): string => {
    Object.assign(space.env, env);
    return space.run(process.execPath, CLI, 'check', 'heap.yaml').stderr;
  };
  expect(stderrWith({ NO_COLOR: '', FORCE_COLOR: '1' })).toContain(ESCAPE);
  expect(stderrWith({ NO_COLOR: '1' })).not.toContain(ESCAPE);
});
