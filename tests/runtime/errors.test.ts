import { expect, test } from 'vitest';
import { analyse } from '../../compiler/pipeline.js';
import { load } from '../../exports/index.js';
import { parseSite } from '../../runtime/errors.js';
import { skirmish } from './fixtures/skirmish.js';

function thrownBy(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

const FAULTY = `seats: 2
topology: { type: tableau }
state: { total: { range: 0..3 } }
endless: true
actions:
  overflow: { do: total += 4 }
  divide: { do: total = 3 % total }
  spin: { do: { while: total == 0, do: total = 0 } }
`;

test.each([
  ['overflow', 'out-of-range', 6],
  ['divide', 'division-by-zero', 7],
  ['spin', 'runaway', 8],
])('the rule %s fails with the code %s and its line', async (name, code, line) => {
  const game = await load(FAULTY, { path: 'faulty.yaml' });
  const error = thrownBy(() => game.resolve(game.create(['a', 'b'], 1), { 0: { name, args: {} } }));
  expect(error).toMatchObject({ code, location: { rule: `actions.${name}`, file: 'faulty.yaml', line } });
});

test('a search for prefer that runs away stops the compiler at its line', async () => {
  const everyOrder = `name: Every order
seats: 2
topology: { type: grid, rows: 4, cols: 4 }
pieces: { stone: {} }
actions:
  fill:
    choose: { to: empty }
    do: ['put(stone, to)', again]
    prefer: luck
state: { luck: { range: 0..1 } }
end: { full: { when: stuck, draw: true } }
`;
  const { reporter } = await analyse(everyOrder, { path: 'orders.yaml' });
  expect(reporter.diagnostics).toMatchObject([
    { message: expect.stringContaining('"prefer" tried'), line: 9 },
  ]);
});

test.each([
  ['actions.sow (my (new) game.yaml:12)', { rule: 'actions.sow', file: 'my (new) game.yaml', line: 12 }],
  ['end.full (C:/games/a.yaml:3)', { rule: 'end.full', file: 'C:/games/a.yaml', line: 3 }],
  ['define.f (x)', { rule: 'define.f (x)' }],
  ['chance', { rule: 'chance' }],
])('the site %s is read', (site, location) => {
  expect(parseSite(site)).toEqual(location);
});

test('refused inputs and bad arguments say why by a code', () => {
  const game = skirmish();
  const state = game.create(['a', 'b'], 1);
  const over = game.resolve(state, { 0: { name: 'resign', args: {} } });
  const cases: [string, () => unknown][] = [
    ['refused', () => game.resolve(state, { 0: { name: 'fly', args: {} } })],
    ['missing-input', () => game.resolve(state, {})],
    ['malformed', () => game.resolve(state, { 7: { name: 'resign', args: {} } })],
    ['ambiguous', () => game.parseAction(state, 0, 'drop a2')],
    ['game-over', () => game.resolve(over, {})],
    ['bad-setting', () => game.create(['a', 'b'], 1, 1, { patience: 99 })],
    ['bad-seat', () => game.view(state, 5)],
    ['bad-position', () => game.parsePosition('3/3')],
  ];
  for (const [code, work] of cases) expect(thrownBy(work)).toMatchObject({ code });
  const damaged = { ...state, board: { ...state.board, a1: { kind: 'ghost', owner: 0 } } };
  expect(thrownBy(() => game.view(damaged, 0))).toMatchObject({ code: 'bad-state', path: 'board.a1.kind' });
});
