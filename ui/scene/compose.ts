/** From a view to a scene: the far seats, the board, what is shared, and the near seat, from top to bottom. */
import { caption, column, FULL_WIDTH, GAP, placed, type Block } from './blocks.js';
import { boardBlock } from './board.js';
import { cardTable } from './card-table.js';
import { PAGES } from './colours.js';
import { heapsOf } from './heaps.js';
import { holdingsOf, liesOnCells } from './holdings.js';
import { middleBlock } from './middle.js';
import { isShown, type Plot } from './plot.js';
import type { Presentation } from './presentation.js';
import type { Scene, SceneOptions } from './scene.js';
import { farSeats, hasSeatPanels, seatBlock, seatsInOrder, type Panel } from './seats.js';
import { Stage, type Sight } from './stage.js';

const MARGIN = 4;
const BOARD_GAP = 8;

/** A board that only serves to number some piles of cards is not drawn. */
export function hasBoard({ cells, pieces, variables, zones }: Presentation): boolean {
  const isUsed =
    zones.some(liesOnCells) ||
    variables.some(
      ({ style, axes }) =>
        style === 'counter' || style === 'owner' || (style !== 'none' && axes.includes('cell')),
    );
  return cells.some(isShown) && (pieces.length > 0 || zones.length === 0 || isUsed);
}

/** The width of the empty square inside a ring of cells. */
function hollowOf({ w, h, sites }: Plot): number {
  const corners = sites.flatMap(({ outline = [] }) => outline);
  return 2 * Math.min(...corners.map(({ x, y }) => Math.max(Math.abs(x - w / 2), Math.abs(y - h / 2))));
}

export function sceneFrom(block: Block, stage: Stage, label: string): Scene {
  const [width, height] = [block.w, block.h].map((length) => Math.ceil(length + 2 * MARGIN));
  return {
    width,
    height,
    label,
    background: stage.page.background,
    items: [placed(block, { x: MARGIN, y: MARGIN })],
  };
}

/** Pure: it reads nothing but its arguments, so a picture can show no more than the view holds. */
export function sceneOf(presentation: Presentation, view: Sight, options: SceneOptions = {}): Scene {
  const stage = new Stage(presentation, view, options);
  const heaps = heapsOf(stage);
  const holdings = holdingsOf(stage);
  const board = hasBoard(presentation) ? boardBlock(stage, heaps, holdings) : undefined;
  if (options.bare && board) return sceneFrom(board, stage, presentation.name);

  const panel: Panel = (seat, w, h = 0) => seatBlock(stage, seat, { w, h }, holdings, heaps);
  const order = seatsInOrder(stage);
  // A lone seat with nothing of its own needs no panel.
  const isAlone =
    order.length === 1 &&
    ![
      ...presentation.variables.map(({ axes, style }) => axes.includes('seat') && style !== 'none'),
      ...presentation.zones.map(({ perSeat }) => perSeat),
    ].includes(true);
  const hasPanels = hasSeatPanels(stage) && !isAlone;
  const leastHeight = (options.leastHeight ?? 0) - 2 * MARGIN;
  if (!board)
    return sceneFrom(cardTable(stage, holdings, heaps, hasPanels, leastHeight), stage, presentation.name);

  const far = hasPanels ? [farSeats(order.slice(1), panel, FULL_WIDTH)] : [];
  const near = hasPanels ? [panel(stage.bottom, FULL_WIDTH)] : [];
  const hollow = presentation.isRing ? hollowOf(board.plot) - 2 * GAP : 0;
  const onBoard = new Stage(presentation, view, options, PAGES.light);
  const title = caption(presentation.name, PAGES.light.muted, { bold: true }, hollow);
  const inside =
    hollow > 0 ? column([title, middleBlock(onBoard, holdings, heaps, hollow)], 2 * GAP) : undefined;
  const fits = inside !== undefined && inside.h <= hollow;
  const items = fits ? [placed(inside, { x: (board.w - inside.w) / 2, y: (board.h - inside.h) / 2 })] : [];
  const withMiddle = (middle: Block): Block =>
    column([...far, { ...board, items: [...board.items, ...items] }, middle, ...near], BOARD_GAP);
  const middle = fits ? column([]) : middleBlock(stage, holdings, heaps, FULL_WIDTH);
  const lacking = leastHeight - withMiddle(middle).h;
  const h = middle.h + lacking - (middle.h === 0 ? BOARD_GAP : 0);
  return sceneFrom(withMiddle(lacking >= 1 ? { ...middle, h } : middle), stage, presentation.name);
}
