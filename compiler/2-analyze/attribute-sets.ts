/** An attribute of which a card may have several names, such as its types. */
import { constant, filter, lookup } from '../ir/build.js';
import type { Expr, Table } from '../ir/nodes.js';
import type { Context } from './context.js';
import type { Attribute } from './model.js';

/** A filter over all the attribute's names, so that `in` is one look into a table. */
export function namesOf(ctx: Context, name: string, { values, members = [] }: Attribute, card: Expr): Expr {
  const byCard = values.map((first, id) => members[id] ?? (first === 0 ? [] : [first]));
  const all = [...new Set(byCard.flat())];
  const width = Math.max(...all) + 1;
  const table = ctx.memo(`attribute set ${name}`, (): Table => ({
    name: `has_${name}`,
    extents: [values.length, width],
    values: byCard.flatMap((own) =>
      Array.from({ length: width }, (_, symbol) => Number(own.includes(symbol))),
    ),
  }));
  const listed: Expr = {
    op: 'items',
    type: { of: 'symbol' },
    items: all.map((id) => constant(id, 'symbol')),
  };
  return filter(listed, (symbol) => lookup(table, 'boolean', card, symbol), name);
}
