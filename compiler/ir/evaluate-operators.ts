import type { Fold, Operator } from './nodes.js';

/** What each operator computes, once both sides are known. */
export const OPERATIONS: Readonly<Record<Operator, (left: number, right: number) => number | boolean>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  quotient: (a, b) => Math.floor(a / b),
  '%': (a, b) => a % b,
  min: Math.min,
  max: Math.max,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '>>>': (a, b) => a >>> b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  and: (a, b) => a !== 0 && b !== 0,
  or: (a, b) => a !== 0 || b !== 0,
};

export function operate(operator: Operator, left: number, right: number): number {
  // Adding zero turns -0 into 0.
  return Number(OPERATIONS[operator](left, right)) + 0;
}

export function foldMembers(
  fold: Fold,
  members: readonly number[],
  body: (member: number) => number,
): number {
  switch (fold) {
    case 'any':
      return Number(members.some((member) => body(member) !== 0));
    case 'all':
      return Number(members.every((member) => body(member) !== 0));
    case 'count':
      return members.filter((member) => body(member) !== 0).length;
    case 'sum':
      return members.reduce((total, member) => total + body(member), 0);
    case 'first':
    case 'last':
      return members.length === 0 ? 0 : body(members[fold === 'first' ? 0 : members.length - 1]);
    case 'min':
    case 'max':
      return members.length === 0 ? 0 : members.map(body).reduce((a, b) => Math[fold](a, b));
  }
}
