import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { analyse } from '../../../compiler/pipeline.js';
import { runExamples } from '../../../referee/examples/index.js';
import { solve } from '../../../bots/solver/index.js';
import { generatorFromSeed, quickIndex } from '../../../runtime/random.js';
import { loadBundled, play, PLAYERS } from '../../specs/table.js';
import { runnable } from '../../../compiler/runnable.js';

const SMALL = { megabytes: 8 };
const lineOf = (solution) => solution.line.map(({ action }) => action);

/** Plain minimax over the pure API: the first seat's result, and the plies to the end if the game is decisive. */
function minimax(game, state) {
  const outcome = game.outcome(state);
  if (outcome)
    return { value: outcome.winners.length === 0 ? 0 : outcome.winners[0] === 0 ? 1 : -1, plies: 0 };
  const sign = state.turn === 0 ? 1 : -1;
  const merit = ({ value, plies }) => sign * value * (100 - plies);
  const best = game
    .actions(state, { playerId: state.turn })
    .map((action) => minimax(game, game.resolve(state, { [state.turn]: action })))
    .reduce((a, b) => (merit(b) > merit(a) ? b : a));
  return { value: best.value, plies: best.plies + 1 };
}

describe('two seats', () => {
  it('draws tic-tac-toe, by a line that ends in that draw', async () => {
    const game = await loadBundled('tic-tac-toe');
    const start = game.create(PLAYERS, 1);
    const solution = solve(game, start, SMALL);
    expect(solution).toMatchObject({ solved: true, value: [0, 0] });
    expect(game.outcome(play(game, start, lineOf(solution))).winners).toEqual([]);
  });

  it('agrees with plain minimax on the value and the length of a win', async () => {
    const game = await loadBundled('tic-tac-toe');
    const generator = generatorFromSeed(1);
    for (let sample = 0; sample < 30; sample++) {
      let state = game.create(PLAYERS, 1);
      while (state.round < 3 + (sample % 2)) {
        const actions = game.actions(state, { playerId: state.turn });
        state = game.resolve(state, { [state.turn]: actions[quickIndex(generator, actions.length)] });
      }
      const { value, plies } = minimax(game, state);
      const solution = solve(game, state, { megabytes: 1 });
      expect(solution.value[0]).toBe(value);
      expect(solution.line).toHaveLength(plies);
    }
  });

  // Margins from Geoffrey Irving's solver (girving/kalah, commit 0a0c0070).
  it.each([
    [4, [2, 6, 8]],
    [6, [2, 10]],
  ])('gives the published margins of Kalah with %i pits', async (pits, margins) => {
    const path = 'specs/mancala/kalah.yaml';
    const game = await load(readFileSync(path, 'utf8'), { path, set: { pits: String(pits) } });
    margins.forEach((margin, i) => {
      const start = game.create(PLAYERS, 1, 1, { seeds: i + 1, empty_capture: true });
      const solution = solve(game, start, { margin: true, megabytes: 32 });
      expect(solution).toMatchObject({ solved: true, value: [1, -1], margin });
      const { scores } = game.outcome(play(game, start, lineOf(solution)));
      expect(scores[0] - scores[1]).toBe(margin);
    });
  });

  it('finds a mate in two', async () => {
    const game = await loadBundled('chess');
    const state = game.parsePosition('r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 1');
    const solution = solve(game, state, SMALL);
    expect(solution).toMatchObject({ value: [1, -1], winIn: 2 });
    expect(lineOf(solution)).toEqual(['move d5 f6', 'move g7 f6', 'move c4 f7']);
  });

  it('counts the clock of the fifty-move rule', async () => {
    const game = await loadBundled('chess');
    const at = (clock) => solve(game, game.parsePosition(`k7/8/2K5/8/8/8/8/7R w - - ${clock} 80`), SMALL);
    expect(at(97)).toMatchObject({ value: [1, -1], winIn: 2 });
    expect(at(98)).toMatchObject({ value: [0, 0] });
  });

  it('says "not solved" at its limit', async () => {
    const game = await loadBundled('chess');
    expect(solve(game, game.create(PLAYERS, 1), { ...SMALL, nodes: 2000 })).toEqual({
      solved: false,
      value: null,
      limit: 'nodes',
      nodes: 2000,
    });
  });

  it.each([
    ['pig', {}, /has chance/],
    ['goofspiel', {}, /has secrets/],
    ['tic-tac-toe', { margin: true }, /has no score/],
    ['tic-tac-toe', { nodes: 0.5 }, /limit on nodes/],
  ])('refuses %s with %j', async (id, settings, message) => {
    const game = await loadBundled(id);
    expect(() => solve(game, game.create(PLAYERS, 1), settings)).toThrow(message);
  });
});

describe('shared results', () => {
  const TEAM = '{ min: 2, max: 2, teams: 0 }';
  /** Each seat adds once, so only 3 and 3 make six. */
  const sums = (seats, goal = 6) =>
    load(`
seats: ${seats}
topology: { type: tableau }
state:
  x: { range: 0..9 }
  t: { range: 0..2 }
actions:
  add: { choose: { n: 1..3 }, do: [x += n, t += 1] }
score: x
end:
  won: { when: x == ${goal}, win: seats }
  lost: { when: t == 2, lose: seats }
`);
  const after = (game, moves, settings = {}) =>
    solve(game, play(game, game.create(PLAYERS, 1), moves), { ...SMALL, ...settings });

  it('solves a team as one side', async () => {
    const game = await sums(TEAM);
    expect(after(game, [])).toMatchObject({
      value: [1, 1],
      winIn: 2,
      line: [
        { seat: 0, action: 'add 3' },
        { seat: 1, action: 'add 3' },
      ],
    });
    expect(after(game, ['add 1'])).toMatchObject({ value: [-1, -1] });
    expect(after(game, ['add 1'], { margin: true })).toMatchObject({ value: [-1, -1], margin: 4 });
  });

  it.each([TEAM, '2'])('reads the result of a finished game with seats: %s', async (seats) => {
    const game = await sums(seats);
    expect(after(game, ['add 3', 'add 3'])).toMatchObject({ solved: true, value: [1, 1], line: [] });
    expect(after(game, ['add 1', 'add 1'])).toMatchObject({ solved: true, value: [-1, -1], line: [] });
  });

  it.each([6, 7])('leaves unsolved rivals who share their results, with a goal of %i', async (goal) => {
    expect(after(await sums('2', goal), [])).toMatchObject({ solved: false, value: null, limit: 'shared' });
  });

  /** The first seat stops, or lets the second choose between a draw and a last action of the first's. */
  const offer = (ending, effect = 'x = 3') =>
    load(`
seats: 2
topology: { type: tableau }
state:
  x: { range: 0..3 }
actions:
  stop: { if: x < 2, do: finish(stopped) }
  go_on: { if: x < 2, do: x += 1 }
  close: { if: x == 2, do: ${effect} }
end:
  stopped: { draw: true }
  closed: { ${ending} }
`);

  it.each([
    ['when: x == 3, win: seats', undefined],
    ['when: x == 3, win: seats where x > 0', undefined],
    ['when: x == 3, lose: seats where x == 0', undefined],
    ['win: seats', 'finish(closed)'],
  ])('does not call it a draw when a cut-off hides { %s }', async (ending, effect) => {
    expect(after(await offer(ending, effect), [])).toMatchObject({ solved: false, limit: 'shared' });
  });

  it('still proves a draw where a set of winners is never everyone', async () => {
    const game = await offer('when: x == 3, win: seats where it.index == 0');
    expect(after(game, [])).toMatchObject({ solved: true, value: [0, 0] });
  });
});

describe('one seat', () => {
  const JUGS = `
seats: [pourer]
topology: { type: tableau }
options:
  goal: { default: 4, range: 1..9 }
state:
  small: { range: 0..3 }
  large: { range: 0..5 }
actions:
  fill_small: { do: small = 3 }
  fill_large: { do: large = 5 }
  empty_small: { do: small = 0 }
  empty_large: { do: large = 0 }
  pour_up:
    do:
      - let amount = min(small, 5 - large)
      - small -= amount
      - large += amount
  pour_down:
    do:
      - let amount = min(large, 3 - small)
      - small += amount
      - large -= amount
end:
  measured: { when: large == options.goal, win: me }
examples:
  right: { expect: { won: { by: pourer, in: 6 } } }
  too_quick: { expect: { won: { by: pourer, in: 5 } } }
  too_much: { options: { goal: 6 }, expect: { won: pourer } }
`;

  it('measures four with jugs of three and five in six pours, and never six', async () => {
    const game = await load(JUGS);
    const start = game.create(['Ada'], 1);
    const solution = solve(game, start, SMALL);
    expect(solution).toMatchObject({ value: [1], winIn: 6 });
    expect(game.outcome(play(game, start, lineOf(solution))).winners).toEqual([0]);
    expect(solve(game, game.create(['Ada'], 1, 1, { goal: 6 }), SMALL)).toMatchObject({
      solved: true,
      value: [0],
    });
  });

  it('lets an example assert a win and its length', async () => {
    const { spec, program, reporter } = await analyse(JUGS);
    expect(runExamples(spec, await runnable(program), reporter)).toEqual({ passed: 1, failed: 2 });
    expect(reporter.diagnostics.map(({ message }) => message)).toEqual([
      expect.stringMatching(/too_quick.*it is `6`/),
      expect.stringMatching(/too_much.*best play draws/),
    ]);
  });
});
