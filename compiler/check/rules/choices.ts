/** The first pass over actions: which there are, what amends them, and their arguments. */
import { badValue, nameClash, wrongType } from '../../diagnostics/catalogue/check.js';
import {
  cond,
  constant,
  equal,
  and,
  filter,
  fold,
  has,
  hasNone,
  isSet,
  items,
  local,
  memberType,
  not,
  or,
} from '../../kernel/build.js';
import type { Expr, Variable } from '../../kernel/nodes.js';
import { some } from '../../kernel/traverse.js';
import type { Entry, Node, Span } from '../../read/tree.js';
import { memberBounds } from '../bounds.js';
import { traceOf, walkOf } from '../builtins/attacks.js';
import type { Context } from '../context.js';
import { checkIdentifier } from '../declare/names.js';
import { checkNode, checkSet, fixedFlag, syntaxOf } from '../expression.js';
import type { Argument, Ray } from '../model.js';
import { entriesOf, flagOf, get, scalarsOf, textOf } from '../nodes.js';
import { actionOfRay, namedRays, pieceRays } from '../rays.js';
import { openScope, seatParameter, withName, withVariables, type Scope } from '../scope.js';
import { hasFog } from '../secrecy.js';
import { describe } from '../types.js';
import { checkSubset } from './subsets.js';

/** An action's own declaration, or an amendment to it. */
export interface Part {
  readonly rule: string;
  readonly node: Node | undefined;
}

export interface ActionSource {
  readonly id: number;
  readonly name: string;
  readonly bare: string;
  readonly span: Span;
  readonly phase: number;
  readonly node: Node | undefined;
}

export interface Choices {
  readonly source: ActionSource;
  readonly parts: readonly Part[];
  readonly me: Variable;
  readonly args: readonly Argument[];
  readonly rays: readonly Ray[];
  readonly piece: Variable;
  readonly ray: Variable;
  /** With every argument, on the position before the action. */
  readonly scope: Scope;
}

export function declareActions(ctx: Context): ActionSource[] {
  const sources: ActionSource[] = [];
  const add = (name: string, bare: string, span: Span, phase: number, node?: Node): void => {
    sources.push({ id: ctx.intern('action', name), name, bare, span, phase, node });
  };
  for (const { name, bare, key, value } of ctx.spec.rules.actions) {
    checkIdentifier(ctx, key, bare);
    add(name, bare, key.span, 0, value);
  }
  entriesOf(get(ctx.spec.root, 'phases')).forEach(({ key: phase, value: node }, i) => {
    for (const { key, value } of entriesOf(get(node, 'actions'))) {
      checkIdentifier(ctx, key);
      add(
        ctx.idOf('action', key.text) ? `${phase.text}.${key.text}` : key.text,
        key.text,
        key.span,
        i + 1,
        value,
      );
    }
  });
  for (const kind of ctx.kinds) {
    for (const [, node] of namedRays(kind.name, kind.moves)) {
      const name = actionOfRay(node);
      ctx.argumentTypes.set('from', 'cell').set('to', 'cell');
      for (const key of scalarsOf(get(node, 'action'))) checkIdentifier(ctx, key);
      if (!sources.some(({ bare }) => bare === name)) add(name, name, node.span, 0);
    }
  }
  for (const rule of ctx.spec.rules.amend) {
    const [target = rule.key] = scalarsOf(get(rule.value, 'action'));
    const isKnown =
      target.text === 'all' || sources.some(({ name, bare }) => name === target.text || bare === target.text);
    if (!isKnown) ctx.failUnknown('action', target.text, target.span, ['all', ...ctx.names.action]);
  }
  return sources;
}

function partsOf(ctx: Context, { name, bare, node }: ActionSource): Part[] {
  const amendments = ctx.spec.rules.amend.filter((rule) => {
    const target = textOf(get(rule.value, 'action')) ?? rule.bare;
    return target === 'all' ? !flagOf(get(node, 'free')) : target === name || target === bare;
  });
  const labelOf = (module: string | undefined, key: string): string =>
    module === undefined ? `amend.${key}` : `${module}.amend.${key}`;
  return [
    { rule: `actions.${name}`, node },
    ...amendments.map((rule) => ({ rule: labelOf(rule.module, rule.bare), node: rule.value })),
  ];
}

/** The cells on the way, for whichever ray made the move. */
export function cellsOnTheWay(
  ctx: Context,
  { rays, me, args, piece, ray }: Omit<Choices, 'scope' | 'parts' | 'source'>,
  cells: 'passed' | 'taken',
): Expr {
  const [from, to] = args.map(({ variable }) => local(variable));
  const relevant = rays.filter(({ takes }) => takes || cells === 'passed');
  return relevant.reduceRight((others, one, i) => {
    const trace = traceOf(ctx, one, cells, local(me), from, to);
    if (relevant.length === rays.length && i === rays.length - 1) return trace;
    const isOnlyRay = rays.filter(({ kind }) => kind === one.kind).length === 1;
    const isKind = equal(local(piece), constant(one.kind, 'kind'));
    const isRay = isOnlyRay ? isKind : and(isKind, equal(local(ray), constant(one.id, 'ray')));
    // The parts of a Betza string share a name, and differ in where they lead.
    const isShared = rays.some((other) => other !== one && other.kind === one.kind && other.id === one.id);
    return cond(isShared ? and(isRay, has(walkOf(ctx, one, local(me), from), to)) : isRay, trace, others);
  }, items('cell'));
}

export function checkChoices(ctx: Context, source: ActionSource): Choices {
  const me = seatParameter();
  const parts = partsOf(ctx, source);
  const rays = pieceRays(ctx, source.span).filter(({ action }) => action === source.bare);
  const piece: Variable = { name: 'piece', type: 'kind', present: true };
  const ray: Variable = { name: 'ray', type: 'ray', present: true };
  const args: Argument[] = [];
  const bound = { me, args, rays, piece, ray };
  let scope = openScope(ctx, parts[0].rule, local(me));
  const add = (argument: Argument): void => {
    const { variable, subset } = argument;
    const { name, type } = variable;
    const known = ctx.argumentTypes.get(name) ?? type;
    ctx.argumentTypes.set(name, known === type && !subset ? type : 'unknown');
    if (hasFog(ctx) && (subset?.type ?? type) === 'cell') ctx.tainted.add(variable);
    args.push(argument);
    scope = withName(scope, name, subset ? subset.members(local(variable)) : local(variable));
  };
  if (rays.length > 0) {
    for (const name of ['from', 'to']) add({ variable: { name, type: 'cell', present: true } });
    scope = withVariables(scope, [piece, ray]);
    for (const cells of ['passed', 'taken'] as const)
      scope = withName(scope, cells, () => cellsOnTheWay(ctx, bound, cells));
  }
  let beforeLast = scope;
  for (const { rule, node } of parts) {
    for (const entry of entriesOf(get(node, 'choose'))) {
      checkIdentifier(ctx, entry.key);
      const taken = args.findIndex(({ variable }) => variable.name === entry.key.text);
      if (taken < 0) {
        beforeLast = scope;
        add(checkChoice({ ...scope, rule }, entry));
        continue;
      }
      const isShared = taken === args.length - 1 && args[taken].when && get(entry.value, 'if');
      const shared = isShared && eitherChoice(args[taken], checkChoice({ ...beforeLast, rule }, entry));
      if (shared) args[taken] = shared;
      else ctx.fail(nameClash(entry.key.text, `an argument of "${source.bare}"`), entry.key.span);
    }
  }
  return { ...bound, source, parts, scope };
}

/** One argument that two amendments ask for, each under its own `if`, as when a module is used twice. */
function eitherChoice(first: Argument, second: Argument): Argument | undefined {
  const { type } = first.variable;
  const isAlike =
    type === second.variable.type && first.optional === second.optional && first.hidden === second.hidden;
  if (!isAlike || type === 'number' || !first.when || !second.when || !first.set || !second.set)
    return undefined;
  return { ...first, when: or(first.when, second.when), set: cond(first.when, first.set, second.set) };
}

function checkChoice(scope: Scope, { key, value: node }: Entry): Argument {
  const { ctx } = scope;
  const from =
    node.kind === 'map' ? (get(node, 'from') ?? { kind: 'broken' as const, span: node.span }) : node;
  if (node.kind === 'map' && !get(node, 'from'))
    ctx.fail(badValue('This does not say what to choose from.', 'Add "from" with a set.'), key.span);
  let set = checkSet(scope, syntaxOf(ctx, from));
  const type = memberType(set);
  if (isSet(type) || type === 'decimal')
    set = items('unknown', ctx.fail(wrongType('a set of plain values', describe(set.type)), from.span));
  const condition = get(node, 'if');
  const when = condition && checkNode(scope, condition, 'boolean');
  const optional = fixedFlag(ctx, get(node, 'optional'), '"optional"');
  const hidden = flagOf(get(node, 'omitted'));
  const size = get(node, 'size');
  if (size) {
    const subset = checkSubset(scope, key, set, size);
    return {
      variable: { name: key.text, type: subset ? 'number' : 'unknown' },
      set,
      when,
      optional,
      hidden,
      subset,
    };
  }
  if (type === 'card' && ctx.cards.hasCopies) set = oneOfEachFace(ctx, set);
  const variable: Variable = {
    name: key.text,
    type: type === 'none' ? 'kind' : memberType(set),
    present: hasNone(type) && !when && !optional,
  };
  if (type === 'number') {
    const [min, max] = memberBounds(ctx, set);
    ctx.bounds.set(variable, when || optional ? [Math.min(min, 0), Math.max(max, 0)] : [min, max]);
  }
  return { variable, set, when, optional, hidden };
}

/** Copies of a card are one choice. In a pile it is the first, as their ids must not show. */
function oneOfEachFace({ cards }: Context, offered: Expr): Expr {
  const isEarliest = (card: Expr): Expr =>
    not(fold('any', cards.copiesOf(card, true), (copy) => has(offered, copy), 'copy'));
  const isFirst = (card: Expr): Expr => {
    const copies = filter(offered, (other) => equal(cards.faceOf(other), cards.faceOf(card)), 'other');
    return equal(
      fold('first', copies, (copy) => copy, 'copy'),
      card,
    );
  };
  const isPile = some(offered, (node) => node.op === 'read' && node.store === cards.piles);
  return filter(offered, isPile ? isFirst : isEarliest, 'card');
}

/** Bare words in a choice's list, as in `[heads, tails]`, declare named values unless they already mean something. */
export function declareChoiceWords(
  ctx: Context,
  sources: readonly ActionSource[],
  isKnown: (node: Node) => boolean,
): void {
  const nodes = [...sources.map(({ node }) => node), ...ctx.spec.rules.amend.map(({ value }) => value)];
  for (const { value } of nodes.flatMap((node) => entriesOf(get(node, 'choose')))) {
    const list = get(value, 'from') ?? value;
    const words = list.kind === 'list' ? scalarsOf(list) : [];
    const isNew = words.every(
      (word) =>
        syntaxOf(ctx, word).form === 'name' && (ctx.idOf('symbol', word.text) !== 0 || !isKnown(word)),
    );
    if (isNew && words.length > 1) for (const word of words) ctx.intern('symbol', word.text);
  }
}
