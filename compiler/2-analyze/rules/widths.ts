/** How many bits of a move an argument takes. */
import type { Domain } from '../../../runtime/index.js';
import type { Context } from '../context.js';
import type { Argument } from '../model.js';
import { shapesIn } from '../shapes/shapes.js';

export const MOVE_BITS = 31;
export const MOST_BITS_FOR_A_NUMBER = 24;
/** A number with no known bounds is ranked rather than given fewer. */
export const FEWEST_BITS_FOR_A_NUMBER = 12;
/** Questions may still add actions. */
const MOST_ACTION_BITS = 9;

export interface Width {
  readonly bits: number;
  /** Added to the stored bits of a number or a boolean. */
  readonly offset: number;
}

export const bitsFor = (largest: number): number => Math.max(1, Math.ceil(Math.log2(largest + 1)));

/** Undefined for a number whose bounds are not known. */
export function widthOf(
  ctx: Context,
  { variable, subset, byPlace, standsApart }: Argument,
): Width | undefined {
  if (byPlace || standsApart) return { bits: MOVE_BITS + 1, offset: 0 };
  if (subset) return { bits: subset.ranking ? MOVE_BITS + 1 : bitsFor(subset.total), offset: -1 };
  if (variable.type === 'placement')
    return { bits: bitsFor(shapesIn(ctx)!.poses.length) + shapesIn(ctx)!.siteBits, offset: 0 };
  if (variable.type === 'boolean') return { bits: 2, offset: -1 };
  if (variable.type !== 'number') return { bits: bitsFor(ctx.sizeOf(variable.type as Domain)), offset: 0 };
  const [min, max] = ctx.bounds.get(variable) ?? [-Infinity, Infinity];
  if (max - min === Infinity || Number.isNaN(max - min)) return undefined;
  return { bits: bitsFor(Math.max(1, max - min + 1)), offset: Math.min(min, max) - 1 };
}

/** Whether some arguments fit in a move, whatever later rules add. */
export function surelyFit(ctx: Context, args: readonly Argument[], hasRays: boolean): boolean {
  const hidden = bitsFor(ctx.names.kind.length) + (hasRays ? bitsFor(ctx.names.ray.length) + 2 : 0);
  const bits = args.map((argument) => {
    const width = widthOf(ctx, argument)?.bits ?? FEWEST_BITS_FOR_A_NUMBER;
    // Later rules may add named values too.
    return argument.variable.type === 'symbol' ? width + 2 : width;
  });
  return bits.reduce((sum, each) => sum + each, MOST_ACTION_BITS + hidden) <= MOVE_BITS;
}
