/** Builds the mask of any set, from its parts' masks where it can, and else member by member. */
import { memberBounds } from '../../../ir/bounds.js';
import {
  and,
  assign,
  conjuncts,
  declare,
  isSet,
  local,
  memberOf,
  memberType,
  when,
} from '../../../ir/build.js';
import type { AnyNode, Expr, Program, Statement, Variable } from '../../../ir/nodes.js';
import { speltOut } from '../../../ir/spell-board.js';
import { given, mentions, sizeOf, some } from '../../../ir/traverse.js';
import { isRising, showsOrder } from '../../analysis/order.js';
import { isConstant, isEveryCell, isVariable, type NodeOf } from '../../analysis/shapes.js';
import { inlineFunction } from '../../simplify/inline-calls.js';
import type { BitboardBuilder } from './builder.js';
import { bailOut, type BitboardContext } from './context.js';
import { dilation, filled, linksOf, withFreeStart } from './floods.js';
import { alongRay, MOST_WORDS_FOR_A_PIECE } from './slides.js';
import { complement, either, intersection, union, valueOf, type Mask } from './words.js';
import { byComponents } from './components.js';

const MOST_UNROLLED = 12;
const LARGEST_INLINED = 200;
const MOST_TABLE_WORDS = 16_000;

export const masked = ({ type }: BitboardContext, words: Mask): Expr => ({
  op: 'masked',
  type: { of: type },
  words,
});

/** A call of a small function that only gives a value, as that value. */
export function inlined({ program, purity }: BitboardContext, call: NodeOf<'call'>): Expr | undefined {
  const callee = program.functions.get(call.name);
  if (!callee || callee.staysApart || purity.summaries.isRecursive(call.name) || !purity.isHarmless(call))
    return undefined;
  return sizeOf(callee.body) <= LARGEST_INLINED ? inlineFunction(callee, call) : undefined;
}

/** Whether every member that a set can have has a bit. */
export function fits(context: BitboardContext, set: Expr): boolean {
  if (!context.isSmall || memberType(set) !== context.type) return false;
  const [least, most] = memberBounds(set, context.program.descriptor);
  return context.type !== 'number' || (least >= 0 && most < context.cells.length);
}

/** Whether a set is in bits already, or is found by a search that is quicker in them. */
export function isBuilt(context: BitboardContext, set: Expr): boolean {
  const built = (part: Expr): boolean => isBuilt(context, part);
  if (memberType(set) !== context.type) return false;
  switch (set.op) {
    case 'filter':
      return built(set.set);
    case 'let':
      return built(set.body) || (built(set.value) && mentions(set.body, set.binds));
    case 'cond':
      return built(set.then) || built(set.else);
    case 'union':
      return set.sets.some(built);
    case 'gather':
      if (context.type !== 'cell') return false;
      if (set.body.op === 'chain') return context.halves <= MOST_WORDS_FOR_A_PIECE && set.set.op === 'items';
      return built(set.set) || built(set.body) || (set.body.op === 'listed' && isWholeBoard(set.set));
    case 'call': {
      const body = inlined(context, set);
      return body !== undefined && (built(body) || isWholeBoard(body));
    }
    case 'flood':
      return context.type === 'cell' && !context.purity.isStatic(set);
    default:
      return set.op === 'masked' || set.op === 'group';
  }
}

export const isWholeBoard = (set: Expr): boolean =>
  set.op === 'filter' ? isWholeBoard(set.set) : set.op === 'let' ? isWholeBoard(set.body) : isEveryCell(set);

/** Whether a set's members are asked for by their places, which a list finds sooner. */
function isIndexed(
  program: Program,
  set: Variable,
  scope: readonly AnyNode[],
  followed = new Set<Variable>(),
): boolean {
  if (followed.size === followed.add(set).size) return false;
  return some(scope, (node) => {
    if (node.op !== 'call') return node.op === 'nth' && isVariable(node.set, set);
    const callee = program.functions.get(node.name);
    return node.args.some(
      (arg, i) =>
        callee && isVariable(arg, set) && isIndexed(program, callee.params[i], callee.body, followed),
    );
  });
}

/** Whether bits can stand for a variable that is given this set. */
export function mayPack(
  context: BitboardContext,
  binds: Variable,
  set: Expr,
  scope: readonly AnyNode[],
): boolean {
  const { program, purity } = context;
  if (!fits(context, set) || isIndexed(program, binds, scope)) return false;
  return isRising(set, program.descriptor) || !showsOrder(binds, scope, program, purity);
}

/** The set as words that are worked out now. */
export const packed = (builder: BitboardBuilder, name: string, set: Expr): Expr =>
  masked(builder.context, builder.block.copy(name, membersOf(builder, set)));

/** No other bit is set. The set must not mention the lane. */
export function membersOf(builder: BitboardBuilder, set: Expr): Mask {
  const member = memberOf(set);
  return fromParts(builder, set) ?? gathered(builder, member, set, () => builder.context.only(local(member)));
}

/** The union of a mask for each member of a set. */
function gathered(builder: BitboardBuilder, binds: Variable, set: Expr, maskOf: () => Mask): Mask {
  const words = builder.block.vary('members', builder.context.maskOf([]));
  const [round, mask] = builder.nested(maskOf);
  const adding = words.flatMap((word, i) =>
    valueOf(mask[i]) === 0n ? [] : assign(word, either(local(word), mask[i])),
  );
  const anyOrder = builder.context.purity.isReadOnly(round.statements);
  builder.block.add({ op: 'for', binds, set, body: [...round.statements, ...adding], anyOrder });
  return words.map(local);
}

/** A set as its source, and the tests that a member of that must pass. */
export interface Narrowed {
  readonly source: Expr;
  readonly tests: readonly Expr[];
}

/** Takes off a set's filters, names and calls. The tests are of `member`. The set must write nothing. */
export function unwrapped(
  builder: BitboardBuilder,
  set: Expr,
  member: Variable,
  tests: readonly Expr[] = [],
): Narrowed {
  const { context, block } = builder;
  if (set.op === 'filter')
    return unwrapped(builder, set.set, member, [
      ...conjuncts(given(set.test, set.binds, local(member))),
      ...tests,
    ]);
  if (set.op === 'let') {
    const { binds, value, body } = set;
    const isPacked =
      isSet(binds.type) &&
      mayPack(context, binds, value, [{ op: 'has', type: 'boolean', set: body, item: local(member) }]);
    const own = { ...binds };
    if (!isPacked) block.add(declare(own, value));
    return unwrapped(
      builder,
      given(body, binds, isPacked ? packed(builder, binds.name, value) : local(own)),
      member,
      tests,
    );
  }
  const body =
    set.op === 'group' ? speltOut(set) : set.op === 'call' && isBuilt(context, set) && inlined(context, set);
  return body
    ? unwrapped(builder, body, member, tests)
    : { source: set, tests: tests.filter((test) => !isConstant(test, 1)) };
}

/** Applies to a mask all the tests that can be vectorised, and gives the others. */
export function narrowed(
  builder: BitboardBuilder,
  start: Mask,
  member: Variable,
  { source, tests }: Narrowed,
): { mask: Mask; rest: Expr[] } {
  const { context } = builder;
  const isMany = context.type === 'cell' && (source.op === 'range' || source.op === 'masked');
  let mask = start;
  const rest: Expr[] = [];
  for (const test of tests) {
    // A test that may throw must meet the same members as before.
    const passing = context.purity.isHarmless([...rest, test])
      ? (builder.tentatively(() => builder.where(given(test, member, builder.lane), context.within(mask))) ??
        (isMany && builder.tentatively(() => byComponents(builder, mask, member, test))))
      : undefined;
    if (passing) mask = intersection(mask, passing);
    else rest.push(test);
  }
  return { mask, rest };
}

/** Undefined if there is no better way than member by member. */
export function fromParts(builder: BitboardBuilder, set: Expr): Mask | undefined {
  const { context } = builder;
  if (!context.purity.isReadOnly(set)) return undefined;
  const member = memberOf(set);
  const { source, tests } = unwrapped(builder, set, member);
  const start = builder.tentatively(() => ofSource(builder, source));
  if (!start && source === set) return undefined;
  const { mask, rest } = start
    ? narrowed(builder, start, member, { source, tests })
    : { mask: undefined, rest: tests };
  if (mask && rest.length === 0) return mask;
  const members = mask ? masked(context, builder.block.nameAll('members', mask)) : source;
  const each = { ...member };
  const passing: Expr = { op: 'filter', type: set.type, binds: member, set: members, test: and(...rest) };
  return gathered(builder, each, rest.length === 0 ? members : passing, () => context.only(local(each)));
}

/** As `membersOf`, but it bails out if some test has to be asked of each member. */
export function withoutTests(builder: BitboardBuilder, set: Expr): Mask {
  const member = memberOf(set);
  const parts = unwrapped(builder, builder.uniform(set), member);
  const { mask, rest } = narrowed(builder, ofSource(builder, parts.source), member, parts);
  return rest.length === 0 ? mask : bailOut();
}

/** Bails out for a source that has to be gone through. */
export function ofSource(builder: BitboardBuilder, set: Expr): Mask {
  const { context } = builder;
  const nothing = context.maskOf([]);
  switch (set.op) {
    case 'masked':
      return set.words;
    case 'range': {
      const { from, to } = set;
      if (from.op !== 'const' || to.op !== 'const') return bailOut();
      return context.maskOf(context.cells.filter((member) => member >= from.value && member <= to.value));
    }
    case 'listed':
      if (set.table.sets.length * context.halves > MOST_TABLE_WORDS) bailOut();
      return context.listed(
        set.table,
        builder.uniform(set.index).map((index) => builder.block.name('index', index)),
      );
    case 'items':
      return builder
        .uniform(set.items)
        .reduce((mask, item) => union(mask, context.only(builder.block.name('item', item))), nothing);
    case 'union':
      return set.sets.reduce((mask, part) => union(mask, membersOf(builder, part)), nothing);
    case 'cond': {
      const words = builder.block.vary('members', nothing);
      const side = (part: Expr): Statement[] => {
        const [block, mask] = builder.nested(() => membersOf(builder, part));
        return [...block.statements, ...words.map((word, i) => assign(word, mask[i]))];
      };
      builder.block.add(when(set.test, side(set.then), side(set.else)));
      return words.map(local);
    }
    case 'flood':
      return context.type === 'cell'
        ? filled(builder, builder.uniform(set), startOf(builder, set))
        : bailOut();
    case 'chain':
      return context.type === 'cell' ? ofChain(builder, builder.uniform(set)) : bailOut();
    case 'gather':
      return ofGather(builder, set);
    default:
      return bailOut();
  }
}

export const startOf = ({ context, block }: BitboardBuilder, { start }: NodeOf<'flood'>): Mask =>
  context.only(block.name('start', start));

function ofChain(builder: BitboardBuilder, { binds, start, next, test }: NodeOf<'chain'>): Mask {
  const { context } = builder;
  if (context.halves > MOST_WORDS_FOR_A_PIECE) bailOut();
  const steps = linksOf(builder, binds, next);
  const rays = [0, ...context.cells].map((first) => {
    const ray: number[] = [];
    for (let cell = first; cell !== 0; cell = steps[cell][0]) if (ray.push(cell) > steps.length) bailOut();
    return ray;
  });
  const open = builder.block.nameAll('open', builder.passing(binds, test));
  const closed = builder.block.nameAll('closed', complement(open));
  return intersection(alongRay(builder, 'run', rays, builder.block.name('first', start), closed), open);
}

function ofGather(builder: BitboardBuilder, { binds, set, body }: NodeOf<'gather'>): Mask {
  const { context } = builder;
  if (
    set.op === 'items' &&
    set.items.length <= MOST_UNROLLED &&
    set.items.every(({ op }) => op === 'const')
  ) {
    const members = set.items.filter(
      (item) => binds.type === 'number' || binds.type === 'boolean' || !isConstant(item, 0),
    );
    return members.reduce(
      (mask, item) => union(mask, membersOf(builder, given(body, binds, item))),
      context.maskOf([]),
    );
  }
  const isMany =
    binds.type === 'cell' && context.type === 'cell' && (isBuilt(context, set) || isWholeBoard(set));
  const atOnce =
    isMany &&
    builder.tentatively(() => {
      const sources = (): Mask => builder.block.nameAll('sources', membersOf(builder, set));
      if (body.op !== 'flood')
        return (dilation(builder, linksOf(builder, binds, body)) ?? bailOut())(sources());
      const { next, test } = withFreeStart(body) ?? body;
      const isShared = isVariable(body.start, binds) && !mentions([next, test], binds);
      return isShared ? filled(builder, builder.uniform(body), sources()) : bailOut();
    });
  if (atOnce) return atOnce;
  const own = { ...binds };
  return gathered(builder, own, set, () => membersOf(builder, given(body, binds, local(own))));
}
