import {
  and,
  cond,
  conjuncts,
  constant,
  declare,
  equal,
  FALSE,
  local,
  or,
  returns,
  runNative,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, IrFunction, Program, Variable } from '../../ir/nodes.js';
import { freeVariables, substitute } from '../../ir/traverse.js';
import { expandWalk, isLinear, type Carry } from '../../ir/paths/expand.js';
import type { Attack } from '../analysis/attacks.js';
import { screenOf } from '../analysis/reach.js';
import { isVariable } from '../analysis/shapes.js';
import { GIVE_UP } from './marks.js';

/**
 * A function that stands in for an attack in a watched guard, and the arguments to call it with. It gives false,
 * and marks only what could make that untrue: a move adds no piece of another seat and empties at most one cell,
 * so a line opens only if its single blocker leaves. It gives up if the attack may hold already.
 */
export function xRay(
  { walk, piece }: Attack,
  mover: Expr,
  watch: (expr: Expr) => Expr,
  program: Program,
): { fn: Omit<IrFunction, 'name'>; args: Expr[] } | undefined {
  if (!piece.seat || !isLinear(program, walk.path, true)) return undefined;
  const attacker: Variable = { name: 'attacker', type: 'seat' };
  const target: Variable = { name: 'target', type: 'cell' };
  const frame: Variable = { name: 'frame', type: walk.frame.type };
  const holds = { ...piece, seat: local(attacker), ...(piece.kinds && { kinds: piece.kinds.map(watch) }) };
  const route = {
    ...walk,
    start: local(target),
    frame: walk.frame.op === 'const' ? walk.frame : local(frame),
  };
  const screen = screenOf({ walk: route, piece: holds }, program);
  // With no blocker the mark falls on `none`, which gives up.
  const search = screen?.isExact
    ? [GIVE_UP]
    : expandWalk(program, { ...route, carry: oneBlocker(watch) }, (cell, blocker) => [
        when({ ...holds, cell }, [runNative('watch', blocker)]),
      ]);
  const body = [
    declare(attacker, watch(piece.seat)),
    declare(target, watch(walk.start)),
    declare(frame, watch(walk.frame)),
    when(equal(local(attacker), mover), [GIVE_UP]),
    when(screen?.test ?? TRUE, search),
    returns(FALSE),
  ];
  const free = freeVariables(body);
  const params = free.map((variable) => ({ ...variable, mutable: false }));
  return {
    fn: {
      params,
      returns: 'boolean',
      body: substitute(body, new Map(free.map((variable, i) => [variable, local(params[i])]))),
      about: 'Marks each piece that alone stands in the way of an attack',
    },
    args: free.map(local),
  };
}

/** Lets a walk through one piece where it wants empty cells, and carries that piece's cell. */
function oneBlocker(watch: (expr: Expr) => Expr): Carry {
  return {
    initial: constant(0, 'cell'),
    onTest(test, cell, blocker) {
      const tests = conjuncts(test);
      const empty = tests.find(
        (part) =>
          part.op === 'is' &&
          part.what === 'empty' &&
          cell.op === 'local' &&
          isVariable(part.cell, cell.variable),
      );
      const others = tests.filter((part) => part !== empty).map(watch);
      if (!empty) return { pass: and(...others), carry: blocker };
      const passable = or(empty, equal(blocker, constant(0, 'cell')), equal(blocker, cell));
      return { pass: and(passable, ...others), carry: cond(empty, blocker, cell) };
    },
  };
}
