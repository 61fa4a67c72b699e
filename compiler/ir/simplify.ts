/** Partial evaluation: what is left of an expression once some of its parts are known. */
import { constant, FALSE, isSet, memberType, TRUE, truth } from './build.js';
import { summarise } from './effects.js';
import { evaluateConstant } from './evaluate.js';
import { NATIVES } from './natives.js';
import type { AnyNode, Expr, IrFunction } from './nodes.js';
import { freeVariables, mapChildren, mentions, substitute } from './traverse.js';

/** The value of a node, where the caller knows it. */
export type Knowledge = (node: Expr) => Expr | undefined;

type Functions = ReadonlyMap<string, IrFunction>;

/** What stands on a cell, as one seat sees it. */
export const CONTENTS = ['empty', 'friend', 'enemy', 'neutral'] as const;
export type Content = (typeof CONTENTS)[number];

export const isSame = (a: Expr | undefined, b: Expr): boolean =>
  a === b || (a?.op === 'local' && b.op === 'local' && a.variable === b.variable);

/** Knows what stands on a cell, and perhaps its kind. */
export function standing(cell: Expr, content: Content, me: Expr, kind?: number): Knowledge {
  return (node) => {
    if (!('cell' in node) || !isSame(node.cell, cell)) return undefined;
    if (node.op !== 'is') {
      if (content === 'empty') return constant(0, node.type);
      return node.op === 'kindAt' && kind !== undefined ? constant(kind, 'kind') : undefined;
    }
    if (node.what === 'empty' || content === 'empty') return truth(node.what === content);
    const matches = node.kinds?.map((it) => (it.op === 'const' && kind ? it.value === kind : undefined));
    if (matches?.every((match) => match === false)) return FALSE;
    const isKind = !matches || matches.includes(true) ? TRUE : undefined;
    if (node.what === 'occupied') return isKind;
    if (!isSame(node.seat, me)) return undefined;
    return content === (node.what === 'owned' ? 'friend' : 'enemy') ? isKind : FALSE;
  };
}

/** Whether a value depends on its variables alone. */
export function isStatic(expr: Expr, functions: Functions): boolean {
  const { reads, readsBoard, natives, calls } = summarise(functions).of(expr);
  return (
    !readsBoard &&
    [...reads].every(({ name }) => name === 'seat_count') &&
    [...natives].every((name) => NATIVES[name] === 'computes' || NATIVES[name] === 'checks') &&
    [...calls].every((name) => functions.has(name))
  );
}

/** A test with a certain outcome becomes `TRUE` or `FALSE` itself. A `suppose` is left as it is. */
export function simplify(expr: Expr, functions: Functions, ...known: Knowledge[]): Expr {
  const visit = (node: AnyNode): AnyNode => {
    if (node.op === 'suppose') return node;
    if (node.op === 'let') {
      const value = visit(node.value) as Expr;
      if (value.op === 'const' || (value.op === 'local' && !value.variable.mutable))
        return visit(substitute([node.body], new Map([[node.binds, value]]))[0]);
    }
    const inner = mapChildren(node, visit);
    if (!('type' in inner)) return inner;
    for (const know of known) {
      const value = know(inner);
      if (value) return value;
    }
    return folded(inner, functions);
  };
  return visit(expr) as Expr;
}

function folded(node: Expr, functions: Functions): Expr {
  switch (node.op) {
    case 'const':
      return node.type === 'boolean' ? truth(node.value !== 0) : node;
    case 'local':
    case 'text':
      return node;
    case 'let':
      return mentions(node.body, node.binds) ? node : node.body;
    case 'cond':
      if (node.test.op === 'const') return node.test === TRUE ? node.then : node.else;
      return node.then.op === 'const' && node.then === node.else ? node.then : node;
    case 'binary': {
      const { operator, left, right } = node;
      if (operator === '!=' && left.op === 'local' && left.variable.present && isNone(right)) return TRUE;
      if (operator !== 'and' && operator !== 'or') break;
      const decisive = truth(operator === 'or');
      if (left === decisive || right === decisive) return decisive;
      return left.op === 'const' ? right : right.op === 'const' ? left : node;
    }
    case 'fold':
      if (node.fold === 'any' && node.body === FALSE) return FALSE;
  }
  if (isSet(node.type) && isSet(memberType(node))) return node;
  const isClosed = !isSet(node.type) && freeVariables(node).length === 0 && isStatic(node, functions);
  const value = isClosed ? evaluateConstant(node, functions) : undefined;
  if (typeof value !== 'number') return node;
  return node.type === 'boolean' ? truth(value !== 0) : constant(value, node.type);
}

const isNone = (expr: Expr): boolean => expr.op === 'const' && expr.value === 0;
