/** `--set CARD.ATTRIBUTE=NUMBER`, which changes one card and leaves its name. */
import { entriesOf, get, valueOf } from '../../1-parse/read/nodes.js';
import type { ScalarNode } from '../../1-parse/read/tree.js';
import { badValue } from '../../diagnostics/catalogue/check.js';
import type { Context } from '../context.js';
import { facesOf, type Face, type Trait } from './decks.js';

/** The listed traits of a face with its settings, if it has any. */
export function withCardSettings(
  ctx: Context,
  { name }: Face,
  listed: ReadonlyMap<string, Trait>,
): Map<string, Trait> | undefined {
  const settings = ctx.spec.cardSettings.filter(({ card }) => card === name);
  if (settings.length === 0) return undefined;
  const traits = new Map(listed);
  const numbers = [...listed].flatMap(([key, { value }]) => (typeof valueOf(value) === 'number' ? key : []));
  for (const { attribute, span, value } of settings) {
    if (!numbers.includes(attribute)) ctx.failUnknown(`number of "${name}"`, attribute, span, numbers);
    else if (!Number.isInteger(value.value))
      ctx.fail(badValue(`The ${attribute} of "${name}" is a whole number.`, 'Set it to one.'), value.span);
    else traits.set(attribute, { ...listed.get(attribute)!, value });
  }
  return traits;
}

export function checkSetCards(ctx: Context, faces: readonly Face[]): void {
  const names = faces.map(({ name }) => name);
  for (const { card, span } of ctx.spec.cardSettings)
    if (!names.includes(card)) ctx.failUnknown('card', card, span, names);
}

/** Where each number of each card is written, by `CARD.ATTRIBUTE`. */
export function cardNumberAt(ctx: Context): Map<string, ScalarNode> {
  const faces = entriesOf(get(ctx.spec.root, 'decks')).flatMap((deck) => facesOf(ctx, deck));
  return new Map(
    faces.flatMap(({ name, traits }) =>
      [...traits].flatMap(([attribute, { value }]) =>
        typeof valueOf(value) === 'number' ? [[`${name}.${attribute}`, value] as const] : [],
      ),
    ),
  );
}
