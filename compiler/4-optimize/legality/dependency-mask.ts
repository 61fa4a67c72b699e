/**
 * The dependency mask: the cells on which the `ensure` conditions depend. Cell 0 in the mask means that the analysis
 * failed, so every move needs the full legality test.
 */
import type { GameDescriptor } from '../../../runtime/index.js';
import { cond, constant, isPresent, native, runNative, sharing } from '../../ir/build.js';
import type { Expr } from '../../ir/nodes.js';
import { isNeverNone } from '../../ir/bounds.js';

const NONE = constant(0, 'cell');

export const isMarked = (cell: Expr): Expr => native('isDependency', 'boolean', cell);
export const FAIL_ANALYSIS = runNative('dependOn', NONE);
export const ANALYSIS_FAILED = isMarked(NONE);

/** Evaluates to the cell, and adds it to the mask. */
export function marking(cell: Expr, descriptor: GameDescriptor): Expr {
  if (isNeverNone(cell, descriptor)) return native('dependOn', 'cell', cell);
  return sharing(cell, 'cell', (it) => cond(isPresent(it), native('dependOn', 'cell', it), NONE));
}
