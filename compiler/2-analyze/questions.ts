/** Checks `ask`. Each question becomes an action, which is offered only while an effect waits for its answer. */
import { badValue, decimalAcrossQuestion, missingKey } from '../diagnostics/catalogue/check.js';
import {
  call,
  cond,
  conjuncts,
  constant,
  declare,
  isPresent,
  isSet,
  local,
  nothingOf,
  read,
  run,
  select,
  sharing,
  when,
  write,
  TRUE,
} from '../ir/build.js';
import type { AnyNode, Expr, Statement, Type, Variable } from '../ir/nodes.js';
import { forEachNode, freeVariables } from '../ir/traverse.js';
import { entriesOf, get, scalarsOf, textOf } from '../1-parse/read/nodes.js';
import type { MapNode, Node, Span } from '../1-parse/read/tree.js';
import { coerce } from './coerce.js';
import type { Context } from './context.js';
import { checkIdentifier } from './declare/names.js';
import { checkEffects } from './effects.js';
import { seatBit, seatMask } from './events.js';
import { checkNode, checkValue, syntaxOf } from './expression.js';
import { hold } from './guarded.js';
import { splitBinder } from './loops.js';
import type { Action, Argument, Question } from './model.js';
import { inRowOrder, pauseStores, readRow } from './pause-stores.js';
import { checkPrompt } from './prompts.js';
import { showingChoices } from './looking.js';
import { notePassable } from './passing.js';
import { checkChoice } from './rules/choices.js';
import { noteEffect, seatParameter, withName, withSeatIndex, type Scope } from './scope.js';
import { EVERYONE, hasFog } from './secrecy.js';
import { keepsSecret } from './secret-flow.js';

/** A question before it is put. `by` is a seat, or for several a bit mask. */
interface Wording {
  readonly by: Expr;
  readonly isJoint: boolean;
  readonly publicName: string;
  readonly node: MapNode | undefined;
  readonly span: Span;
  /** The seat that answers. */
  readonly me: Variable;
  readonly args: readonly Argument[];
  readonly conditions: readonly Expr[];
  readonly prompt: Question['prompt'];
  readonly visible: string | undefined;
}

interface Asked extends Wording {
  readonly name: string;
  readonly rule: string;
  readonly question: Question;
}

/** By the function that asks. A rule may be checked more than once, so some are never called. */
const askedIn = (ctx: Context): Map<string, Asked> => ctx.memo('questions', () => new Map<string, Asked>());

export const answerOf = ({ variable, subset }: Argument): Expr =>
  subset ? subset.members(local(variable)) : local(variable);

/** Who is asked, as one seat or a set, and the name that `s in rivals` gives to each. */
function checkAsked(scope: Scope, node: Node | undefined): { seats: Expr; name?: string } {
  if (!node) return { seats: scope.me };
  const syntax = syntaxOf(scope.ctx, node);
  const binder = splitBinder(syntax);
  const value = checkValue(scope, binder?.source ?? syntax, 'seat');
  const type: Type = binder || isSet(value.type) ? { of: 'seat' } : 'seat';
  return { seats: coerce(scope, value, type, node.span), name: binder?.name };
}

/** Everyone sees who is asked, however secretly that was decided. So a name that holds the seat is public from here on. */
function disclosed(scope: Scope, seats: Expr, statements: Statement[]): { scope: Scope; by: Expr } {
  const { ctx } = scope;
  if (!ctx.hasSecrets || seats.op === 'const' || seats === scope.me)
    return { scope, by: hold(statements, seats, 'asked') };
  const named = seats.op === 'local' && !seats.variable.mutable ? seats.variable : undefined;
  const variable: Variable = { name: 'asked', type: seats.type, ...named };
  statements.push(declare(variable, seats));
  ctx.knownTo.set(variable, EVERYONE);
  const names = [...scope.locals].flatMap(([name, value]) =>
    typeof value === 'object' && value.op === 'local' && value.variable === named ? name : [],
  );
  const by = local(variable);
  return { scope: names.reduce((inner, name) => withName(inner, name, by), scope), by };
}

/** `rest` checks the effects that follow it in its list, which may read the answers. */
export function checkAsk(outer: Scope, node: MapNode, rest: (scope: Scope) => Statement[]): Statement[] {
  const { ctx } = outer;
  const { key, value: choose } = node.entries.get('ask')!;
  noteEffect(outer, 'ask', key.span);
  const asked = checkAsked({ ...outer, effects: 'none' }, get(node, 'by'));
  const isJoint = isSet(asked.seats.type);
  const statements: Statement[] = [];
  const { scope, by } = disclosed(outer, isJoint ? seatMask(asked.seats) : asked.seats, statements);
  const pure: Scope = { ...scope, effects: 'none' };

  const me = seatParameter(asked.name ?? 'asked');
  let inner = asked.name ? withName(pure, asked.name, local(me)) : pure;
  const args = entriesOf(choose).map((entry) => {
    checkIdentifier(ctx, entry.key);
    const argument = checkChoice(inner, entry);
    inner = withName(inner, entry.key.text, answerOf(argument));
    return argument;
  });
  if (args.length === 0 && choose.kind !== 'broken')
    ctx.fail(missingKey('"ask"', 'something to choose', "ask: { card: 'hand[me]' }"), key.span);
  const condition = get(node, 'if');
  const conditions = condition ? conjuncts(checkNode(inner, condition, 'boolean')) : [];

  const prompt = checkPrompt(pure, scalarsOf(get(node, 'prompt'))[0], statements);
  const [written] = scalarsOf(get(node, 'as'));
  if (written) checkIdentifier(ctx, written);
  const otherwise = get(node, 'else');
  if (isJoint && otherwise) {
    const mend = 'Remove it, and test each answer for none.';
    ctx.fail(badValue('"else" does not go with a question to several seats.', mend), otherwise.span);
  }
  const publicName = written?.text ?? args[0]?.variable.name ?? 'answer';
  const visible = textOf(get(node, 'visible'));
  const wording = { by, isJoint, publicName, node, span: key.span, me, args, conditions, prompt, visible };
  return [...statements, ...putQuestion(scope, wording, rest, checkEffects(scope, otherwise))];
}

/** The statements that ask, and then go on with the answers or else with `unanswered`. */
export function putQuestion(
  scope: Scope,
  wording: Wording,
  rest: (scope: Scope) => Statement[],
  unanswered: readonly Statement[] = [],
): Statement[] {
  const { ctx, rule } = scope;
  const { by, isJoint, publicName, span, me, args, conditions, prompt, visible } = wording;
  const own = [me, ...args.map(({ variable }) => variable)];
  const choosing = args.flatMap(({ set, when: test, subset }) =>
    [set, test, subset?.sizes].flatMap((part) => part ?? []),
  );
  const source = scope.locals.get('this');
  const card =
    typeof source === 'object' && source.op === 'local' && source.type === 'card'
      ? source.variable
      : undefined;
  const shown = [...prompt.filter((part) => typeof part !== 'string'), ...(card ? [card] : [])];
  const kept = inRowOrder(
    [...new Set([...freeVariables([...choosing, ...conditions]), ...shown])].filter(
      (it) => !own.includes(it),
    ),
  );

  const name = `${scope.rule.split('.')[1] ?? scope.rule}.${publicName}`;
  const ask = ctx.claimName(`ask_${name}`);
  const params: Variable[] = [
    { name: 'seats', type: 'number' },
    ...kept.map((variable) => ({ ...variable })),
  ];
  const { unwinding } = pauseStores(ctx);
  ctx.define(ask, ctx.site(rule, span), params, 'void', [write(unwinding, [], TRUE)]);
  const asking = run(call(ask, 'void', isJoint ? by : seatBit(by), ...kept.map(local)));

  const isNeverSeen = ({ variable, subset }: Argument): boolean =>
    visible === undefined
      ? hasFog(ctx) && ((subset ?? variable).type === 'cell' || variable.type === 'placement')
      : visible !== 'everyone';
  const secret = new Set(args.filter(isNeverSeen));
  const seats = isJoint ? ctx.names.seat.map((_, i) => constant(i + 1, 'seat')) : [by];
  let going = checkAnswered(scope, args, seats, isJoint, secret, rest);
  // Which answers are secret shows only in the effects. Those are then checked again, so that their events hide them.
  if (ctx.hasSecrets && visible === undefined && !ctx.reporter.hasErrors) {
    const { effects, answers } = going;
    const found = args.filter((it) => !secret.has(it) && keepsSecret(ctx, effects, answers.get(it)![0]));
    for (const argument of found) secret.add(argument);
    if (found.length > 0) going = checkAnswered(scope, args, seats, isJoint, secret, rest);
  }
  const question = {
    ask,
    isJoint,
    kept,
    prompt,
    card,
    showing: wording.node ? showingChoices(ctx, args, me, by, span) : [],
    secret: new Set([...secret].map((it) => it.variable)),
  };
  askedIn(ctx).set(ask, { ...wording, name, rule, question });
  const answered = [...going.reading, ...going.effects];
  return isJoint ? [asking, ...answered] : [asking, when(hasAnswered(ctx, by), answered, unanswered)];
}

const hasAnswered = (ctx: Context, seat: Expr): Expr =>
  isPresent(read(pauseStores(ctx).answers, seat, constant(0)));

/** Gives each answer a local variable for each seat, and checks the effects that read them. */
function checkAnswered(
  scope: Scope,
  args: readonly Argument[],
  seats: readonly Expr[],
  isJoint: boolean,
  secret: ReadonlySet<Argument>,
  rest: (scope: Scope) => Statement[],
): { reading: Statement[]; effects: Statement[]; answers: Map<Argument, Variable[]> } {
  const { ctx } = scope;
  const row = inRowOrder(args.map((argument) => ({ argument, type: answerOf(argument).type })));
  const answers = new Map(args.map((argument) => [argument, [] as Variable[]]));
  const reading = seats.flatMap((seat, i) => {
    const wordAt = (offset: Expr): Expr => read(pauseStores(ctx).answers, seat, offset);
    const { values } = readRow(
      wordAt,
      1,
      row.map(({ type }) => type),
    );
    return row.map(({ argument, type }, at) => {
      const { name, present } = argument.variable;
      const variable: Variable = isJoint ? { name: `${name}_${i}`, type } : { name, type, present };
      const bounds = ctx.bounds.get(argument.variable);
      if (bounds && !argument.subset)
        ctx.bounds.set(variable, isJoint ? [Math.min(bounds[0], 0), Math.max(bounds[1], 0)] : bounds);
      if (secret.has(argument)) {
        ctx.tainted.add(variable);
        ctx.knownTo.set(variable, seatBit(seat));
      }
      if (isJoint || argument.optional || argument.when) notePassable(ctx, variable);
      answers.get(argument)!.push(variable);
      return declare(
        variable,
        isJoint ? cond(hasAnswered(ctx, seat), values[at], nothingOf(type)) : values[at],
      );
    });
  });
  const inner = [...answers].reduce(
    (
      outer,
      [
        {
          variable: { name },
        },
        variables,
      ],
    ) => {
      if (!isJoint) return withName(outer, name, local(variables[0]));
      const none = nothingOf(variables[0].type);
      return withSeatIndex(outer, name, (seat) =>
        notePassable(
          ctx,
          sharing(seat, 'seat', (at) => select(at, variables.map(local), none)),
        ),
      );
    },
    scope,
  );
  return { reading, effects: rest(inner), answers };
}

/** The actions that answer the questions which these functions, or any trigger, can reach. Lowering writes their effects. */
export function questionActions(ctx: Context, roots: readonly string[]): Action[] {
  const reached = new Set([...roots, ...[...ctx.events.values()].flatMap(({ handlers }) => handlers)]);
  for (const name of reached)
    forEachNode(ctx.functions.get(name)?.body ?? [], (node) => node.op === 'call' && reached.add(node.name));
  return [...askedIn(ctx)].flatMap(([ask, asked]) => (reached.has(ask) ? actionOf(ctx, asked) : []));
}

function actionOf(ctx: Context, asked: Asked): Action {
  const { publicName, rule, node, span, me, args, conditions, question } = asked;
  let { name } = asked;
  for (let n = 2; ctx.idOf('action', name) !== 0; n++) name = `${asked.name}_${n}`;
  for (const { name: local, type } of question.kept)
    if (type === 'decimal') ctx.fail(decimalAcrossQuestion(local), span);
  const about = ctx.site(rule, span);
  const params = [me, ...args.map(({ variable }) => variable)];
  return {
    id: ctx.intern('action', name),
    ...{ name, publicName, about, span, me, args, question },
    parts: [{ rule, node }],
    phase: 0,
    rays: [],
    piece: { name: 'piece', type: 'kind' },
    ray: { name: 'ray', type: 'ray' },
    route: { name: 'route', type: 'number' },
    forking: [],
    isCapture: { name: 'is_capture', type: 'boolean' },
    conditions: [conditions],
    attacks: false,
    effects: ctx.define(ctx.claimName(`answer_${name}`), about, params, 'void', []),
    ensures: [],
    priority: 0,
    free: false,
    visible: asked.visible,
    refusal: textOf(get(node, 'refuse')),
  };
}

export const isQuestion = (ctx: Context, node: AnyNode): boolean =>
  node.op === 'call' && askedIn(ctx).has(node.name);

/** Every `ask` map in the spec and its modules. */
export function askNodes(ctx: Context): MapNode[] {
  const within = (node: Node): MapNode[] => {
    if (node.kind === 'list') return node.items.flatMap(within);
    if (node.kind !== 'map') return [];
    return [
      ...(get(node, 'ask')?.kind === 'map' ? [node] : []),
      ...entriesOf(node).flatMap(({ value }) => within(value)),
    ];
  };
  const { root, modules } = ctx.spec;
  return ctx.memo('ask nodes', () => [root, ...modules.map((module) => module.root)].flatMap(within));
}
