/** The board, tiled over as many pages as it needs. */
import { group, type Block } from '../scene/blocks.js';
import { boardBlock } from '../scene/board.js';
import { WHITE } from '../scene/colours.js';
import { hasBoard } from '../scene/compose.js';
import type { Item, Scene } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import { cutMarks, footer, page, type PrintSettings } from './page.js';

/** A board is about this long, while its cells stay between the other two. */
const USUAL = { board: 360, leastCell: 20, mostCell: 40 };
const MARGIN = 12;
/** A board shrinks this far rather than spill over onto another row of pages. */
const SQUEEZE = 0.85;

export interface PrintedBoard {
  readonly block: Block;
  /** Millimetres for each of the block's units. */
  readonly scale: number;
  readonly cell: number;
}

const roomOn = ({ paper }: PrintSettings): number[] => [paper.w - 2 * MARGIN, paper.h - 2 * MARGIN];
const pagesAlong = (length: number, room: number): number => Math.ceil(length / room - 0.001);

export function boardOf(stage: Stage, settings: PrintSettings): PrintedBoard | undefined {
  if (!hasBoard(stage.presentation) || stage.presentation.growth) return undefined;
  const block = boardBlock(stage, []);
  const { pitch } = block.plot;
  if (settings.cell !== undefined) return { block, scale: settings.cell / pitch, cell: settings.cell };
  const across = Math.max(block.w, block.h) / pitch;
  const wanted = Math.max(USUAL.leastCell, Math.min(USUAL.mostCell, USUAL.board / across)) / pitch;
  const lengths = [Math.min(block.w, block.h), Math.max(block.w, block.h)];
  const scales = roomOn(settings).map(
    (room, i) => (Math.floor((lengths[i] * wanted) / room) * room) / lengths[i],
  );
  const scale = Math.min(wanted, ...scales.filter((smaller) => smaller >= wanted * SQUEEZE));
  return { block, scale, cell: scale * pitch };
}

export function boardPages({ block, scale }: PrintedBoard, title: string, settings: PrintSettings): Scene[] {
  const { paper } = settings;
  const [wide, tall] = roomOn(settings);
  const pagesFor = (w: number, h: number): number =>
    pagesAlong(w * scale, wide) * pagesAlong(h * scale, tall);
  const isTurned = pagesFor(block.h, block.w) < pagesFor(block.w, block.h);
  const [w, h] = (isTurned ? [block.h, block.w] : [block.w, block.h]).map((length) => length * scale);
  const whole = group(block.items, { scale, ...(isTurned && { turn: 90, at: { x: w, y: 0 } }) });
  const [columns, rows] = [pagesAlong(w, wide), pagesAlong(h, tall)];
  const tile = { w: w / columns, h: h / rows };
  const from = { x: (paper.w - tile.w) / 2, y: (paper.h - tile.h) / 2 };
  const to = { x: from.x + tile.w, y: from.y + tile.h };
  // The board runs a little past each cut, and white covers the rest.
  const over = Math.min(settings.bleed, 2);
  const middle = { x: paper.w / 2, y: paper.h / 2 };
  const covers = [-1, 1]
    .flatMap((side) => [
      {
        at: { ...middle, x: middle.x + side * (tile.w / 2 + over + paper.w / 2) },
        w: paper.w,
        h: 2 * paper.h,
      },
      {
        at: { ...middle, y: middle.y + side * (tile.h / 2 + over + paper.h / 2) },
        w: 2 * paper.w,
        h: paper.h,
      },
    ])
    .map((box): Item => ({ type: 'box', ...box, radius: 0, fill: WHITE }));
  const marks = cutMarks(
    paper,
    [from.x, to.x],
    [from.y, to.y],
    { x: from.x - over, y: from.y - over },
    { x: to.x + over, y: to.y + over },
  );
  return Array.from({ length: columns * rows }, (_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const label =
      columns * rows > 1 ? `${title}, row ${row + 1} of ${rows}, column ${column + 1} of ${columns}` : title;
    const at = { x: from.x - column * tile.w, y: from.y - row * tile.h };
    return page(paper, label, [group([whole], { at }), ...covers, ...marks, footer(paper, label)]);
  });
}
