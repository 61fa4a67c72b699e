import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bundledSpecs } from '../../compiler/1-parse/compose/index.js';
import { CompileError } from '../../exports/index.js';
import type { Program } from '../../compiler/ir/nodes.js';
import { PASS_NAMES } from '../../compiler/4-optimize/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { SPECTATOR, type Action, type Game } from '../../runtime/contract.js';
import { generatorFromSeed, quickIndex } from '../../runtime/random.js';
import { loadBundled } from '../specs/table.js';
import { plainGame, runnable } from '../../compiler/runnable.js';

/** Building an engine for each pass is slow, so a few games of unlike shapes stand for all. */
const PASS_SUBJECTS = ['los-alamos', 'english-draughts'];
const LONGEST_GAME = 60;
/** The evaluator's time goes by the actions that it lists, so a game stops after this many. */
const MOST_OFFERS = 200;
/** Perft goes two deep only where that is at most about this many leaves, since the evaluator is slow. */
const MOST_LEAVES = 100;

/** All that a game shows along one random line of play. */
function transcriptOf(game: Game, seed: number): unknown[] {
  const generator = generatorFromSeed(seed);
  const pick = <T>(choices: readonly T[]): T => choices[quickIndex(generator, choices.length)];
  const seats = Array.from({ length: pick(game.seatsFor()) }, (_, seat) => seat);
  const shown: unknown[] = [];
  let state = game.create(seats.map(String), seed);
  for (
    let round = 0, listed = 0;
    round < LONGEST_GAME && listed < MOST_OFFERS && !game.outcome(state);
    round++
  ) {
    const offers = seats.map((playerId) => game.actions(state, { playerId }));
    listed += offers.flat().length;
    const inputs: Record<number, Action> = {};
    for (const seat of seats.filter((it) => game.needsInput(state, it))) {
      inputs[seat] = pick(offers[seat].filter((action) => !action.free));
    }
    // Dice and joint inputs can give one round a million branches.
    if (round % 30 === 10 && !game.meta.hasChance && !game.meta.hasSimultaneousPlay) {
      const position = game.positionOf(state);
      shown.push(position.perft(position.perft(1) ** 2 <= MOST_LEAVES ? 2 : 1));
    }
    state = game.resolve(state, inputs);
    shown.push({ offers, state, events: game.events(state, SPECTATOR), broken: game.invariants(state) });
  }
  return [...shown, game.outcome(state)];
}

async function programOf(path: string): Promise<Program> {
  const { program, reporter } = await analyse(readFileSync(path, 'utf8'), { path });
  if (!program) throw new CompileError(reporter.diagnostics);
  return program;
}

function checkAgreement(program: Program, engines: ReadonlyMap<string, Game>): void {
  const plain = plainGame(program);
  const agrees = fc.property(fc.nat(), (seed) => {
    const expected = JSON.stringify(transcriptOf(plain, seed));
    for (const [name, engine] of engines) {
      const actual = transcriptOf(engine, seed);
      // Comparing text is much quicker, and the slow comparison shows where they part.
      if (JSON.stringify(actual) !== expected) expect(actual, name).toEqual(JSON.parse(expected));
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 1, endOnFailure: true });
}

describe('the generated engine agrees with the plain evaluator', () => {
  it.each(bundledSpecs())('on $id', async ({ id, path }) => {
    checkAgreement(await programOf(path), new Map([['as shipped', await loadBundled(id)]]));
  });

  it.each(bundledSpecs().filter(({ id }) => PASS_SUBJECTS.includes(id)))(
    'on $id, without each pass and with none',
    async ({ path }) => {
      const program = await programOf(path);
      const engines = new Map<string, Game>();
      for (const without of [...PASS_NAMES.map((name) => [name]), PASS_NAMES]) {
        engines.set(`without ${without.join(', ')}`, await runnable(program, { without }));
      }
      checkAgreement(program, engines);
    },
  );
});
