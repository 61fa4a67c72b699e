import { summarise } from '../../ir/effects.js';
import type { Program, Statement } from '../../ir/nodes.js';
import { mapFunctions } from '../analysis/shapes.js';

const countsDepth = (statement: Statement): boolean =>
  statement.op === 'do' &&
  statement.value.op === 'native' &&
  ['descend', 'ascend'].includes(statement.value.name);

/** Stops counting the depth of the functions that no longer recurse, now that look-ahead has been cut down. */
export function dropDepthChecks(program: Program): Program {
  const summaries = summarise(program.functions);
  return mapFunctions(program, (fn) =>
    fn.body.some(countsDepth) && !summaries.isRecursive(fn.name)
      ? { ...fn, body: fn.body.filter((statement) => !countsDepth(statement)) }
      : fn,
  );
}
