import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CompileError } from '../../compiler/index.js';
import { PASS_NAMES } from '../../compiler/optimise/index.js';
import { analyse, plainGame, runnable } from '../../compiler/pipeline.js';
import { SPECTATOR, type Action, type Game } from '../../runtime/contract.js';
import { generatorFromSeed, quickIndex } from '../../runtime/random.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const LONGEST_GAME = 60;
/** Perft goes two deep only where that is at most about this many leaves, since the evaluator is slow. */
const MOST_LEAVES = 600;

function specsIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.yaml') && !path.startsWith('lib'))
    .map((path) => join(ROOT, folder, path));
}

/** All that a game shows along one random line of play. */
function transcriptOf(game: Game, seed: number): unknown[] {
  const generator = generatorFromSeed(seed);
  const pick = <T>(choices: readonly T[]): T => choices[quickIndex(generator, choices.length)];
  const seats = Array.from({ length: pick(game.seatsFor()) }, (_, seat) => seat);
  const shown: unknown[] = [];
  let state = game.create(seats.map(String), seed);
  for (let round = 0; round < LONGEST_GAME && !game.outcome(state); round++) {
    const offers = seats.map((playerId) => game.actions(state, { playerId }));
    const inputs: Record<number, Action> = {};
    for (const seat of seats.filter((it) => game.needsInput(state, it))) {
      inputs[seat] = pick(offers[seat].filter((action) => !action.free));
    }
    if (round % 30 === 10) {
      const position = game.positionOf(state);
      shown.push(position.perft(position.perft(1) ** 2 <= MOST_LEAVES ? 2 : 1));
    }
    state = game.resolve(state, inputs);
    shown.push({ offers, state, events: game.events(state, SPECTATOR), broken: game.invariants(state) });
  }
  return [...shown, game.outcome(state)];
}

/** Checks engines, each built without some passes, against the evaluator. */
async function checkAgreement(path: string, omissions: readonly (readonly string[])[]): Promise<void> {
  const { program, reporter } = await analyse(readFileSync(path, 'utf8'), { path });
  if (!program) throw new CompileError(reporter.diagnostics);
  const plain = plainGame(program);
  const engines = await Promise.all(omissions.map((without) => runnable(program, { without })));
  const agrees = fc.property(fc.nat(), (seed) => {
    const expected = JSON.stringify(transcriptOf(plain, seed));
    engines.forEach((engine, i) => {
      const actual = transcriptOf(engine, seed);
      // Comparing text is much quicker, and the slow comparison shows where they part.
      if (JSON.stringify(actual) === expected) return;
      expect(actual, `without [${omissions[i].join(', ')}]`).toEqual(JSON.parse(expected));
    });
  });
  fc.assert(agrees, { seed: 1, numRuns: 2, endOnFailure: true });
}

const named = (paths: string[]): string[][] => paths.map((path) => [basename(path, '.yaml'), path]);

describe('the generated engine agrees with the plain evaluator', () => {
  it.each(named(specsIn('specs')))('on %s, with every pass, without each and with none', (_, path) =>
    checkAgreement(path, [[], ...PASS_NAMES.map((name) => [name]), PASS_NAMES]),
  );

  it.each(named(specsIn('tests/specs/variants')))('on the variant %s', (_, path) =>
    checkAgreement(path, [[]]),
  );
});
