import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, workspace } from './workspace.js';

const RACE = `
name: Race
seats: [hare, tortoise]
topology: { type: tableau }
state:
  total: { range: 0..99 }
actions:
  add:
    choose: { step: 1..3 }
    do: total += step
end:
  there:
    when: total >= 8
    win: mover
voice:
  add: '{seat} runs on to {total}.'
`;

test('a move with a warning is played only once it is confirmed', () => {
  const warned = RACE.replace(
    '+= step',
    '+= step\n    warn: { if: step == 1, reason: That is a short step. }',
  );
  const space = workspace({ 'race.yaml': warned });
  const { stdout } = spawnSync(process.execPath, [CLI, 'play', 'race.yaml', '--bots', 'human,human'], {
    cwd: space.folder,
    input: '1\n\n3\n1\nwhat\ny\n1\n',
    encoding: 'utf8',
  });
  expect(stdout).toContain('That is a short step.\nPlay add 1 anyway? [y/N]');
  expect(stdout.match(/\w+ runs on to \d/g)).toEqual(['Hare runs on to 3', 'Tortoise runs on to 4']);
});

test('a game is typed, resumed, replayed, and gated through a change of rule', () => {
  const space = workspace({ 'race.yaml': RACE });
  const play = ['play', 'race.yaml', '--ledger', 'games/one.jsonl'];
  const typed = spawnSync(process.execPath, [CLI, ...play, '--bots', 'human,human'], {
    cwd: space.folder,
    input: '3\n7\nadd 2\n',
    encoding: 'utf8',
  });
  expect(typed.stdout).toMatch(/Hare runs on to 3\.[^]*cannot play "7"[^]*Tortoise runs on to 5\./);

  space.write({ 'games/one.jsonl': `${space.read('games/one.jsonl')}{"kind":"in` });
  const resumed = space.rulewright(...play, '--bots', 'random');
  expect(resumed).toMatchObject({ status: 0, stderr: expect.stringContaining('Line 6 is torn') as string });
  expect(space.rulewright('replay', 'games').stdout).toMatch(
    /runs on to 5[^]*facts: [^]*1 game begun, 1 finished/,
  );

  space.write({ 'race.yaml': RACE.replace('+= step', '+= max(step, 3)') });
  const changed = space.rulewright('gate', 'games');
  expect(changed.status).toBe(1);
  expect(changed.stdout).toMatch(
    /DIFFERS games.one.jsonl \(round 1, line 5\)\s+After "add 2", the variable total/,
  );

  const guarded = RACE.replace('+= step', '+= if rules < 2 then step else 3').replace('runs on', 'dashes');
  space.write({ 'next.yaml': `${guarded}revision: 2\n` });
  expect(space.rulewright('gate', 'games', '--spec', 'next.yaml')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^SAME/) as string,
  });
});

test('play makes a new seed, and no command prints it until the game is over', () => {
  const space = workspace({});
  const play = ['play', 'pig', '--bots', 'random', '--ledger', 'pig.jsonl'];
  const unfinished = [
    [...play, '--max-moves', '2', '--json'],
    [...play, '--max-moves', '2'],
    ['replay', 'pig.jsonl'],
    ['replay', 'pig.jsonl', '--json'],
    ['gate', 'pig.jsonl', '--json'],
  ].map((args) => space.rulewright(...args));
  const { seed } = JSON.parse(space.read('pig.jsonl').split('\n')[0]);
  expect(seed).toMatch(/^s[0-9a-f]{32}$/);
  for (const { status, stdout, stderr } of unfinished)
    expect([status, (stdout + stderr).includes(seed)]).toEqual([0, false]);
  expect(JSON.parse(space.rulewright(...play, '--json').stdout)).toMatchObject({ over: true, seed });
});
