/** The two ways to run a program in this process. */
import { defineGame, internalsOf, partsFor, type Game } from '../runtime/index.js';
import { optimise, type OptimiseOptions } from './4-optimize/index.js';
import { emit } from './5-emit/index.js';
import { instantiate } from './5-emit/instantiate.js';
import { plainRules } from './ir/evaluate.js';
import type { Program } from './ir/nodes.js';

/** The game on the plain evaluator, which is slow and is the oracle for generated engines. */
export function plainGame(program: Program): Game {
  return defineGame(program.descriptor, (p) => plainRules(program, p), partsFor(program.descriptor));
}

export interface RunOptions extends OptimiseOptions {
  /** With false, it searches in TypeScript. */
  readonly wasm?: boolean;
}

/** The generated engine, running in this process. Its WebAssembly is compiled when a search first needs it. */
export async function runnable(
  program: Program,
  { wasm = true, ...options }: RunOptions = {},
): Promise<Game> {
  const optimised = optimise(program, options);
  const game = await instantiate(emit(optimised));
  if (wasm) {
    const { searchModuleOf } = await import('./5-emit/wasm/index.js');
    internalsOf(game).searchIn(() => searchModuleOf(optimised));
  }
  return game;
}
