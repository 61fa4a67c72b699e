/** Marks on cells. A mark on `none` says that a watched guard has given up. */
import type { GameDescriptor } from '../../../runtime/index.js';
import { cond, constant, isPresent, native, runNative, sharing } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import { isNeverNone } from '../analysis/bounds.js';

const NONE = constant(0, 'cell');

export const isMarked = (cell: Expr): Expr => native('watched', 'boolean', cell);
export const GIVE_UP = runNative('watch', NONE);
export const GAVE_UP = isMarked(NONE);

/** The same cell, marked on the way. */
export function marking(cell: Expr, descriptor: GameDescriptor): Expr {
  if (isNeverNone(cell, descriptor)) return native('watch', 'cell', cell);
  return sharing(cell, 'cell', (it) => cond(isPresent(it), native('watch', 'cell', it), NONE));
}
