/** Refuses two actions that may be offered together under one text, since only one of them could be played. */
import { twinActions } from '../../diagnostics/catalogue/check.js';
import { constant, local } from '../../kernel/build.js';
import { evaluateConstant } from '../../kernel/evaluate.js';
import type { Expr, Operator } from '../../kernel/nodes.js';
import { rewrite, substitute } from '../../kernel/traverse.js';
import type { Context } from '../context.js';
import type { Action } from '../model.js';
import { get } from '../nodes.js';

const OPPOSITES: readonly (readonly Operator[])[] = [
  ['==', '!='],
  ['<', '>='],
  ['<', '>'],
  ['<', '=='],
  ['>', '<='],
  ['>', '=='],
];

export function checkTwins(ctx: Context, actions: readonly Action[]): void {
  if (ctx.reporter.hasErrors) return;
  const byText = new Map<string, Action[]>();
  for (const action of actions) {
    const types = action.args
      .filter(({ hidden }) => !hidden)
      .map(({ variable, subset }) => (subset ?? variable).type);
    const key = JSON.stringify([action.publicName, action.free || action.priority, types]);
    const earlier = byText.get(key) ?? [];
    const twin = earlier.find((other) => mayMeet(ctx, other, action));
    if (twin) {
      const phase = twin.phase === 0 ? ctx.names.phase[action.phase - 1] : undefined;
      const note = { span: twin.span, note: 'The other one is here.' };
      ctx.reporter.report(twinActions(action.publicName, phase), action.span, [note]);
    }
    if (earlier.push(action) === 1) byText.set(key, earlier);
  }
}

function mayMeet(ctx: Context, one: Action, other: Action): boolean {
  if (one.phase !== 0 && other.phase !== 0 && one.phase !== other.phase) return false;
  const pair = [one, other];
  const isPlain = ({ conditions, args, ensures }: Action): boolean =>
    conditions.flat().length + args.length + ensures.length === 0;
  // With `as`, the spec says that it keeps them apart, and the referee holds it to that.
  if (pair.some(({ parts }) => get(parts[0].node, 'as'))) return pair.every(isPlain);
  const phase = one.phase || other.phase;
  const [first, second] = pair.map(({ conditions, me }) =>
    substitute(conditions.flat(), new Map([[me, local(one.me)]])),
  );
  const isOff = (test: Expr): boolean => {
    const inPhase = rewrite(test, (node) =>
      phase !== 0 && node.op === 'read' && node.store === ctx.registers.phase
        ? constant(phase, 'phase')
        : undefined,
    );
    return evaluateConstant(inPhase, ctx.functions) === 0;
  };
  return ![...first, ...second].some(isOff) && !first.some((a) => second.some((b) => exclude(a, b)));
}

/** Whether two conditions plainly cannot both hold. */
function exclude(a: Expr, b: Expr): boolean {
  if (a.op === 'not' && isAlike(a.value, b)) return true;
  if (b.op === 'not' && isAlike(b.value, a)) return true;
  if (a.op !== 'binary' || b.op !== 'binary' || !isAlike(a.left, b.left)) return false;
  if (a.operator === '==' && b.operator === '==')
    return a.right.op === 'const' && b.right.op === 'const' && a.right.value !== b.right.value;
  return (
    a.operator !== b.operator &&
    isAlike(a.right, b.right) &&
    OPPOSITES.some((operators) => operators.includes(a.operator) && operators.includes(b.operator))
  );
}

const isAlike = (a: Expr, b: Expr): boolean => JSON.stringify(a) === JSON.stringify(b);
