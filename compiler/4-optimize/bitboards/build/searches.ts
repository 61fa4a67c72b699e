/** The tests that look at several cells for each lane. */
import {
  and,
  assign,
  binary,
  conjuncts,
  declare,
  hasNone,
  isPresent,
  local,
  loop,
  not,
  or,
  TRUE,
} from '../../../ir/build.js';
import type { Expr, Variable } from '../../../ir/nodes.js';
import { given, mentions, rewrite, substitute } from '../../../ir/traverse.js';
import { isConstant, isVariable, replacing, type NodeOf } from '../../analysis/shapes.js';
import { unfit } from './terrain.js';
import {
  complement,
  either,
  hasAny,
  intersection,
  lessOne,
  lowestCell,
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
  if (fold.fold !== 'any') return unfit();
  if (set.op === 'let')
    return anyAmong(builder, { ...fold, set: builder.binding(set.binds, set.value, [set.body])[0] }, cells);
  const { purity } = builder.terrain;
  if (set.op === 'filter' && !purity.isStatic(set.test)) {
    return anyAmong(
      builder,
      { ...fold, set: set.set, body: and(given(set.test, set.binds, local(binds)), body) },
      cells,
    );
  }
  // What relates a member to the lane belongs to the set, which is then known for each lane.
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
    const tests = builder.terrain.purity.isHarmless(set) ? set.items : unfit();
    const holds = (item: Expr): Expr =>
      and(hasNone(binds.type) ? isPresent(item) : TRUE, given(body, binds, item));
    return builder.where(or(...tests.map(holds)), cells);
  }
  if (binds.type !== 'cell') return unfit();
  const classes = builder.statics.classesOf(set, cells, false);
  if (classes.size > MOST_OFFSETS) return spread(builder, fold, cells);
  const parts = [...classes].map(([offset, members]) => {
    const test = given(body, binds, builder.offsetBy(offset, members, 'cell'));
    return intersection(builder.where(test, members), builder.terrain.maskOf(members));
  });
  return parts.reduce(union, builder.terrain.maskOf([]));
}

/** Goes through the cells that pass, and marks for each the lanes whose set has it. */
function spread(builder: BitboardBuilder, { binds, set, body }: NodeOf<'fold'>, cells: Cells): Mask {
  const { terrain, block } = builder;
  const sets = [0, ...terrain.cells].map((): number[] => []);
  builder.statics
    .valuesOf(set, cells)
    .forEach((members, i) => members.forEach((it) => sets[it].push(cells[i])));
  const passing = block.vary('left', intersection(builder.passing(binds, body), terrain.everyCell));
  const marked = block.vary('marked', terrain.maskOf([]));
  passing.forEach((left, word) => {
    const cell: Variable = { name: 'cell', type: 'cell', present: true };
    const marks = terrain.listed({ name: builder.name, extents: [sets.length], sets }, [local(cell)]);
    block.add(
      loop(isPresent(local(left)), [
        declare(cell, lowestCell(local(left), word)),
        ...marked.map((variable, i) => assign(variable, either(local(variable), marks[i]))),
        assign(left, binary('&', local(left), lessOne(local(left)))),
      ]),
    );
  });
  return marked.map(local);
}

/**
 * As `BitboardBuilder.at`, for the cell that ends a run: a step from its last member, or its start if it has none.
 * The bits of `source` flow back along all runs at once.
 */
export function beyondRun(
  builder: BitboardBuilder,
  at: NodeOf<'let'>,
  source: Mask,
  atNone: boolean,
  cells: Cells,
): Mask {
  const { terrain, statics, block } = builder;
  const { binds: end, value, body } = at;
  const run =
    value.op === 'fold' && value.fold === 'last' && isVariable(value.body, value.binds) && value.set;
  if (!run || run.op !== 'chain' || atNone || builder.varies(run.next)) return unfit();
  const next = given(run.next, run.binds, builder.lane);
  const [afterMember, afterNone] = [true, false].map((found) =>
    rewrite(body, (node) =>
      node.op === 'cond' && isEndTest(node.test, end) ? (found ? node.then : node.else) : undefined,
    ),
  );
  if (builder.varies(afterMember) || mentions(afterNone, end)) return unfit();
  const agree = (a: Expr, b: Expr, among: Cells): boolean =>
    statics.valuesOf(a, among).join() === statics.valuesOf(b, among).join();
  const onward = rewrite(afterMember, replacing(end, builder.lane));
  if (!agree(onward, next, terrain.cells) || !agree(afterNone, run.start, cells)) return unfit();
  // Steps that all go one way never come round again.
  const offsets = [...statics.classesOf(next, terrain.cells, true).keys()];
  if (!offsets.every((offset) => offset > 0) && !offsets.every((offset) => offset < 0)) return unfit();

  const open = block.nameAll('open', builder.passing(run.binds, run.test));
  const ends = block.nameAll('ends', intersection(intersection(source, complement(open)), terrain.everyCell));
  const reached = block.vary('reached', ends);
  const front = block.vary('front', ends);
  const [round] = builder.nested(() => {
    const moved = intersection(builder.at(next, front.map(local), false, terrain.cells), open);
    const held = builder.block.nameAll('moved', intersection(moved, terrain.everyCell));
    builder.block.add(
      ...front.map((word, i) => assign(word, held[i])),
      ...reached.map((word, i) => assign(word, either(local(word), held[i]))),
    );
  });
  block.add(loop(hasAny(front.map(local)), round.statements));
  return builder.at(run.start, reached.map(local), false, cells);
}

function isEndTest(test: Expr, end: Variable): boolean {
  return (
    test.op === 'binary' && test.operator === '!=' && isVariable(test.left, end) && isConstant(test.right, 0)
  );
}
