/** What the shapes of rays are built from. */
import { badValue, overLimit } from '../diagnostics/catalogue/check.js';
import { holds, local } from '../ir/build.js';
import type { Expr, Path, Variable } from '../ir/nodes.js';
import { LIMITS } from '../limits.js';
import type { Span } from '../1-parse/read/tree.js';
import type { Context } from './context.js';

export const sequence = (...parts: Path[]): Path => ({ op: 'sequence', parts });
export const either = (parts: Path[]): Path => (parts.length === 1 ? parts[0] : { op: 'either', parts });
export const cellVariable = (name: string): Variable => ({ name, type: 'cell', present: true });

export function testing(test: (cell: Expr) => Expr): Path {
  const binds = cellVariable('cell');
  return { op: 'test', binds, test: test(local(binds)) };
}

/** Goes on by `next` if the cell reached is empty. */
export function ifEmpty(next: Path): Path {
  return sequence(
    testing((cell) => holds(cell, 'empty')),
    next,
  );
}

/** Goes straight on to the first piece, and one step past it. */
export function overScreen(): Path[] {
  const ahead: Path = { op: 'turn', by: [0] };
  return [{ op: 'repeat', body: ifEmpty(ahead) }, testing((cell) => holds(cell, 'occupied')), ahead];
}

export function repeated(ctx: Context, body: () => Path, min: number, max: number, span: Span): Path {
  if (min < 0 || max < min)
    ctx.fail(badValue('This distance allows no move.', 'Keep "min" at 1 or more, and "max" no lower.'), span);
  else if ((max === Infinity ? min : max) > LIMITS.pathRepeat)
    ctx.fail(overLimit('This repeat', LIMITS.pathRepeat, 'Leave it unbounded.'), span);
  else {
    let optional: Path = max === Infinity ? { op: 'repeat', body: body() } : sequence();
    for (let i = min; i < max && max !== Infinity; i++)
      optional = { op: 'either', parts: [sequence(), sequence(body(), optional)] };
    return sequence(...Array.from({ length: min }, body), optional);
  }
  return sequence();
}

export function leapHeadings(ctx: Context, numbers: readonly number[], span: Span): string[] {
  const { topology } = ctx.board;
  if (numbers.length !== 2 || numbers.every((number) => number === 0)) {
    ctx.fail(badValue('A leap is two numbers, not both 0.', 'Write it as in [1, 2].'), span);
  } else if (!topology.leap)
    ctx.fail(badValue('This board has no leaps.', 'Write the ray as a "path".'), span);
  else return [...topology.leap(numbers[0], numbers[1])];
  return [];
}
