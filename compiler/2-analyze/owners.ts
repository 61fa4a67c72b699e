import { cond, constant, lookup } from '../ir/build.js';
import type { Expr } from '../ir/nodes.js';
import { tabulate } from './board.js';
import type { Scope } from './scope.js';

/** Who owns a new piece where the rule names nobody: the seat that acts, unless the kind is neutral. */
export function usualOwner({ ctx, me }: Scope, kind: Expr): Expr {
  const nobody = constant(0, 'seat');
  const kinds = kind.op === 'const' ? ctx.kinds.slice(kind.value - 1, kind.value) : ctx.kinds;
  if (!kinds.some(({ neutral }) => neutral)) return me;
  if (kinds.every(({ neutral }) => neutral)) return nobody;
  const table = ctx.memo('neutral kinds', () =>
    tabulate('is_neutral', [ctx.kinds.length + 1], (id) => Number(ctx.kinds[id - 1]?.neutral ?? false)),
  );
  return cond(lookup(table, 'boolean', kind), nobody, me);
}
