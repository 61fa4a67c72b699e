import { SHORTCUTS } from '../../ir/evaluate.js';
import type { Program } from '../../ir/nodes.js';
import { playoutFunctions } from './playout.js';
import { searchFunctions } from './search.js';

/**
 * Specialises the runtime's perft, playout and search loops for this game. They then skip the steps that it does not
 * need, and V8 sees the position's arrays as constants.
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
