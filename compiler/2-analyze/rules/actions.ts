/** The second pass over actions: their conditions and effects. */
import {
  call,
  conjuncts,
  declare,
  forEach,
  isPresent,
  items,
  kindAt,
  local,
  or,
  returns,
  run,
} from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import type { AnyNode, Expr, Statement, Variable } from '../../ir/nodes.js';
import { mentions, substitute } from '../../ir/traverse.js';
import type { Node } from '../../1-parse/read/tree.js';
import { canName } from '../builtins/turns.js';
import type { Context } from '../context.js';
import { checkEffects } from '../effects.js';
import { checkNode, fixedNumber, syntaxOf } from '../expression.js';
import { HELPERS, type Action, type Argument, type Part } from '../model.js';
import { checkNumeric } from '../operators.js';
import { withName, type Scope } from '../scope.js';
import { keepsSecret } from '../secret-flow.js';
import { cellArgument, publicNameOf, scopeOfPart } from './amendments.js';
import type { Choices } from './choices.js';
import { defineValue } from './functions.js';
import { forkingKinds } from './routes.js';
import { flagOf, get, textOf } from '../../1-parse/read/nodes.js';
import { affords, seatPayer, transfer } from '../builtins/costs.js';
import { checkAmountsNode } from '../amounts.js';
import { answerOf, askNodes } from '../questions.js';
import { hasShape } from '../shapes/rays.js';
import { moveShape } from '../shapes/effects.js';
import { noteMove } from '../masks.js';
import { hasFog } from '../secrecy.js';
import { checkActionHooks, showsCards } from '../card-rules/action-hooks.js';

const DEFAULT_REFUSAL = 'The rules do not allow the position that this would leave.';

function refusalOf(node: Node | undefined, stage: 'choose' | 'ensure' | 'priority'): string | undefined {
  const refuse = get(node, 'refuse');
  if (refuse?.kind === 'map') return textOf(get(refuse, stage));
  return stage === (get(node, 'ensure') ? 'ensure' : 'choose') ? textOf(refuse) : undefined;
}

export function checkAction(ctx: Context, choices: Choices): Action {
  const { source, parts, me, rays, piece, ray, route, scope, borrowed } = choices;
  const { name, node } = source;
  const isCapture: Variable = { name: 'is_capture', type: 'boolean' };
  const each = <T>(key: string, make: (inner: Scope, value: Node, part: Part) => T): T[] =>
    parts.flatMap((part) => {
      const value = get(part.node, key);
      return value ? [make(scopeOfPart(scope, part, borrowed), value, part)] : [];
    });
  const from = cellArgument(choices.args, 'from')?.variable;
  // Without rays, `piece` is read from the board, so that it takes no room in a move.
  const onBoard = (test: Expr): Expr =>
    rays.length === 0 && from ? substitute([test], new Map([[piece, kindAt(local(from))]]))[0] : test;
  const checkCondition = (inner: Scope, value: Node): Expr =>
    onBoard(checkNode({ ...inner, isCapture: local(isCapture) }, value, 'boolean'));
  // "Only if it cannot take in passing" cannot be asked of taking in passing.
  const asksItself = (test: Expr): boolean =>
    summarise(ctx.functions).of(test).calls.has(canName(ctx, source.id));

  const conditions = each('if', (inner, value, { isShared }) =>
    conjuncts(checkCondition(inner, value)).filter((test) => !isShared || !asksItself(test)),
  );
  conditions.push(
    ...each('cost', (inner, value) =>
      conjuncts(onBoard(affords(checkAmountsNode(inner, value), seatPayer(inner, inner.me, value.span)))),
    ),
  );
  const compulsions = each('compulsory', checkCondition);
  const effects = checkDiscreetly(ctx, choices);
  const tests = each('ensure', (inner, value, part) => {
    const locals = new Map([...inner.locals].filter(([, known]) => typeof known !== 'function'));
    return {
      test: checkNode({ ...inner, locals }, value, 'boolean'),
      about: ctx.site(`${inner.rule}.ensure`, value.span),
      refusal: refusalOf(part.node, 'ensure') ?? DEFAULT_REFUSAL,
    };
  }).filter(({ test }) => test.op !== 'const' || test.value === 0);

  const chosen = choices.args.map(({ set, when, ...argument }) => ({
    ...argument,
    set: set && onBoard(set),
    when: when && onBoard(when),
  }));
  const choosing = chosen.flatMap(({ set, when }) => [set, when]).filter((part) => part !== undefined);
  const afterwards = tests.map(({ test }) => test);
  const everything: AnyNode[] = [
    ...conditions.flat(),
    ...compulsions,
    ...choosing,
    ...effects,
    ...afterwards,
  ];
  const forking = ctx.reporter.hasErrors ? [] : forkingKinds(ctx, choices, everything);
  const args: Argument[] = [...chosen];
  if (rays.length > 0) {
    const isNeeded = (variable: Variable): boolean => forking.length > 0 || mentions(everything, variable);
    args.push(...[route, piece, ray].filter(isNeeded).map((variable) => ({ variable, hidden: true })));
  } else if (from && mentions(afterwards, piece)) {
    const kind = kindAt(local(from));
    args.push({ variable: piece, set: items('kind', kind), when: isPresent(kind), hidden: true });
  } else if (from && mentions(effects, piece)) effects.unshift(declare(piece, kindAt(local(from))));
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
      route,
      forking,
      isCapture,
      conditions,
    },
    ...(compulsions.length > 0 && { compulsory: or(...compulsions) }),
    ...(ctx.recall(`takes ${source.id}`) !== undefined && { own: ownEffects(choices) }),
    showsCards: showsCards(ctx, source),
    attacks: flagOf(get(node, 'attacks')) ?? true,
    publicName: publicNameOf(source),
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
    hides: parts.map((part) => refusalOf(part.node, 'priority')).find((reason) => reason !== undefined),
  };
}

function ownEffects({ me, args, ownArguments, scope, source }: Choices): Action['own'] {
  const params = [me, ...args.slice(0, ownArguments).map(({ variable }) => variable)];
  return { params, effects: checkEffects(scope, get(source.node, 'do')) };
}

/** What decides whether an action is on offer. Unlike its other rules, these are in no function yet. */
export function choosingOf({ conditions, compulsory, args, rays }: Action): AnyNode[] {
  return [
    ...conditions.flat(),
    ...(compulsory ? [compulsory] : []),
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

/** A move that everyone watches shows what a masked piece cannot be. */
function notedMove(ctx: Context, { rays, me, args, source }: Choices): Statement[] {
  const isWatched = !hasFog(ctx) && (textOf(get(source.node, 'visible')) ?? 'everyone') === 'everyone';
  if (!ctx.masks || rays.length === 0 || !isWatched) return [];
  // Where actions share a name, the move may have been by any of them.
  const shareNames = ctx.spec.rules.actions.some(({ value }) => get(value, 'as')) || get(source.node, 'as');
  const [from, to] = args.map(({ variable }) => local(variable));
  return noteMove(ctx, shareNames ? ctx.rays : rays, local(me), from, to);
}

function checkActionEffects(ctx: Context, choices: Choices): Statement[] {
  const { parts, rays, me, args, borrowed } = choices;
  // The way is traced before any effect changes the board.
  const traced = new Map<string, [Variable, Expr]>();
  const tracing = (names: Scope['locals']): Scope['locals'] =>
    new Map(
      Array.from(names, ([name, value]): [string, Expr | (() => Expr)] => {
        if (typeof value !== 'function') return [name, value];
        const once = (): Expr => {
          if (!traced.has(name)) traced.set(name, [{ name, type: { of: 'cell' } }, value()]);
          return local(traced.get(name)![0]);
        };
        return [name, once];
      }),
    );
  let scope: Scope = { ...choices.scope, locals: tracing(choices.scope.locals) };
  // A paused effect keeps a subset's members, which a guess can follow, and not its number.
  for (const argument of askNodes(ctx).length > 0 ? args.filter(({ subset }) => subset) : []) {
    const [{ name }, members] = [argument.variable, answerOf(argument)];
    const variable = { name, type: members.type };
    if (ctx.tainted.has(argument.variable)) ctx.tainted.add(variable);
    traced.set(name, [variable, members]);
    scope = withName(scope, name, local(variable));
  }

  const hooks = checkActionHooks(scope, choices);
  const statements = parts.flatMap((part, i): Statement[] => {
    if (i > 0 || rays.length === 0 || get(part.node, 'do'))
      return checkEffects(scopeOfPart(scope, part, tracing(borrowed)), get(part.node, 'do'));
    const taken = scope.locals.get('taken');
    const captures =
      rays.some(({ takes }) => takes) && typeof taken === 'function'
        ? [forEach(taken(), (cell) => [run(call(HELPERS.capture, 'void', local(me), cell))], 'cell')]
        : [];
    const [from, to] = args.map(({ variable }) => local(variable));
    if (rays.some(({ kind }) => hasShape(ctx, kind)))
      return [...captures, ...moveShape(scope, from, to, choices.source.span)];
    return [...captures, run(call(HELPERS.move, 'void', local(me), from, to))];
  });
  const payments = parts.flatMap((part) => {
    const [inner, cost] = [scopeOfPart(scope, part, tracing(borrowed)), get(part.node, 'cost')];
    return cost
      ? transfer(inner, checkAmountsNode(inner, cost), cost.span, seatPayer(inner, inner.me, cost.span))
      : [];
  });
  return [
    ...Array.from(traced.values(), ([variable, cells]) => declare(variable, cells)),
    ...notedMove(ctx, choices),
    ...payments,
    ...hooks,
    ...statements,
  ];
}
