/** Whether a ray can make a move, if all that depends on the position goes its way. */
import type { Context } from '../context.js';
import type { Ray } from '../model.js';
import { constant } from '../../ir/build.js';
import { followPath } from '../../ir/evaluate-paths.js';
import { evaluateConstant } from '../../ir/evaluate.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';

/** After this many cells have been tried, the ray is given the benefit of the doubt. */
const MOST_TRIES = 5000;

function conjunctsOf(test: Expr): Expr[] {
  return test.op === 'binary' && test.operator === 'and'
    ? [test.left, test.right].flatMap(conjunctsOf)
    : [test];
}

export function mayMove(ctx: Context, ray: Ray): boolean {
  const { board, names } = ctx;
  const values = new Map<Variable, Expr>();
  let tries = 0;
  const valueOf = (expr: Expr): unknown => evaluateConstant(substitute([expr], values)[0], ctx.functions);
  const mayHold = (test: Expr, variable: Variable, cell: number): boolean => {
    values.set(variable, constant(cell, 'cell'));
    return ++tries > MOST_TRIES || conjunctsOf(test).every((part) => valueOf(part) !== 0);
  };
  return names.seat.some((_, seat) => {
    values.set(ray.me, constant(seat + 1, 'seat'));
    const known = valueOf(board.frameOf(ray.facing));
    const frames = typeof known === 'number' ? [board.frames[known]] : board.frames;
    return names.cell.some(
      (_name, index) =>
        mayHold(ray.origin, ray.from, index + 1) &&
        (tries > MOST_TRIES ||
          frames.some((frame) => {
            const context = {
              topology: board.topology,
              frame: (heading: string) => frame.heading(heading),
              passes: () => true,
            };
            return followPath(context, ray.path, index + 1).some(({ cell }) =>
              mayHold(ray.landing, ray.to, cell),
            );
          })),
    );
  });
}
