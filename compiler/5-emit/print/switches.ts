/** Finds the `else if` chains that read better, and run faster, as a `switch`. */
import type { Expr, Statement } from '../../ir/nodes.js';

const FEWEST_CASES = 4;

type Constant = Extract<Expr, { op: 'const' }>;
type Local = Extract<Expr, { op: 'local' }>;

export interface Switch {
  readonly subject: Local;
  readonly cases: readonly { readonly values: readonly Constant[]; readonly body: readonly Statement[] }[];
  readonly otherwise: readonly Statement[];
}

export function switchOf(chain: Statement): Switch | undefined {
  const cases: Switch['cases'][number][] = [];
  const seen = new Set<number>();
  let subject: Local | undefined;

  /** The new constants with which the test compares the subject, if it does nothing else. */
  const valuesOf = (test: Expr): Constant[] | undefined => {
    if (test.op !== 'binary') return undefined;
    const { operator, left, right } = test;
    if (operator === 'or') {
      const [first, second] = [valuesOf(left), valuesOf(right)];
      return first && second && [...first, ...second];
    }
    if (operator !== '==' || left.op !== 'local' || right.op !== 'const' || seen.has(right.value))
      return undefined;
    subject ??= left;
    seen.add(right.value);
    return left.variable === subject.variable && left.variable.type !== 'boolean' ? [right] : undefined;
  };

  let rest: readonly Statement[] = [chain];
  while (rest.length === 1 && rest[0].op === 'if') {
    const link: Extract<Statement, { op: 'if' }> = rest[0];
    const values = valuesOf(link.test);
    if (!values) break;
    cases.push({ values, body: link.then });
    rest = link.else;
  }
  return subject && cases.length >= FEWEST_CASES ? { subject, cases, otherwise: rest } : undefined;
}
