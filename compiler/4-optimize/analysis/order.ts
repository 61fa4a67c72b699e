/** Bits hold a set in rising order, so they can stand for one that has that order, or whose order nothing can tell. */
import type { GameDescriptor } from '../../../runtime/index.js';
import type { AnyNode, Expr, Program, Variable } from '../../ir/nodes.js';
import { mentions, someChild } from '../../ir/traverse.js';
import type { Purity } from './purity.js';
import type { NodeOf } from './shapes.js';
import { isSorted, zoneOfPile } from './zones.js';

const rises = (members: readonly number[]): boolean =>
  members.every((it, i) => i === 0 || it > members[i - 1]);

export function isRising(set: Expr, descriptor: GameDescriptor): boolean {
  switch (set.op) {
    case 'filter':
      return isRising(set.set, descriptor);
    case 'let':
      return isRising(set.body, descriptor);
    case 'cond':
      return isRising(set.then, descriptor) && isRising(set.else, descriptor);
    case 'items':
      return (
        set.items.length <= 1 || rises(set.items.map((item) => (item.op === 'const' ? item.value : NaN)))
      );
    case 'listed':
      return set.table.sets.every(rises);
    case 'gather': {
      const zone = zoneOfPile(set, descriptor);
      return zone !== undefined && isSorted(zone, descriptor);
    }
    default:
      return ['range', 'masked', 'indexed', 'flood', 'group', 'walk'].includes(set.op);
  }
}

/** Whether a fold could come out differently in another order. One that stops early could skip a fault. */
export function mindsOrder({ fold, type, body }: NodeOf<'fold'>, purity: Purity): boolean {
  if (fold === 'any' || fold === 'all') return !purity.isHarmless(body);
  return (
    fold === 'first' || fold === 'last' || (fold === 'sum' && type === 'decimal') || !purity.isReadOnly(body)
  );
}

/** Whether anything in the scope of a set variable can tell its order, also through other variables and calls. */
export function showsOrder(
  variable: Variable,
  scope: readonly AnyNode[],
  program: Program,
  purity: Purity,
  followed = new Set<Variable>(),
): boolean {
  if (followed.has(variable)) return false;
  followed.add(variable);
  const shows = (other: Variable, within: readonly AnyNode[]): boolean =>
    showsOrder(other, within, program, purity, followed);
  /** `isTold` says whether the order of the node's own value can be told. */
  const visit = (node: AnyNode, isTold: () => boolean): boolean => {
    if (node.op === 'local') return node.variable === variable && isTold();
    return someChild(node, (child) =>
      visit(child, () => {
        switch (node.op) {
          case 'fold':
            return mindsOrder(node, purity);
          case 'for':
            return !node.anyOrder;
          case 'has':
            return false;
          case 'filter':
          case 'gather':
            return isTold() || !purity.isReadOnly(node);
          case 'union':
          case 'cond':
            return isTold();
          case 'let':
            return child === node.body ? isTold() : shows(node.binds, scope);
          case 'declare':
            return shows(node.binds, scope);
          case 'assign':
            return node.variable !== variable;
          case 'call': {
            const callee = program.functions.get(node.name);
            return (
              !callee || node.args.some((arg, i) => arg === child && shows(callee.params[i], callee.body))
            );
          }
          default:
            return true;
        }
      }),
    );
  };
  return scope.some((node) => mentions(node, variable) && visit(node, () => true));
}
