import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import { LIMITS } from '../../limits.js';
import type { Entry, Node, ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import type { Attribute } from '../model.js';
import { namedRays } from '../rays.js';
import { checkAttribute } from './attributes.js';
import { checkIdentifier } from './names.js';
import { entriesOf, flagOf, get, scalarsOf, valueOf } from '../../1-parse/read/nodes.js';
import { resolveAttribute } from './attribute-values.js';
import { placeOfKind } from '../sites/declare.js';

/** Sets one kind's or card's attribute, which must have the same type for all that have it. */
export function setAttribute(
  ctx: Context,
  attributes: Map<string, Attribute>,
  name: string,
  id: number,
  node: ScalarNode,
): void {
  const value = valueOf(node);
  const type = typeof value === 'boolean' ? 'boolean' : typeof value === 'number' ? 'number' : 'symbol';
  const attribute = attributes.get(name) ?? { type, values: [] };
  attributes.set(name, attribute);
  if (attribute.type !== type || (type === 'number' && value !== (Number(value) | 0))) {
    ctx.fail(
      badValue(`"${name}" must be all whole numbers, all booleans or all names.`, 'Change this value.'),
      node.span,
    );
  }
  attribute.values[id] = type === 'symbol' ? ctx.intern('symbol', node.text) : Number(value);
}

/** Gives 0 to whatever lacks an attribute, and to `none`. */
export function fillAttributes(attributes: Map<string, Attribute>, count: number): void {
  for (const { values } of attributes.values()) for (let id = 0; id <= count; id++) values[id] ??= 0;
}

/** A tile belongs to nobody, unless it says so. */
const isNeutral = (node: Node): boolean => flagOf(get(node, 'neutral')) ?? get(node, 'sides') !== undefined;

export function declarePieces(ctx: Context): void {
  const pieces = entriesOf(get(ctx.spec.root, 'pieces'));
  if (pieces.length > LIMITS.kinds)
    ctx.abandon(overLimit('The number of kinds', LIMITS.kinds, 'Use fewer.'), pieces[LIMITS.kinds].key.span);
  const owners = new Map<string, string>();
  const written = pieces.map((entry) => writtenSymbols(ctx, entry, owners));
  pieces.forEach(({ key, value }, i) => {
    checkIdentifier(ctx, key);
    const id = ctx.intern('kind', key.text);
    const neutral = isNeutral(value);
    const initial = byOwner(ctx, [[...key.text][0] ?? ''], neutral);
    const symbols =
      written[i] ??
      (initial.some((symbol) => owners.has(symbol) || symbol === '_') ? initial.map(() => '') : initial);
    for (const symbol of symbols) if (symbol !== '') owners.set(symbol, key.text);
    const moves = get(value, 'moves');
    ctx.kinds.push({ name: key.text, neutral, symbols, moves, span: key.span, ...placeOfKind(ctx, value) });
    for (const [name] of namedRays(key.text, moves)) ctx.intern('ray', name);
    for (const worth of scalarsOf(get(value, 'value')).flatMap((node) => worthOf(ctx, node)))
      setAttribute(ctx, ctx.kindAttributes, 'value', id, worth);
    for (const entry of entriesOf(get(value, 'attributes'))) {
      const attribute = { ...entry, value: resolveAttribute(ctx, entry.value) };
      if (checkAttribute(ctx, attribute, 'piece')) checkIdentifier(ctx, attribute.key);
      if (attribute.value.kind === 'scalar')
        setAttribute(ctx, ctx.kindAttributes, attribute.key.text, id, attribute.value);
      else if (attribute.value.kind !== 'broken') {
        const mend = 'For amounts, as in "{ wood: 2 }", list the members in a set under "names".';
        ctx.fail(badValue('An attribute of a kind is one value.', mend), entry.value.span);
      }
    }
  });
  fillAttributes(ctx.kindAttributes, pieces.length);
}

function worthOf(ctx: Context, node: ScalarNode): ScalarNode[] {
  const worth = scalarsOf(resolveAttribute(ctx, node));
  if (worth.every((each) => Number.isInteger(valueOf(each)))) return worth;
  ctx.fail(
    badValue('A value is a whole number.', 'Write one, or a parameter as in "params.worth".'),
    node.span,
  );
  return [];
}

/** How a piece is written, by owner from `none`. '' stands for the long form. */
function byOwner(ctx: Context, given: readonly string[], neutral: boolean): string[] {
  const [upper, lower] = [given[0].toUpperCase(), given[0].toLowerCase()];
  const seats = given.length > 1 ? given : [upper, lower === upper ? '' : lower];
  return [neutral ? given[0] : '', ...ctx.names.seat.map((_, seat) => (neutral ? '' : (seats[seat] ?? '')))];
}

function writtenSymbols(
  ctx: Context,
  { key, value }: Entry,
  owners: Map<string, string>,
): string[] | undefined {
  const nodes = scalarsOf(get(value, 'symbol'));
  if (nodes.length === 0) return undefined;
  const symbols = byOwner(
    ctx,
    nodes.map(({ text }) => text),
    isNeutral(value),
  );
  if (nodes.some(({ text }) => text === '' || /[\d\s/.()]/.test(text))) {
    ctx.fail(
      badValue(
        'A symbol cannot be empty or hold digits, spaces, "/", "." or round brackets.',
        'Use a letter or two.',
      ),
      nodes[0].span,
    );
  }
  for (const symbol of symbols.filter((text) => text !== '')) {
    const other = owners.get(symbol);
    if (other)
      ctx.fail(
        badValue(`"${symbol}" is already the symbol of ${other}.`, 'Choose another symbol.'),
        nodes[0].span,
      );
    if (other) break;
    owners.set(symbol, key.text);
  }
  return symbols;
}
