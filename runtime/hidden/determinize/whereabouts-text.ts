/**
 * How a state stores what one viewer knows. Zones are joined by `;`, and their places by spaces. A place is the number of
 * its card, or `x` and a set of cards in hexadecimal, and `*5` after a set stands for five such places.
 */
import { bitOf, cardOf, isSingle, Places, type Deck } from './whereabouts.js';

const PLACE = /^(?:(\d{1,4})|x([\da-f]+)(?:\*(\d{1,4}))?)$/;

const texts = new WeakMap<Places, string>();

function textOf(places: Places): string {
  let text = texts.get(places);
  if (text !== undefined) return text;
  const { sets, isKnown } = places;
  const words: string[] = [];
  for (let at = 0, end = 1; at < sets.length; at = end++) {
    const set = sets[at];
    while (sets[end] === set) end++;
    words.push(
      end === at + 1 && set !== 0n && (isKnown || isSingle(set))
        ? String(cardOf(set))
        : `x${set.toString(16)}${end > at + 1 ? `*${end - at}` : ''}`,
    );
  }
  texts.set(places, (text = words.join(' ')));
  return text;
}

export function writeWhereabouts(zones: readonly Places[]): string {
  return zones.map(textOf).join(';');
}

/** Undefined unless the text has this game's zones, with as many places as it has cards. */
export function readWhereabouts({ copies, isOrdered }: Deck, text: string): Places[] | undefined {
  const beyond = bitOf(copies.length);
  const zones: Places[] = [];
  let left = copies.length - 1;
  for (const zone of text.split(';', isOrdered.length)) {
    const sets: bigint[] = [];
    for (const word of zone === '' ? [] : zone.split(' ')) {
      const [, card, hex = '0', count = '1'] = PLACE.exec(word) ?? [];
      const set = card === undefined ? BigInt(`0x${hex}`) : bitOf(Number(card));
      left -= Number(count);
      if (set === 0n || set >= beyond || (set & 1n) !== 0n || left < 0) return undefined;
      sets.push(...new Array<bigint>(Number(count)).fill(set));
    }
    zones.push(new Places(sets));
  }
  return left === 0 && zones.length === isOrdered.length ? zones : undefined;
}
