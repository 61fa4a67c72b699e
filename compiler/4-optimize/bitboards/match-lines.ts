import { and, binary, constant, equal, fold, local, lookup, range, returns } from '../../ir/build.js';
import type { Expr, Program, Statement, Variable } from '../../ir/nodes.js';
import { freeVariables } from '../../ir/traverse.js';
import { isConstant, keyMaker, rewriteProgram, type NodeOf } from '../analysis/shapes.js';
import { asExpression } from '../simplify/inline-calls.js';
import { wordName } from './build/block.js';
import { BitboardBuilder } from './build/builder.js';
import { Statics } from './build/statics.js';
import { Terrain, unfit } from './build/terrain.js';
import { both, complement, either, wordsOf } from './build/words.js';

/** On a larger board, walking the runs is quicker. */
const MOST_WORDS = 2;
const LONGEST_LINE = 8;

type Chain = NodeOf<'chain'>;

/** Answers whether runs from a cell reach some length together, by testing a mask for each way in which they could. */
export function matchLines(program: Program): Program {
  const terrain = new Terrain(program);
  if (terrain.rows.words > MOST_WORDS) return program;
  const changed = rewriteProgram(program, (node) => {
    if (node.op !== 'binary' || node.right.op !== 'const' || !['>=', '>'].includes(node.operator))
      return undefined;
    const least = node.operator === '>' ? Math.floor(node.right.value) + 1 : Math.ceil(node.right.value);
    return reaches(node.left, least, terrain);
  });
  return terrain.withSets(changed);
}

function reaches(length: Expr, least: number, terrain: Terrain): Expr | undefined {
  if (least < 1 || least > LONGEST_LINE) return undefined;
  if (length.op === 'let') {
    const body = reaches(length.body, least, terrain);
    return body && { ...length, type: 'boolean', body };
  }
  if (length.op === 'cond' && isConstant(length.else, 0)) {
    const then = reaches(length.then, least, terrain);
    return then && and(length.test, then);
  }
  if (length.op === 'binary' && length.operator === '+' && isConstant(length.right, 1)) {
    return reaches(length.left, least - 1, terrain);
  }
  const axes = axesOf(length);
  const body = axes && terrain.attempt(length, (own) => matching(axesOf(own) ?? unfit(), least, terrain));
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

function matching(axes: readonly Chain[][], least: number, terrain: Terrain): Statement[] {
  const keyOf = keyMaker();
  const [first, ...others] = axes.flat();
  const [middle, ...strangers] = freeVariables(axes.flat().map(({ start }) => start));
  const isAlike = others.every(
    ({ test, binds }) => keyOf(test, [binds]) === keyOf(first.test, [first.binds]),
  );
  if (!isAlike || middle?.type !== 'cell' || strangers.length > 0 || first.binds.type !== 'cell')
    return unfit();
  const byCell = [0, ...terrain.cells].map((): number[][] => []);
  for (const axis of axes) {
    const [ahead, behind] = axis.map((chain) => runsOf(chain, middle, least, terrain));
    terrain.cells.forEach((cell, i) => {
      for (let taken = Math.max(0, least - behind[i].length); taken <= ahead[i].length; taken++) {
        byCell[cell].push([...ahead[i].slice(0, taken), ...behind[i].slice(0, least - taken)]);
      }
    });
  }
  const lines = byCell.flat().map((cells) => wordsOf(cells, terrain.rows.words));
  if (lines.length === 0) return unfit();
  const starts = byCell.reduce((sums, { length }) => [...sums, sums[sums.length - 1] + length], [0]);
  const startOf = (cell: Expr): Expr =>
    lookup({ name: 'line_starts', extents: [starts.length], values: starts }, 'number', cell);
  const builder = new BitboardBuilder(terrain, 'line');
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
function runsOf({ binds, start, next }: Chain, middle: Variable, most: number, terrain: Terrain): number[][] {
  const steps = [0, ...new Statics(terrain, binds).valuesOf(next, terrain.cells).flat()];
  const statics = new Statics(terrain, middle);
  if (statics.valuesOf(start, [0]).flat()[0] !== 0) unfit();
  return statics.valuesOf(start, terrain.cells).map(([cell]) => {
    const run: number[] = [];
    for (; cell !== 0 && run.length < most && !run.includes(cell); cell = steps[cell]) run.push(cell);
    return run;
  });
}
