import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { load } from '../../../compiler/index.js';
import { analyse, runnable } from '../../../compiler/pipeline.js';
import { runExamples } from '../../../referee/examples.js';
import { solve } from '../../../referee/solver/index.js';
import { generatorFromSeed, quickIndex } from '../../../runtime/random.js';
import { loadBundled, play, PLAYERS } from '../../specs/table.js';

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
