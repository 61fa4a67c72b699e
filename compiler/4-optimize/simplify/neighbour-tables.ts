/** On a board that grows, tabulates the directions that pass a test which asks only which neighbours of a cell hold a piece. */
import { binary, constant, equal, local, lookup, native } from '../../ir/build.js';
import { evaluateStatic } from '../../ir/evaluate.js';
import type { AnyNode, Expr, Program, Variable } from '../../ir/nodes.js';
import { freeVariables, given, mapChildren, rewrite, some } from '../../ir/traverse.js';
import type { Purity } from '../analysis/purity.js';
import { isConstant, isVariable, type NodeOf } from '../analysis/shapes.js';

const MOST_NEIGHBOURS = 6;

/** The test may also ask whether a neighbour is one other cell, such as the one that a piece has left. */
export function byNeighbours(filter: NodeOf<'filter'>, program: Program, purity: Purity): Expr | undefined {
  const { adjacent, steps } = program.descriptor.growth!;
  const vectors = adjacent.map((id) => steps.slice(2 * id - 2, 2 * id));
  const isPlain = vectors.every(
    ([x, y]) =>
      Math.max(Math.abs(x), Math.abs(y)) === 1 && vectors.some((it) => it[0] === -x && it[1] === -y),
  );
  // With every name spelt out, a step's cell and direction can be read where it is tested.
  const plain = rewrite(filter, (node) =>
    node.op === 'let' ? given(node.body, node.binds, node.value) : undefined,
  );
  const free = freeVariables(plain);
  const middle = free.find((cell) => some(plain, (node) => isStep(node) && isVariable(node.args[0], cell)));
  const [other, ...more] = free.filter((it) => it !== middle);
  if (!isPlain || adjacent.length > MOST_NEIGHBOURS || !middle?.present || more.length > 0) return undefined;
  if (other && other.type !== 'cell') return undefined;

  const [around, toOther] = ['around', 'to_other'].map((name): Variable => ({ name, type: 'number' }));
  const places = {
    name: 'places',
    extents: [steps.length / 2 + 1],
    values: Array.from({ length: steps.length / 2 + 1 }, (_, id) => adjacent.indexOf(id) + 1),
  };
  /** Evaluation gives up on a step that leads to no neighbour. */
  const placeOf = (cell: Expr): Expr | undefined =>
    isStep(cell) && isVariable(cell.args[0], middle)
      ? native('present', 'number', lookup(places, 'number', cell.args[1]))
      : undefined;
  const abstracted = (node: AnyNode): AnyNode => {
    if (node.op === 'is' && !node.kinds && (node.what === 'empty' || node.what === 'occupied')) {
      const place = placeOf(node.cell);
      const bit =
        place && binary('&', binary('>>', local(around), binary('-', place, constant(1))), constant(1));
      if (bit) return equal(bit, constant(Number(node.what === 'occupied')));
    }
    if (node.op === 'binary' && (node.operator === '==' || node.operator === '!=')) {
      const place = placeOf(node.left);
      if (place && isConstant(node.right, 0)) return { ...node, left: place };
      if (place && other && isVariable(node.right, other))
        return { ...node, left: place, right: local(toOther) };
    }
    return mapChildren(node, abstracted);
  };
  const pattern = abstracted(plain) as Expr;
  if (!purity.isStatic(pattern)) return undefined;
  const extents = [other ? adjacent.length + 1 : 1, 2 ** adjacent.length];
  const sets: number[][] = [];
  for (let entry = 0; entry < extents[0] * extents[1]; entry++) {
    const values = new Map([
      [toOther, entry >> adjacent.length],
      [around, entry % extents[1]],
    ]);
    const directions = evaluateStatic(pattern, { functions: program.functions, values });
    if (typeof directions !== 'object') return undefined;
    sets.push(directions);
  }
  const index = [
    other ? native('directionTo', 'number', local(middle), local(other)) : constant(0),
    native('occupiedAround', 'number', local(middle)),
  ];
  return {
    op: 'listed',
    type: filter.type,
    table: { name: 'directions_by_neighbours', extents, sets },
    index,
  };
}

export const isStep = (node: AnyNode): node is NodeOf<'native'> =>
  node.op === 'native' && node.name === 'stepFrom';
