/** A question's prompt: text, with expressions in braces. */
import { wrongType } from '../diagnostics/catalogue/check.js';
import { declare } from '../ir/build.js';
import type { Statement, Variable } from '../ir/nodes.js';
import type { ScalarNode } from '../1-parse/read/tree.js';
import { asSet, isNested } from './coerce.js';
import { checkValue, syntaxOf } from './expression.js';
import type { Scope } from './scope.js';
import { describe, innerType } from './types.js';

/** Its pieces of text, and variables for the values between them, whose declarations it adds to `statements`. */
export function checkPrompt(
  scope: Scope,
  node: ScalarNode | undefined,
  statements: Statement[],
): (string | Variable)[] {
  if (!node) return [];
  const { ctx } = scope;
  const { file, start, end } = node.span;
  const source = file.text.slice(start, end);
  let searched = 0;
  const parts = node.text
    .trim()
    .split(/\{([^{}]+)\}/)
    .map((text, i) => {
      if (i % 2 === 0) return text;
      // Quoting or folding may have changed the text, and then errors point near it.
      searched = Math.max(searched + 1, source.indexOf(`{${text}}`, searched) + 1);
      const span = { file, start: start + searched, end: Math.min(end, start + searched + text.length) };
      const written = checkValue(scope, syntaxOf(ctx, { kind: 'scalar', span, text, value: text }));
      const value = written.type === 'zone' ? asSet(scope, written) : written;
      if (isNested(value) || innerType(value.type) === 'decimal')
        ctx.fail(wrongType('a whole value, or a set of them', describe(value.type)), span);
      if (value.op === 'local') return value.variable;
      const variable: Variable = { name: 'shown', type: value.type };
      statements.push(declare(variable, value));
      return variable;
    });
  return parts.filter((part) => part !== '');
}
