/** What players call a card, guessed from its attributes. */
import { inWords, NAMED_COLOURS, spoken, type CardPlan } from '../../../ui/index.js';

const half = (pips: number): string => (pips === 0 ? 'blank' : inWords(pips));

export function dominoTitle(pips: readonly number[]): string {
  const [low = 0, high = 0] = [...pips].sort((a, b) => a - b);
  return low === high ? `double ${half(low)}` : `${half(high)}-${half(low)}`;
}

interface Reading {
  readonly name: string;
  readonly rank: string;
  readonly suit?: string;
  /** Whether the rank and the suit are all that tell it from other cards. */
  readonly isSimple: boolean;
  readonly index: CardPlan['text'];
  /** The word for an index that is a letter. */
  readonly indexName?: string;
  readonly copies: number;
}

export function cardTitle({ name, rank, suit, isSimple, index, indexName, copies }: Reading): string {
  const plain = spoken(name).replace(/(?<=\S)-/g, ' ');
  const isShort = /^(\d+|.)$/u.test(rank);
  const number = /^\d+$/.test(index) ? Number(index) : undefined;
  const word = isShort ? (indexName ?? (number === undefined ? undefined : inWords(number))) : undefined;
  if (!isSimple || suit === undefined || suit === rank)
    return (isSimple && number === undefined && name === rank && word) || plain;
  const family = spoken(suit);
  if (NAMED_COLOURS.has(family)) return `${family} ${word ?? spoken(rank)}`;
  // A suit is a plural, or a kind of which each rank comes several times.
  if (family.endsWith('s') || (word !== undefined && copies > 1))
    return `${word ?? spoken(rank)} of ${family}`;
  return word === undefined ? plain : `${family} ${word}`;
}
