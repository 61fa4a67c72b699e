import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import { LIMITS } from '../../limits.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { checkNode, fixedScope, fixedValues } from '../expression.js';
import { scalarsOf } from '../../1-parse/read/nodes.js';

/** A list of values as written, or the numbers of a range such as `1..6`. */
export function listedValues(ctx: Context, node: Node | undefined, what: string): ScalarNode[] {
  if (!node || node.kind === 'broken') return [];
  let values = scalarsOf(node);
  if (node.kind === 'scalar' && node.text.includes('..')) {
    const before = ctx.reporter.diagnostics.length;
    const set = checkNode(fixedScope(ctx, what), node, { of: 'number' });
    if (ctx.reporter.diagnostics.length > before) return [];
    if (set.op === 'filter')
      return (
        ctx.fail(overLimit(`The length of ${what}`, LIMITS.rangeLength, 'Use a shorter range.'), node.span),
        []
      );
    const numbers = fixedValues(ctx, set, what, node.span);
    if (!numbers) return [];
    values = numbers.map((value) => ({ ...node, value, text: String(value) }));
  }
  if (values.length === 0)
    ctx.fail(badValue(`There is nothing in ${what}.`, 'List at least one value.'), node.span);
  return values;
}
