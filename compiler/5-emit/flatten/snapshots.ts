/** Keeps sets in scratch sets: for variables, arguments and results, and where a loop cannot be fused. */
import { declare, isSet, local, memberOf, run, runNative } from '../../ir/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../../ir/nodes.js';
import { mentions, some } from '../../ir/traverse.js';
import { addTo, scratch } from '../../ir/paths/scratch.js';
import type { Consumer, Flattener } from './flattener.js';
import { observesOrder } from './queries.js';
import { flood, takesOnce, traceInto } from './searches.js';

/** Declares `variable` as a new scratch set with the set's members. */
export function collect(flat: Flattener, variable: Variable, set: Expr, ordered: boolean): Statement[] {
  return [declare(variable, scratch('take', variable.type)), ...fill(flat, local(variable), set, ordered)];
}

export function eachCollected(flat: Flattener, set: Expr, consumer: Consumer): Statement[] {
  const members: Variable = { name: 'members', type: set.type };
  return [...collect(flat, members, set, consumer.ordered), ...flat.each(local(members), consumer)];
}

/** Fills an empty scratch set. */
function fill(flat: Flattener, target: Expr, set: Expr, ordered: boolean): Statement[] {
  const sorting = ordered ? [run(scratch('sort', 'void', target))] : [];
  switch (set.op) {
    case 'suppose':
      return [
        runNative('save'),
        ...flat.block(set.effects),
        ...fill(flat, target, set.value, ordered),
        runNative('restore'),
      ];
    case 'flood':
      return [...flood(flat, set, target, () => []), ...sorting];
    case 'walk':
      return [...addAll(flat, target, set, false), ...sorting];
    case 'trace':
      return takesOnce(set) ? addAll(flat, target, set, ordered) : traceInto(flat, set, target);
    default:
      return addAll(flat, target, set, ordered);
  }
}

function addAll(flat: Flattener, target: Expr, set: Expr, ordered: boolean): Statement[] {
  const binds = memberOf(set);
  return flat.each(set, { binds, body: [run(addTo(target, local(binds)))], distinct: false, ordered });
}

/** Declares a variable of any type. `scope` is the code that can read it. */
export function declareLocal(
  flat: Flattener,
  binds: Variable,
  value: Expr,
  scope: readonly AnyNode[],
): Statement[] {
  if (!isSet(binds.type)) {
    const hoisted = flat.hoist(value);
    return [...hoisted.before, declare(binds, hoisted.value)];
  }
  // A call may hand back one of its arguments.
  const mayChange = some(
    value,
    (node) => node.op === 'local' && isSet(node.type) && node.variable.mutable === true,
  );
  const isStored = value.op === 'local' || value.op === 'call';
  if (isStored && !binds.mutable && !mayChange) return [declare(binds, flat.value(value))];
  return collect(
    flat,
    binds,
    value,
    scope.some((node) => observesOrder(node, binds)),
  );
}

/** Copies into the variable's own scratch set, which outlives the round of any loop that assigns it. */
export function assignSet(flat: Flattener, variable: Variable, value: Expr): Statement[] {
  if (value.op === 'union') {
    const [first, ...rest] = value.sets;
    if (first?.op === 'local' && first.variable === variable && !mentions(rest, variable)) {
      return rest.flatMap((set) => addAll(flat, first, set, true));
    }
  }
  const next: Variable = { name: `next_${variable.name}`, type: variable.type };
  const making =
    value.op === 'local' || value.op === 'call'
      ? [declare(next, flat.value(value))]
      : collect(flat, next, value, true);
  return [...making, run(scratch('assign', 'void', local(variable), local(next)))];
}
