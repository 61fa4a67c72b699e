/** Lays cards side by side, so that each can be read. Copies gather into counted piles where room is short. */
import { CARD_SIZES } from './cards.js';
import type { Holding } from './holdings.js';
import type { Stage } from './stage.js';
import type { Slot } from './zones.js';

export interface Spread {
  readonly slots: readonly Slot[];
  readonly scale: number;
}

/** How much of an attached card shows above its host. */
export const TUCK = 24;
const SPACE = 5;
const LINE_SPACE = 10;
/** The scale of cards whose faces are words: in the near hand, in the middle, before one of two seats, elsewhere, and face down. */
export const SCALES = { hand: 1.5, shared: 1.22, facing: 1.02, small: 0.82, unseen: 0.72 };
/** How far cards shrink to stay on one line. */
const SQUEEZE = 0.72;
/** Copies of a plain card are fanned up to this many. */
const MOST_COPIES = 5;

export const hasFaces = ({ presentation }: Stage): boolean =>
  presentation.back !== undefined && presentation.cards.some(({ face }) => face);

/** Cards that a player could not tell apart. A pile stands for its last card, or for one that is selected. */
function pilesOf({ cards, statuses, states }: Holding, indices: readonly number[]): number[][] {
  const piles = new Map<string, number[]>();
  for (const index of indices) {
    const key = JSON.stringify([cards[index]?.name, statuses[index], states[index] && index]);
    piles.set(key, [...(piles.get(key) ?? []), index]);
  }
  return [...piles.values()];
}

export function isSpread(stage: Stage, holding: Holding): boolean {
  const { plan, cards, statuses, states, attached } = holding;
  if (plan.style === 'piles') return true;
  // A pile opens while a card below its top may be picked.
  if (plan.style === 'pile')
    return hasFaces(stage) && cards.some((card, i) => statuses[i] && card !== cards.at(-1));
  if ((plan.style !== 'fan' && plan.style !== 'row') || !cards.some(Boolean)) return false;
  if (cards.some((card) => card?.face) || states.some(Boolean) || attached.some(({ length }) => length > 0))
    return true;
  const known = [...cards.keys()].filter((index) => cards[index]);
  return known.length > 2 * MOST_COPIES && pilesOf(holding, known).some(({ length }) => length > MOST_COPIES);
}

export function spreadOf(stage: Stage, holding: Holding, width: number, most: number): Spread {
  const { plan, cards, states, attached, isTucked } = holding;
  const { w, h } = CARD_SIZES[stage.presentation.cardShape];
  const indices = [...cards.keys()].filter((index) => !isTucked[index]);
  const widthOf = ([index]: readonly number[]): number => (states[index]?.isTurned ? h : w) + SPACE;
  const lengthOf = (piles: readonly number[][]): number =>
    piles.reduce((sum, pile) => sum + widthOf(pile), -SPACE);
  const single = indices.map((index) => [index]);
  const isCrowded =
    plan.style === 'piles' ||
    (most === SCALES.small && single.length > 3) ||
    lengthOf(single) * most * SQUEEZE > width;
  const isBare = (index: number): boolean => attached[index].length === 0;
  const piles = isCrowded
    ? [...single.filter(([index]) => !isBare(index)), ...pilesOf(holding, indices.filter(isBare))]
    : single;
  // Piles keep their places as cards come and go.
  const placeOf = ([index]: readonly number[]): number =>
    stage.presentation.cards.findIndex((card) => card === cards[index]);
  if (piles.length < single.length) piles.sort((a, b) => placeOf(a) - placeOf(b));
  const fitting = width / Math.max(w, lengthOf(piles));
  const scale =
    fitting >= most * SQUEEZE || piles.length < 2 ? Math.min(most, fitting) : Math.min(most, SCALES.shared);

  const lines: number[][][] = [[]];
  for (const pile of piles) {
    const line = lines[lines.length - 1];
    if (line.length > 0 && lengthOf([...line, pile]) * scale > width + 0.01) lines.push([pile]);
    else line.push(pile);
  }
  let y = -h - LINE_SPACE;
  const slots = lines.flatMap((line) => {
    y += h + LINE_SPACE + TUCK * Math.max(0, ...line.map(([index]) => attached[index].length));
    let x = -w / 2;
    return line.map((pile): Slot => {
      const index = pile[pile.length - 1];
      const at = { x: x + (widthOf(pile) - SPACE) / 2, y };
      x += widthOf(pile);
      return { index, at, count: pile.length, ...(states[index]?.isTurned && { turn: 90 }) };
    });
  });
  return { slots, scale };
}
