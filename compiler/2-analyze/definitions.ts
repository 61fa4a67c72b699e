/**
 * Definitions are monomorphised: checked once for each list of argument types. A module's parameters are checked where
 * they are read.
 */
import type { Rule } from '../1-parse/compose/spec.js';
import {
  badValue,
  missingReturn,
  overLimit,
  wrongArguments,
  wrongType,
  wrongUse,
} from '../diagnostics/catalogue/check.js';
import { call, constant, isSet, local, native, nothingOf, returns, run, sharing, text } from '../ir/build.js';
import type { Expr, Statement, Type, Variable } from '../ir/nodes.js';
import { forEachNode, rewrite, some, substitute } from '../ir/traverse.js';
import { LIMITS } from '../limits.js';
import { parseSignature } from '../1-parse/syntax/index.js';
import type { Node, Span } from '../1-parse/read/tree.js';
import { coerce, isNested } from './coerce.js';
import type { Context } from './context.js';
import { checkEffects, checkReturn, effectOf } from './effects.js';
import { check, checkNode, checkValue, expect, syntaxOf } from './expression.js';
import type { Call, Meaning } from './names.js';
import { declareLooseRay, isRayNode } from './rays.js';
import { noteEffect, openScope, seatParameter, withName, type Body, type Scope } from './scope.js';
import { mayBeSecret } from './secrecy.js';
import { typeKey, UNKNOWN } from './types.js';
import { entriesOf, get, textOf } from '../1-parse/read/nodes.js';
import { checkMatch, isMatch } from './match.js';
import { checkAmountsNode, definesAmounts } from './amounts.js';
import { variableMeaning } from './variables.js';
import { checkHooked } from './card-rules/hooks.js';
import { pauseStoresIfUsed } from './pause-stores.js';
import { isPassable, notePassable } from './passing.js';

const PARAMETER_TYPES = [
  'number',
  'decimal',
  'boolean',
  'cell',
  'seat',
  'kind',
  'card',
  'zone',
  'die',
  'direction',
  'ray',
  'action',
  'phase',
  'ending',
  'name',
  'variable',
  'amounts',
];

interface Instance {
  readonly name: string;
  readonly params: readonly Variable[];
  readonly body: Body;
  isOpen: boolean;
  isRecursive: boolean;
}

/** Runs `expand` for something that is inlined at every use, and so cannot be recursive. */
export function expanding(
  ctx: Context,
  source: { readonly key: { readonly text: string } } | Node,
  span: Span,
  expand: () => Expr,
): Expr {
  const open = ctx.memo('expanding', () => new Set<object>());
  if (open.has(source))
    return ctx.fail(badValue('This is defined in terms of itself.', 'Break the circle.'), span);
  if (ctx.callers.length > LIMITS.callDepth)
    ctx.abandon(overLimit('The nesting of definitions', LIMITS.callDepth, 'Nest them less deeply.'), span);
  open.add(source);
  ctx.callers.push(span);
  const value = expand();
  ctx.callers.pop();
  open.delete(source);
  return value;
}

export function parameterNames(ctx: Context, rule: Rule): string[] {
  const { file, start } = rule.key.span;
  return ctx.memo(`signature ${file.path} ${start}`, () =>
    parseSignature(rule.key, ctx.reporter).params.map(({ text }) => text),
  );
}

export function definitionMeaning(scope: Scope, rule: Rule, span: Span): Meaning {
  const { ctx } = scope;
  if (rule.value.kind === 'broken') return { value: () => UNKNOWN, call: () => UNKNOWN };
  if (isRayNode(rule.value)) return { value: () => declareLooseRay(ctx, rule.name, rule.value) };
  const names = parameterNames(ctx, rule);
  const usage = `${rule.bare}(${names.join(', ')})`;
  const invoke = ({ args, span: at, name }: Call): Expr => {
    if (args.length !== names.length) return ctx.fail(wrongArguments(name, args.length, usage), at);
    const values = args.map((arg) => {
      const value = checkValue(scope, arg);
      return isNested(value)
        ? ctx.fail(wrongType('a value or a plain set', 'a set of sets'), arg.span)
        : value;
    });
    return callDefinition(scope, rule, values, at);
  };
  return {
    call: invoke,
    usage,
    value: names.length === 0 ? () => callDefinition(scope, rule, [], span) : undefined,
  };
}

export function callDefinition(scope: Scope, rule: Rule, args: readonly Expr[], span: Span): Expr {
  const { ctx } = scope;
  const instance = instanceOf(ctx, rule, args, span);
  const type = instance.body.returns ?? (instance.isOpen ? 'unknown' : 'void');
  if (instance.body.hasEffects) noteEffect(scope, rule.bare, span);
  const [only, ...others] = instance.isOpen ? [] : (ctx.functions.get(instance.name)?.body ?? []);
  const isFormula =
    only?.op === 'return' && others.length === 0 && !instance.isRecursive && !instance.body.hasEffects;
  // Sets are inlined, so that loops over them fuse and membership tests build no set.
  if (!isFormula || !only.value || !(isSet(type) || only.value.op === 'const'))
    return call(instance.name, type, scope.me, ...args);
  const formula = only.value;
  forEachNode(formula, () => ctx.spend(span));
  const bind = (values: readonly Expr[], i: number): Expr => {
    if (i === values.length)
      return substitute([formula], new Map(instance.params.map((param, at) => [param, values[at]])))[0];
    if (isSet(values[i].type)) return bind(values, i + 1);
    return sharing(values[i], instance.params[i].name, (value) => bind(values.with(i, value), i + 1));
  };
  return bind([scope.me, ...args], 0);
}

function instanceOf(ctx: Context, rule: Rule, args: readonly Expr[], span: Span): Instance {
  const instances = ctx.memo('instances', () => new Map<string, Instance>());
  // A ray's path must be known, so each ray makes an instance of its own.
  const isRay = (arg: Expr): boolean => arg.op === 'const' && arg.type === 'ray';
  const secrets = args.map((arg) => mayBeSecret(ctx, arg));
  const signature = args.map(
    (arg, i) =>
      `${typeKey(arg.type)} ${secrets[i]} ${isPassable(ctx, arg)} ${arg.op === 'const' && isRay(arg) ? arg.value : ''}`,
  );
  const { file, start } = rule.key.span;
  const key = `${file.module} ${file.path} ${start} ${signature.join()}`;
  const known = instances.get(key);
  if (known) {
    known.isRecursive ||= known.isOpen;
    return known;
  }

  const me = seatParameter();
  const params = parameterNames(ctx, rule).map((name, i): Variable => ({ name, type: args[i].type }));
  params.forEach((param, i) => secrets[i] && ctx.tainted.add(param));
  params.forEach((param, i) => isPassable(ctx, args[i]) && notePassable(ctx, param));
  const body: Body = { hasEffects: false, definition: rule };
  const isDry = args.some((arg) => arg.type === 'unknown');
  const instance = {
    name: ctx.claimName(isDry ? `unchecked_${rule.name}` : rule.name),
    params: [me, ...params],
    body,
    isOpen: true,
    isRecursive: false,
  };
  instances.set(key, instance);
  const outer = openScope(ctx, `define.${rule.name}`, local(me), { body, effects: 'real' });
  const scope = params.reduce(
    (inner, param, i) => withName(inner, param.name, isRay(args[i]) ? args[i] : local(param)),
    outer,
  );

  const checkWhole = (): Statement[] =>
    checkHooked(scope, rule, params, (inner) => checkBody(inner, rule.value));
  let statements: Statement[] = [];
  expanding(ctx, { key: rule.key }, span, () => {
    const before = instances.size;
    statements = checkWhole();
    if (instance.isRecursive) {
      // Its return type was unknown at the recursive calls, so check it and its callees once more.
      for (const later of [...instances.keys()].slice(before)) instances.delete(later);
      statements = checkWhole();
    }
    return UNKNOWN;
  });
  instance.isOpen = false;
  const type = body.returns ?? 'void';
  const isAnswering = (test: Expr): boolean =>
    some(test, (node) => node.op === 'read' && node.store === pauseStoresIfUsed(ctx)?.answers);
  if (type === 'unknown' && instance.isRecursive && !isDry && !ctx.reporter.hasErrors) {
    ctx.fail(
      badValue(`"${rule.bare}" only ever calls itself.`, 'Add a case that gives a value.'),
      rule.key.span,
    );
  }
  if (type !== 'void' && !alwaysReturns(statements, isAnswering))
    ctx.fail(missingReturn(rule.bare), rule.key.span);
  // A question with nothing to choose skips the `return` after it.
  else if (type !== 'void' && !alwaysReturns(statements, () => false))
    statements.push(returns(nothingOf(type)));
  const typed = statements.map((statement) =>
    rewrite(statement, (node) =>
      node.op === 'return' && node.value
        ? returns(coerce(scope, node.value, type, rule.key.span))
        : undefined,
    ),
  );
  ctx.define(instance.name, ctx.site(scope.rule, rule.key.span), instance.params, type, typed);
  return instance;
}

/** A `match` whose cases are values returns one of them. */
function checkCase(scope: Scope, node: Node): Statement[] {
  const { ctx, body } = scope;
  if (isMatch(node)) {
    const unmatched = (): Statement[] => {
      const type = body.returns ?? 'void';
      if (type === 'void') return [];
      const site = text(ctx.site(scope.rule, node.span));
      const problem = text('No case of this "match" fits. Add one, or an "else".');
      return [run(native('present', 'number', constant(0), problem, site)), returns(UNKNOWN)];
    };
    return checkMatch(scope, node, (each) => checkCase(scope, each), unmatched);
  }
  if (isEffects(scope, node)) return checkEffects(scope, node);
  const syntax = syntaxOf(ctx, node);
  const isCallOfEffects =
    syntax.form === 'call' && body.returns === undefined && check(scope, syntax).type === 'void';
  return isCallOfEffects
    ? checkEffects(scope, node)
    : [checkReturn(scope, { form: 'return', value: syntax, span: node.span })];
}

function isEffects(scope: Scope, node: Node): boolean {
  if (node.kind === 'map' || (node.kind === 'list' && !isListOfValues(scope, node))) return true;
  const syntax = syntaxOf(scope.ctx, node);
  return ['assign', 'let', 'return'].includes(syntax.form) || effectOf(scope, syntax) !== undefined;
}

function checkBody(scope: Scope, node: Node): Statement[] {
  if (isMatch(node)) return checkCase(scope, node);
  if (isEffects(scope, node)) return checkEffects(scope, node);
  const syntax = syntaxOf(scope.ctx, node);
  const value = check(scope, syntax);
  scope.body.returns = value.type;
  return [value.type === 'void' ? run(value) : returns(value)];
}

/** A list of bare names and numbers is a set. Any other list is effects. */
function isListOfValues(scope: Scope, node: Node): boolean {
  if (node.kind === 'list') return node.items.every((item) => isListOfValues(scope, item));
  if (node.kind !== 'scalar') return false;
  const syntax = syntaxOf(scope.ctx, node);
  return (
    syntax.form === 'number' ||
    syntax.form === 'unary' ||
    (syntax.form === 'name' && !effectOf(scope, syntax))
  );
}

/** The `else` of a test that `isSure` holds of does not count. */
function alwaysReturns(statements: readonly Statement[], isSure: (test: Expr) => boolean): boolean {
  return statements.some(
    (last) =>
      last.op === 'return' ||
      (last.op === 'if' &&
        alwaysReturns(last.then, isSure) &&
        (isSure(last.test) || alwaysReturns(last.else, isSure))),
  );
}

export function parameterType(ctx: Context, node: Node | undefined): Type {
  const words = (textOf(node) ?? '').split(/\s+of\s+/);
  const base = words[words.length - 1];
  if (!PARAMETER_TYPES.includes(base)) {
    if (node?.kind === 'scalar') ctx.failUnknown('type', base, node.span, PARAMETER_TYPES);
    return 'unknown';
  }
  return words.slice(1).reduce<Type>((of) => ({ of }), (base === 'name' ? 'symbol' : base) as Type);
}

/** A module reads and assigns a variable that it is given as it does its own. */
function* variableArgument({ ctx, me }: Scope, name: string, node: Node): Generator<Meaning> {
  const rule = ctx.spec.rules.state.find((other) => other.name === textOf(node));
  if (rule) return yield variableMeaning(openScope(ctx, `use.${name}`, me), rule, node.span);
  const known = ctx.spec.rules.state.map((other) => other.name);
  if (node.kind !== 'broken') ctx.failUnknown('variable', textOf(node) ?? name, node.span, known);
  yield { value: () => UNKNOWN, entry: () => UNKNOWN };
}

export function* parameterMeaning(
  scope: Scope,
  module: string,
  name: string,
  span: Span,
): Generator<Meaning> {
  const { ctx } = scope;
  const parameter = ctx.spec.modules.find((use) => use.name === module)?.params.get(name);
  if (!parameter) return;
  const { declared, value: node } = parameter;
  const written = textOf(get(declared, 'type'));
  if (written === 'variable') return yield* variableArgument(scope, `${module}.${name}`, node);
  if (written === 'amounts') {
    const mend = `It holds amounts. Give it to pay, gain, affords or amount.`;
    return yield {
      value: () => ctx.fail(wrongUse(name, mend), span),
      call: () => ctx.fail(wrongUse(name, mend), span),
    };
  }
  const type = parameterType(ctx, get(declared, 'type'));
  const given = entriesOf(get(declared, 'given')).map(({ key, value }) => ({
    name: key.text,
    type: parameterType(ctx, value),
  }));
  const usage = `${name}(${given.map((value) => value.name).join(', ')})`;

  const expand = (values: readonly Expr[]): Expr => {
    if (type === 'ray' && node.kind === 'map') return declareLooseRay(ctx, `${module}_${name}`, node);
    const bind = (inner: Scope, i: number): Expr =>
      i === given.length
        ? checkNode(inner, node, type)
        : sharing(values[i], given[i].name, (value) => bind(withName(inner, given[i].name, value), i + 1));
    // The argument is the spec's own text, so its errors need no note of the module's line.
    return expanding(ctx, node, span, () => {
      const callers = ctx.callers.splice(0);
      const value = bind(openScope(ctx, `use.${module}.${name}`, scope.me, { framed: true }), 0);
      ctx.callers.push(...callers);
      return value;
    });
  };
  yield {
    usage,
    // Read bare, it is given the values of the same names that are in scope.
    value: () =>
      expand(given.map((value) => expect(scope, { form: 'name', name: value.name, span }, value.type))),
    call:
      given.length === 0
        ? undefined
        : ({ args, span: at }) =>
            args.length === given.length
              ? expand(args.map((arg, i) => expect(scope, arg, given[i].type)))
              : ctx.fail(wrongArguments(name, args.length, usage), at),
  };
}

/** Checks the parameters and definitions that no rule reads, so that their errors are reported too. */
export function checkUnused(ctx: Context): void {
  const scope = openScope(ctx, 'define', constant(1, 'seat'), { effects: 'real' });
  for (const rule of ctx.spec.rules.define) {
    if (isRayNode(rule.value)) declareLooseRay(ctx, rule.name, rule.value);
    else if (rule.key.span.file.module !== undefined) continue;
    else if (definesAmounts(scope, rule)) {
      const names = parameterNames(ctx, rule);
      checkAmountsNode(
        names.reduce((inner, name) => withName(inner, name, UNKNOWN), scope),
        rule.value,
      );
    } else
      callDefinition(
        scope,
        rule,
        parameterNames(ctx, rule).map(() => UNKNOWN),
        rule.key.span,
      );
  }
  for (const use of ctx.spec.modules) {
    for (const [name, { declared, value }] of use.params) {
      if (value.span.file.module !== undefined) continue;
      const inner = entriesOf(get(declared, 'given')).reduce(
        (known, { key }) => withName(known, key.text, UNKNOWN),
        scope,
      );
      if (textOf(get(declared, 'type')) === 'amounts') checkAmountsNode(inner, value);
      else
        for (const meaning of parameterMeaning(inner, use.name, name, value.span))
          if (!meaning.variable) meaning.value?.();
    }
  }
}
