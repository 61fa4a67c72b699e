/** Questions about the shape of the runtime's loops. */
import type { Step, Term } from './syntax.js';

type Syntax = Step | Term;
type Of<Op extends Step['op']> = Extract<Step, { op: Op }>;

function contains(part: unknown, test: (node: Syntax) => boolean): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return ('op' in part && test(part as Syntax)) || Object.values(part).some((inner) => contains(inner, test));
}

/** The `from`, `to` and `by` of `for (let i = from; i < to; i += by)`, if nothing else steers the loop. */
export function countingOf(
  { binds, value }: Of<'declare'>,
  { test, step, body }: Of<'loop'>,
): Term[] | undefined {
  const isCounter = (term: Syntax): boolean => term.op === 'name' && term.name === binds.name;
  if (test?.op !== 'binary' || test.operator !== '<' || !isCounter(test.left)) return undefined;
  if (step?.op !== 'assign' || step.operator !== '+' || !isCounter(step.target)) return undefined;
  const steers = (node: Syntax): boolean =>
    node.op === 'break' || node.op === 'continue' || (node.op === 'assign' && isCounter(node.target));
  const bounds = [value, test.right, step.value];
  return contains(body, steers) || contains(bounds, isCounter) ? undefined : bounds;
}

/** Whether it holds no loop and calls no method, and so is short. */
export const isSimple = (body: Step): boolean =>
  !contains(
    body,
    (node) =>
      node.op === 'loop' ||
      (node.op === 'call' &&
        node.callee.op === 'member' &&
        !(node.callee.of.op === 'name' && node.callee.of.name === 'Math')),
  );

export const mayBreak = (body: Step): boolean => contains(body, (node) => node.op === 'break');
