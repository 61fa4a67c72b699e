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
} from '../../kernel/build.js';
import type { Expr, Variable } from '../../kernel/nodes.js';
import { mentions, rewrite, substitute } from '../../kernel/traverse.js';
import { isConstant, isVariable, replacing, type NodeOf } from '../analysis/shapes.js';
import type { Asker, Cells } from './asker.js';
import { unfit } from './terrain.js';
import { complement, either, hasAny, intersection, lessOne, lowestCell, union, type Mask } from './words.js';

const MOST_UNROLLED = 12;
const MOST_OFFSETS = 8;

const given = (expr: Expr, binds: Variable, value: Expr): Expr =>
  substitute([expr], new Map([[binds, value]]))[0];

/** `any` or `all`, over a few listed members or over a set that the lane alone decides. */
export function anyAmong(lanes: Asker, fold: NodeOf<'fold'>, cells: Cells): Mask {
  const { binds, set, body } = fold;
  if (fold.fold === 'all')
    return complement(anyAmong(lanes, { ...fold, fold: 'any', body: not(body) }, cells));
  if (fold.fold !== 'any') return unfit();
  if (set.op === 'let')
    return anyAmong(lanes, { ...fold, set: lanes.binding(set.binds, set.value, [set.body])[0] }, cells);
  const { purity } = lanes.terrain;
  if (set.op === 'filter' && !purity.isStatic(set.test)) {
    return anyAmong(
      lanes,
      { ...fold, set: set.set, body: and(given(set.test, set.binds, local(binds)), body) },
      cells,
    );
  }
  // What relates a member to the lane belongs to the set, which is then known for each lane.
  const relates = conjuncts(body).filter((test) => lanes.varies(test) && purity.isStatic(test));
  if (set.op !== 'items' && relates.length > 0 && purity.isHarmless(body)) {
    const [related] = substitute<Expr>(
      [{ op: 'filter', type: set.type, binds, set, test: and(...relates) }],
      new Map(),
    );
    const rest = conjuncts(body).filter((test) => !relates.includes(test));
    return anyAmong(lanes, { ...fold, set: related, body: and(...rest) }, cells);
  }
  if (set.op === 'items' && set.items.length <= MOST_UNROLLED) {
    const tests = lanes.terrain.purity.isHarmless(set) ? set.items : unfit();
    const holds = (item: Expr): Expr =>
      and(hasNone(binds.type) ? isPresent(item) : TRUE, given(body, binds, item));
    return lanes.where(or(...tests.map(holds)), cells);
  }
  if (binds.type !== 'cell') return unfit();
  const classes = lanes.statics.classesOf(set, cells, false);
  if (classes.size > MOST_OFFSETS) return spread(lanes, fold, cells);
  const parts = [...classes].map(([offset, members]) => {
    const test = given(body, binds, lanes.offsetBy(offset, members, 'cell'));
    return intersection(lanes.where(test, members), lanes.terrain.maskOf(members));
  });
  return parts.reduce(union, lanes.terrain.maskOf([]));
}

/** Goes through the cells that pass, and marks for each the lanes whose set has it. */
function spread(lanes: Asker, { binds, set, body }: NodeOf<'fold'>, cells: Cells): Mask {
  const { terrain, block } = lanes;
  const sets = [0, ...terrain.cells].map((): number[] => []);
  lanes.statics
    .valuesOf(set, cells)
    .forEach((members, i) => members.forEach((it) => sets[it].push(cells[i])));
  const passing = block.vary('left', intersection(lanes.passing(binds, body), terrain.everyCell));
  const marked = block.vary('marked', terrain.maskOf([]));
  passing.forEach((left, word) => {
    const cell: Variable = { name: 'cell', type: 'cell', present: true };
    const marks = terrain.listed({ name: lanes.name, extents: [sets.length], sets }, [local(cell)]);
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
 * As `Asker.at`, for the cell that ends a run: a step from its last member, or its start if it has none.
 * The bits of `source` flow back along all runs at once.
 */
export function beyondRun(
  lanes: Asker,
  at: NodeOf<'let'>,
  source: Mask,
  atNone: boolean,
  cells: Cells,
): Mask {
  const { terrain, statics, block } = lanes;
  const { binds: end, value, body } = at;
  const run =
    value.op === 'fold' && value.fold === 'last' && isVariable(value.body, value.binds) && value.set;
  if (!run || run.op !== 'chain' || atNone || lanes.varies(run.next)) return unfit();
  const next = given(run.next, run.binds, lanes.lane);
  const [afterMember, afterNone] = [true, false].map((found) =>
    rewrite(body, (node) =>
      node.op === 'cond' && isEndTest(node.test, end) ? (found ? node.then : node.else) : undefined,
    ),
  );
  if (lanes.varies(afterMember) || mentions(afterNone, end)) return unfit();
  const agree = (a: Expr, b: Expr, among: Cells): boolean =>
    statics.valuesOf(a, among).join() === statics.valuesOf(b, among).join();
  const onward = rewrite(afterMember, replacing(end, lanes.lane));
  if (!agree(onward, next, terrain.cells) || !agree(afterNone, run.start, cells)) return unfit();
  // Steps that all go one way never come round again.
  const offsets = [...statics.classesOf(next, terrain.cells, true).keys()];
  if (!offsets.every((offset) => offset > 0) && !offsets.every((offset) => offset < 0)) return unfit();

  const open = block.nameAll('open', lanes.passing(run.binds, run.test));
  const ends = block.nameAll('ends', intersection(intersection(source, complement(open)), terrain.everyCell));
  const reached = block.vary('reached', ends);
  const front = block.vary('front', ends);
  const [round] = lanes.nested(() => {
    const moved = intersection(lanes.at(next, front.map(local), false, terrain.cells), open);
    const held = lanes.block.nameAll('moved', intersection(moved, terrain.everyCell));
    lanes.block.add(
      ...front.map((word, i) => assign(word, held[i])),
      ...reached.map((word, i) => assign(word, either(local(word), held[i]))),
    );
  });
  block.add(loop(hasAny(front.map(local)), round.statements));
  return lanes.at(run.start, reached.map(local), false, cells);
}

function isEndTest(test: Expr, end: Variable): boolean {
  return (
    test.op === 'binary' && test.operator === '!=' && isVariable(test.left, end) && isConstant(test.right, 0)
  );
}
