/** Lists the ways in which some effects can change the pieces on the board. */
import { FALSE, local, TRUE } from '../ir/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../ir/nodes.js';
import { simplify, type Knowledge } from '../ir/simplify.js';
import { childrenOf } from '../ir/traverse.js';
import type { Context } from './context.js';
import { HELPERS } from './model.js';

export interface BoardChange {
  /** `change` is an assignment of a piece's kind or owner. */
  readonly sort: 'put' | 'move' | 'swap' | 'capture' | 'remove' | 'change';
  /** The cell that it leaves changed, as a variable of the outermost rule where it is one. */
  readonly at: Expr;
  /** Where a moved piece came from. */
  readonly from?: Expr;
  /** It is under no condition and in no loop. */
  readonly isCertain: boolean;
}

/** Where each helper has its cell. */
const CELL_PARAMETER = { put: 2, move: 2, swap: 2, capture: 1, remove: 1 } as const;
const SORTS = Object.keys(CELL_PARAMETER) as (keyof typeof CELL_PARAMETER)[];

/** Follows calls and not triggers. It leaves out what is only supposed, and what `known` rules out. */
export function boardChanges(
  ctx: Context,
  effects: readonly Statement[],
  ...known: Knowledge[]
): BoardChange[] {
  const changes: BoardChange[] = [];
  const aliases = new Map<Variable, Expr>();
  const followed = new Map<string, (Variable | undefined)[][]>();

  const resolve = (value: Expr): Expr => {
    if (value.op === 'native' && value.name === 'present') return resolve(value.args[0]);
    return (value.op === 'local' && aliases.get(value.variable)) || value;
  };
  const follow = (name: string, args: readonly Expr[], isCertain: boolean): void => {
    const callee = ctx.functions.get(name);
    const given = args
      .map(resolve)
      .map((arg) => (arg.op === 'local' && !arg.variable.mutable ? arg.variable : undefined));
    const earlier = followed.get(name) ?? [];
    if (!callee || earlier.some((others) => others.every((variable, i) => variable === given[i]))) return;
    // A definition that is called in many ways is followed once more, with nothing known of its arguments.
    const passed = earlier.length < 4 ? given : given.map(() => undefined);
    if (earlier.length > 4) return;
    followed.set(name, [...earlier, passed]);
    callee.params.forEach((param, i) => aliases.set(param, local(passed[i] ?? { ...param })));
    block(callee.body, isCertain);
  };
  const block = (nodes: readonly AnyNode[], isCertain: boolean): void => {
    for (const node of nodes) {
      visit(node, isCertain);
      isCertain &&= node.op === 'do' || node.op === 'declare' || !mayLeave(node);
    }
  };
  const visit = (node: AnyNode, isCertain: boolean): void => {
    if (node.op === 'suppose') return;
    if (node.op === 'if') {
      const test = known.length > 0 ? simplify(node.test, ctx.functions, ...known) : node.test;
      visit(node.test, false);
      if (test !== FALSE) block(node.then, isCertain && test === TRUE);
      if (test !== TRUE) block(node.else, isCertain && test === FALSE);
      return;
    }
    for (const child of childrenOf(node)) visit(child, isCertain && node.op === 'do');
    if (node.op === 'declare' && !node.binds.mutable) aliases.set(node.binds, resolve(node.value));
    if (node.op === 'write' && node.store.isBoard)
      changes.push({ sort: 'change', at: resolve(node.index[0]), isCertain });
    if (node.op !== 'call') return;
    const sort = SORTS.find((helper) => HELPERS[helper] === node.name);
    if (!sort) return follow(node.name, node.args, isCertain);
    const from = sort === 'move' || sort === 'swap' ? resolve(node.args[1]) : undefined;
    changes.push({ sort, at: resolve(node.args[CELL_PARAMETER[sort]]), from, isCertain });
  };
  block(effects, true);
  return changes;
}

const mayLeave = (node: AnyNode): boolean => node.op === 'return' || childrenOf(node).some(mayLeave);

export const mayCapture = ({ sort }: BoardChange): boolean => sort === 'capture' || sort === 'move';

export const isAt = (cell: Expr | undefined, variable: Variable | undefined): boolean =>
  cell?.op === 'local' && cell.variable === variable;
