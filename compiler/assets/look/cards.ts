/** What each card shows, guessed from its attributes where the look is silent. */
import {
  capitalised,
  NAMED_COLOURS,
  spoken,
  type CardPlan,
  type CardShape,
  type Presentation,
} from '../../../ui/index.js';
import type { Context } from '../../2-analyze/context.js';
import { facesOf, type Face as Declared, type Trait } from '../../2-analyze/declare/decks.js';
import type { Node } from '../../1-parse/read/tree.js';
import { cardTitle, dominoTitle } from './card-titles.js';
import { Faces, withFaces } from './faces.js';
import { given, scalarAt, type Look } from './look.js';
import { entriesOf, get, itemsOf, textOf } from '../../1-parse/read/nodes.js';

interface Face {
  readonly name: string;
  readonly copies: number;
  readonly declared: Declared;
  readonly derived: readonly string[];
  /** Whether its face is made of a title, a text and so on. */
  readonly isWritten: boolean;
  /** The words of the attributes that tell it from other cards, which leaves out the derived ones. */
  readonly words: ReadonlyMap<string, string>;
  /** What a look may call it, the most particular last. */
  readonly keys: readonly string[];
}

const HIGHEST_HALF = 18;
const TILES = { copies: 4, fewest: 100 };
/** The indices of a standard pack, for ranks that are given as numbers or as `T`. */
const INDICES = new Map(Object.entries({ 1: 'A', T: '10', 11: 'J', 12: 'Q', 13: 'K', 14: 'A' }));
const COURT = ['J', 'Q', 'K'];

const isNumeral = (text: string): boolean => /^\d+$/.test(text);
/** A number goes by its label, such as `Q`, and a name by itself. */
const wordOf = ({ label, value }: Trait): string => (/^-?\d+$/.test(value.text) ? label : value.text);

function facesIn(ctx: Context): Face[] {
  return entriesOf(get(ctx.spec.root, 'decks')).flatMap((deck) => {
    const derived = itemsOf(deck.value).flatMap((part) =>
      entriesOf(get(part, 'derive')).map(({ key }) => key.text),
    );
    const all = facesOf(ctx, deck);
    const written = withFaces(all, deck.value);
    return all.map((declared) => {
      const { name, copies, traits } = declared;
      const own = [...traits].filter(([attribute]) => !derived.includes(attribute));
      const words = new Map(own.map(([attribute, trait]) => [attribute, wordOf(trait)]));
      return {
        name,
        copies,
        declared,
        derived,
        isWritten: written.has(declared),
        words,
        keys: [
          ...own.map(([, { label }]) => label),
          ...words.values(),
          ...own.flatMap(([, { all: names = [] }]) => names.map(({ text }) => text)),
          name,
        ],
      };
    });
  });
}

function guessShape(faces: readonly Face[]): CardShape {
  if (faces.some(({ isWritten }) => isWritten)) return 'card';
  const isHalf = (word: string): boolean => isNumeral(word) && Number(word) <= HIGHEST_HALF;
  if (faces.length > 0 && faces.every(({ words }) => words.size === 2 && [...words.values()].every(isHalf)))
    return 'domino';
  const inFours = faces.filter(({ copies }) => copies === TILES.copies);
  return inFours.length * TILES.copies > TILES.fewest ? 'tile' : 'card';
}

function changesOf(look: Look, node: Node): Partial<CardPlan> {
  return given({
    art: look.gallery.named(scalarAt(node, 'art')),
    title: textOf(get(node, 'name')),
    text: textOf(get(node, 'text')),
    caption: textOf(get(node, 'caption')),
    colour: look.colour(scalarAt(node, 'colour')),
  });
}

function planFace(
  { gallery }: Look,
  { name, words, copies }: Face,
  shape: CardShape,
  written: Partial<CardPlan>,
): CardPlan {
  const all = [...words.values()];
  if (shape === 'domino') {
    const pips = all.slice(0, 2).map((word) => Number(word) || 0);
    return { name, title: written.title ?? dominoTitle(pips), text: name, pips };
  }
  const suitName = words.has('suit')
    ? 'suit'
    : [...words.keys()]
        .filter((key) => key !== 'rank' && words.size > 1)
        .findLast((key) => !isNumeral(words.get(key) ?? ''));
  const suit = words.get(suitName ?? '');
  const [rank = suit ?? name, ...others] = [...words]
    .filter(([key]) => key !== suitName)
    .map(([, word]) => word);
  const sign =
    suit === undefined ? undefined : suit.length === 1 ? gallery.suitOf(suit) : gallery.suggestedBy(suit);
  const isStandard = shape === 'card' && sign !== undefined;
  const isShort = [...rank].length <= 2 || isNumeral(rank);
  const text = (isStandard && INDICES.get(rank)) || (isShort ? rank : capitalised([...rank][0]));
  const court =
    shape === 'card' && COURT.includes(text) && (isStandard || isShort) ? `court-${text}` : undefined;
  // Whatever the index and the art leave unsaid goes in the caption.
  const unsaid = [
    ...(isShort || (isStandard && (court || text === 'A')) ? [] : [rank]),
    ...others,
    ...(suit === undefined || suit === rank || (sign ?? written.art) ? [] : [suit]),
  ];
  const figure =
    shape === 'card' && !written.art ? gallery.suggestedBy(court ?? (isShort ? '' : rank)) : undefined;
  // An initial says little of a card that is several words and no picture.
  const isWordy = shape === 'card' && !isShort && unsaid.length > 1 && !(sign ?? figure ?? written.art);
  return {
    name,
    title: cardTitle({
      name,
      rank,
      suit: (suit?.length === 1 && sign) || suit,
      isSimple: others.length === 0,
      index: text,
      indexName: text === 'A' ? 'ace' : gallery.subjectOf(`court-${text}`),
      copies,
    }),
    text: isWordy ? '' : text,
    // A tile that comes singly is a picture with a number, and has no pips.
    pips: isNumeral(text) && (shape === 'card' || copies > 1) ? [Number(text)] : [],
    ...given({
      art: sign,
      figure,
      caption: written.text === undefined && unsaid.length > 0 ? unsaid.map(spoken).join(' ') : undefined,
      colour: all.map((word) => (word === 'white' ? undefined : NAMED_COLOURS.get(word))).find(Boolean),
    }),
    ...written,
  };
}

export function planCards(
  look: Look,
): Pick<Presentation, 'cards' | 'cardShape' | keyof ReturnType<Faces['shared']>> {
  const node = get(look.root, 'cards');
  const faces = facesIn(look.ctx);
  const cardShape = (textOf(get(node, 'shape')) as CardShape | undefined) ?? guessShape(faces);
  const known = [...new Set(faces.flatMap(({ keys }) => keys))];
  const entries = look.entries(get(node, 'faces'), "card or attribute's value", known);
  const changes = new Map([...entries].map(([key, value]) => [key, changesOf(look, value)]));
  const made = new Faces(look);
  const cards = faces.map((one): CardPlan => {
    const { name, keys, declared, derived, isWritten } = one;
    const written = keys.flatMap((key) => entries.get(key) ?? []);
    if (
      cardShape === 'card' &&
      (isWritten || made.isAsked || written.some((entry) => get(entry, 'template')))
    ) {
      const face = made.plan(declared, derived, written);
      return { name, title: face.title.replace(/[{}]|\*\*/g, ''), text: '', pips: [], face };
    }
    const title: Partial<CardPlan> = given({ title: declared.printed.title?.text });
    return planFace(
      look,
      one,
      cardShape,
      keys.reduce((all, key) => ({ ...all, ...changes.get(key) }), title),
    );
  });
  return { cardShape, cards, ...made.shared(textOf(get(look.ctx.spec.root, 'name')) ?? '') };
}
