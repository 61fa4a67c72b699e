import { expect, test } from 'vitest';
import { HEAP } from './samples.js';
import { workspace, type Run } from './workspace.js';

/** Each turn is two takes, so 1 then 2 and 2 then 1 are two routes to one position. */
const TWO_TAKES = HEAP.replace('state:\n', 'state:\n  begun: { type: boolean, lasts: turn }\n').replace(
  'do: taken += n',
  'do: [taken += n, { if: not begun, then: [begun = true, again] }]',
);

function perft(...args: string[]): Run {
  return workspace({ 'heap.yaml': HEAP, 'two.yaml': TWO_TAKES }).rulewright('perft', ...args);
}

test('prints a line for each depth', () => {
  expect(perft('heap.yaml', '3').stdout).toBe('depth 1: 2\ndepth 2: 4\ndepth 3: 7\n');
});

test.each([
  [
    ['heap.yaml', '2', '--moves', 'take 2; take 1'],
    [2, 1],
  ],
  [
    ['heap.yaml', '2', '--option', 'most=3', '--set', 'size=4'],
    [3, 6],
  ],
  [['two.yaml', '1', '--turns'], [4]],
  [['two.yaml', '1', '--turns', '--distinct'], [3]],
  [
    ['tic-tac-toe', '2', '--moves', 'b2'],
    [8, 56],
  ],
  // A king on the edge, with nothing near it, has five moves.
  [['chess', '1', '--position', '8/7k/8/8/8/8/8/KR6 b - - 0 1'], [5]],
])('%j', (args, counts) => {
  expect(JSON.parse(perft(...args, '--json').stdout)).toEqual({ counts });
});

test('--divide splits the last count', () => {
  expect(JSON.parse(perft('heap.yaml', '3', '--divide', '--json').stdout)).toEqual({
    counts: [2, 4, 7],
    divide: [
      { action: 'take 1', count: 4 },
      { action: 'take 2', count: 3 },
    ],
  });
});

test.each([
  ['--moves', 'take 1; take 3', 'move 2, `take 3`'],
  ['--option', 'least=1', 'no option "least"'],
  ['--position', 'nonsense', 'Cannot start the game'],
  ['--seats', '3', 'cannot seat 3'],
])('refuses %s %s', (flag, value, message) => {
  const { status, stderr } = perft('heap.yaml', '1', flag, value);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
