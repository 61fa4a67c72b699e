/** Small questions about the shape of IR code. */
import { isSet } from '../../ir/build.js';
import { NATIVES } from '../../ir/natives.js';
import type { AnyNode, Expr, Statement, Variable } from '../../ir/nodes.js';
import { childrenOf, some } from '../../ir/traverse.js';

const PLAIN: ReadonlySet<string> = new Set([
  'const',
  'text',
  'local',
  'read',
  'lookup',
  'word',
  'halves',
  'wide',
  'not',
  'cast',
  'binary',
  'cond',
]);
const NESTED: ReadonlySet<string> = new Set(['let', 'fold', 'nth', 'suppose']);

export const isAtom = (expr: Expr): boolean => expr.op === 'const' || expr.op === 'local';

/** Whether it only reads, with no loop and no call. */
export const isPlain = (expr: Expr): boolean => !some(expr, (node) => !PLAIN.has(node.op));

/** Whether this node, whatever its children are, has no JavaScript expression. */
export function needsStatements(expr: Expr): boolean {
  return NESTED.has(expr.op) || (isSet(expr.type) && !['local', 'call', 'cond', 'scratch'].includes(expr.op));
}

export const hasStatements = (expr: Expr): boolean =>
  some(expr, (node) => 'type' in node && needsStatements(node));

/** Whether leaving out a flat expression could be noticed. */
export function hasEffect(expr: Expr): boolean {
  return some(expr, (node) => {
    if (node.op === 'native') return !['reads', 'computes'].includes(NATIVES[node.name]);
    if (node.op === 'scratch') return ['add', 'push', 'sort', 'assign', 'rewind'].includes(node.method);
    return node.op === 'call';
  });
}

export function isSurelyPresent(expr: Expr): boolean {
  if (expr.op === 'const') return expr.value !== 0;
  if (expr.op === 'local') return expr.variable.present === true;
  return expr.op === 'native' && expr.name === 'present';
}

/** Whether control never reaches the end of the statements. */
export function exits(statements: readonly Statement[]): boolean {
  const last = statements.at(-1);
  if (last?.op === 'if') return exits(last.then) && exits(last.else);
  if (last?.op === 'do') return last.value.op === 'native' && last.value.name === 'fail';
  return last?.op === 'return';
}

/** Whether anything could tell the order of a set variable's members. */
export function observesOrder(node: AnyNode, variable: Variable, matters = true): boolean {
  if (node.op === 'local') return matters && node.variable === variable;
  const mattersIn = (child: AnyNode): boolean => {
    switch (node.op) {
      case 'fold':
        return child !== node.set || node.fold === 'first' || node.fold === 'last';
      case 'for':
        return child !== node.set || !node.anyOrder;
      case 'has':
        return child !== node.set;
      case 'scratch':
        return node.method !== 'has' && node.method !== 'count';
      case 'filter':
      case 'gather':
      case 'union':
      case 'cond':
        return matters;
      default:
        return true;
    }
  };
  return childrenOf(node).some((child) => observesOrder(child, variable, mattersIn(child)));
}
