import { binary, cast, cond, constant, local } from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import type { AnyNode, Expr, Program, SetTable, Statement, Variable } from '../../ir/nodes.js';
import { forEachNode, freeVariables, given, mapList, rewrite, sizeOf, some } from '../../ir/traverse.js';
import { Purity } from '../analysis/purity.js';
import { isConstant, mapFunctions, type NodeOf } from '../analysis/shapes.js';
import { foldConstants } from './fold-constants.js';
import { inlineFunction } from './inline-calls.js';
import { byNeighbours, isStep } from './neighbour-tables.js';

const MOST_DIRECTIONS = 8;
/** In nodes, with its calls written out. */
const LARGEST_TEST = 160;

/**
 * On a board that grows, a test of each direction that looks to either side takes the same steps again and again. This
 * writes the test out for each direction, takes each step once, and looks the directions that pass up by their mask.
 */
export function unrollDirections(program: Program): Program {
  if (!program.descriptor.growth) return program;
  const purity = new Purity(program);
  const summaries = summarise(program.functions);
  const tables = new Map<string, SetTable>();

  const writtenOut = (test: Expr): Expr =>
    rewrite(test, (node) => {
      if (node.op !== 'call' || summaries.isRecursive(node.name)) return undefined;
      const callee = program.functions.get(node.name);
      const body =
        callee && !callee.staysApart && sizeOf(callee.body) <= LARGEST_TEST
          ? inlineFunction(callee, node)
          : undefined;
      return body && writtenOut(body);
    });

  function unrolled({ binds, set, test, type }: NodeOf<'filter'>): Expr | undefined {
    if (binds.type !== 'direction' || set.op !== 'items' || set.items.length > MOST_DIRECTIONS)
      return undefined;
    const ids = [...new Set(set.items.map((item) => (item.op === 'const' ? item.value : 0)))];
    if (ids.includes(0) || !purity.isHarmless(test)) return undefined;
    const whole = writtenOut(test);
    let steps = 0;
    forEachNode(whole, (node) => isStep(node) && steps++);
    const known =
      sizeOf(whole) <= LARGEST_TEST &&
      byNeighbours({ op: 'filter', type, binds, set, test: whole }, program, purity);
    if (known) return known;
    if (
      steps < 2 ||
      sizeOf(whole) > LARGEST_TEST ||
      some(whole, ({ op }) => op === 'call' || op === 'fold' || op === 'suppose')
    )
      return undefined;
    const sets = Array.from({ length: 2 ** ids.length }, (_, mask) =>
      ids.filter((__, bit) => (mask >> bit) & 1),
    );
    const table = tables.get(ids.join()) ?? { name: 'directions_by_mask', extents: [sets.length], sets };
    tables.set(ids.join(), table);
    const bits = ids.map((id, bit) =>
      cond(given(whole, binds, constant(id, 'direction')), constant(1 << bit), constant(0)),
    );
    return { op: 'listed', type, table, index: [bits.reduce((mask, bit) => binary('|', mask, bit))] };
  }

  const changing = (before: Program, change: (node: AnyNode) => Expr | undefined): Program =>
    mapFunctions(before, (fn) => ({
      ...fn,
      body: mapList(fn.body, (node) => rewrite(node, change)) as readonly Statement[],
    }));
  const masked = changing(program, (node) => (node.op === 'filter' ? unrolled(node) : undefined));
  if (tables.size === 0) return masked;
  return changing(foldConstants(masked), (node) =>
    node.op === 'listed' && [...tables.values()].includes(node.table)
      ? withoutBranches(withSharedSteps(node))
      : undefined,
  );
}

/** Takes each step that leads from a variable in a known direction once, before the expression. */
function withSharedSteps(expr: Expr): Expr {
  const outer = freeVariables(expr);
  const shared: { from: Variable; direction: number; binds: Variable; value: Expr }[] = [];
  const body = rewrite(expr, (node) => {
    const [cell, direction] = isStep(node) ? node.args : [];
    if (cell?.op !== 'local' || direction.op !== 'const' || !outer.includes(cell.variable)) return undefined;
    const known = shared.find((step) => step.from === cell.variable && step.direction === direction.value);
    const binds: Variable = known?.binds ?? { name: 'beside', type: 'cell', present: cell.variable.present };
    if (!known) shared.push({ from: cell.variable, direction: direction.value, binds, value: node as Expr });
    return local(binds);
  });
  return shared.reduceRight<Expr>(
    (inner, { binds, value }) => ({ op: 'let', type: inner.type, binds, value, body: inner }),
    body,
  );
}

/** What lies round a cell cannot be predicted, so its tests are cheaper as arithmetic on 0 and 1. */
function withoutBranches(expr: Expr): Expr {
  const bitOf = (test: Expr): Expr => {
    if (test.op === 'not') return binary('^', bitOf(test.value), constant(1));
    if (test.op === 'let') return { ...test, type: 'number', body: bitOf(test.body) };
    if (test.op !== 'binary' || test.left.type !== 'boolean') return cast(test, 'number');
    const [left, right] = [bitOf(test.left), bitOf(test.right)];
    if (test.operator === 'and' || test.operator === 'or')
      return binary(test.operator === 'and' ? '&' : '|', left, right);
    return binary('^', left, test.operator === '!=' ? right : binary('^', right, constant(1)));
  };
  // A test may guard an index, unless there are only the pieces to read.
  const isSafe = (test: Expr): boolean => !some(test, ({ op }) => op === 'lookup' || op === 'read');
  return rewrite(expr, (node) =>
    node.op === 'cond' &&
    node.type === 'number' &&
    node.then.op === 'const' &&
    isConstant(node.else, 0) &&
    isSafe(node.test)
      ? binary('*', bitOf(node.test), node.then)
      : undefined,
  );
}
