/** Pattern matching on IR nodes, and the rewriting helpers that every pass needs. */
import { conjuncts, disjuncts, not } from '../../ir/build.js';
import type { AnyNode, Expr, IrFunction, Program, Variable } from '../../ir/nodes.js';
import { mapList, rewrite } from '../../ir/traverse.js';

export type NodeOf<Op extends AnyNode['op']> = Extract<AnyNode, { op: Op }>;
export type Change = (node: AnyNode) => AnyNode | AnyNode[] | undefined;

export function mapFunctions(program: Program, change: (fn: IrFunction) => IrFunction): Program {
  return { ...program, functions: new Map([...program.functions].map(([name, fn]) => [name, change(fn)])) };
}

/** Rewrites from the leaves up, and gives the same list if nothing changed. */
export function rewriteAll<N extends AnyNode>(nodes: readonly N[], change: Change): readonly N[] {
  return mapList(nodes, (node) => rewrite(node, change)) as readonly N[];
}

export function rewriteProgram(program: Program, change: Change): Program {
  return mapFunctions(program, (fn) => ({ ...fn, body: rewriteAll(fn.body, change) }));
}

/** Puts an expression wherever a variable is read. */
export function replacing(variable: Variable, value: Expr): Change {
  return (node) => (node.op === 'local' && node.variable === variable ? value : undefined);
}

export function isExpr(node: AnyNode): node is Expr {
  return 'type' in node;
}

export function isConstant(expr: Expr, value: number): boolean {
  return expr.op === 'const' && expr.value === value;
}

export function isVariable(expr: Expr, variable: Variable): boolean {
  return expr.op === 'local' && expr.variable === variable;
}

/** A constant or an immutable variable, which is free to duplicate. */
export function isAtom(expr: Expr): boolean {
  return expr.op === 'const' || expr.op === 'text' || (expr.op === 'local' && !expr.variable.mutable);
}

export function isEveryCell(set: Expr): boolean {
  return set.op === 'range' && typeof set.type === 'object' && set.type.of === 'cell';
}

/** Tests that all hold when `test` comes out as `outcome`. */
export function implied(test: Expr, outcome: boolean): Expr[] {
  if (test.op === 'not') return implied(test.value, !outcome);
  const parts = outcome ? conjuncts(test) : disjuncts(test);
  return parts.length > 1 ? parts.flatMap((part) => implied(part, outcome)) : [outcome ? test : not(test)];
}

/** A name like `wanted` that is not in `taken`. */
export function freshName(wanted: string, taken: { has(name: string): boolean }): string {
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted}_${n}`;
  return name;
}

/** Structural keys for nodes, equal up to the renaming of bound variables and of the `given` ones. */
export function keyMaker(): (nodes: unknown, given?: readonly Variable[]) => string {
  const ids = new Map<unknown, number>();
  return (nodes, given = []) => {
    const bound = new Map<unknown, number>(given.map((variable, i) => [variable, i]));
    return JSON.stringify(nodes, (field, value: unknown) => {
      if (typeof value === 'object' && value !== null && 'binds' in value && !bound.has(value.binds)) {
        bound.set(value.binds, bound.size);
      }
      if (field === 'label') return undefined;
      if (!['binds', 'variable', 'store', 'table'].includes(field)) return value;
      if (bound.has(value)) return `bound ${bound.get(value)}`;
      if (!ids.has(value)) ids.set(value, ids.size);
      return ids.get(value);
    });
  };
}
