import { expect, test } from 'vitest';
import { workspace } from './workspace.js';

const RUN = [
  'balance',
  'kalah',
  '--bots',
  'random,greedy',
  '--games',
  '12',
  '--skill-games',
  '0',
  '--sweep',
  'seeds=1,2',
  '--json',
];

test('balance sweeps an option, and its shards merge to the whole run', () => {
  const space = workspace();
  const whole = space.rulewright(...RUN, '--html', 'out/report.html', '--csv', 'out/report.csv').stdout;
  expect(JSON.parse(whole).runs.map(({ label, options }) => [label, options.seeds])).toEqual([
    ['seeds=1', 1],
    ['seeds=2', 2],
  ]);
  expect(space.read('out/report.html')).toMatch(
    /Where actions end<\/h3><figure><figcaption>[^<]+<\/figcaption><svg/,
  );
  expect(space.read('out/report.csv')).toContain('seeds=2,Results,south wins,');

  for (const shard of [1, 2])
    space.write({
      [`${shard}.json`]: space.rulewright(...RUN, '--shard', `${shard}/2`, '--workers', '1').stdout,
    });
  expect(space.rulewright('balance', '--merge', '2.json', '1.json', '--json').stdout).toBe(whole);
});

test('balance --tune finds the head start that evens a race, and prints the edit', () => {
  const space = workspace();
  // The second seat's die is 2 higher on each of three throws, which a head start of 6 makes up for.
  const spec = `seats: [slow, quick]
topology: { type: tableau }
options:
  lead: { default: 1, range: 0..20 }
dice: { die: { faces: 1..6 } }
state: { gone: { per: seat, range: 0..99 }, throws: { range: 0..6 } }
actions:
  run: { do: ['gone[me] += roll(die) + 2 * me.index', throws += 1] }
score: gone[me] + (if me == slow then options.lead else 0)
end: { home: { when: throws == 6, win: highest score } }
`;
  space.write({ 'race.yaml': spec });
  const { stdout } = space.rulewright('balance', 'race.yaml', '--tune', 'lead=0..15', '--games', '100');
  expect(stdout).toContain('The fairest value of lead is 6.');
  expect(stdout).toContain(
    'race.yaml:4\n-  lead: { default: 1, range: 0..20 }\n+  lead: { default: 6, range: 0..20 }',
  );
  expect(space.rulewright('balance', 'race.yaml', '--tune', 'leed=0..15')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean `lead`'),
  });
});

test('solve prints a value, and refuses a game of chance as wrong usage', () => {
  const space = workspace();
  const { stdout } = space.rulewright('solve', 'tic-tac-toe', '--moves', 'b2; b1', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ solved: true, value: [1, -1], winIn: 3 });
  expect(space.rulewright('solve', 'pig')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has chance'),
  });
});
