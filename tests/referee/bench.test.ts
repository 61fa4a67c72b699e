import type { Profiler } from 'node:inspector';
import { expect, test } from 'vitest';
import { analyse } from '../../compiler/pipeline.js';
import { costsOf } from '../../referee/profile/costs.js';
import { bench } from '../../referee/profile/index.js';
import type { State } from '../../runtime/contract.js';

const node = (id, functionName, hitCount, children = [], url = ''): Profiler.ProfileNode => ({
  id,
  callFrame: { functionName, url, scriptId: '', lineNumber: 0, columnNumber: 0 },
  hitCount,
  children,
});

test('a sample goes to the innermost rule, and once to each rule that called it', () => {
  const [outer, inner] = ['actions.act', 'define.slow'].map((rule, line) => ({ rule, file: 'a.yaml', line }));
  const nodes = [
    node(1, '(root)', 0, [2, 6, 7]),
    node(2, 'doAct', 1, [3]),
    node(3, 'slow', 2, [4]),
    node(4, 'slow', 1, [5]),
    node(5, 'write', 4, [], 'file:///runtime.js'),
    node(6, 'slow', 2, [], 'file:///runtime.js'),
    node(7, '(idle)', 50),
  ];
  const rules = new Map(Object.entries({ doAct: outer, slow: inner }));
  expect(costsOf({ nodes }, rules)).toEqual([
    { ...inner, own: 0.7, total: 0.7 },
    { ...outer, own: 0.1, total: 0.8 },
  ]);
});

const WASTEFUL = `seats: 2
topology: { type: grid, rows: 3, cols: 3 }
pieces: { mark: {} }
state: { total: { range: 0..6 } }
actions:
  place: { choose: { to: empty }, do: 'put(mark, to)' }
on:
  waste:
    event: turn_end
    do: total = sum(n in 1..50000, (n * count(empty) + total) % 11) % 7
end:
  full: { when: stuck, draw: true }
`;

test('the rule that does nearly all the work comes first, with its line', async () => {
  const { program, checked } = await analyse(WASTEFUL, { path: 'my (old) game.yaml' });
  const startsOf = (game): State[] => [game.create(['a', 'b'], 0)];
  const result = await bench(program, checked.ctx.sites, { seconds: 0.6, startsOf });
  expect(result.moves).toBe(9 * result.playouts);
  expect(result.rules[0]).toMatchObject({ rule: 'on.waste', file: 'my (old) game.yaml', line: 8 });
});
