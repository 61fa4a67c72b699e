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
import { FAIL_ANALYSIS } from './dependency-mask.js';

/**
 * Finds pins by x-ray: a function that replaces an attack test in an instrumented condition, and its arguments. It
 * returns false and masks only the pinned pieces, since a move adds no enemy piece and empties at most one cell. If
 * the attack may hold already, the analysis fails.
 */
export function xRay(
  { walk, piece }: Attack,
  mover: Expr,
  instrument: (expr: Expr) => Expr,
  program: Program,
): { fn: Omit<IrFunction, 'name'>; args: Expr[] } | undefined {
  if (!piece.seat || !isLinear(program, walk.path, true)) return undefined;
  const attacker: Variable = { name: 'attacker', type: 'seat' };
  const target: Variable = { name: 'target', type: 'cell' };
  const frame: Variable = { name: 'frame', type: walk.frame.type };
  const holds = {
    ...piece,
    seat: local(attacker),
    ...(piece.kinds && { kinds: piece.kinds.map(instrument) }),
  };
  const route = {
    ...walk,
    start: local(target),
    frame: walk.frame.op === 'const' ? walk.frame : local(frame),
  };
  const screen = screenOf({ walk: route, piece: holds }, program);
  // With no blocker this masks cell 0, so the analysis fails.
  const search = screen?.isExact
    ? [FAIL_ANALYSIS]
    : expandWalk(program, { ...route, carry: oneBlocker(instrument) }, (cell, blocker) => [
        when({ ...holds, cell }, [runNative('dependOn', blocker)]),
      ]);
  const body = [
    declare(attacker, instrument(piece.seat)),
    declare(target, instrument(walk.start)),
    declare(frame, instrument(walk.frame)),
    when(equal(local(attacker), mover), [FAIL_ANALYSIS]),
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

/** Lets a ray pass through one piece where it requires empty cells, and carries that piece's cell. */
function oneBlocker(instrument: (expr: Expr) => Expr): Carry {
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
      const others = tests.filter((part) => part !== empty).map(instrument);
      if (!empty) return { pass: and(...others), carry: blocker };
      const passable = or(empty, equal(blocker, constant(0, 'cell')), equal(blocker, cell));
      return { pass: and(passable, ...others), carry: cond(empty, blocker, cell) };
    },
  };
}
