import type { Expr } from '../ir/nodes.js';
import type { Name } from '../1-parse/syntax/syntax.js';
import type { Context } from './context.js';
import type { StateVariable } from './model.js';

export const kindAt = (cell: Expr): Expr => ({ op: 'kindAt', type: 'kind', cell });
export const ownerAt = (cell: Expr): Expr => ({ op: 'ownerAt', type: 'seat', cell });

/** The field of pieces that a name means in the file where it stands. */
export function fieldNamed(ctx: Context, { text, span }: Name): StateVariable | undefined {
  const fields = ctx.variables.filter(({ role }) => role === 'field');
  return [`${span.file.module}.${text}`, text]
    .map((name) => fields.find(({ store }) => store.name === name))
    .find(Boolean);
}
