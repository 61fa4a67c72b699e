import { runNative } from '../../ir/build.js';
import type { Expr, Program, Statement } from '../../ir/nodes.js';
import { isConstant, rewriteProgram } from '../analysis/shapes.js';

/** Records a run of public values with one call. Search never records, but a shorter function is sooner inlined. */
export function joinRecords(program: Program): Program {
  return rewriteProgram(program, (node) => {
    if (node.op !== 'if' || node.test.op !== 'native' || node.test.name !== 'recording') return undefined;
    const values = node.then.flatMap(publicValueOf);
    return values.length === node.then.length
      ? { ...node, then: [runNative('announce', ...values)] }
      : undefined;
  });
}

function publicValueOf(statement: Statement): Expr[] {
  if (statement.op !== 'do' || statement.value.op !== 'native' || statement.value.name !== 'record')
    return [];
  const [value, audience] = statement.value.args;
  return isConstant(audience, -1) ? [value] : [];
}
