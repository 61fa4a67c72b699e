import { derivedAbout } from '../../ir/about.js';
import { call, local, returns } from '../../ir/build.js';
import type { AnyNode, Expr, IrFunction, Program, Statement } from '../../ir/nodes.js';
import { freeVariables, mapChildren, mapList, substitute } from '../../ir/traverse.js';
import { domainSize } from '../../ir/bounds.js';
import { Purity } from '../analysis/purity.js';
import { freshName, isExpr, keyMaker, mapFunctions } from '../analysis/shapes.js';
import { ownParameters } from './inline-calls.js';

const MOST_ENTRIES = 1 << 18;
const LARGEST_VALUE = 2 ** 16 - 2;

/** Memoises the searches that do not read the position but have too many cases to tabulate. */
export function memoiseStatics(program: Program): Program {
  const purity = new Purity(program);
  const keyOf = keyMaker();
  const byKey = new Map<string, string>();
  const added = new Map<string, IrFunction>();
  const extentOf = ({ type }: Pick<Expr, 'type'>): number =>
    (domainSize(type, program.descriptor) ?? Infinity) + 1;

  function remembered(expr: Expr, parent: IrFunction): Expr | undefined {
    if (expr.op !== 'fold' || (expr.type !== 'boolean' && extentOf(expr) > LARGEST_VALUE)) return undefined;
    if (!purity.isStatic(expr) || (expr.set.op === 'items' && expr.set.items.length <= 2)) return undefined;
    const free = freeVariables(expr);
    const memo = free.map(extentOf);
    if (memo.reduce((product, extent) => product * extent, 1) > MOST_ENTRIES) return undefined;
    const key = keyOf([expr, free.map(({ type }) => type)], free);
    const taken = { has: (name: string): boolean => program.functions.has(name) || added.has(name) };
    const name = byKey.get(key) ?? freshName(`${parent.name}_known`, taken);
    if (!byKey.has(key)) {
      const [params, locals] = ownParameters(free.map((variable) => ({ ...variable, mutable: false })));
      const values = new Map([...locals.values()].map((value, i) => [free[i], value]));
      const body = [returns(substitute([expr], values)[0])];
      const search = {
        name: freshName(`${name}_search`, taken),
        params,
        returns: expr.type,
        body,
        about: derivedAbout('Part of', parent),
      };
      const [own] = ownParameters(params);
      const asking = [returns(call(search.name, expr.type, ...own.map(local)))];
      added.set(search.name, search).set(name, { ...search, name, params: own, body: asking, memo });
      byKey.set(key, name);
    }
    return call(name, expr.type, ...free.map(local));
  }

  const changed = mapFunctions(program, (fn) => {
    const visit = (node: AnyNode): AnyNode =>
      (isExpr(node) && remembered(node, fn)) || mapChildren(node, visit);
    return { ...fn, body: mapList(fn.body, visit) as readonly Statement[] };
  });
  return { ...changed, functions: new Map([...changed.functions, ...added]) };
}
