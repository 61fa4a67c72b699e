/** Evaluates at compile time the expressions that depend only on the lane's cell. */
import { local } from '../../../ir/build.js';
import { evaluateStatic } from '../../../ir/evaluate.js';
import type { AnyNode, Expr, Variable } from '../../../ir/nodes.js';
import { freeVariables, mapChildren, mentions } from '../../../ir/traverse.js';
import { boundsOf, extentOf, mayBe } from '../../../ir/bounds.js';
import { isExpr, isVariable, keyMaker, type NodeOf } from '../../analysis/shapes.js';
import { bailOut, type BitboardContext } from './context.js';

const MOST_EVALUATIONS = 8000;
const MOST_STEPS = 2000;

export class Statics {
  constructor(
    private readonly context: BitboardContext,
    private readonly lane: Variable,
  ) {}

  /** The value for each of the cells, as a list of members. */
  valuesOf(expr: Expr, cells: readonly number[]): (readonly number[])[] {
    if (isVariable(expr, this.lane)) return cells.map((cell) => [cell]);
    if (!this.context.purity.isStatic(expr)) bailOut();
    const others = freeVariables(expr).filter((variable) => variable !== this.lane);
    if (others.length > 0) bailOut(others.length === 1 && others[0].type === 'seat' ? others[0] : undefined);
    return cells.map((cell) => {
      const value = this.evaluate(expr, new Map([[this.lane, cell]]));
      return typeof value === 'number' ? [value] : value;
    });
  }

  /** Groups cells by the offset from each to its value, so that one shift serves a group. A cell may be in several. */
  classesOf(expr: Expr, cells: readonly number[], skipsZero: boolean): Map<number, number[]> {
    const classes = new Map<number, number[]>();
    this.valuesOf(expr, cells).forEach((values, i) => {
      for (const value of values) {
        if (value === 0 && skipsZero) continue;
        if (!classes.get(value - cells[i])?.push(cells[i])) classes.set(value - cells[i], [cells[i]]);
      }
    });
    return classes;
  }

  /** The bitboard of a test, from a table indexed by its other variables. Undefined if the test reads the position. */
  listed(
    test: Expr,
    cells: readonly number[],
    name: string,
  ): Pick<NodeOf<'listed'>, 'table' | 'index'> | undefined {
    const { context, lane } = this;
    const { pattern, parameters } = this.abstracted(test);
    const variables = [...parameters.keys()];
    if (!context.purity.isStatic(pattern)) return undefined;
    if (!freeVariables(pattern).every((free) => free === lane || parameters.has(free))) return undefined;
    const extents = variables.map((variable) => extentOf(local(variable), context.program.descriptor));
    if (extents.reduce((product, extent) => product * extent, cells.length) > MOST_EVALUATIONS)
      return undefined;
    const settings = extents.reduce<number[][]>(
      (partial, extent) =>
        partial.flatMap((values) => Array.from({ length: extent }, (_, i) => [...values, i])),
      [[]],
    );
    const isReachable = (values: readonly number[]): boolean =>
      variables.every((variable, i) => mayBe(variable, values[i]));
    const passing = settings.map((setting) => {
      if (!isReachable(setting)) return undefined;
      const values = new Map(variables.map((variable, i) => [variable, setting[i]]));
      return cells.filter((cell) => this.evaluate(pattern, values.set(lane, cell)) !== 0);
    });
    // Entries that are never read copy the others, so that the table may collapse to a constant.
    const sets = passing.map((set) => set ?? passing.at(-1) ?? []);
    return { table: { name, extents, sets }, index: [...parameters.values()] };
  }

  /** Replaces each uniform subexpression of a small type with a variable, to index a table by. */
  private abstracted(test: Expr): { pattern: Expr; parameters: Map<Variable, Expr> } {
    const { purity, program } = this.context;
    const outer = freeVariables(test).filter((variable) => variable !== this.lane);
    const keyOf = keyMaker();
    const byKey = new Map<string, Variable>();
    const parameters = new Map<Variable, Expr>();
    const visit = (node: AnyNode): AnyNode => {
      const isCandidate =
        isExpr(node) && node.op !== 'const' && extentOf(node, program.descriptor) < Infinity;
      if (!isCandidate || mentions(node, this.lane)) return mapChildren(node, visit);
      const isOuter = freeVariables(node).every((free) => outer.includes(free)) && purity.isHarmless(node);
      // An attribute has fewer values than there are cards.
      const isNarrower = node.op === 'lookup' && node.index.some(({ type }) => type === 'card');
      if (!isOuter || (node.op !== 'local' && purity.isStatic(node) && !isNarrower))
        return mapChildren(node, visit);
      const present = node.op === 'local' && node.variable.present;
      const range = node.type === 'number' ? boundsOf(node, program.descriptor) : undefined;
      const variable = byKey.get(keyOf(node)) ?? { name: 'given', type: node.type, present, range };
      byKey.set(keyOf(node), variable);
      parameters.set(variable, node);
      return local(variable);
    };
    return { pattern: visit(test) as Expr, parameters };
  }

  private evaluate(expr: Expr, values: ReadonlyMap<Variable, number>): number | number[] {
    const { program } = this.context;
    const statics = { functions: program.functions, geometry: program, values, mostSteps: MOST_STEPS };
    return evaluateStatic(expr, statics) ?? bailOut();
  }
}
