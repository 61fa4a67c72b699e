/** From a view to a scene: the far seats, the board, what is shared, and the near seat, from top to bottom. */
import type { Seat } from '../contract.js';
import {
  caption,
  centred,
  column,
  flow,
  FULL_WIDTH,
  GAP,
  group,
  placed,
  row,
  within,
  type Block,
} from './blocks.js';
import { boardBlock } from './board.js';
import { isHidden, own } from './data.js';
import { diceOf, diceRoom, rolledDice } from './dice.js';
import { factsOf } from './facts.js';
import { ORIGIN } from './geometry.js';
import { describeHeap, heapsOf, type Heap } from './heaps.js';
import { describePiece, drawPiece } from './pieces.js';
import { isShown } from './plot.js';
import type { Presentation } from './presentation.js';
import type { Item, Scene, SceneOptions } from './scene.js';
import { hasSeatPanels, seatBlock } from './seats.js';
import { drawHeaps } from './stacks.js';
import { Stage, type Sight } from './stage.js';
import { holdingsOf, zoneBlock, type Holding } from './zones.js';

const MARGIN = 4;
const PANEL_GAP = 8;
const TRAY_SIZE = 56;

/** The cells that the look's layout leaves out, while they hold something or can be chosen. */
function traysOf(stage: Stage, heaps: readonly Heap[]): Block[] {
  return stage.presentation.cells
    .filter((cell) => !isShown(cell))
    .flatMap(({ name }) => {
      const found = own(stage.view.board, name);
      const piece = isHidden(found) ? undefined : found;
      const here = heaps.filter(({ cell }) => cell === name);
      const status = stage.status('cells', name);
      if (!piece && here.length === 0 && !status) return [];
      const ring = { stroke: stage.page.accent, width: 3, dashed: status === 'target' };
      const items: Item[] = [
        {
          type: 'box',
          at: ORIGIN,
          w: TRAY_SIZE,
          h: TRAY_SIZE,
          radius: 8,
          fill: stage.surface.plain,
          ...(status && ring),
        },
        ...(piece ? [drawPiece(stage, piece, TRAY_SIZE)] : []),
        ...drawHeaps(
          stage,
          here,
          { name, shape: 'tile', centre: ORIGIN, radius: TRAY_SIZE / 2 },
          undefined,
          Boolean(piece),
        ),
      ];
      const label = [
        name,
        ...(piece ? [describePiece(stage, piece)] : []),
        ...here.map((heap) => describeHeap(stage, heap)),
      ].join(', ');
      const spot = group(items, {
        label,
        spot: { id: `cell:${name}`, type: 'cell', cell: name },
        data: { cell: name, status },
      });
      return [row([caption(name, stage.page.muted), centred(TRAY_SIZE, TRAY_SIZE, [spot])], 6)];
    });
}

function sharedZones(stage: Stage, holdings: readonly Holding[]): Block[] {
  const shared = holdings.filter(({ plan }) => !plan.perSeat);
  return [...new Set(shared.map(({ plan }) => plan.row))]
    .sort((a, b) => a - b)
    .map((number) => {
      const line = shared.filter(({ plan }) => plan.row === number);
      const isNarrow = line.every(({ plan }) => plan.style === 'pile' || plan.style === 'column');
      const isTitled = ({ key, plan }: Holding): boolean =>
        key === undefined && plan.style !== 'column' && line.length < 6;
      const blocks = line.map((holding) =>
        zoneBlock(stage, holding, isTitled(holding) ? holding.plan.label : '', FULL_WIDTH, false),
      );
      if (isNarrow && line.length <= 13) return within(row(blocks, GAP, 0), FULL_WIDTH);
      return flow(blocks, FULL_WIDTH, { gap: 2 * GAP, lineGap: GAP, across: 0.5, down: 0 });
    });
}

/** A board that only serves to number some piles of cards is not drawn. */
function hasBoard({ cells, pieces, variables, zones }: Presentation): boolean {
  const isUsed = variables.some(
    ({ style, axes }) => style === 'counter' || (style !== 'none' && axes.includes('cell')),
  );
  return cells.some(isShown) && (pieces.length > 0 || zones.length === 0 || isUsed);
}

/** As round a table: the seat opposite on top, then pairs, with the next seat to play on the left. */
function farSeats(seats: readonly Seat[], panel: (seat: Seat, width: number) => Block): Block {
  if (seats.length < 2) return column(seats.map((seat) => panel(seat, FULL_WIDTH)));
  const pair = [seats[0], seats[seats.length - 1]].map((seat) => panel(seat, (FULL_WIDTH - PANEL_GAP) / 2));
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
  const board = hasBoard(presentation) ? [boardBlock(stage, heaps)] : [];
  if (options.bare && board.length > 0) return sceneFrom(board[0], stage, presentation.name);

  const holdings = holdingsOf(stage);
  const panel = (seat: Seat, width: number): Block => seatBlock(stage, seat, width, holdings, heaps);
  const order = view.names.map((_, i) => (stage.bottom + i) % view.names.length);
  // A lone seat with nothing of its own needs no panel.
  const isAlone =
    order.length === 1 &&
    ![
      ...presentation.variables.map(({ axes }) => axes.includes('seat')),
      ...presentation.zones.map(({ perSeat }) => perSeat),
    ].includes(true);
  const hasPanels = hasSeatPanels(stage) && !isAlone;
  const dice = [...diceOf(stage, undefined), ...rolledDice(stage), ...traysOf(stage, heaps)];
  const whole = column([
    ...(hasPanels ? [farSeats(order.slice(1), panel)] : []),
    ...board,
    ...sharedZones(stage, holdings),
    row([diceRoom(stage), flow(dice, FULL_WIDTH, { gap: 8, across: 0.5 })], 0),
    flow(factsOf(stage, undefined, FULL_WIDTH), FULL_WIDTH, { gap: 20, lineGap: 4, across: 0.5 }),
    ...(hasPanels ? [panel(stage.bottom, FULL_WIDTH)] : []),
  ]);
  const w = board.length > 0 ? whole.w : FULL_WIDTH;
  return sceneFrom(
    { w, h: whole.h, items: [placed(whole, { x: (w - whole.w) / 2, y: 0 })] },
    stage,
    presentation.name,
  );
}
