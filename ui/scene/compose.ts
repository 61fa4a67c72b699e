/** From a view to a scene: the far seats, the board, what is shared, and the near seat, from top to bottom. */
import type { Seat } from '../../runtime/index.js';
import { column, FULL_WIDTH, GAP, placed, row, type Block } from './blocks.js';
import { boardBlock } from './board.js';
import { heapsOf } from './heaps.js';
import { holdingsOf, liesOnCells } from './holdings.js';
import { middleBlock, tableBlock } from './middle.js';
import { isShown } from './plot.js';
import type { Presentation } from './presentation.js';
import type { Scene, SceneOptions } from './scene.js';
import { hasSeatPanels, seatBlock } from './seats.js';
import { Stage, type Sight } from './stage.js';

const MARGIN = 4;
const PANEL_GAP = 8;

type Panel = (seat: Seat, width: number, leastHeight?: number) => Block;

/** A board that only serves to number some piles of cards is not drawn. */
function hasBoard({ cells, pieces, variables, zones }: Presentation): boolean {
  const isUsed =
    zones.some(liesOnCells) ||
    variables.some(
      ({ style, axes }) =>
        style === 'counter' || style === 'owner' || (style !== 'none' && axes.includes('cell')),
    );
  return cells.some(isShown) && (pieces.length > 0 || zones.length === 0 || isUsed);
}

/** As round a table: the seat opposite on top, then pairs, with the next seat to play on the left. */
function farSeats(seats: readonly Seat[], panel: Panel): Block {
  if (seats.length < 2) return column(seats.map((seat) => panel(seat, FULL_WIDTH)));
  const [ends, half] = [[seats[0], seats[seats.length - 1]], (FULL_WIDTH - PANEL_GAP) / 2];
  const height = Math.max(...ends.map((seat) => panel(seat, half).h));
  const pair = ends.map((seat) => panel(seat, half, height));
  return column([farSeats(seats.slice(1, -1), panel), row(pair, PANEL_GAP, 0)], PANEL_GAP);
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
  const board = hasBoard(presentation) ? [boardBlock(stage, heaps, holdings)] : [];
  if (options.bare && board.length > 0) return sceneFrom(board[0], stage, presentation.name);

  const panel: Panel = (seat, w, h = 0) => seatBlock(stage, seat, { w, h }, holdings, heaps);
  const order = view.names.map((_, i) => (stage.bottom + i) % view.names.length);
  // A lone seat with nothing of its own needs no panel.
  const isAlone =
    order.length === 1 &&
    ![
      ...presentation.variables.map(({ axes, style }) => axes.includes('seat') && style !== 'none'),
      ...presentation.zones.map(({ perSeat }) => perSeat),
    ].includes(true);
  const hasPanels = hasSeatPanels(stage) && !isAlone;
  const far = hasPanels ? [farSeats(order.slice(1), panel)] : [];
  const near = hasPanels ? [panel(stage.bottom, FULL_WIDTH)] : [];
  const withMiddle = (middle: Block): Block => column([...far, ...board, middle, ...near]);
  const middle =
    board.length > 0 ? middleBlock(stage, holdings, heaps, FULL_WIDTH) : tableBlock(stage, holdings);
  const lacking = (options.leastHeight ?? 0) - 2 * MARGIN - withMiddle(middle).h;
  const h = middle.h + lacking - (middle.h === 0 ? GAP : 0);
  const stretched = (): Block => (board.length > 0 ? { ...middle, h } : tableBlock(stage, holdings, h));
  const whole = withMiddle(lacking >= 1 ? stretched() : middle);
  return sceneFrom(whole, stage, presentation.name);
}
