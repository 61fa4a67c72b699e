import { expect, test } from 'vitest';
import { diff, type Diff } from '../../referee/diff/index.js';
import { gameOf } from '../match/ledger/wager.js';

const RACE = `
name: Race
seats: [hare, tortoise]
topology: { type: tableau }
options:
  goal: { default: 30, values: [30, 40] }
state:
  total: { range: 0..99 }
actions:
  add:
    choose: { step: 1..3 }
    do: total += step
end:
  there:
    when: total >= options.goal
    win: mover
`;
const race = await gameOf(RACE);

async function diffAfter(from: string, to: string, more = '', rules?: number): Promise<Diff> {
  return diff(race, await gameOf(RACE.replace(from, to) + more), { games: 10, seed: 1, breadth: 100, rules });
}

test('a difference near the start is found by a shortest game', async () => {
  const { witness } = await diffAfter('1..3', '1..3 where total + it != 7');
  expect(witness?.moves).toHaveLength(2);
  expect(witness?.differences).toMatchObject([{ what: 'the actions of hare', after: 'no others' }]);
});

test('a late one is found by random games, under other options too', async () => {
  const { witness } = await diffAfter('win: mover', 'win: if options.goal == 40 then me else mover');
  expect(witness).toMatchObject({ options: { goal: 40 }, differences: [{ what: 'the result' }] });
  const steps = witness?.moves.map(({ action }) => Number(action.slice(-1))) ?? [];
  expect(steps.reduce((sum, step) => sum + step, 0)).toBeGreaterThanOrEqual(40);
  expect(witness?.picture).toContain(`total: ${steps.slice(0, -1).reduce((sum, step) => sum + step, 0)}`);
});

test('a guarded change differs at the latest revision, and not at the old one', async () => {
  const change = ['total += step', 'total += if rules < 2 then step else 2', 'revision: 2\n'] as const;
  expect((await diffAfter(...change)).witness?.differences).toEqual([
    { what: 'state.total', before: '1', after: '2' },
  ]);
  expect(await diffAfter(...change, 1)).toMatchObject({ witness: null, games: 10, depth: 3 });
});

test('a fault in one version is a difference', async () => {
  const { witness } = await diffAfter('0..99', '0..2');
  expect(witness?.moves).toEqual([{ seat: 0, action: 'add 3' }]);
  expect(witness?.differences[0].after).toContain('total');
});
