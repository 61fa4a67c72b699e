/** Further orders of the fields, in which other programs write the same positions. */
import type { DialectField, DialectInfo, FieldInfo } from '../../../runtime/index.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Entry } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { entriesOf, get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';

/** `fields` has the game's own by name, and `inBrackets` names the one that follows the board. */
export function checkDialect(
  ctx: Context,
  { key, value }: Entry,
  fields: ReadonlyMap<string, readonly FieldInfo[]>,
  inBrackets: string | undefined,
): DialectInfo {
  const order = scalarsOf(get(value, 'order')).map(({ text }) => text);
  if (order.length === 0 || new Set(order).size < order.length)
    ctx.fail(badValue('A dialect lists its fields, each once.', 'Write "order: [board, turn]".'), key.span);
  else if (inBrackets !== undefined && order.includes(inBrackets) && !order.includes('board'))
    ctx.fail(badValue('The pieces in hand are read with the board.', 'Add "board" to "order".'), key.span);
  const counts = get(value, 'counts');
  for (const { key: name } of entriesOf(counts))
    if (!order.includes(name.text)) ctx.failUnknown('field', name.text, name.span, order);
  const words = get(value, 'seats');
  const seats = scalarsOf(words).map(({ text }) => text);
  if (words && new Set(seats).size < seats.length)
    ctx.fail(badValue('Two seats have the same word here.', 'List a different one for each.'), words.span);

  const fieldsOf = (name: string): readonly DialectField[] => {
    if (name === inBrackets) return [{ form: 'reserve' }];
    const counted = textOf(get(counts, name)) as 'spent' | 'turns' | undefined;
    // As in the game's own order, so that a child may remove the rule behind a field.
    const known = fields.get(name) ?? [{ form: 'blank', name }];
    return known.map((field) =>
      field.form === 'variable' && counted ? { ...field, counts: counted } : field,
    );
  };
  return { fields: order.flatMap(fieldsOf), ...(words && { seats }) };
}
