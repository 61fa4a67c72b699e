/** Lays out the cards of a zone. */
import type { Point } from '../../runtime/index.js';
import { caption, column, GAP, group, type Block } from './blocks.js';
import {
  CARD_SIZES,
  cardOutline,
  drawBack,
  drawFace,
  drawReceived,
  drawStatus,
  needsCaption,
} from './cards.js';
import { drawBadges } from './card-state.js';
import { chainOf } from './chain.js';
import { ON_BOARD, PAPER } from './colours.js';
import { minus, ORIGIN, plus, times } from './geometry.js';
import { zoneNameOf, type Holding } from './holdings.js';
import { badge } from './pieces.js';
import type { Group, Item } from './scene.js';
import { hasFaces, isSpread, SCALES, spreadOf, TUCK } from './spread.js';
import type { Stage } from './stage.js';
import { describeClue, drawClue } from './clues.js';

/** Where the card at `index` lies, at full size. */
export interface Slot {
  readonly index: number;
  readonly at: Point;
  readonly turn?: number;
  /** In a spread, how many copies it stands for. */
  readonly count?: number;
}

const SMALL = 0.62;
/** How much of a card shows under the next one, at the least, if its index is to be read. */
const SHOWING = { across: 27, down: 29, back: 9 };
const LIFT = 10;
/** A chain is drawn smaller where a row would hold fewer tiles than this. */
const SHORTEST_ROW = 6;
const CRAMPED = 0.76;

/** Cards from left to right, closing up as far as `least` and then taking more lines. */
function inLines(
  count: number,
  size: Point,
  room: number,
  most: number,
  least: number,
  linesOverlap = least < size.x,
): Slot[] {
  const perLine = Math.max(1, Math.floor((room - size.x) / least) + 1);
  const inFirst = Math.min(count, perLine);
  const step = inFirst > 1 ? Math.min(most, (room - size.x) / (inFirst - 1)) : 0;
  const drop = linesOverlap ? size.y * 0.5 : size.y + 3;
  return Array.from({ length: count }, (_, index) => ({
    index,
    at: { x: (index % perLine) * step, y: Math.floor(index / perLine) * drop },
  }));
}

function slotsOf({ presentation }: Stage, { plan, cards, clues, statuses }: Holding, room: number): Slot[] {
  const { w, h } = CARD_SIZES[presentation.cardShape];
  const size = { x: w, y: h };
  if (plan.style === 'chain') return chainOf(cards, size, room).map((link, index) => ({ index, ...link }));
  if (plan.style === 'pile') return cards.length > 0 ? [{ index: cards.length - 1, at: { x: 0, y: 0 } }] : [];
  if (plan.style === 'column') {
    const drops = cards.map((card) => (card ? SHOWING.down : SHOWING.back));
    return cards.map((_, index) => ({
      index,
      at: { x: 0, y: drops.slice(0, index).reduce((sum, drop) => sum + drop, 0) },
    }));
  }
  // A back needs room if something is written on it, or if it can be chosen.
  if (clues || cards.some((card, index) => !card && statuses[index]))
    return inLines(cards.length, size, room, w + 2, w + 1);
  if (cards.every((card) => !card))
    return inLines(cards.length, size, room, plan.style === 'row' && !presentation.back ? w + 2 : 18, 2);
  const known = cards.filter(Boolean).length;
  const spare = room - w - known * SHOWING.across;
  // In a fan that is partly known, the backs close up to leave room for the faces.
  if (plan.style === 'fan' && known < cards.length && spare >= 2 * (cards.length - known - 1)) {
    const back = Math.min(18, spare / Math.max(1, cards.length - known - 1));
    const steps = cards.map((card) => (card ? SHOWING.across : back));
    return cards.map((_, index) => ({
      index,
      at: { x: steps.slice(0, index).reduce((sum, step) => sum + step, 0), y: 0 },
    }));
  }
  if (plan.style === 'row' || plan.style === 'trick' || presentation.cardShape !== 'card')
    return inLines(cards.length, size, room, w + 2, w + 1);
  const hasCaptions = cards.some((card) => card && needsCaption(card));
  return inLines(cards.length, size, room, cards.length > 5 ? 44 : w + 4, SHOWING.across, !hasCaptions);
}

/** On the corner of a pile, at one size whatever the pile's scale. */
function countBadge(stage: Stage, count: number, corner: Point, scale: number): Item {
  // It hangs below a face that has words.
  const [inset, size] = hasFaces(stage) ? [{ x: 9, y: -1 }, 14] : [{ x: 8, y: 8 }, 16];
  return badge(String(count), minus(corner, times(inset, 1 / scale)), size / scale, PAPER);
}

export function drawCard(
  stage: Stage,
  zone: string,
  { cards, statuses, received, states, clues }: Holding,
  { index, at, turn, count = 1 }: Slot,
  next: Point | undefined,
): Group {
  const [card, status] = [cards[index], statuses[index]];
  const { w, h } = CARD_SIZES[stage.presentation.cardShape];
  const showing = next && next.y === at.y && !turn ? next.x - at.x : w;
  const isUnder =
    next?.x === at.x && stage.presentation.cardShape === 'card' && next.y - at.y <= SHOWING.down;
  const items = card
    ? drawFace(stage, card, isUnder ? 'below' : showing < w * 0.8 ? 'right' : 'none')
    : drawBack(stage);
  items.push(...drawClue(stage, clues?.[index], card !== undefined));
  items.push(...(received[index] ? drawReceived(stage) : []), ...drawStatus(stage, status));
  // The spot's origin is in the part that the next card leaves in view.
  const shift = { x: (w - Math.min(w, Math.abs(showing))) / 2, y: isUnder ? (h - next.y + at.y) / 2 : 0 };
  const state = states[index];
  const marks = [
    ...(state ? drawBadges(state, turn ? h : w, turn ? w : h) : []),
    ...(count > 1 ? [countBadge(stage, count, { x: w / 2, y: h / 2 }, 1.2)] : []),
  ];
  const notes = [...(count > 1 ? [`${count} copies`] : []), ...(state?.notes ?? [])].map(
    (note) => `, ${note}`,
  );
  return group([group(items, { at: shift, turn }), ...marks], {
    at: { x: at.x - shift.x, y: at.y - shift.y - (status === 'selected' ? LIFT : 0) },
    spot: { id: `card:${zone}:${index}`, type: 'card', zone, index, card: card?.name },
    data: {
      card: card?.name,
      hidden: card ? undefined : 'true',
      index,
      status,
      received: received[index] ? 'true' : undefined,
    },
    label: `${card?.title ?? 'face-down card'}${describeClue(clues?.[index])}${notes.join('')}${received[index] ? ', just received' : ''}${status ? `, ${status}` : ''}`,
  });
}

/** A ring on the open half of each end card of a chain, while a card may go there. */
function drawEnds(stage: Stage, zone: string, slots: readonly Slot[]): Item[] {
  const { w, h } = CARD_SIZES[stage.presentation.cardShape];
  return (['first', 'last'] as const).flatMap((side) => {
    const end = `${zone}:${side}`;
    const status = stage.status('ends', end);
    const [slot, inner] = side === 'first' ? slots : slots.toReversed();
    if (!status || !slot) return [];
    const away = inner ? minus(slot.at, inner.at) : { x: side === 'first' ? -1 : 1, y: 0 };
    const isUpright = (slot.turn ?? 0) % 180 === 0;
    const along = isUpright && away.y !== 0 ? { x: 0, y: Math.sign(away.y) } : { x: Math.sign(away.x), y: 0 };
    const ring = { type: 'circle', at: ORIGIN, radius: w * 0.66 } as const;
    const { accent } = ON_BOARD;
    return group(
      [
        { ...ring, fill: accent, opacity: 0.25 },
        { ...ring, stroke: accent, width: 4, dashed: status === 'target' },
      ],
      {
        at: plus(slot.at, times(along, h / 4)),
        spot: { id: `end:${end}`, type: 'end', end, zone },
        data: { status },
        label: `${side} end, ${status}`,
      },
    );
  });
}

/** A card of a spread, over those that are attached to it. */
function drawHost(stage: Stage, holding: Holding, slot: Slot): Item[] {
  const under = holding.attached[slot.index].map(({ holding: kept, index }, i) => {
    const at = { x: slot.at.x, y: slot.at.y - (i + 1) * TUCK };
    return drawCard(stage, zoneNameOf(kept), kept, { index, at }, { x: at.x, y: at.y + TUCK });
  });
  return [...under.reverse(), drawCard(stage, zoneNameOf(holding), holding, slot, undefined)];
}

function scaleOf(stage: Stage, { plan, key, cards }: Holding, width: number, isSmall: boolean): number {
  const { cardShape } = stage.presentation;
  if (hasFaces(stage)) {
    const isOpen = cards.some(Boolean) && plan.style !== 'pile';
    // Two seats leave room for what lies before them to be read.
    if (plan.perSeat && (isSmall || plan.small))
      return !isOpen
        ? SCALES.unseen
        : stage.view.names.length > 2 || plan.small
          ? SCALES.small
          : SCALES.facing;
    if (plan.small || (!plan.perSeat && key === undefined && !isOpen)) return SCALES.small;
    return plan.perSeat ? SCALES.hand : SCALES.shared;
  }
  if (isSmall || plan.small) return SMALL + (cardShape === 'tile' ? 0.12 : 0);
  return plan.style === 'chain' && width < SHORTEST_ROW * CARD_SIZES[cardShape].h ? CRAMPED : 1;
}

/** The zone's label goes under it, unless `title` is empty. */
export function zoneBlock(
  stage: Stage,
  holding: Holding,
  title: string,
  width: number,
  isSmall: boolean,
): Block {
  const { plan, key, cards } = holding;
  const { page, presentation } = stage;
  const { w, h } = CARD_SIZES[presentation.cardShape];
  const usual = scaleOf(stage, holding, width, isSmall);
  const spread = isSpread(stage, holding) ? spreadOf(stage, holding, width, usual) : undefined;
  const { slots, scale } = spread ?? { slots: slotsOf(stage, holding, width / usual), scale: usual };
  const zone = zoneNameOf(holding);
  const status = stage.status('zones', zone);
  const whose = key === undefined ? '' : `, ${plan.perSeat ? stage.nameOf(Number(key)) : key}`;
  const label = `${plan.label}${whose}, ${cards.length} ${cards.length === 1 ? 'card' : 'cards'}`;
  const empty = cardOutline(
    stage,
    { fill: page.panel, stroke: page.rule, width: 1.5, dashed: true, opacity: cards.length > 0 ? 0 : 1 },
    1,
  );
  // A pile that is kept for one card still says which when it has run out.
  const ghost =
    cards.length === 0 && !plan.perSeat ? presentation.cards.find(({ name }) => name === key) : undefined;
  const items: Item[] = [
    group([empty, ...(ghost ? [group(drawFace(stage, ghost, 'none'), { opacity: 0.25 })] : [])], {
      spot: { id: `zone:${zone}`, type: 'zone', zone },
      data: { status },
      label: status ? `${label}, ${status}` : label,
    }),
    ...slots.flatMap((slot, i) =>
      spread ? drawHost(stage, holding, slot) : drawCard(stage, zone, holding, slot, slots.at(i + 1)?.at),
    ),
    ...(plan.style === 'chain' ? drawEnds(stage, zone, slots) : []),
  ];
  const right = Math.max(
    w,
    ...slots.map(({ at, turn }) => at.x + ((turn ?? 0) % 180 === 0 ? w : (w + h) / 2)),
  );
  const bottom = h + Math.max(0, ...slots.map(({ at }) => at.y));
  if (status)
    items.push({
      type: 'box',
      at: { x: (right - w) / 2, y: (bottom - h) / 2 },
      w: right + 5,
      h: bottom + 5,
      radius: 8,
      stroke: page.accent,
      width: 3,
      dashed: status === 'target',
    });
  if (!spread && cards.length > 1 && (plan.style === 'pile' || (plan.style !== 'column' && !cards.at(-1))))
    items.push(countBadge(stage, cards.length, { x: right - w / 2, y: h / 2 }, scale));
  const drawn = group(items, {
    at: { x: (w * scale) / 2, y: (h * scale) / 2 },
    scale,
    label,
    data: { zone, count: cards.length },
  });
  const block = { w: right * scale, h: bottom * scale, items: [drawn] };
  return title === ''
    ? block
    : column(
        [block, caption(title, page.muted, {}, Math.max(block.w + GAP, hasFaces(stage) ? 100 : 150))],
        hasFaces(stage) ? 7 : 3,
      );
}
