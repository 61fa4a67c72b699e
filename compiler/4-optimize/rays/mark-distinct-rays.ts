import type { Program } from '../../ir/nodes.js';
import { mayRepeatCell } from '../../ir/paths/expand.js';
import { rewriteProgram } from '../analysis/shapes.js';

/** Marks the rays that cannot reach a cell twice on this board, so that they need no visited set. */
export function markDistinctRays(program: Program): Program {
  return rewriteProgram(program, (node) => {
    if (node.op !== 'rays' || node.distinct) return undefined;
    const paths = node.branches.map((branch) => branch.path);
    return mayRepeatCell(program, paths) ? undefined : { ...node, distinct: true };
  });
}
