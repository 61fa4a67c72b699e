import {
  and,
  binary,
  constant,
  fold,
  holds,
  lookup,
  not,
  ownerAt,
  range,
  returns,
  sharing,
} from '../../ir/build.js';
import type { Expr, Program, Statement, Table } from '../../ir/nodes.js';
import { rewriteProgram, type NodeOf } from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { BitboardBuilder } from './build/builder.js';
import { BitboardContext } from './build/context.js';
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
import { cellsHolding } from './build/contents.js';

/** On a larger board, walking the runs is quicker. */
const MOST_WORDS = 2;
const LONGEST_LINE = 8;
const MOST_SHAPES = 8;

/** Tests for n in a row through a cell by shifts of a bitboard, or by a mask for each possible line. */
export function matchLines(program: Program): Program {
  const context = new BitboardContext(program);
  if (context.layout.words > MOST_WORDS) return program;
  const changed = rewriteProgram(program, (node) => {
    if (node.op !== 'binary' || node.left.op !== 'line' || node.right.op !== 'const') return undefined;
    const { operator, left: line, right } = node;
    const atLeast = (length: number): Expr | undefined => reaches(line, length, context);
    if (operator === '>=') return atLeast(Math.ceil(right.value));
    return operator === '>' ? atLeast(Math.floor(right.value) + 1) : undefined;
  });
  return context.withSets(changed);
}

function reaches(
  { middle, table }: NodeOf<'line'>,
  length: number,
  context: BitboardContext,
): Expr | undefined {
  const lines = length > 1 && length <= LONGEST_LINE ? linesOf(table, length - 1, context) : [];
  if (lines.flat().length === 0) return undefined;
  return sharing(middle, 'middle', (cell) =>
    sharing(ownerAt(cell), 'owner', (owner) =>
      and(holds(cell, 'occupied'), asExpression(matching(lines, cell, owner, context))!),
    ),
  );
}

function linesOf(
  { extents: [directions, width], values }: Table,
  others: number,
  { cells }: BitboardContext,
): Lines {
  const runOf = (direction: number, from: number): number[] => {
    const run: number[] = [];
    let cell = values[direction * width + from];
    for (; cell !== 0 && run.length < others && !run.includes(cell); cell = values[direction * width + cell])
      run.push(cell);
    return run;
  };
  return [0, ...cells].map((cell) => {
    const lines: number[][] = [];
    for (let direction = 0; direction < directions; direction += 2) {
      const [ahead, behind] = [runOf(direction, cell), runOf(direction + 1, cell)];
      for (let taken = Math.max(0, others - behind.length); taken <= ahead.length; taken++)
        lines.push([...ahead.slice(0, taken), ...behind.slice(0, others - taken)]);
    }
    return lines;
  });
}

function matching(lines: Lines, middle: Expr, owner: Expr, context: BitboardContext): Statement[] {
  const builder = new BitboardBuilder(context, 'line');
  const passing = cellsHolding(context, builder.block, {
    op: 'is',
    type: 'boolean',
    cell: middle,
    what: 'owned',
    seat: owner,
  });
  const test = byShifts(builder, lines, passing, middle) ?? byMasks(builder, lines, passing, middle);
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
