/** The second pass over actions: their conditions and effects. */
import { call, conjuncts, declare, forEach, local, returns, run } from '../../kernel/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../../kernel/nodes.js';
import { mentions } from '../../kernel/traverse.js';
import type { Node } from '../../read/tree.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { checkNode, fixedNumber, syntaxOf } from '../expression.js';
import { HELPERS, type Action } from '../model.js';
import { flagOf, get, textOf } from '../nodes.js';
import { checkNumeric } from '../operators.js';
import { withName, type Scope } from '../scope.js';
import { keepsSecret } from '../secret-flow.js';
import { cellsOnTheWay, type Choices } from './choices.js';
import { defineValue } from './functions.js';

const DEFAULT_REFUSAL = 'The rules do not allow the position that this would leave.';

function refusalOf(node: Node | undefined, stage: 'choose' | 'ensure' | 'priority'): string | undefined {
  const refuse = get(node, 'refuse');
  if (refuse?.kind === 'map') return textOf(get(refuse, stage));
  return stage === (get(node, 'ensure') ? 'ensure' : 'choose') ? textOf(refuse) : undefined;
}

export function checkAction(ctx: Context, choices: Choices): Action {
  const { source, parts, me, rays, piece, ray, scope } = choices;
  const { name, node } = source;
  const each = <T>(
    key: string,
    make: (inner: Scope, value: Node, part: Node | undefined) => T,
    base = scope,
  ): T[] =>
    parts.flatMap(({ rule, node: part }) => {
      const value = get(part, key);
      return value ? [make({ ...base, rule }, value, part)] : [];
    });

  const conditions = each('if', (inner, value) => checkNode(inner, value, 'boolean')).map(conjuncts);
  const effects = checkDiscreetly(ctx, choices);
  const afterwards = {
    ...scope,
    locals: new Map([...scope.locals].filter(([, value]) => typeof value !== 'function')),
  };
  const tests = each(
    'ensure',
    (inner, value, part) => ({
      test: checkNode(inner, value, 'boolean'),
      about: ctx.site(`${inner.rule}.ensure`, value.span),
      refusal: refusalOf(part, 'ensure') ?? DEFAULT_REFUSAL,
    }),
    afterwards,
  );

  const choosing = choices.args.flatMap(({ set, when }) => [set, when]).filter((part) => part !== undefined);
  const everything: AnyNode[] = [
    ...conditions.flat(),
    ...choosing,
    ...effects,
    ...tests.map(({ test }) => test),
  ];
  const hidden = [piece, ray].filter((variable) => mentions(everything, variable));
  const args = [...choices.args, ...hidden.map((variable) => ({ variable, hidden: true }))];
  const params = [me, ...args.map(({ variable }) => variable)];
  const about = ctx.site(parts[0].rule, source.span);
  const prefer = get(node, 'prefer');
  return {
    ...{
      id: source.id,
      name,
      about,
      span: source.span,
      parts,
      phase: source.phase,
      me,
      args,
      rays,
      piece,
      ray,
      conditions,
    },
    publicName: textOf(get(node, 'as')) ?? source.bare,
    effects: ctx.define(ctx.claimName(`do_${name}`), about, params, 'void', effects),
    ensures: tests.map(({ test, about: where, refusal }) => ({
      name: ctx.define(ctx.claimName(`ensure_${name}`), where, params, 'boolean', [returns(test)]),
      refusal,
    })),
    prefer:
      prefer &&
      defineValue(ctx, `actions.${name}.prefer`, prefer.span, (inner) =>
        checkNumeric(inner, syntaxOf(ctx, prefer)),
      ),
    priority: fixedNumber(ctx, get(node, 'priority'), 'A priority') ?? 0,
    free: flagOf(get(node, 'free')) ?? false,
    visible: textOf(get(node, 'visible')),
    refusal: parts.map((part) => refusalOf(part.node, 'choose')).find((reason) => reason !== undefined),
    hides: refusalOf(node, 'priority'),
  };
}

/** What decides whether an action is on offer. Unlike its other rules, these are in no function yet. */
export function choosingOf({ conditions, args, rays }: Action): AnyNode[] {
  return [
    ...conditions.flat(),
    ...args.flatMap(({ set, when, subset }) => [set ?? [], when ?? [], subset?.sizes ?? []].flat()),
    ...rays.flatMap(({ path, origin, landing }) => [path, origin, landing]),
  ];
}

/** Which arguments are secret shows only in the effects. Those are then checked again, so that their events hide them. */
function checkDiscreetly(ctx: Context, choices: Choices): Statement[] {
  const effects = checkActionEffects(ctx, choices);
  if (!ctx.hasSecrets || ctx.reporter.hasErrors) return effects;
  const visible = textOf(get(choices.source.node, 'visible'));
  const secrets = choices.args
    .map(({ variable }) => variable)
    .filter(
      (variable) =>
        !ctx.tainted.has(variable) &&
        (visible === undefined ? keepsSecret(ctx, effects, variable) : visible !== 'everyone'),
    );
  for (const variable of secrets) ctx.tainted.add(variable);
  return secrets.length > 0 ? checkActionEffects(ctx, choices) : effects;
}

function checkActionEffects(ctx: Context, choices: Choices): Statement[] {
  const { parts, rays, me, args } = choices;
  // The way is traced before any effect changes the board.
  const traced = new Map<string, Variable>();
  const traceOf = (cells: string): Expr => {
    const variable = traced.get(cells) ?? { name: cells, type: { of: 'cell' } };
    traced.set(cells, variable);
    return local(variable);
  };
  const scope =
    rays.length === 0
      ? choices.scope
      : ['passed', 'taken'].reduce(
          (inner, cells) => withName(inner, cells, () => traceOf(cells)),
          choices.scope,
        );

  const statements = parts.flatMap(({ rule, node }, i): Statement[] => {
    if (i > 0 || rays.length === 0 || get(node, 'do'))
      return checkEffects({ ...scope, rule }, get(node, 'do'));
    const captures = rays.some(({ takes }) => takes)
      ? [forEach(traceOf('taken'), (cell) => [run(call(HELPERS.capture, 'void', local(me), cell))], 'cell')]
      : [];
    return [
      ...captures,
      run(call(HELPERS.move, 'void', local(me), local(args[0].variable), local(args[1].variable))),
    ];
  });
  return [
    ...[...traced].map(([cells, variable]) =>
      declare(variable, cellsOnTheWay(ctx, choices, cells as 'passed' | 'taken')),
    ),
    ...statements,
  ];
}
