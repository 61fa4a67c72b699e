import { summarise } from '../../ir/effects.js';
import type { Program, Statement } from '../../ir/nodes.js';
import { mapFunctions } from '../analysis/shapes.js';

const countsDepth = (statement: Statement): boolean =>
  statement.op === 'do' &&
  statement.value.op === 'native' &&
  ['descend', 'ascend'].includes(statement.value.name);

/** Removes the depth checks of functions that slicing has left non-recursive. */
export function dropDepthChecks(program: Program): Program {
  const summaries = summarise(program.functions);
  return mapFunctions(program, (fn) =>
    fn.body.some(countsDepth) && !summaries.isRecursive(fn.name)
      ? { ...fn, body: fn.body.filter((statement) => !countsDepth(statement)) }
      : fn,
  );
}
