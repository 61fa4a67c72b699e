import {
  entriesOf,
  PASS_NAMES,
  runnable,
  scalarsOf,
  valueAt,
  type Program,
  type Spec,
} from '../../compiler/index.js';
import type { Game } from '../../runtime/index.js';

/** Below this many leaves of perft, running the examples takes less time than optimising would. */
const FEWEST_LEAVES_TO_OPTIMISE = 20_000;
/** The same for compiling to WebAssembly. */
const FEWEST_LEAVES_FOR_WASM = 5_000_000;
/** These cost little, and without them a rule of check takes time in the square of the board's size. */
const QUICK_PASSES = ['reverse-rays', 'index-pieces'];

/** The generated engine, optimised only as far as the spec's examples repay it. */
export function forExamples(spec: Spec, program: Program): Promise<Game> {
  const counts = entriesOf(valueAt(spec.root, 'examples')).flatMap(({ value }) =>
    ['perft', 'perft_turns'].flatMap((key) => scalarsOf(valueAt(value, 'expect', key))),
  );
  const leaves = counts.reduce((sum, { text }) => sum + Number(text), 0);
  const without = PASS_NAMES.filter((name) => !QUICK_PASSES.includes(name));
  return runnable(
    program,
    leaves < FEWEST_LEAVES_TO_OPTIMISE
      ? { without, wasm: false }
      : { wasm: leaves >= FEWEST_LEAVES_FOR_WASM },
  );
}
