/** Works out at compile time what depends only on the cell of a lane. */
import { local } from '../../../ir/build.js';
import { evaluateStatic } from '../../../ir/evaluate.js';
import type { AnyNode, Expr, Variable } from '../../../ir/nodes.js';
import { freeVariables, mapChildren, mentions } from '../../../ir/traverse.js';
import { domainSize } from '../../analysis/bounds.js';
import { isExpr, isVariable, keyMaker, type NodeOf } from '../../analysis/shapes.js';
import { unfit, type Terrain } from './terrain.js';

const MOST_EVALUATIONS = 8000;
const MOST_STEPS = 2000;

export class Statics {
  constructor(
    private readonly terrain: Terrain,
    private readonly lane: Variable,
  ) {}

  /** The value for each of the cells, as a list of members. */
  valuesOf(expr: Expr, cells: readonly number[]): (readonly number[])[] {
    if (isVariable(expr, this.lane)) return cells.map((cell) => [cell]);
    if (!this.terrain.purity.isStatic(expr)) unfit();
    const others = freeVariables(expr).filter((variable) => variable !== this.lane);
    if (others.length > 0) unfit(others.length === 1 && others[0].type === 'seat' ? others[0] : undefined);
    return cells.map((cell) => {
      const value = this.evaluate(expr, new Map([[this.lane, cell]]));
      return typeof value === 'number' ? [value] : value;
    });
  }

  /** The cells by how far their values lie from them. A cell with several values is in several classes. */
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

  /** The cells that pass a test, from a table over whatever else it depends on. Undefined if it needs the state. */
  listed(
    test: Expr,
    cells: readonly number[],
    name: string,
  ): Pick<NodeOf<'listed'>, 'table' | 'index'> | undefined {
    const { terrain, lane } = this;
    const { pattern, parameters } = this.abstracted(test);
    const variables = [...parameters.keys()];
    if (!terrain.purity.isStatic(pattern)) return undefined;
    if (!freeVariables(pattern).every((free) => free === lane || parameters.has(free))) return undefined;
    const extents = variables.map(
      ({ type }) => (domainSize(type, terrain.program.descriptor) ?? Infinity) + 1,
    );
    if (extents.reduce((product, extent) => product * extent, cells.length) > MOST_EVALUATIONS)
      return undefined;
    const settings = extents.reduce<number[][]>(
      (partial, extent) =>
        partial.flatMap((values) => Array.from({ length: extent }, (_, i) => [...values, i])),
      [[]],
    );
    const isReachable = (values: readonly number[]): boolean =>
      variables.every(({ present }, i) => !present || values[i] !== 0);
    const passing = settings.map((setting) => {
      if (!isReachable(setting)) return undefined;
      const values = new Map(variables.map((variable, i) => [variable, setting[i]]));
      return cells.filter((cell) => this.evaluate(pattern, values.set(lane, cell)) !== 0);
    });
    // What is never read may as well be like the rest, which can then be a constant.
    const sets = passing.map((set) => set ?? passing.at(-1) ?? []);
    return { table: { name, extents, sets }, index: [...parameters.values()] };
  }

  /** Puts a variable for each part that is the same in all lanes and is a member of a domain. */
  private abstracted(test: Expr): { pattern: Expr; parameters: Map<Variable, Expr> } {
    const { purity, program } = this.terrain;
    const outer = freeVariables(test).filter((variable) => variable !== this.lane);
    const keyOf = keyMaker();
    const byKey = new Map<string, Variable>();
    const parameters = new Map<Variable, Expr>();
    const visit = (node: AnyNode): AnyNode => {
      const isCandidate = isExpr(node) && node.op !== 'const' && domainSize(node.type, program.descriptor);
      if (!isCandidate || mentions(node, this.lane)) return mapChildren(node, visit);
      const isOuter = freeVariables(node).every((free) => outer.includes(free)) && purity.isHarmless(node);
      if (!isOuter || (node.op !== 'local' && purity.isStatic(node))) return mapChildren(node, visit);
      const present = node.op === 'local' && node.variable.present;
      const variable = byKey.get(keyOf(node)) ?? { name: 'given', type: node.type, present };
      byKey.set(keyOf(node), variable);
      parameters.set(variable, node);
      return local(variable);
    };
    return { pattern: visit(test) as Expr, parameters };
  }

  private evaluate(expr: Expr, values: ReadonlyMap<Variable, number>): number | number[] {
    const { program } = this.terrain;
    const statics = { functions: program.functions, geometry: program, values, mostSteps: MOST_STEPS };
    return evaluateStatic(expr, statics) ?? unfit();
  }
}
