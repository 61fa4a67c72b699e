import { SHORTCUTS } from '../../ir/evaluate.js';
import type { Program } from '../../ir/nodes.js';
import { playoutFunctions } from './playout.js';
import { searchFunctions } from './search.js';

/**
 * Writes the runtime's inner loops into the game itself. There they skip the steps that this game does not need,
 * and they see the machine as a constant, which code that serves every game cannot.
 */
export function fuseLoops(program: Program): Program {
  const { functions, descriptor } = program;
  const playsAlone =
    functions.has(SHORTCUTS.mayEnd) &&
    !descriptor.meta.hasSimultaneousPlay &&
    !descriptor.actions.some(({ prefers }) => prefers);
  const added = [...searchFunctions(program), ...(playsAlone ? playoutFunctions(program) : [])];
  return { ...program, functions: new Map([...functions, ...added.map((fn) => [fn.name, fn] as const)]) };
}
