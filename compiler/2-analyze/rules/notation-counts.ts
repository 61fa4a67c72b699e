/** A field that is a row of numbers, each an entry of a variable, as race games write their boards. */
import type { EntryInfo, FieldInfo } from '../../../runtime/index.js';
import type { Rule } from '../../1-parse/compose/spec.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import { constant } from '../../ir/build.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { listedValues } from '../declare/values.js';
import { fixedScope, fixedValues, syntaxOf } from '../expression.js';
import { withName } from '../scope.js';
import { checkIndices, indexedName } from '../variables.js';
import { get, scalarsOf, valueOf } from '../../1-parse/read/nodes.js';

export function checkCounts(ctx: Context, { name, key, value }: Rule): FieldInfo[] {
  const [plusNode, minusNode] = [get(value, 'plus'), get(value, 'minus')];
  if (!plusNode) {
    ctx.fail(
      badValue('This does not say what to count.', 'Add "plus" with an entry of a variable.'),
      key.span,
    );
    return [];
  }
  const fields = signsOf(ctx, name, get(value, 'after'));
  for (const place of listedValues(ctx, get(value, 'counts'), '"counts"')) {
    const it = valueOf(place);
    if (typeof it !== 'number' || !Number.isInteger(it)) {
      ctx.fail(badValue('"counts" lists whole numbers.', 'Write a range, as in 1..24.'), place.span);
      return [];
    }
    const plus = entryOf(ctx, plusNode, it);
    const minus = plus && minusNode && entryOf(ctx, minusNode, it);
    if (!plus || (minusNode && !minus)) return [];
    fields.push({ form: 'count', name, plus, ...(minus && { minus }) });
  }
  return fields;
}

function signsOf(ctx: Context, name: string, node: Node | undefined): FieldInfo[] {
  return scalarsOf(node).map(({ text, span }) => {
    if (!/^[^\s=]+$/.test(text))
      ctx.fail(badValue('This must be one word, with no space or "=".', 'Write a sign such as "|".'), span);
    return { form: 'sign', name, text };
  });
}

function entryOf(ctx: Context, node: Node, it: number): EntryInfo | undefined {
  const scope = withName(fixedScope(ctx, 'notation'), 'it', constant(it));
  const { meaning, indices } = indexedName(scope, syntaxOf(ctx, node));
  const variable = meaning?.variable;
  const refuse = (problem: string, mend: string): undefined =>
    void ctx.fail(badValue(problem, mend), node.span);
  if (variable?.store.type !== 'number' || (variable.store.range?.[0] ?? 0) < 0)
    return refuse(
      'A count is an entry of a number variable that is never negative.',
      'Write it as in stock[it].',
    );
  const rows = checkIndices(scope, variable, indices, node.span);
  const keys = rows?.flatMap((row) => fixedValues(ctx, row, 'An index here', node.span) ?? []);
  if (!keys || keys.length < indices.length) return undefined;
  if (keys.includes(0)) return refuse(`There is no such entry when "it" is ${it}.`, 'Narrow "counts".');
  return { variable: variable.store.name, keys };
}
