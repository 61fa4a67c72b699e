import { followNumbers } from '../../ir/flows.js';
import type { Program, Variable } from '../../ir/nodes.js';
import { mapFunctions, rewriteAll } from '../analysis/shapes.js';

/** Notes the bounds of variables and parameters, by which later passes drop checks, make tables and hold sets in bits. */
export function boundNumbers(program: Program): Program {
  const known = followNumbers(program);
  const bounded = new Map<Variable, Variable>();
  const withRange = (variable: Variable): Variable => {
    const range = variable.range ? undefined : known({ op: 'local', type: variable.type, variable });
    if (range && !bounded.has(variable)) bounded.set(variable, { ...variable, range });
    return bounded.get(variable) ?? variable;
  };
  return mapFunctions(program, (fn) => ({
    ...fn,
    params: fn.params.map(withRange),
    body: rewriteAll(fn.body, (node) => {
      const variable = 'binds' in node ? node.binds : 'variable' in node ? node.variable : undefined;
      if (!variable || withRange(variable) === variable) return undefined;
      return { ...node, ['binds' in node ? 'binds' : 'variable']: withRange(variable) };
    }),
  }));
}
