import { describe, expect, test } from 'vitest';
import { PASS_NAMES } from '../../compiler/4-optimize/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { compare } from './compare.js';
import { Disagreement } from './oracle.js';
import { checkPlayout } from './playouts.js';
import { randomSpec } from './specs/index.js';
import { Tally } from './tally.js';
import { textOf, trial } from './trial.js';
import { plainGame } from '../../compiler/runnable.js';

const SPECS = { least: 20, most: 70 };

test('generated engines agree with the plain evaluator on random specs, which every pass changes', async () => {
  const tally = new Tally();
  const idle = (): string[] => PASS_NAMES.filter((pass) => tally.changes.get(pass) === 0);
  for (let seed = 0; seed < SPECS.least || (seed < SPECS.most && idle().length > 0); seed++) {
    const verdict = await trial(randomSpec(seed), seed);
    if (verdict.kind === 'failed')
      throw new Error(`Seed ${seed} fails.\n${textOf(randomSpec(seed))}`, { cause: verdict.error });
    tally.add(verdict);
  }
  expect(idle(), 'Add the shapes that these passes match to specs/grammar.ts').toEqual([]);
  expect(tally.specs.refused).toBeLessThan(tally.specs.agreed / 5);
  expect(Math.min(tally.rounds, tally.playoutRounds)).toBeGreaterThan(tally.specs.agreed);
});

describe('the comparison catches an engine', async () => {
  const { program } = await analyse('extends: tic-tac-toe');
  const plain = plainGame(program);
  const { p, rules, withRules: broken } = internalsOf(plain);

  test('that loses a move', () => {
    const filterLegal = (): void => void (p.moves.size > 1 && p.moves.size--);
    expect(() => compare(plain, broken({ filterLegal }), 1)).toThrow(Disagreement);
  });

  test('whose playouts alone play for the wrong seat', () => {
    const applyMove = (seat, move): number => rules.applyMove(3 - seat, move);
    expect(() => checkPlayout(plain, broken({ applyMove }), plain.create(['a', 'b'], 0), 1)).toThrow(
      /step 1 /,
    );
  });
});
