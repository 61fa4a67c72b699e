/** Cards, tiles and dominoes at their true size, drawn about the origin with square corners. */
import { group } from '../scene/blocks.js';
import { backColourOf, CARD_SIZES, colourOf, columnsOf, drawBack, drawFace } from '../scene/cards.js';
import { WHITE } from '../scene/colours.js';
import { drawBackContents, drawContents, edgeOf, FACE } from '../scene/faces.js';
import { ORIGIN } from '../scene/geometry.js';
import { picture } from '../scene/pieces.js';
import type { CardPlan, CardShape, Colour } from '../scene/presentation.js';
import type { Item } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import { setText } from '../scene/typeset.js';
import type { Size } from './page.js';

export const TRUE_SIZES: Readonly<Record<CardShape, Size>> = {
  card: { w: 63, h: 88 },
  tile: { w: 26, h: 36 },
  domino: { w: 25, h: 50 },
};

/** Something to cut out. Its `ground` runs on into the bleed. */
export interface Cutout {
  readonly ground: Colour;
  readonly item: Item;
}

/** A card that is held in a fan either way up, so its index is in two corners. */
function drawPlayingCard(stage: Stage, card: CardPlan): Item[] {
  const {
    art,
    figure,
    text,
    caption = '',
    pips: [count = 0],
  } = card;
  const colour = colourOf(stage, card);
  const write = (words: string, x: number, y: number, w: number, h: number, most: number): Item[] =>
    setText(stage, words, { at: { x, y }, w, h }, { most, least: 4, colour, bold: true });
  const index = [
    ...write(text, -98, -144, 40, 50, 38),
    ...(art === undefined ? [] : [picture(stage, art, 34, colour, { x: -98, y: -106 })]),
  ];
  const middle = (): Item[] => {
    if (figure !== undefined) return [picture(stage, figure, 160, colour)];
    if (art === undefined)
      return text === '' ? write(caption, 0, 0, 200, 280, 40) : write(text, 0, 0, 150, 150, 120);
    if (count < 2 || count > 10 || caption !== '') return [picture(stage, art, 120, colour)];
    return columnsOf(count).map(({ x, y }) =>
      group([picture(stage, art, 52, colour)], { at: { x: x * 46, y: y * 108 }, turn: y > 0.01 ? 180 : 0 }),
    );
  };
  return [
    ...index,
    group(index, { turn: 180 }),
    ...middle(),
    ...(text === '' ? [] : write(caption, 0, 118, 150, 70, 22)),
  ];
}

function trueSize(
  { presentation: { cardShape } }: Stage,
  items: readonly Item[],
  drawn = CARD_SIZES[cardShape].w,
): Item {
  return group(items, { scale: TRUE_SIZES[cardShape].w / drawn });
}

export function frontOf(stage: Stage, card: CardPlan): Cutout {
  const { face } = card;
  if (face)
    return {
      ground: edgeOf(stage, face),
      item: trueSize(stage, [drawContents(stage, face, 'full')], FACE.w),
    };
  // The first item is the outline, which the cut replaces.
  const item =
    stage.presentation.cardShape === 'card'
      ? trueSize(stage, drawPlayingCard(stage, card), FACE.w)
      : trueSize(stage, drawFace(stage, card, 'none').slice(1));
  return { ground: WHITE, item };
}

export function backOf(stage: Stage): Cutout {
  const { back, cardShape } = stage.presentation;
  const item =
    back && cardShape === 'card'
      ? trueSize(stage, drawBackContents(stage), FACE.w)
      : trueSize(stage, drawBack(stage).slice(1));
  return { ground: backColourOf(stage), item };
}

export function withGround({ ground, item }: Cutout, { w, h }: Size, bleed: number): Item[] {
  return [{ type: 'box', at: ORIGIN, w: w + 2 * bleed, h: h + 2 * bleed, radius: 0, fill: ground }, item];
}
