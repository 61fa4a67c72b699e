/** The first pass over actions: which there are, what amends them, and their arguments. */
import { badValue, nameClash, wrongType } from '../../diagnostics/catalogue/check.js';
import {
  and,
  cond,
  constant,
  equal,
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
  TRUE,
} from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { simplify } from '../../ir/simplify.js';
import type { Entry, Node, Span } from '../../1-parse/read/tree.js';
import { memberBounds } from '../bounds.js';
import type { Context } from '../context.js';
import { checkIdentifier } from '../declare/names.js';
import { checkNode, checkSet, fixedFlag, syntaxOf } from '../expression.js';
import type { Argument, Part } from '../model.js';
import { deciderOf, seatingsOf } from '../ray-analysis/tests.js';
import { actionOfRay, namedRays, pieceRays } from '../rays.js';
import { openScope, seatParameter, withName, withVariables, type Scope } from '../scope.js';
import { hasFog } from '../secrecy.js';
import { describe } from '../types.js';
import {
  borrowedNames,
  cellArgument,
  checkAmendedNames,
  kindsOn,
  movingKind,
  partsOf,
  scopeOfPart,
  type ActionSource,
} from './amendments.js';
import { cellsOnTheWay, type RayMove } from './routes.js';
import { checkSubset } from './subsets.js';
import { entriesOf, flagOf, get, scalarsOf } from '../../1-parse/read/nodes.js';
import { noteSorts } from '../sites/sorts.js';
import { surelyFit } from './widths.js';
import { askNodes } from '../questions.js';
import { notePassable } from '../passing.js';
import { apartnessIn, apartnessInSubset, isByPlace } from './places.js';

export interface Choices extends RayMove {
  readonly source: ActionSource;
  readonly parts: readonly Part[];
  readonly args: readonly Argument[];
  /** How many of the arguments its own declaration has. */
  readonly ownArguments: number;
  /** With every argument, on the position before the action. */
  readonly scope: Scope;
  readonly borrowed: Scope['locals'];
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
  checkAmendedNames(ctx, sources);
  return sources;
}

export function checkChoices(ctx: Context, source: ActionSource, sources: readonly ActionSource[]): Choices {
  const choices = bindChoices(ctx, source, sources, false);
  const { args, rays } = choices;
  const isNumbered = args.some(({ subset }) => subset && !subset.ranking);
  // An action's arguments are all ranked, or none is.
  return isNumbered && !ctx.reporter.hasErrors && !surelyFit(ctx, args, rays.length > 0)
    ? bindChoices(ctx, source, sources, true)
    : choices;
}

function bindChoices(
  ctx: Context,
  source: ActionSource,
  sources: readonly ActionSource[],
  ranksSubsets: boolean,
): Choices {
  const me = seatParameter();
  const parts = partsOf(ctx, source);
  const rays = pieceRays(ctx, source.span).filter(({ action }) => action === source.bare);
  const piece: Variable = { name: 'piece', type: 'kind', present: rays.length > 0 };
  const ray: Variable = { name: 'ray', type: 'ray', present: true };
  const route: Variable = { name: 'route', type: 'number' };
  if (ctx.masks) ctx.tainted.add(piece).add(ray);
  const args: Argument[] = [];
  const bound = { me, args, rays, piece, ray, route };
  let scope = openScope(ctx, parts[0].rule, local(me), { ranksSubsets });
  const add = (argument: Argument): void => {
    const { variable, subset } = argument;
    const { name, type } = variable;
    const known = ctx.argumentTypes.get(name) ?? type;
    ctx.argumentTypes.set(name, known === type && !subset && type !== 'placement' ? type : 'unknown');
    if (hasFog(ctx) && ((subset?.type ?? type) === 'cell' || type === 'placement')) ctx.tainted.add(variable);
    args.push(argument);
    scope = withName(scope, name, subset ? subset.members(local(variable)) : local(variable));
  };
  if (rays.length > 0) {
    for (const name of ['from', 'to']) add({ variable: { name, type: 'cell', present: true } });
    const [from, to] = args.map(({ variable }) => local(variable));
    scope = withVariables(scope, [piece, ray]);
    for (const way of ['passed', 'taken'] as const)
      scope = withName(scope, way, () => cellsOnTheWay(ctx, bound, from, to, way));
  }
  let beforeLast = scope;
  let borrowed: Scope['locals'] = new Map();
  let ownArguments = 0;
  const sharedNames = new Set<string>();
  for (const part of parts) {
    const check = (base: Scope, entry: Entry): Argument =>
      checkChoice(scopeOfPart(base, part, borrowed), entry);
    for (const entry of entriesOf(get(part.node, 'choose'))) {
      const { text: name, span } = entry.key;
      checkIdentifier(ctx, entry.key);
      if (part.isShared) sharedNames.add(name);
      const taken = args.findIndex(({ variable }) => variable.name === name);
      if (taken < 0) {
        const argument = check(scope, entry);
        if (part.isShared && isNeverAsked(ctx, argument, bound)) {
          scope = withName(scope, name, constant(0, argument.variable.type));
        } else {
          beforeLast = scope;
          add(argument);
        }
        continue;
      }
      const isEither = taken === args.length - 1 && args[taken].when && get(entry.value, 'if');
      const either = isEither && eitherChoice(args[taken], check(beforeLast, entry));
      if (either) args[taken] = either;
      // An action that has the argument already serves an amendment to its public name with that.
      else if (!sharedNames.has(name)) ctx.fail(nameClash(name, `an argument of "${source.bare}"`), span);
    }
    if (part !== parts[0]) continue;
    ownArguments = args.length;
    if (parts.some(({ isShared }) => isShared)) borrowed = borrowedNames(ctx, source, sources, bound);
  }
  return { ...bound, source, parts, ownArguments, scope, borrowed };
}

/** Whether an argument is for other kinds than the action moves, as a promotion is when a king castles. */
function isNeverAsked(
  ctx: Context,
  { set, when, optional, subset }: Argument,
  move: Pick<Choices, 'me' | 'piece' | 'args'>,
): boolean {
  const from = cellArgument(move.args, 'from');
  if (!set || subset || !from?.set || ctx.reporter.hasErrors) return false;
  const isOffered = and(when ?? TRUE, optional ? fold('any', set, () => TRUE) : TRUE);
  return kindsOn(ctx, from, move.me).every((kind) => {
    const rest = simplify(isOffered, ctx.functions, movingKind(move.piece, from.variable, kind));
    const decide = deciderOf(ctx, rest, [move.me]);
    return seatingsOf(ctx).every(({ count, seat }) => decide(count, seat) === false);
  });
}

/** One argument that two amendments ask for, each under its own `if`, as when a module is used twice. */
function eitherChoice(first: Argument, second: Argument): Argument | undefined {
  const { type } = first.variable;
  const isAlike =
    type === second.variable.type &&
    first.optional === second.optional &&
    first.hidden === second.hidden &&
    first.byPlace === second.byPlace &&
    !first.standsApart &&
    !second.standsApart;
  if (!isAlike || type === 'number' || !first.when || !second.when || !first.set || !second.set)
    return undefined;
  return { ...first, when: or(first.when, second.when), set: cond(first.when, first.set, second.set) };
}

export function checkChoice(scope: Scope, { key, value: node }: Entry): Argument {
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
  const byPlace = isByPlace(ctx, set, node);
  const size = get(node, 'size');
  if (size) {
    const standsApart = byPlace ? undefined : apartnessInSubset(ctx, set);
    const naming = byPlace ? 'place' : standsApart ? 'copy' : 'face';
    const subset = checkSubset(
      scope,
      key,
      set,
      size,
      naming !== 'face' || (scope.ranksSubsets ?? true),
      naming,
    );
    return {
      variable: { name: key.text, type: subset?.ranking ? set.type : subset ? 'number' : 'unknown' },
      set,
      when,
      optional,
      hidden,
      subset,
      byPlace,
      standsApart,
      offered: set,
    };
  }
  return plainChoice(ctx, key.text, set, { when, optional, hidden, byPlace });
}

/** An argument that is one member of a set. */
export function plainChoice(
  ctx: Context,
  name: string,
  offered: Expr,
  { when, optional, hidden, byPlace }: Pick<Argument, 'when' | 'optional' | 'hidden' | 'byPlace'>,
): Argument {
  const type = memberType(offered);
  const merges = type === 'card' && !byPlace && ctx.cards.hasCopies;
  const standsApart = merges ? apartnessIn(ctx, offered) : undefined;
  const set = merges ? oneOfEachFace(ctx, offered, standsApart) : offered;
  const variable: Variable = {
    name,
    type: type === 'none' ? 'kind' : memberType(set),
    present: hasNone(type) && !when && !optional,
  };
  noteSorts(ctx, variable, set);
  if (type === 'number') {
    const [min, max] = memberBounds(ctx, set);
    ctx.bounds.set(variable, when || optional ? [Math.min(min, 0), Math.max(max, 0)] : [min, max]);
  }
  if (when || optional) notePassable(ctx, variable);
  return { variable, set, offered, when, optional, hidden, byPlace, standsApart };
}

/** Copies of a card are one choice. In a pile it is the first, as their ids must not show. */
function oneOfEachFace({ cards }: Context, offered: Expr, standsApart: Argument['standsApart']): Expr {
  const isEarliest = (card: Expr): Expr =>
    not(fold('any', cards.copiesOf(card, true), (copy) => has(offered, copy), 'copy'));
  const isFirst = (card: Expr): Expr => {
    const isCopy = (other: Expr): Expr => equal(cards.faceOf(other), cards.faceOf(card));
    // The face is the cheaper test.
    const copies =
      offered.op === 'filter'
        ? { ...offered, set: filter(offered.set, isCopy, 'other') }
        : filter(offered, isCopy, 'other');
    return equal(
      fold('first', copies, (copy) => copy, 'copy'),
      card,
    );
  };
  const isLeading = cards.isFromPile(offered) ? isFirst : isEarliest;
  return filter(
    offered,
    (card) => (standsApart ? or(isLeading(card), standsApart(card)) : isLeading(card)),
    'card',
  );
}

/** Bare words in a choice's list, as in `[heads, tails]`, declare named values unless they already mean something. */
export function declareChoiceWords(
  ctx: Context,
  sources: readonly ActionSource[],
  isKnown: (node: Node) => boolean,
): void {
  const nodes = [...sources.map(({ node }) => node), ...ctx.spec.rules.amend.map(({ value }) => value)];
  const choices = [
    ...nodes.map((node) => get(node, 'choose')),
    ...askNodes(ctx).map((node) => get(node, 'ask')),
  ];
  for (const { value } of choices.flatMap(entriesOf)) {
    const list = get(value, 'from') ?? value;
    const words = list.kind === 'list' ? scalarsOf(list) : [];
    const isNew = words.every(
      (word) =>
        syntaxOf(ctx, word).form === 'name' && (ctx.idOf('symbol', word.text) !== 0 || !isKnown(word)),
    );
    if (isNew && words.length > 1) for (const word of words) ctx.intern('symbol', word.text);
  }
}
