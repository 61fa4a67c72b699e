import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bundledSpecs, printSpec } from '../../../../compiler/1-parse/compose/index.js';
import type { Spec } from '../../../../compiler/1-parse/compose/spec.js';
import { formatDiagnostic } from '../../../../compiler/diagnostics/index.js';
import type { Program } from '../../../../compiler/ir/nodes.js';
import { analyse } from '../../../../compiler/pipeline.js';
import { project } from './project.js';
import { plainGame } from '../../../../compiler/runnable.js';

async function sound(text: string, path: string): Promise<{ spec: Spec; program: Program }> {
  const { spec, program, reporter } = await analyse(text, { path });
  expect(reporter.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n')).toBe('');
  return { spec: spec as Spec, program: program as Program };
}

/** Every position and choice of actions along one line of play, and then its outcome. */
function transcript(program: Program): unknown[] {
  const game = plainGame(program);
  const names = Array.from({ length: game.seatsFor({})[0] }, (_, seat) => `player ${seat}`);
  let state = game.create(names, 1);
  const seen: unknown[] = [];
  for (let round = 0; round < 12 && !game.outcome(state); round++) {
    const offers = names.map((_, playerId) =>
      game.needsInput(state, playerId) ? game.actions(state, { playerId }) : [],
    );
    // A qualified variable is renamed, as the note at the top of the expanded spec says.
    seen.push(
      game.formatPosition(state).replaceAll('.', '_'),
      offers.flat().map(game.formatAction).join('; '),
    );
    const inputs = offers.flatMap((offer, seat) =>
      offer.length > 0 ? [[seat, offer[(round * 7919) % offer.length]]] : [],
    );
    state = game.resolve(state, Object.fromEntries(inputs));
  }
  return [...seen, game.outcome(state)];
}

async function expectSameGame(text: string, path: string): Promise<string> {
  const original = await sound(text, path);
  const expanded = printSpec(original.spec);
  expect(parse(expanded)).not.toHaveProperty('extends');
  expect(parse(expanded)).not.toHaveProperty('use');
  expect(transcript((await sound(expanded, path)).program)).toEqual(transcript(original.program));
  return expanded;
}

/** The plain evaluator is slow, so games with unlike modules stand for all. */
const SUBJECTS = [
  'atomic',
  'minishogi',
  'kalah',
  'go-9',
  'english-draughts',
  'kuhn-poker',
  'royal-game-of-ur',
];

test.each(bundledSpecs().filter(({ id }) => SUBJECTS.includes(id)))(
  '$id expands to the same game',
  async ({ path }) => {
    expect(await expectSameGame(readFileSync(path, 'utf8'), path)).not.toMatch(/^#/);
  },
);

const GAME = `
seats: [white, black]
topology: { type: grid, rows: 3, cols: 3 }
pieces: { stone: { symbol: S } }
actions:
  place:
    choose: { to: allowed }
    do: put(stone, to)
end: { full: { when: stuck, win: highest score } }
`;

test('framed cells, given values, fallbacks and overrides survive', async () => {
  const path = project({
    'rule.yaml': `
params:
  banned: { type: set of cell }
  worth: { type: number, given: { spot: cell } }
fallbacks: { bonus: 1 }
define:
  allowed: empty - banned
  points: bonus + sum(spot in friend, worth) + sum(worth in 1..2, worth)`,
  });
  const text = `${GAME}
use:
  rule:
    module: ./rule.yaml
    banned: [a1, b1]
    worth: if spot == cell('c3') then 10 else spot.rank
define:
  rule.points: inherited * 2
score: rule.points`;
  expect(await expectSameGame(text, path)).toContain('inherited_points');
});

test('a module that is used twice has its names told apart, with a note', async () => {
  const path = project({
    'rule.yaml': `
params: { gain: { type: number } }
state: { tally: { per: seat, range: 0..99 } }
on:
  put: tally[seat] += gain`,
  });
  const text = `${GAME}
use:
  one: { module: ./rule.yaml, gain: 1 }
  two: { module: ./rule.yaml, gain: 10 }
define: { allowed: empty }
score: two.tally[me] - one.tally[me]`;
  expect(await expectSameGame(text, path)).toContain('# `one.tally` is now `one_tally`.');
});
