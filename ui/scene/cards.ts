/** The faces and backs of cards, tiles and dominoes, each drawn about the origin at its full size. */
import { polygon, type Point } from '../../runtime/index.js';
import { group } from './blocks.js';
import { BLACK, mix, ON_BOARD, PAPER, PAPER_EDGE, PRINT, tintOf } from './colours.js';
import { drawPips, pipsOf } from './dice.js';
import { drawBackContents, drawContents, edgeOf, FACE, type Detail } from './faces.js';
import { ORIGIN } from './geometry.js';
import { picture, tinted } from './pieces.js';
import type { CardPlan, CardShape, Colour } from './presentation.js';
import type { Item, Paint } from './scene.js';
import type { Stage, Status } from './stage.js';
import { fittedSize, words, wrapped } from './text.js';

export const CARD_SIZES: Readonly<Record<CardShape, { readonly w: number; readonly h: number }>> = {
  card: { w: 72, h: 102 },
  tile: { w: 39, h: 54 },
  domino: { w: 42, h: 84 },
};

/** Where the next card lies on a card. */
export type Cover = 'none' | 'right' | 'below';

const SMALLEST_PRINT = 7;
const LEADING = 1.1;

const BACKS: Readonly<Record<CardShape, Colour>> = { card: '#35588c', tile: '#cf8a2d', domino: '#4a4e57' };

export function cardOutline({ presentation }: Stage, paint: Paint, inset = 0): Item {
  const { w, h } = CARD_SIZES[presentation.cardShape];
  return {
    type: 'box',
    at: ORIGIN,
    w: w - 2 * inset,
    h: h - 2 * inset,
    radius: Math.max(2, 6 - inset),
    ...paint,
  };
}

export function drawStatus(stage: Stage, status: Status): Item[] {
  // A line on a face's coloured edge would be lost, so it goes round the card.
  if (status && stage.presentation.cards.some(({ face }) => face))
    return [cardOutline(stage, { stroke: stage.page.accent, width: status === 'selected' ? 4 : 2.4 }, -0.8)];
  return [
    ...(status === 'selected' ? [cardOutline(stage, { fill: ON_BOARD.accent, opacity: 0.14 })] : []),
    ...(status ? [cardOutline(stage, { stroke: ON_BOARD.accent, width: 3 }, 1)] : []),
  ];
}

/** A wash over the card, and a dot in the corner that a fan leaves in view. */
export function drawReceived(stage: Stage): Item[] {
  const { w, h } = CARD_SIZES[stage.presentation.cardShape];
  const at = { x: 9 - w / 2, y: -h / 2 - 1 };
  return [
    cardOutline(stage, { fill: ON_BOARD.last, opacity: 0.26 }),
    { type: 'circle', at, radius: 5, fill: ON_BOARD.last, stroke: PRINT, width: 1 },
  ];
}

/** Contents that are laid out for a printed card, on a card of the table. */
function framed(stage: Stage, fill: Colour, contents: readonly Item[]): Item[] {
  const outline = cardOutline(stage, { fill, stroke: mix(fill, BLACK, 0.45), width: 0.6 });
  return [{ ...outline, radius: 3.5 } as Item, group(contents, { scale: CARD_SIZES.card.w / FACE.w })];
}

export const backColourOf = ({ presentation }: Stage): Colour =>
  presentation.back?.colour ?? BACKS[presentation.cardShape];

export function drawBack(stage: Stage): Item[] {
  const { cardShape } = stage.presentation;
  const back = backColourOf(stage);
  if (cardShape === 'card' && stage.presentation.back) return framed(stage, back, drawBackContents(stage));
  const pattern = { stroke: mix(back, PAPER, 0.45), width: 1.2 };
  if (cardShape !== 'card')
    return [
      cardOutline(stage, { fill: back, stroke: mix(back, PAPER, 0.7), width: 1.5 }),
      cardOutline(stage, pattern, 5),
    ];
  return [
    cardOutline(stage, { fill: PAPER, stroke: PAPER_EDGE, width: 1 }),
    cardOutline(stage, { fill: back }, 3.5),
    cardOutline(stage, pattern, 8),
    ...[19, 10].map((radius): Item => ({
      type: 'polygon',
      points: polygon(ORIGIN, radius, 4, 0),
      ...pattern,
    })),
  ];
}

/** Pips in two columns and a middle one, from -1 to 1 each way. */
export function columnsOf(count: number): Point[] {
  if (count < 4)
    return Array.from({ length: count }, (_, i) => ({
      x: 0,
      y: count === 1 ? 0 : (2 * i) / (count - 1) - 1,
    }));
  const rows = count < 6 ? 2 : count < 9 ? 3 : 4;
  const middle = count - 2 * rows;
  const sides = Array.from({ length: 2 * rows }, (_, i) => ({
    x: i % 2 ? 1 : -1,
    y: (2 * Math.floor(i / 2)) / (rows - 1) - 1,
  }));
  const reach = rows === 3 ? 0.5 : middle === 2 ? 2 / 3 : 0;
  return [...sides, ...[-reach, reach].slice(0, middle).map((y) => ({ x: 0, y }))];
}

export function colourOf(stage: Stage, { colour, art }: CardPlan): Colour {
  const own = art === undefined ? undefined : stage.art(art).lettering;
  return colour ?? tinted(own ?? PRINT, tintOf(PRINT));
}

function line(text: string, y: number, size: number, width: number, colour: Colour, x = 0): Item {
  return words(text, { x, y }, fittedSize(text, size, width), colour, { bold: true });
}

/** Words in a box about the origin, on as many lines as make them largest. */
function paragraph(text: string, w: number, h: number, most: number, colour: Colour): Item[] {
  let size = most;
  while (size > SMALLEST_PRINT && wrapped(text, size, w).length * size * LEADING > h) size--;
  const lines = wrapped(text, size, w);
  const step = Math.min(size * LEADING, h / lines.length);
  return lines.map((part, i) => line(part, (i - (lines.length - 1) / 2) * step, step / LEADING, w, colour));
}

/** With no art, its index may not tell a card from the others. */
export function needsCaption({ art, caption }: CardPlan): boolean {
  return art === undefined && caption !== undefined;
}

/** The caption, in the strip that the next card leaves in view. */
function drawStrip({ text, caption = '' }: CardPlan, cover: Cover, colour: Colour): Item {
  const taken = text === '' ? 0 : 24;
  const { w, h } = CARD_SIZES.card;
  const items = paragraph(caption, (cover === 'below' ? w : h) - 8 - taken, 24, 15, colour);
  return cover === 'below'
    ? group(items, { at: { x: taken / 2, y: -37 } })
    : group(items, { at: { x: -22.5, y: taken / 2 }, turn: 90 });
}

function drawCardFace(stage: Stage, card: CardPlan, cover: Cover): Item[] {
  const {
    art,
    figure,
    text,
    caption,
    pips: [count = 0],
  } = card;
  const colour = colourOf(stage, card);
  const index = text === '' ? [] : [line(text, -37, 21, 23, colour, -22.5)];
  if (art !== undefined)
    index.push(picture(stage, art, 19, colour, cover === 'below' ? { x: 20, y: -37 } : { x: -22.5, y: -16 }));
  if (cover !== 'none') return needsCaption(card) ? [...index, drawStrip(card, cover, colour)] : index;
  if (text === '' && art === undefined && figure === undefined)
    return paragraph(caption ?? '', 62, 92, 19, colour);
  const below = caption === undefined ? [] : [line(caption, 37, 13, 62, colour)];
  if (art === undefined && figure === undefined) return [...index, line(text, 6, 36, 50, colour), ...below];
  if (figure !== undefined) return [...index, picture(stage, figure, 50, colour, { x: 7, y: 14 }), ...below];
  if (count < 2 || count > 10 || caption !== undefined)
    return [...index, picture(stage, art, 40, colour, { x: 7, y: 12 }), ...below];
  const pips = columnsOf(count).map(({ x, y }) =>
    picture(stage, art, count > 6 ? 15 : 18, colour, { x: 10 + x * 12.5, y: 7 + y * 29 }),
  );
  return [...index, ...pips];
}

function drawTileFace(stage: Stage, card: CardPlan): Item[] {
  const {
    art,
    text,
    caption,
    pips: [count = 0],
  } = card;
  const colour = colourOf(stage, card);
  const pips = count > 0 ? pipsOf(count) : undefined;
  if (art === undefined)
    return caption === undefined
      ? [line(text, 0, 27, 33, colour)]
      : [line(text, -12, 20, 33, PRINT), line(caption, 12, 21, 33, colour)];
  if (!pips) return [line(text, -16, 14, 33, colour), picture(stage, art, 29, colour, { x: 0, y: 8 })];
  const size = count === 1 ? 30 : count < 6 ? 15 : 12;
  return pips.map(({ x, y }) =>
    picture(stage, art, size, colour, { x: x * (count < 7 ? 9 : 11), y: y * 15.5 }),
  );
}

function drawDominoFace({ pips }: CardPlan): Item[] {
  const { w } = CARD_SIZES.domino;
  return [
    {
      type: 'line',
      points: [
        { x: -w * 0.36, y: 0 },
        { x: w * 0.36, y: 0 },
      ],
      stroke: PAPER_EDGE,
      width: 1.5,
    },
    ...pips
      .slice(0, 2)
      .map((value, half) =>
        group(value === 0 ? [] : drawPips(value, w, PRINT), { at: { x: 0, y: (half - 0.5) * w } }),
      ),
  ];
}

/** A card that the next one covers shows only what is at its edge. */
export function drawFace(stage: Stage, card: CardPlan, cover: Cover, detail: Detail = 'brief'): Item[] {
  const { cardShape } = stage.presentation;
  if (card.face) return framed(stage, edgeOf(stage, card.face), [drawContents(stage, card.face, detail)]);
  const face =
    cardShape === 'card'
      ? drawCardFace(stage, card, cover)
      : cardShape === 'tile'
        ? drawTileFace(stage, card)
        : drawDominoFace(card);
  return [cardOutline(stage, { fill: PAPER, stroke: PAPER_EDGE, width: 1 }), ...face];
}
