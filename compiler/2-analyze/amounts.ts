/** Amounts are a number for each member of the named sets, such as a cost. They exist only while rules are checked. */
import type { Rule } from '../1-parse/compose/spec.js';
import { entriesOf, get, textOf } from '../1-parse/read/nodes.js';
import type { Node, Span } from '../1-parse/read/tree.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import { badValue, wrongArguments, wrongType } from '../diagnostics/catalogue/check.js';
import { binary, cast, cond, constant, equal, fold, has, isSet, lookup, read } from '../ir/build.js';
import type { Expr } from '../ir/nodes.js';
import { tabulate } from './board.js';
import { asSet } from './coerce.js';
import type { Context } from './context.js';
import { isMember, parseAmounts } from './declare/attribute-values.js';
import { expanding, parameterNames } from './definitions.js';
import { keyType, rowOf } from './dimensions.js';
import { checkNode, checkValue, expect, syntaxOf } from './expression.js';
import { casesOf, isMatch } from './match.js';
import { propertiesOf } from './member-access.js';
import type { NamedSet, StateVariable } from './model.js';
import { meaningsOf } from './names.js';
import { openScope, withName, type Scope } from './scope.js';
import { describe, innerType, UNKNOWN } from './types.js';
import { indexedName } from './variables.js';

/** By member. One that is missing counts 0. */
export type Amounts = ReadonlyMap<string, Expr>;

/** The numbers that a variable keeps per a named set, with its other indices fixed. */
export interface Purse {
  readonly variable: StateVariable;
  readonly set: NamedSet;
  /** The rows before the member's. */
  readonly rows: readonly Expr[];
}

const ZERO = constant(0);
const NOTHING: Amounts = new Map();
const HOW = 'Write them as in "wood + 2 * clay", with the members of a set under "names".';

const allMembers = (ctx: Context): string[] => [
  ...new Set([...ctx.namedSets.values()].flatMap(({ members }) => members)),
];

function byMember(members: Iterable<string>, amount: (member: string) => Expr): Amounts {
  return new Map(Array.from(new Set(members), (member) => [member, amount(member)]));
}

function combine(a: Amounts, b: Amounts, join: (a: Expr, b: Expr) => Expr): Amounts {
  return byMember([...a.keys(), ...b.keys()], (key) => join(a.get(key) ?? ZERO, b.get(key) ?? ZERO));
}

const plus = (a: Expr, b: Expr): Expr => (a === ZERO ? b : b === ZERO ? a : binary('+', a, b));

export function entryIn({ variable, set, rows }: Purse, member: string): Expr {
  return read(variable.store, ...rows, constant(set.members.indexOf(member) + 1));
}

/** `goods[me]`, if that leaves just a named set's index open. */
export function purseAt(scope: Scope, syntax: Syntax): Purse | undefined {
  const { meaning: { variable } = {}, indices } = indexedName(scope, syntax);
  const set = variable?.dimensions.at(-1)?.set;
  if (!set || variable.store.type !== 'number' || indices.length !== variable.dimensions.length - 1)
    return undefined;
  const rows = indices.map((index, i) =>
    rowOf(scope.ctx, variable.dimensions[i], expect(scope, index, keyType(variable.dimensions[i]))),
  );
  return { variable, set, rows };
}

/** The definition or parameter that a name or a call stands for, with its text and the scope to read that in. */
function expansionOf(scope: Scope, syntax: Syntax): { node: Node; scope: () => Scope } | undefined {
  const { ctx } = scope;
  const [head, args] = syntax.form === 'call' ? [syntax.callee, syntax.args] : [syntax, []];
  const [{ origin } = { origin: undefined }] = meaningsOf(scope, head);
  const opened = (rule: string, names: readonly string[]): Scope => {
    const name = head.form === 'name' ? head.name : rule;
    const isBare = syntax.form !== 'call' && origin?.sort === 'parameter';
    if (!isBare && args.length !== names.length)
      ctx.fail(wrongArguments(name, args.length, `${name}(${names.join(', ')})`), syntax.span);
    const given = (i: number): Syntax | undefined =>
      isBare ? { form: 'name', name: names[i], span: syntax.span } : args[i];
    return names.reduce(
      (inner, local, i) => withName(inner, local, given(i) ? checkValue(scope, given(i)!) : UNKNOWN),
      openScope(ctx, rule, scope.me),
    );
  };
  if (origin?.sort === 'rule' && origin.section === 'define') {
    const { rule } = origin;
    return { node: rule.value, scope: () => opened(`define.${rule.name}`, parameterNames(ctx, rule)) };
  }
  if (origin?.sort !== 'parameter' || head.form !== 'name') return undefined;
  const parameter = ctx.spec.modules.find(({ name }) => name === origin.module)?.params.get(head.name);
  if (!parameter || textOf(get(parameter.declared, 'type')) !== 'amounts') return undefined;
  const names = entriesOf(get(parameter.declared, 'given')).map(({ key }) => key.text);
  return { node: parameter.value, scope: () => opened(`use.${origin.module}.${head.name}`, names) };
}

/** Whether a text counts members, as `2 * wood` does, and so is no ordinary value. `isTerm`: a bare member will do. */
function counts(scope: Scope, syntax: Syntax, isTerm: boolean, open: readonly Node[]): boolean {
  const inner = (part: Syntax, term = isTerm): boolean => counts(scope, part, term, open);
  if (syntax.form === 'binary')
    return (
      ['+', '-', '*'].includes(syntax.operator) &&
      [syntax.left, syntax.right].some((part) => {
        return inner(part, syntax.operator !== '-' || isTerm);
      })
    );
  if (syntax.form === 'if') return inner(syntax.then) || inner(syntax.else);
  const head = syntax.form === 'call' ? syntax.callee : syntax;
  if (head.form !== 'name') return false;
  const { ctx } = scope;
  const rule = ctx.spec.rules.define.find(({ bare }) => bare === head.name);
  if (rule) return !open.includes(rule.value) && nodeCounts(scope, rule.value, [...open, rule.value]);
  const isVariable = ctx.spec.rules.state.some(({ bare }) => bare === head.name);
  return isTerm && !isVariable && !scope.locals.has(head.name) && isMember(ctx, head.name);
}

function nodeCounts(scope: Scope, node: Node | undefined, open: readonly Node[]): boolean {
  if (node?.kind === 'scalar') return counts(scope, syntaxOf(scope.ctx, node), false, open);
  const bodies = [...entriesOf(get(node, 'cases')).map(({ value }) => value), get(node, 'else')];
  return isMatch(node) && bodies.some((body) => nodeCounts(scope, body, open));
}

/** Whether a definition gives amounts, and so can only be read where those are wanted. */
export function definesAmounts(scope: Scope, rule: Rule): boolean {
  const { ctx } = scope;
  if (ctx.namedSets.size === 0) return false;
  const inner = parameterNames(ctx, rule).reduce((known, name) => withName(known, name, UNKNOWN), scope);
  return (
    ctx.recall(`amounts ${rule.value.span.file.path} ${rule.value.span.start}`) === true ||
    nodeCounts(inner, rule.value, [rule.value])
  );
}

/** A name stands for the amounts that it spells: a member for one of it, and "1 wood, 2 clay" for those. */
function spelledBy(scope: Scope, value: Expr, span: Span): Amounts {
  const { ctx } = scope;
  const spelled = ['', ...ctx.names.symbol].map((name) => parseAmounts(ctx, name));
  const possible =
    value.op === 'const' ? [value.value] : value.op === 'lookup' ? value.table.values : undefined;
  const wrong = possible?.find((id) => !spelled[id]);
  if (wrong !== undefined) {
    const mend = `Write it as in "2 ${allMembers(ctx)[0] ?? 'wood'}", from the names: ${allMembers(ctx).join(', ')}.`;
    ctx.fail(badValue(`"${ctx.names.symbol[wrong - 1]}" cannot be read as amounts.`, mend), span);
    return NOTHING;
  }
  const members = (possible?.map((id) => spelled[id]) ?? spelled).flatMap((each) => [
    ...(each?.keys() ?? []),
  ]);
  return byMember(members, (member) => {
    const amountOf = (id: number): number => spelled[id]?.get(member) ?? 0;
    if (value.op === 'const') return constant(amountOf(value.value));
    if (value.op === 'lookup') {
      const { name, extents, values } = value.table;
      return lookup(
        { name: `${member}_in_${name}`, extents, values: values.map(amountOf) },
        'number',
        ...value.index,
      );
    }
    const id = ctx.idOf('symbol', member);
    if (spelled.every((_, other) => other === id || amountOf(other) === 0))
      return cast(equal(value, constant(id, 'symbol')), 'number');
    // Later rules may add names, which spell nothing.
    const table = tabulate(`${member}_in_name`, [spelled.length + 1], amountOf);
    return lookup(table, 'number', binary('min', cast(value, 'number'), constant(spelled.length)));
  });
}

function amountsIn(scope: Scope, value: Expr, span: Span): Amounts {
  const { ctx } = scope;
  const type = value.type === 'zone' ? 'card' : innerType(value.type);
  if (type === 'unknown' || type === 'none' || (value.op === 'const' && value.value === 0)) return NOTHING;
  if (isSet(value.type) && type === 'symbol')
    return byMember(allMembers(ctx), (member) =>
      cast(has(value, constant(ctx.idOf('symbol', member), 'symbol')), 'number'),
    );
  if (type === 'symbol') return spelledBy(scope, value, span);
  const attributes =
    type === 'card'
      ? ctx.cards.attributes
      : type === 'kind' || type === 'cell'
        ? ctx.kindAttributes
        : undefined;
  const members = allMembers(ctx).filter((member) => attributes?.get(member)?.type === 'number');
  if (members.length === 0) {
    const mend = attributes ? 'Name the attribute that holds them, as in ".cost".' : HOW;
    ctx.fail(wrongType('amounts', describe(value.type), mend), span);
  }
  return byMember(members, (member) => {
    const of = (thing: Expr): Expr => propertiesOf(ctx, thing).get(member)!();
    return value.type === type ? of(value) : fold('sum', asSet(scope, value), of);
  });
}

/** Amounts, or a plain number that may multiply them. */
function checkTerm(scope: Scope, syntax: Syntax): Amounts | Expr {
  const { ctx } = scope;
  ctx.spend(syntax.span);
  if (syntax.form === 'if') {
    const test = expect(scope, syntax.test, 'boolean');
    const [then, otherwise] = [checkTerm(scope, syntax.then), checkTerm(scope, syntax.else)];
    if ('op' in then && 'op' in otherwise) return cond(test, then, otherwise);
    return combine(
      settle(scope, then, syntax.then.span),
      settle(scope, otherwise, syntax.else.span),
      (a, b) => cond(test, a, b),
    );
  }
  if (
    syntax.form === 'binary' &&
    (syntax.operator === '+' || syntax.operator === '-' || syntax.operator === '*')
  ) {
    const { operator } = syntax;
    const [left, right] = [checkTerm(scope, syntax.left), checkTerm(scope, syntax.right)];
    if ('op' in left && 'op' in right) return binary(operator, left, right);
    const [factor, others] = 'op' in left ? [left, right] : [right, left];
    if (operator === '*' && 'op' in factor && !('op' in others))
      return byMember(others.keys(), (key) => binary('*', factor, others.get(key)!));
    if (operator === '*') ctx.fail(wrongType('a whole number', 'amounts'), syntax.right.span);
    return combine(
      settle(scope, left, syntax.left.span),
      settle(scope, right, syntax.right.span),
      operator === '+' ? plus : (a, b) => binary('max', ZERO, binary('-', a, b)),
    );
  }
  const purse = purseAt(scope, syntax);
  if (purse) return byMember(purse.set.members, (member) => entryIn(purse, member));
  const expansion = expansionOf(scope, syntax);
  const { node } = expansion ?? {};
  if (
    expansion &&
    node &&
    (node.kind === 'scalar' ||
      isMatch(node) ||
      (syntax.form !== 'call' && node.kind === 'map' && !get(node, 'then') && !get(node, 'do')))
  ) {
    let term: Amounts | Expr = NOTHING;
    const inner = expansion.scope();
    expanding(ctx, node, syntax.span, () => ((term = checkNodeTerm(inner, node)), UNKNOWN));
    if (!('op' in term)) ctx.memo(`amounts ${node.span.file.path} ${node.span.start}`, () => true);
    return term;
  }
  const isBare = syntax.form === 'name' && isMember(ctx, syntax.name);
  const value = checkValue(scope, syntax, isBare ? 'symbol' : undefined);
  return value.type === 'number' || value.type === 'unknown' ? value : amountsIn(scope, value, syntax.span);
}

function settle(scope: Scope, term: Amounts | Expr, span: Span): Amounts {
  return 'op' in term ? amountsIn(scope, term, span) : term;
}

function checkNodeTerm(scope: Scope, node: Node): Amounts | Expr {
  const { ctx } = scope;
  if (isMatch(node)) {
    const subject = checkValue(scope, syntaxOf(ctx, get(node, 'match')!));
    const other = get(node, 'else');
    return casesOf(scope, node, subject).reduceRight(
      (rest, { test, body }) => {
        const term = checkNodeTerm(scope, body);
        if ('op' in term && 'op' in rest) return cond(test, term, rest);
        return combine(settle(scope, term, body.span), settle(scope, rest, node.span), (a, b) =>
          cond(test, a, b),
        );
      },
      other ? checkNodeTerm(scope, other) : ZERO,
    );
  }
  if (node.kind === 'list')
    return node.items.reduce((sum, item) => combine(sum, checkAmountsNode(scope, item), plus), NOTHING);
  if (node.kind !== 'map') return checkTerm(scope, syntaxOf(ctx, node));
  const amounts = new Map<string, Expr>();
  for (const { key, value } of entriesOf(node)) {
    if (isMember(ctx, key.text)) amounts.set(key.text, checkNode(scope, value, 'number'));
    else ctx.failUnknown('member of a named set', key.text, key.span, allMembers(ctx));
  }
  return amounts;
}

/** Each amount may be read many times, so none may roll a die. */
export function checkAmounts(scope: Scope, syntax: Syntax): Amounts {
  return settle(scope, checkTerm({ ...scope, effects: 'none' }, syntax), syntax.span);
}

export function checkAmountsNode(scope: Scope, node: Node): Amounts {
  return settle(scope, checkNodeTerm({ ...scope, effects: 'none' }, node), node.span);
}

export function totalOf(amounts: Amounts): Expr {
  return [...amounts.values()].reduce(plus, ZERO);
}
