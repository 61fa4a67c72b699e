/** The ways to run a program in this process. */
import { defineGame, internalsOf, partsFor, type Game } from '../runtime/index.js';
import { optimise, type OptimiseOptions } from './4-optimize/index.js';
import { emit } from './5-emit/index.js';
import { engineSource, instantiate } from './5-emit/instantiate.js';
import { link } from './5-emit/link/index.js';
import { plainRules } from './ir/evaluate.js';
import type { Program } from './ir/nodes.js';

/** The game on the plain evaluator, which is slow and is the oracle for generated engines. */
export function plainGame(program: Program, charge?: (nodes: number) => void): Game {
  return defineGame(program.descriptor, (p) => plainRules(program, p, charge), partsFor(program.descriptor));
}

/** Past so many nodes, optimising a game costs less than going on in the evaluator. */
const MOST_EVALUATED = 5_000_000;

class TooSlow extends Error {}

/** Runs `work` on the plain evaluator. If that takes long, as a rule that runs away does, it starts again on an engine. */
export function onQuickest<Result>(program: Program, work: (game: Game) => Result): Result {
  let allowance = MOST_EVALUATED;
  const charge = (nodes: number): void => {
    if ((allowance -= nodes) < 0) throw new TooSlow();
  };
  try {
    return work(plainGame(program, charge));
  } catch (error) {
    if (!(error instanceof TooSlow)) throw error;
    return work(link(engineSource(emit(optimise(program)))));
  } finally {
    // The caller may keep the game.
    allowance = Infinity;
  }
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
