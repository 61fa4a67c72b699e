import { and, binary, constant, equal, fold, local, lookup, range, returns } from '../../ir/build.js';
import type { Expr, Program, Statement, Variable } from '../../ir/nodes.js';
import { freeVariables } from '../../ir/traverse.js';
import { isConstant, keyMaker, rewriteProgram, type NodeOf } from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { wordName } from './build/block.js';
import { BitboardBuilder } from './build/builder.js';
import { Statics } from './build/statics.js';
import { BitboardContext, bailOut } from './build/context.js';
import { both, complement, either, wordsOf } from './build/words.js';

/** On a larger board, walking the runs is quicker. */
const MOST_WORDS = 2;
const LONGEST_LINE = 8;

type Chain = NodeOf<'chain'>;

/** Tests for n in a row through a cell by comparing the bitboard with a mask for each possible line. */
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
  const lines = byCell.flat().map((cells) => wordsOf(cells, context.layout.words));
  if (lines.length === 0) return bailOut();
  const starts = byCell.reduce((sums, { length }) => [...sums, sums[sums.length - 1] + length], [0]);
  const startOf = (cell: Expr): Expr =>
    lookup({ name: 'line_starts', extents: [starts.length], values: starts }, 'number', cell);
  const builder = new BitboardBuilder(context, 'line');
  const failing = builder.block.nameAll('others', complement(builder.passing(first.binds, first.test)));
  const isWhole = (line: Expr): Expr => {
    const gaps = failing.map((word, i) => {
      const table = {
        name: wordName('lines', failing, i),
        extents: [lines.length],
        values: lines.map((words) => words[i]),
      };
      return both(lookup(table, 'number', line), word);
    });
    return equal(gaps.reduce(either), constant(0));
  };
  const last = binary('-', startOf(binary('+', local(middle), constant(1))), constant(1));
  return [
    ...builder.block.statements,
    returns(fold('any', range('number', startOf(local(middle)), last), isWhole, 'line')),
  ];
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
