/** A zone with `piles`, which has one pile for each name of its cards, or for each value of an attribute. */
import { badValue } from '../../diagnostics/catalogue/check.js';
import { get, scalarsOf } from '../../1-parse/read/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import type { Face } from './decks.js';

/** The pile of each face that the zone starts with, or undefined if it has no `piles`. */
export function pilesOf(ctx: Context, zone: Node, faces: readonly Face[]): Map<Face, string> | undefined {
  const [by] = scalarsOf(get(zone, 'piles'));
  if (!by) return undefined;
  if (get(zone, 'per') || faces.length === 0) {
    const mend = 'Give the zone a deck in "holds", and no "per".';
    ctx.abandon(badValue('Piles are made of the cards that one shared zone starts with.', mend), by.span);
  }
  return new Map(
    faces.map((face) => {
      const pile = by.text === 'name' ? face.name : face.traits.get(by.text)?.value.text;
      const mend = `Give it one, or write "piles: name".`;
      return [
        face,
        pile ??
          ctx.abandon(badValue(`The card "${face.name}" has no "${by.text}" to sort it by.`, mend), by.span),
      ];
    }),
  );
}
