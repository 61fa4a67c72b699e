/** Inlines `needs_legality_test` where a move is encoded, so that it reads the arguments and not the encoding. */
import { binary, cast, constant, TRUE } from '../../../ir/build.js';
import type { AnyNode, Expr, Program } from '../../../ir/nodes.js';
import { mapChildren, mentions, substitute } from '../../../ir/traverse.js';
import { isVariable } from '../../analysis/shapes.js';
import { asExpression } from '../../simplify/inline-calls.js';
import { bailOut } from './context.js';

/** Lowering joins the action's number and each argument, shifted to its own bits, with `|`. */
export function partsOfMove(move: Expr): Expr[] {
  return move.op === 'binary' && move.operator === '|'
    ? [move.left, move.right].flatMap(partsOfMove)
    : [move];
}

function fieldOf(move: Expr, shift: number, mask: number): Expr {
  const parts = partsOfMove(move).map((part) => {
    if (part.op === 'const') return constant((part.value >> shift) & mask);
    if (part.op !== 'binary' || part.operator !== '<<' || part.right.op !== 'const') return bailOut();
    return part.right.value === shift ? part.left : constant(0);
  });
  const varying = parts.filter((part) => part.op !== 'const');
  const fixed = parts.reduce((bits, part) => (part.op === 'const' ? bits | part.value : bits), 0);
  if (varying.length === 0) return constant(fixed);
  const [only] = varying;
  if (varying.length > 1 || fixed !== 0) return varying.reduce((a, b) => binary('|', a, b), constant(fixed));
  return only.op === 'cast' && only.value.type !== 'boolean' ? only.value : only;
}

export function legalityTestOf({ functions }: Program, me: Expr, move: Expr, hasMask: Expr): Expr {
  const needs = functions.get('needs_legality_test');
  const test = needs?.params.length === 3 && asExpression(needs.body);
  if (!needs || !test) return TRUE;
  const [seat, encoded, maskParameter] = needs.params;
  const decode = (node: AnyNode): AnyNode => {
    if (node.op !== 'binary' || node.operator !== '&' || node.right.op !== 'const')
      return mapChildren(node, decode);
    const { left } = node;
    const isShifted = left.op === 'binary' && left.operator === '>>';
    const [source, shift] = isShifted ? [left.left, left.right] : [left, constant(0)];
    if (!isVariable(source, encoded) || shift.op !== 'const') return mapChildren(node, decode);
    return cast(fieldOf(move, shift.value, node.right.value), node.type);
  };
  const [own] = substitute(
    [test],
    new Map([
      [seat, me],
      [maskParameter, hasMask],
    ]),
  );
  const decoded = decode(own) as Expr;
  return mentions(decoded, encoded) ? TRUE : decoded;
}
