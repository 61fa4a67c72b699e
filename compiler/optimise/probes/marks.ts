/** Marks on cells. A mark on `none` says that a watched guard has given up. */
import type { Blueprint } from '../../../runtime/blueprint.js';
import { cond, constant, isPresent, native, runNative, sharing } from '../../kernel/build.js';
import type { Expr } from '../../kernel/nodes.js';
import { isNeverNone } from '../analysis/bounds.js';

const NONE = constant(0, 'cell');

export const isMarked = (cell: Expr): Expr => native('watched', 'boolean', cell);
export const GIVE_UP = runNative('watch', NONE);
export const GAVE_UP = isMarked(NONE);

/** The same cell, marked on the way. */
export function marking(cell: Expr, blueprint: Blueprint): Expr {
  if (isNeverNone(cell, blueprint)) return native('watch', 'cell', cell);
  return sharing(cell, 'cell', (it) => cond(isPresent(it), native('watch', 'cell', it), NONE));
}
