/** Vectorises the comparison of a small count with a number. The count is bit-sliced: a mask for each "at least n". */
import { and, constant, local, lookup } from '../../../ir/build.js';
import type { Expr, Operator } from '../../../ir/nodes.js';
import { given } from '../../../ir/traverse.js';
import { isConstant, type NodeOf } from '../../analysis/shapes.js';
import type { BitboardBuilder } from './builder.js';
import { cellsHolding } from './contents.js';
import { bailOut } from './context.js';
import { complement, intersection, union, type Cells, type Mask } from './words.js';

const MOST_COUNTED = 8;
const MOST_OFFSETS = 8;

type AtLeast = (count: number) => Mask;

const exactly = (atLeast: AtLeast, count: number): Mask =>
  intersection(atLeast(count), complement(atLeast(count + 1)));

const PASSING: Partial<Record<Operator, (atLeast: AtLeast, count: number) => Mask>> = {
  '>=': (atLeast, count) => atLeast(count),
  '>': (atLeast, count) => atLeast(count + 1),
  '<': (atLeast, count) => complement(atLeast(count)),
  '<=': (atLeast, count) => complement(atLeast(count + 1)),
  '==': exactly,
  '!=': (atLeast, count) => complement(exactly(atLeast, count)),
};

export function comparedCount(
  builder: BitboardBuilder,
  { operator, left, right }: NodeOf<'binary'>,
  cells: Cells,
): Mask | undefined {
  const passing = PASSING[operator];
  if (!passing || left.type !== 'number' || right.op !== 'const') return undefined;
  if (!Number.isInteger(right.value) || right.value > MOST_COUNTED) bailOut();
  return passing(levelsOf(builder, left, cells), right.value);
}

function levelsOf(builder: BitboardBuilder, count: Expr, cells: Cells): AtLeast {
  const { context } = builder;
  if (count.op === 'let')
    return levelsOf(builder, builder.binding(count.binds, count.value, [count.body])[0], cells);
  if (count.op === 'binary' && count.operator === '+') {
    const [one, other] = isConstant(count.left, 1) ? [count.left, count.right] : [count.right, count.left];
    const atLeast = isConstant(one, 1) ? levelsOf(builder, other, cells) : bailOut();
    return (least) => atLeast(least - 1);
  }
  const isCount = count.op === 'fold' && count.fold === 'count' && count.binds.type === 'cell';
  const atLeast =
    count.op === 'line'
      ? ofLine(builder, count, cells)
      : isCount
        ? ofCount(builder, count, cells)
        : bailOut();
  return (least) => (least <= 0 ? complement(context.maskOf([])) : atLeast(least));
}

function ofCount(builder: BitboardBuilder, fold: NodeOf<'fold'>, cells: Cells): AtLeast {
  const { context, statics } = builder;
  const { binds, set, body } = fold;
  if (set.op === 'filter' && !context.purity.isStatic(set.test))
    return ofCount(
      builder,
      { ...fold, set: set.set, body: and(given(set.test, set.binds, local(binds)), body) },
      cells,
    );
  if (set.op === 'chain' && !context.purity.isStatic(set)) {
    if (!isConstant(body, 1) || builder.varies(set.next)) bailOut();
    const runs = runsOf(
      builder,
      given(set.next, set.binds, builder.lane),
      builder.passing(set.binds, set.test),
    );
    return (least) => builder.at(set.start, runs(least), false, cells);
  }
  const classes = statics.classesOf(set, cells, false);
  if (classes.size > MOST_OFFSETS) bailOut();
  const counted = [...classes].map(([offset, members]) => {
    const passing = builder.where(given(body, binds, builder.offsetBy(offset, members, 'cell')), members);
    return builder.block.nameAll('counted', intersection(passing, context.maskOf(members)));
  });
  const amongFirst = (terms: number, least: number): Mask => {
    if (least === 0) return complement(context.maskOf([]));
    if (least > terms) return context.maskOf([]);
    const key = `${terms} ${least}`;
    if (!levels.has(key)) {
      const carried = intersection(counted[terms - 1], amongFirst(terms - 1, least - 1));
      levels.set(
        key,
        builder.block.nameAll(`at_least_${least}`, union(amongFirst(terms - 1, least), carried)),
      );
    }
    return levels.get(key)!;
  };
  const levels = new Map<string, Mask>();
  return (least) => amongFirst(counted.length, least);
}

/** The cells from which so many in a row are open, counting their own. `next` is the lane's next cell. */
function runsOf(builder: BitboardBuilder, next: Expr, open: Mask): AtLeast {
  const { cells } = builder.context;
  // If all offsets have one sign, a run cannot loop.
  const offsets = [...builder.statics.classesOf(next, cells, true).keys()];
  if (!offsets.every((offset) => offset > 0) && !offsets.every((offset) => offset < 0)) bailOut();
  const runs = [builder.block.nameAll('open', open)];
  return (least) => {
    while (runs.length < least)
      runs.push(
        builder.block.nameAll('run', intersection(runs[0], builder.at(next, runs.at(-1)!, false, cells))),
      );
    return runs[least - 1];
  };
}

function ofLine(builder: BitboardBuilder, { middle, table }: NodeOf<'line'>, cells: Cells): AtLeast {
  const { context, lane } = builder;
  const owners = Array.from(
    { length: context.program.descriptor.names.seat.length + 1 },
    (_, owner) => owner,
  );
  const runs = owners.map((owner) => {
    const pieces = cellsHolding(context, builder.block, {
      op: 'is',
      type: 'boolean',
      cell: lane,
      what: 'owned',
      seat: constant(owner, 'seat'),
    });
    return Array.from({ length: table.extents[0] }, (_, direction) =>
      runsOf(builder, lookup(table, 'cell', constant(direction), lane), pieces),
    );
  });
  return (least) => {
    // The two runs both count the middle.
    const lines = runs.flatMap((own) =>
      own.flatMap((ahead, direction) =>
        direction % 2 === 1
          ? []
          : Array.from({ length: least }, (_, i) =>
              intersection(ahead(i + 1), own[direction + 1](least - i)),
            ),
      ),
    );
    return builder.at(middle, lines.reduce(union), false, cells);
  };
}
