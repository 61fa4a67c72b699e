/** `match`: the first case that holds a value, in place of a ladder of `if`. */
import { entriesOf, get } from '../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../1-parse/read/tree.js';
import { locatorOf } from '../1-parse/syntax/offsets.js';
import { badValue, wrongType } from '../diagnostics/catalogue/check.js';
import { isSet, LONGEST_CHAIN, or, when } from '../ir/build.js';
import type { Expr, Statement } from '../ir/nodes.js';
import { check, checkValue, syntaxOf } from './expression.js';
import { hold } from './guarded.js';
import { withName, type Scope } from './scope.js';
import { describe } from './types.js';

/** No spec can write this name. */
const SUBJECT = 'the subject';

export interface Case {
  readonly test: Expr;
  readonly body: Node;
}

export function isMatch(node: Node | undefined): boolean {
  return get(node, 'match') !== undefined;
}

/** A key may list several values with commas. */
function valuesOf(key: ScalarNode): ScalarNode[] {
  if (/[(['"]/.test(key.text) || !key.text.includes(',')) return [key];
  const locate = locatorOf(key);
  return [...key.text.matchAll(/[^,\s][^,]*/g)].map(({ 0: text, index }) => ({
    ...key,
    text,
    value: text,
    span: locate(index, index + text.length),
  }));
}

export function casesOf(outer: Scope, node: Node, given: Expr): Case[] {
  const { ctx } = outer;
  const subject = isSet(given.type)
    ? ctx.fail(wrongType('one value', describe(given.type)), (get(node, 'match') ?? node).span)
    : given;
  const scope = withName({ ...outer, effects: 'none' }, SUBJECT, subject);
  const seen = new Set<string>();
  return entriesOf(get(node, 'cases')).map(({ key, value: body }) => {
    const tests = valuesOf(key).map((value) => {
      const { span } = value;
      const text = value.text.trim();
      if (text === 'else' || seen.has(text)) {
        const problem =
          text === 'else'
            ? badValue('"else" is no case.', 'Put it beside "cases".')
            : badValue(`An earlier case has "${text}" already.`, 'Remove one of them.');
        return ctx.fail(problem, span);
      }
      seen.add(text);
      const left = { form: 'name', name: SUBJECT, span } as const;
      // `none` is in no set.
      const operator = text === 'none' ? '==' : 'in';
      return check(scope, { form: 'binary', operator, left, right: syntaxOf(ctx, value), span });
    });
    return { test: or(...tests), body };
  });
}

/** A long ladder is halved, since every walk of the tree recurses. */
function ladder(cases: readonly { test: Expr; then: Statement[] }[], otherwise: Statement[]): Statement[] {
  if (cases.length <= LONGEST_CHAIN)
    return cases.reduceRight((rest, { test, then }) => [when(test, then, rest)], otherwise);
  const [front, back] = [cases.slice(0, cases.length >> 1), cases.slice(cases.length >> 1)];
  const inFront = ladder(front.slice(0, -1), front[front.length - 1].then);
  return [when(or(...front.map(({ test }) => test)), inFront, ladder(back, otherwise))];
}

/** `checkBody` checks one case, and `unmatched` stands for a missing `else`. */
export function checkMatch(
  scope: Scope,
  node: Node,
  checkBody: (body: Node) => Statement[],
  unmatched: () => Statement[] = () => [],
): Statement[] {
  const statements: Statement[] = [];
  const given = checkValue(scope, syntaxOf(scope.ctx, get(node, 'match')!));
  const subject = hold(statements, given, 'subject');
  const cases = casesOf(scope, node, subject).map(({ test, body }) => ({ test, then: checkBody(body) }));
  const other = get(node, 'else');
  return [...statements, ...ladder(cases, other ? checkBody(other) : unmatched())];
}
