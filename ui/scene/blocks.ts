/** Rectangles of drawing, and the ways to set them side by side. */
import type { Point } from '../../runtime/index.js';
import type { Colour } from './presentation.js';
import type { Group, Item } from './scene.js';
import { shortened, widthOf, words, type TextStyle } from './text.js';

/** The width of a picture, which a phone shows at a little over half size. */
export const FULL_WIDTH = 600;
export const GAP = 12;
export const TEXT_SIZE = 20;

/** Its items lie between the origin and `(w, h)`. */
export interface Block {
  readonly w: number;
  readonly h: number;
  readonly items: readonly Item[];
}

export function group(items: readonly Item[], settings: Omit<Group, 'type' | 'items'> = {}): Group {
  return { type: 'group', items, ...settings };
}

export function placed({ items }: Block, at: Point): Group {
  return group(items, { at });
}

/** A block of items that are drawn about the origin. */
export function centred(w: number, h: number, items: readonly Item[]): Block {
  return { w, h, items: [group(items, { at: { x: w / 2, y: h / 2 } })] };
}

export function caption(
  text: string,
  colour: Colour,
  style: TextStyle = {},
  most = FULL_WIDTH - 4 * GAP,
): Block {
  const shown = shortened(text, TEXT_SIZE, most);
  const [w, h] = [widthOf(shown, TEXT_SIZE) * (style.bold ? 1.1 : 1), TEXT_SIZE * 1.3];
  return {
    w,
    h,
    items: [words(shown, { x: 0, y: h / 2 }, TEXT_SIZE, colour, { ...style, anchor: 'start' })],
  };
}

/** `align` is 0 for the top or left, and 0.5 for the middle. */
export function row(blocks: readonly Block[], gap = GAP, align = 0.5): Block {
  const h = Math.max(0, ...blocks.map((block) => block.h));
  let x = 0;
  const items = blocks.map((block) => {
    const item = placed(block, { x, y: (h - block.h) * align });
    x += block.w + gap;
    return item;
  });
  return { w: Math.max(0, x - gap), h, items };
}

export function column(blocks: readonly Block[], gap = GAP, align = 0.5): Block {
  const shown = blocks.filter((block) => block.h > 0);
  const w = Math.max(0, ...shown.map((block) => block.w));
  let y = 0;
  const items = shown.map((block) => {
    const item = placed(block, { x: (w - block.w) * align, y });
    y += block.h + gap;
    return item;
  });
  return { w, h: Math.max(0, y - gap), items };
}

export function linesOf(blocks: readonly Block[], width: number, gap: number): Block[][] {
  const lines: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    if (used + block.w > width + 0.01) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(block);
    used += block.w + gap;
  }
  return lines;
}

interface Flow {
  readonly gap?: number;
  readonly lineGap?: number;
  readonly across?: number;
  readonly down?: number;
}

/** Sets blocks in lines, as words are set. */
export function flow(
  blocks: readonly Block[],
  width: number,
  { gap = GAP, lineGap = gap, across = 0, down = 0.5 }: Flow = {},
): Block {
  const lines = linesOf(blocks, width, gap).map((line) => row(line, gap, down));
  return column(lines, lineGap, across);
}

/** Shrinks a block that is too wide. */
export function within(block: Block, width: number): Block {
  if (block.w <= width) return block;
  const scale = width / block.w;
  return { w: width, h: block.h * scale, items: [group(block.items, { scale })] };
}
