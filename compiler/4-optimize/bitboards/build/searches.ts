/** Vectorises the tests that read several cells for each lane: quantifiers and runs. */
import {
  and,
  assign,
  conjuncts,
  declare,
  hasNone,
  isPresent,
  local,
  loop,
  not,
  or,
  TRUE,
  wide,
} from '../../../ir/build.js';
import type { Expr, Variable } from '../../../ir/nodes.js';
import { given, mentions, rewrite, substitute } from '../../../ir/traverse.js';
import { isConstant, isVariable, replacing, type NodeOf } from '../../analysis/shapes.js';
import { bailOut } from './context.js';
import {
  complement,
  either,
  hasAny,
  intersection,
  lowestCell,
  shifted,
  union,
  type Cells,
  type Mask,
} from './words.js';
import type { BitboardBuilder } from './builder.js';

const MOST_UNROLLED = 12;
const MOST_OFFSETS = 8;

/** `any` or `all`, over a few listed members or over a set that the lane alone decides. */
export function anyAmong(builder: BitboardBuilder, fold: NodeOf<'fold'>, cells: Cells): Mask {
  const { binds, set, body } = fold;
  if (fold.fold === 'all')
    return complement(anyAmong(builder, { ...fold, fold: 'any', body: not(body) }, cells));
  if (fold.fold !== 'any') return bailOut();
  if (set.op === 'let')
    return anyAmong(builder, { ...fold, set: builder.binding(set.binds, set.value, [set.body])[0] }, cells);
  const { purity } = builder.context;
  if (set.op === 'filter' && !purity.isStatic(set.test)) {
    return anyAmong(
      builder,
      { ...fold, set: set.set, body: and(given(set.test, set.binds, local(binds)), body) },
      cells,
    );
  }
  // Conjuncts that mention both the member and the lane move into the set, which can then be tabulated by lane.
  const relates = conjuncts(body).filter((test) => builder.varies(test) && purity.isStatic(test));
  if (set.op !== 'items' && relates.length > 0 && purity.isHarmless(body)) {
    const [related] = substitute<Expr>(
      [{ op: 'filter', type: set.type, binds, set, test: and(...relates) }],
      new Map(),
    );
    const rest = conjuncts(body).filter((test) => !relates.includes(test));
    return anyAmong(builder, { ...fold, set: related, body: and(...rest) }, cells);
  }
  if (set.op === 'items' && set.items.length <= MOST_UNROLLED) {
    const tests = builder.context.purity.isHarmless(set) ? set.items : bailOut();
    const holds = (item: Expr): Expr =>
      and(hasNone(binds.type) ? isPresent(item) : TRUE, given(body, binds, item));
    return builder.where(or(...tests.map(holds)), cells);
  }
  if (binds.type !== 'cell') return bailOut();
  const classes = builder.statics.classesOf(set, cells, false);
  if (classes.size > MOST_OFFSETS) return spread(builder, fold, cells);
  const parts = [...classes].map(([offset, members]) => {
    const test = given(body, binds, builder.offsetBy(offset, members, 'cell'));
    return intersection(builder.where(test, members), builder.context.maskOf(members));
  });
  return parts.reduce(union, builder.context.maskOf([]));
}

/** A scatter: for each cell that passes, sets the lanes whose set contains it. */
function spread(builder: BitboardBuilder, { binds, set, body }: NodeOf<'fold'>, cells: Cells): Mask {
  const { context, block } = builder;
  const sets = [0, ...context.cells].map((): number[] => []);
  builder.statics
    .valuesOf(set, cells)
    .forEach((members, i) => members.forEach((it) => sets[it].push(cells[i])));
  const passing = block.vary('left', intersection(builder.passing(binds, body), context.everyCell));
  const marked = block.vary('marked', context.maskOf([]));
  passing.forEach((left, word) => {
    const cell: Variable = { name: 'cell', type: 'cell', present: true };
    const marks = context.listed({ name: builder.name, extents: [sets.length], sets }, [local(cell)]);
    block.add(
      loop(hasAny([local(left)]), [
        declare(cell, lowestCell(local(left), word)),
        ...marked.map((variable, i) => assign(variable, either(local(variable), marks[i]))),
        assign(left, wide('withoutLowest', local(left))),
      ]),
    );
  });
  return marked.map(local);
}

/**
 * As `BitboardBuilder.at`, for the first cell past a run. The bits of `source` are propagated backward along all runs
 * at once: as in a Kogge-Stone fill if every step has the same offset, and else as in a Dumb7 fill.
 */
export function beyondRun(
  builder: BitboardBuilder,
  at: NodeOf<'let'>,
  source: Mask,
  atNone: boolean,
  cells: Cells,
): Mask {
  const { context, statics, block } = builder;
  const { binds: end, value, body } = at;
  const run =
    value.op === 'fold' && value.fold === 'last' && isVariable(value.body, value.binds) && value.set;
  if (!run || run.op !== 'chain' || atNone || builder.varies(run.next)) return bailOut();
  const next = given(run.next, run.binds, builder.lane);
  const [afterMember, afterNone] = [true, false].map((found) =>
    rewrite(body, (node) =>
      node.op === 'cond' && isEndTest(node.test, end) ? (found ? node.then : node.else) : undefined,
    ),
  );
  if (builder.varies(afterMember) || mentions(afterNone, end)) return bailOut();
  const agree = (a: Expr, b: Expr, among: Cells): boolean =>
    statics.valuesOf(a, among).join() === statics.valuesOf(b, among).join();
  const onward = rewrite(afterMember, replacing(end, builder.lane));
  if (!agree(onward, next, context.cells) || !agree(afterNone, run.start, cells)) return bailOut();
  // If all offsets have one sign, a run cannot loop.
  const classes = statics.classesOf(next, context.cells, true);
  const offsets = [...classes.keys()];
  if (!offsets.every((offset) => offset > 0) && !offsets.every((offset) => offset < 0)) return bailOut();

  const open = block.nameAll('open', builder.passing(run.binds, run.test));
  const ends = block.nameAll('ends', intersection(intersection(source, complement(open)), context.everyCell));
  if (classes.size === 1)
    return builder.at(run.start, filled(builder, ends, open, ...[...classes][0]), false, cells);
  const reached = block.vary('reached', ends);
  const front = block.vary('front', ends);
  const [round] = builder.nested(() => {
    const moved = intersection(builder.at(next, front.map(local), false, context.cells), open);
    const held = builder.block.nameAll('moved', intersection(moved, context.everyCell));
    builder.block.add(
      ...front.map((word, i) => assign(word, held[i])),
      ...reached.map((word, i) => assign(word, either(local(word), held[i]))),
    );
  });
  block.add(loop(hasAny(front.map(local)), round.statements));
  return builder.at(run.start, reached.map(local), false, cells);
}

/** `ends`, and the open cells whose run leads to one. Each of `stepping` goes on by `offset`. It needs no loop. */
function filled(
  { context, block }: BitboardBuilder,
  ends: Mask,
  open: Mask,
  offset: number,
  stepping: Cells,
): Mask {
  let [reached, through, starts] = [ends, intersection(open, context.maskOf(stepping)), stepping];
  for (let leap = offset; starts.length > 0; leap *= 2) {
    through = block.nameAll('through', through);
    reached = block.nameAll('reached', union(reached, intersection(through, shifted(reached, leap, starts))));
    const known = new Set(starts);
    starts = starts.filter((cell) => known.has(cell + leap));
    through = intersection(through, shifted(through, leap, starts));
  }
  return reached;
}

function isEndTest(test: Expr, end: Variable): boolean {
  return (
    test.op === 'binary' && test.operator === '!=' && isVariable(test.left, end) && isConstant(test.right, 0)
  );
}
