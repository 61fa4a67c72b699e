/** Pages are scenes whose lengths are millimetres. */
import type { Point } from '../../runtime/index.js';
import { PRINT, WHITE } from '../scene/colours.js';
import type { Item, Scene } from '../scene/scene.js';
import { words } from '../scene/text.js';

export interface Size {
  readonly w: number;
  readonly h: number;
}

export const PAPERS = { a4: { w: 210, h: 297 }, letter: { w: 215.9, h: 279.4 } } as const satisfies Record<
  string,
  Size
>;

export interface PrintSettings {
  readonly paper: Size;
  /** How far a card's colour runs past its cut. */
  readonly bleed: number;
  readonly hasBacks: boolean;
  /** The width of a board's usual cell. By default it depends on how many there are. */
  readonly cell?: number;
}

/** What a home printer may leave blank at the paper's edge. */
export const UNPRINTED = 5;
const HAIRLINE = 0.15;

export function hairline(from: Point, to: Point, stroke = PRINT): Item {
  return { type: 'line', points: [from, to], stroke, width: HAIRLINE };
}

export function footer({ w, h }: Size, text: string): Item {
  return words(text, { x: w / 2, y: h - UNPRINTED - 1.2 }, 2.4, '#5f6168');
}

export function page({ w, h }: Size, label: string, items: readonly Item[]): Scene {
  return { width: w, height: h, label, background: WHITE, items };
}

/** Lines in the margins, in line with each cut. `from` and `to` are the corners of what is printed. */
export function cutMarks(
  { w, h }: Size,
  xs: readonly number[],
  ys: readonly number[],
  from: Point,
  to: Point,
): Item[] {
  const reach = 8;
  return [
    ...xs.flatMap((x) => [
      hairline({ x, y: Math.max(0, from.y - reach) }, { x, y: from.y }),
      hairline({ x, y: to.y }, { x, y: Math.min(h, to.y + reach / 2) }),
    ]),
    ...ys.flatMap((y) => [
      hairline({ x: Math.max(0, from.x - reach), y }, { x: from.x, y }),
      hairline({ x: to.x, y }, { x: Math.min(w, to.x + reach), y }),
    ]),
  ];
}

export function inRuns<T>(list: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(list.length / length) }, (_, i) =>
    list.slice(i * length, (i + 1) * length),
  );
}
