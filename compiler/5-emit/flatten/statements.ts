/** Flattens statements. */
import { assign, declare, isSet, local, loop, returns, run, when } from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { mayRepeatCell } from '../../ir/paths/expand.js';
import { takeScratch } from '../../ir/paths/scratch.js';
import type { Flattener } from './flattener.js';
import { isAtom } from './queries.js';
import { onceEach } from './sets.js';
import { assignSet, declareLocal } from './snapshots.js';
import { returning } from './values.js';

export function flatBlock(flat: Flattener, statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement, index) =>
    statement.op === 'declare'
      ? declareLocal(flat, statement.binds, statement.value, statements.slice(index + 1))
      : flatStatement(flat, statement),
  );
}

function flatStatement(flat: Flattener, statement: Exclude<Statement, { op: 'declare' }>): Statement[] {
  const using = (expr: Expr, make: (value: Expr) => Statement): Statement[] => {
    const { before, value } = flat.hoist(expr);
    return [...before, make(value)];
  };
  switch (statement.op) {
    case 'assign':
      if (isSet(statement.variable.type)) return assignSet(flat, statement.variable, statement.value);
      return using(statement.value, (value) => assign(statement.variable, value));
    case 'write': {
      const index = statement.index.map((part) => flat.value(part));
      if (!index.every(isAtom)) return [{ ...statement, index, value: flat.value(statement.value) }];
      return using(statement.value, (value) => ({ ...statement, index, value }));
    }
    case 'do': {
      const { value } = statement;
      if (value.op === 'cond') return flat.block([when(value.test, [run(value.then)], [run(value.else)])]);
      return value.op === 'let'
        ? flat.block([declare(value.binds, value.value), run(value.body)])
        : using(value, run);
    }
    case 'if':
      return flat.guarded(statement.test, flat.block(statement.then), flat.block(statement.else));
    case 'while':
      return [loop(flat.value(statement.test), flat.block(statement.body))];
    case 'for': {
      const { binds, set, body, anyOrder } = statement;
      return flat.over(set, { binds, body: flat.block(body), distinct: true, ordered: !anyOrder }, body);
    }
    case 'rays':
      return flatRays(flat, statement);
    case 'return':
      if (!statement.value) return [statement];
      if (statement.value.type === 'void') return flat.block([run(statement.value), returns()]);
      return returning(flat, statement.value);
  }
}

function flatRays(flat: Flattener, rays: Extract<Statement, { op: 'rays' }>): Statement[] {
  const start: Variable = { name: 'start', type: 'cell' };
  const frame: Variable = { name: 'frame', type: 'number' };
  const isDistinct =
    rays.distinct ||
    !mayRepeatCell(
      flat.program,
      rays.branches.map(({ path }) => path),
    );
  const [seen, taking] = takeScratch('seen', 'cell');
  const frameValue = rays.frame.op === 'const' ? rays.frame : local(frame);
  return [
    ...declareLocal(flat, start, rays.start, []),
    ...declareLocal(flat, frame, rays.frame, []),
    ...(isDistinct ? [] : [taking]),
    ...rays.branches.flatMap(({ binds, path, body }) => {
      const consumer = { binds, body: flat.block(body), distinct: false, ordered: false };
      const ends: Expr = { op: 'walk', type: { of: 'cell' }, path, start: local(start), frame: frameValue };
      return flat.each(ends, isDistinct ? consumer : onceEach(consumer, seen));
    }),
  ];
}
