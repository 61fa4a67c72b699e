import { fold, has } from '../../ir/build.js';
import type { Expr, Program, SetTable } from '../../ir/nodes.js';
import { Purity } from '../analysis/purity.js';
import { isEveryCell, isVariable, mapFunctions, rewriteAll } from '../analysis/shapes.js';

const scansBoard = (set: Expr): boolean => (set.op === 'filter' ? scansBoard(set.set) : isEveryCell(set));

/**
 * Asks whether a cell is a neighbour of some large set from the cell's side: whether one of the few cells that have it
 * as a neighbour is in the set. Bitboards can then answer that for all cells at once.
 */
export function invertRelations(program: Program): Program {
  const purity = new Purity(program);
  const inverses = new Map<SetTable, SetTable>();
  const inverseOf = (table: SetTable): SetTable => {
    if (!inverses.has(table)) {
      const sets = table.sets.map((): number[] => []);
      table.sets.forEach((targets, source) => targets.forEach((target) => sets[target].push(source)));
      inverses.set(table, { ...table, name: `${table.name}_back`, sets });
    }
    return inverses.get(table)!;
  };
  return mapFunctions(program, (fn) => ({
    ...fn,
    body: rewriteAll(fn.body, (node) => {
      if (node.op !== 'has' || node.set.op !== 'gather' || node.item.type !== 'cell') return undefined;
      const { binds, set, body } = node.set;
      const isRelation = body.op === 'listed' && body.index.length === 1 && isVariable(body.index[0], binds);
      if (!isRelation || binds.type !== 'cell' || !scansBoard(set) || !purity.isHarmless(set))
        return undefined;
      const sources: Expr = { ...body, table: inverseOf(body.table), index: [node.item] };
      return fold('any', sources, (source) => has(set, source), 'neighbour');
    }),
  }));
}
