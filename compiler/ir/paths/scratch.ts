/** Constructors of the nodes that work on scratch sets. */
import { assign, binary, constant, declare, local, loop } from '../build.js';
import type { Expr, ScratchMethod, Statement, Type, Variable } from '../nodes.js';

export function scratch(method: ScratchMethod, type: Type, ...args: Expr[]): Expr {
  return { op: 'scratch', type, method, args };
}

/** A new, empty scratch set, and the statement that takes it. */
export function takeScratch(name: string, of: Type): [set: Expr, taking: Statement] {
  const variable: Variable = { name, type: { of } };
  return [local(variable), declare(variable, scratch('take', variable.type))];
}

export const addTo = (set: Expr, member: Expr): Expr => scratch('add', 'boolean', set, member);

export function increment(counter: Variable, by: Expr = constant(1)): Statement {
  return assign(counter, binary('+', local(counter), by, counter.type));
}

/** Runs `body` for each index of a scratch set, to which it may add. */
export function workThrough(set: Expr, body: (index: Expr) => readonly Statement[]): Statement[] {
  const index: Variable = { name: 'index', type: 'number', mutable: true };
  return [
    declare(index, constant(0)),
    loop(binary('<', local(index), scratch('count', 'number', set)), [
      ...body(local(index)),
      increment(index),
    ]),
  ];
}
