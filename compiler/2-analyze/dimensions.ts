/** What a variable or a zone is kept per: a domain, a range of numbers or a named set. */
import { and, binary, cast, cond, constant, lookup, range, sharing } from '../ir/build.js';
import type { Expr, Type } from '../ir/nodes.js';
import { tabulate } from './board.js';
import type { Context } from './context.js';
import { membersOf } from './declare/named-sets.js';
import { entryOf, minusOne } from './coerce.js';
import type { Dimension, NamedSet } from './model.js';
import { everyOf } from './sites/sorts.js';

export const namedDimension = (set: NamedSet): Dimension => ({ axis: set.members, set });

/** The type of an index. */
export function keyType({ axis, set }: Dimension): Type {
  return typeof axis === 'string' ? axis : set ? 'symbol' : 'number';
}

/** What to call an index in a usage. */
export function keyName({ axis, set, sort }: Dimension): string {
  return typeof axis === 'string' ? (sort ?? axis) : (set?.name ?? 'number');
}

export function keysAlong(ctx: Context, { axis, set, sort, lowest = 0 }: Dimension): Expr {
  if (sort) return everyOf(ctx, sort);
  if (typeof axis === 'string') return ctx.every(axis);
  return set ? membersOf(set) : range('number', constant(lowest), constant(lowest + axis.length - 1));
}

/** The row of an axis for a value, which is 0 if there is none. */
export function rowOf(ctx: Context, { axis, set, lowest = set?.ids[0] ?? 0 }: Dimension, value: Expr): Expr {
  if (typeof axis === 'string') return value;
  if (set && value.op === 'const') return constant(set.ids.indexOf(value.value) + 1);
  return sharing(set ? cast(value, 'number') : value, 'index', (index) => {
    if (set?.ids.some((id, i) => id !== lowest + i)) {
      const end = Math.max(...set.ids) + 1;
      const rows = ctx.memo(`rows of ${set.name}`, () =>
        tabulate(`${set.name}_row`, [end], (id) => set.ids.indexOf(id) + 1),
      );
      return cond(binary('<', index, constant(end)), lookup(rows, 'number', index), constant(0));
    }
    const inside = and(
      binary('>=', index, constant(lowest)),
      binary('<', index, constant(lowest + axis.length)),
    );
    return cond(inside, binary('+', index, constant(1 - lowest)), constant(0));
  });
}

/** The member of a named set in a row from 1. */
export function memberInRow(set: NamedSet, row: Expr): Expr {
  return entryOf(membersOf(set), minusOne(row));
}
