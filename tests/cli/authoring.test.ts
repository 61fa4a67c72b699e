import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { BROKEN_HEAP, HEAP } from './samples.js';
import { workspace } from './workspace.js';

test('list shows the games and no modules', () => {
  const space = workspace();
  expect(space.rulewright('list').stdout).toMatch(/^chess +Chess +chess$/m);
  const games = JSON.parse(space.rulewright('list', '--json').stdout) as { id: string; family: string }[];
  expect(games.map(({ id }) => id)).toContain('go-9');
  expect(games.map(({ family }) => family)).not.toContain('lib');
});

test('expand prints YAML with the parent merged in', () => {
  const space = workspace({ 'heap.yaml': HEAP, 'big.yaml': 'extends: ./heap.yaml\nparams: { size: 9 }' });
  const expanded: unknown = parse(space.rulewright('expand', 'big.yaml').stdout);
  expect(expanded).toMatchObject({
    name: 'Heap',
    params: { size: 9 },
    actions: { take: { do: 'taken += n' } },
  });
  expect(expanded).not.toHaveProperty('extends');
});

test('expand prints the kernel form before and after the optimiser', () => {
  const space = workspace();
  const plain = space.rulewright('expand', 'chess', '--kernel');
  const optimised = space.rulewright('expand', 'chess', '--kernel', '--optimised');
  expect([plain.status, optimised.status]).toEqual([0, 0]);
  expect(plain.stdout).toContain('knight');
  expect(optimised.stdout).not.toBe(plain.stdout);
});

test('expand refuses a spec with errors', () => {
  const { status, stdout } = workspace({ 'heap.yaml': BROKEN_HEAP }).rulewright(
    'expand',
    'heap.yaml',
    '--kernel',
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
});
