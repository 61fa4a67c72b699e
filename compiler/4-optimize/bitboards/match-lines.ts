import { and, binary, constant, fold, local, lookup, not, range, returns } from '../../ir/build.js';
import type { Expr, Program, Statement, Variable } from '../../ir/nodes.js';
import { freeVariables } from '../../ir/traverse.js';
import { isConstant, keyMaker, rewriteProgram, type NodeOf } from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { BitboardBuilder } from './build/builder.js';
import { Statics } from './build/statics.js';
import { BitboardContext, bailOut } from './build/context.js';
import {
  complement,
  hasAny,
  intersection,
  onlyCell,
  shifted,
  union,
  type Cells,
  type Mask,
} from './build/words.js';

/** On a larger board, walking the runs is quicker. */
const MOST_WORDS = 2;
const LONGEST_LINE = 8;
const MOST_SHAPES = 8;

type Chain = NodeOf<'chain'>;

/** Tests for n in a row through a cell by shifts of a bitboard, or by a mask for each possible line. */
export function matchLines(program: Program): Program {
  const context = new BitboardContext(program);
  if (context.layout.words > MOST_WORDS) return program;
  const changed = rewriteProgram(program, (node) => {
    if (node.op !== 'binary' || node.right.op !== 'const' || !['>=', '>'].includes(node.operator))
      return undefined;
    const least = node.operator === '>' ? Math.floor(node.right.value) + 1 : Math.ceil(node.right.value);
    return reaches(node.left, least, context);
  });
  return context.withSets(changed);
}

function reaches(length: Expr, least: number, context: BitboardContext): Expr | undefined {
  if (least < 1 || least > LONGEST_LINE) return undefined;
  if (length.op === 'let') {
    const body = reaches(length.body, least, context);
    return body && { ...length, type: 'boolean', body };
  }
  if (length.op === 'cond' && isConstant(length.else, 0)) {
    const then = reaches(length.then, least, context);
    return then && and(length.test, then);
  }
  if (length.op === 'binary' && length.operator === '+' && isConstant(length.right, 1)) {
    return reaches(length.left, least - 1, context);
  }
  const axes = axesOf(length);
  const body = axes && context.attempt(length, (own) => matching(axesOf(own) ?? bailOut(), least, context));
  return body && asExpression(body);
}

/** The greatest of some sums, each of the lengths of two runs. */
function axesOf(length: Expr): Chain[][] | undefined {
  if (length.op !== 'binary') return undefined;
  const sides = [length.left, length.right];
  if (length.operator === 'max') {
    const [left, right] = sides.map(axesOf);
    return left && right && [...left, ...right];
  }
  const runs = sides.flatMap((side) =>
    side.op === 'fold' && side.fold === 'count' && isConstant(side.body, 1) && side.set.op === 'chain'
      ? [side.set]
      : [],
  );
  return length.operator === '+' && runs.length === 2 ? [runs] : undefined;
}

function matching(axes: readonly Chain[][], least: number, context: BitboardContext): Statement[] {
  const keyOf = keyMaker();
  const [first, ...others] = axes.flat();
  const [middle, ...strangers] = freeVariables(axes.flat().map(({ start }) => start));
  const isAlike = others.every(
    ({ test, binds }) => keyOf(test, [binds]) === keyOf(first.test, [first.binds]),
  );
  if (!isAlike || middle?.type !== 'cell' || strangers.length > 0 || first.binds.type !== 'cell')
    return bailOut();
  const byCell = [0, ...context.cells].map((): number[][] => []);
  for (const axis of axes) {
    const [ahead, behind] = axis.map((chain) => runsOf(chain, middle, least, context));
    context.cells.forEach((cell, i) => {
      for (let taken = Math.max(0, least - behind[i].length); taken <= ahead[i].length; taken++) {
        byCell[cell].push([...ahead[i].slice(0, taken), ...behind[i].slice(0, least - taken)]);
      }
    });
  }
  if (byCell.flat().length === 0) return bailOut();
  const builder = new BitboardBuilder(context, 'line');
  const passing = builder.passing(first.binds, first.test);
  const test =
    byShifts(builder, byCell, passing, local(middle)) ?? byMasks(builder, byCell, passing, local(middle));
  return [...builder.block.statements, returns(test)];
}

/** By cell: the other cells of each line through it. */
type Lines = readonly (readonly Cells[])[];

/** On a regular board the lines have a few shapes. Shifts find all the lines of one at once, with no branch. */
function byShifts(
  { context, block }: BitboardBuilder,
  lines: Lines,
  passing: Mask,
  middle: Expr,
): Expr | undefined {
  const shapes = new Map<string, { offsets: number[]; starts: number[][] }>();
  lines.forEach((own, cell) => {
    for (const others of own) {
      const cells = [...new Set([cell, ...others])].sort((a, b) => a - b);
      const offsets = cells.map((member) => member - cells[0]);
      const shape = shapes.get(offsets.join()) ?? { offsets, starts: lines.map((): number[] => []) };
      shapes.set(offsets.join(), shape);
      shape.starts[cell].push(cells[0]);
    }
  });
  // A line that comes round to its own middle tests that cell too.
  if (shapes.size > MOST_SHAPES || lines.some((own, cell) => own.some((others) => others.includes(cell))))
    return undefined;
  const members = block.nameAll('members', union(passing, onlyCell(middle, passing.length)));
  const found = [...shapes.values()].map(({ offsets, starts }) => {
    const firsts = context.listed({ name: 'line_starts', extents: [starts.length], sets: starts }, [middle]);
    return offsets.reduce(
      (whole, offset) => intersection(whole, shifted(members, offset, starts.flat())),
      firsts,
    );
  });
  return hasAny(found.reduce(union));
}

function byMasks({ context, block }: BitboardBuilder, lines: Lines, passing: Mask, middle: Expr): Expr {
  const sets = lines.flat();
  const starts = lines.reduce((sums, { length }) => [...sums, sums[sums.length - 1] + length], [0]);
  const startOf = (cell: Expr): Expr =>
    lookup({ name: 'line_starts', extents: [starts.length], values: starts }, 'number', cell);
  const failing = block.nameAll('others', complement(passing));
  const isWhole = (line: Expr): Expr =>
    not(
      hasAny(intersection(context.listed({ name: 'line', extents: [sets.length], sets }, [line]), failing)),
    );
  const last = binary('-', startOf(binary('+', middle, constant(1))), constant(1));
  return fold('any', range('number', startOf(middle), last), isWhole, 'line');
}

/** By cell: the first members that the run from there would have if all passed. */
function runsOf(
  { binds, start, next }: Chain,
  middle: Variable,
  most: number,
  context: BitboardContext,
): number[][] {
  const steps = [0, ...new Statics(context, binds).valuesOf(next, context.cells).flat()];
  const statics = new Statics(context, middle);
  if (statics.valuesOf(start, [0]).flat()[0] !== 0) bailOut();
  return statics.valuesOf(start, context.cells).map(([cell]) => {
    const run: number[] = [];
    for (; cell !== 0 && run.length < most && !run.includes(cell); cell = steps[cell]) run.push(cell);
    return run;
  });
}
