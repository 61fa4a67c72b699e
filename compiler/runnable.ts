/** The two ways to run a program in this process. */
import { defineGame, partsFor, type Game } from '../runtime/index.js';
import { optimise, type OptimiseOptions } from './4-optimize/index.js';
import { emit } from './5-emit/index.js';
import { instantiate } from './5-emit/instantiate.js';
import { plainRules } from './ir/evaluate.js';
import type { Program } from './ir/nodes.js';

/** The game on the plain evaluator, which is slow and is the oracle for generated engines. */
export function plainGame(program: Program): Game {
  return defineGame(program.descriptor, (p) => plainRules(program, p), partsFor(program.descriptor));
}

/** The generated engine, running in this process. */
export function runnable(program: Program, options?: OptimiseOptions): Promise<Game> {
  return instantiate(emit(optimise(program, options)));
}
