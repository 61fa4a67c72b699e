/** Whether an action offers a move by a ray, as one expression of its `me`, `from` and `to`. */
import { and, cond, constant, FALSE, fold, or, TRUE } from '../../ir/build.js';
import { evaluateConstant } from '../../ir/evaluate.js';
import type { Expr } from '../../ir/nodes.js';
import { simplify, type Knowledge } from '../../ir/simplify.js';
import { given, mentions, substitute } from '../../ir/traverse.js';
import { isAt } from '../board-changes.js';
import type { Context } from '../context.js';
import type { Action, Argument, Ray } from '../model.js';
import { movingKind } from './amendments.js';

export interface Circumstances {
  readonly known: readonly Knowledge[];
  /** Conditions that are taken to hold. */
  readonly ignores?: (condition: Expr) => boolean;
  /** A further test, of the action's arguments. */
  readonly also?: Expr;
}

/** Holds if some values of the further arguments pass `if` and `choose`. A subset is taken to be absent. */
export function passesChoices(ctx: Context, action: Action, ray: Ray, circumstances: Circumstances): Expr {
  const { known, ignores = () => false, also = TRUE } = circumstances;
  const [from] = action.args;
  const isRay: Knowledge = (node) => (isAt(node, action.ray) ? constant(ray.id, 'ray') : undefined);
  const reduce = (test: Expr): Expr =>
    simplify(test, ctx.functions, movingKind(action.piece, from.variable, ray.kind), isRay, ...known);
  const further = action.args.filter(({ set }) => set);
  const subsets = further.filter(({ subset }) => subset).map(({ variable }) => variable);
  const conditions = action.conditions
    .flat()
    .map(reduce)
    .filter((test) => !ignores(test) && !subsets.some((variable) => mentions(test, variable)));

  const exists = (test: Expr, { variable, set, when, optional, subset }: Argument): Expr => {
    const absent = given(test, variable, constant(0, variable.type));
    if (subset || !set) return absent;
    const members = reduce(set);
    const listed = evaluateConstant(members, ctx.functions);
    const isOffered = Array.isArray(listed) && !mentions(test, variable);
    const present = isOffered
      ? listed.length > 0
        ? test
        : FALSE
      : fold('any', members, (member) => given(test, variable, member), variable.name);
    const asked = optional ? or(absent, present) : present;
    return reduce(when ? cond(when, asked, absent) : asked);
  };
  const test = further.reduceRight(exists, and(...conditions, also));
  // What is supposed is not simplified, and still names the piece and the ray.
  const fixed = new Map([
    [action.piece, constant(ray.kind, 'kind')],
    [action.ray, constant(ray.id, 'ray')],
  ]);
  return reduce(substitute([test], fixed)[0]);
}
