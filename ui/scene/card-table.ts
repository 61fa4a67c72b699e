/** A game with no board: a cloth with the seats round it, the viewer at the bottom, and what is shared in the middle. */
import type { Seat } from '../../runtime/index.js';
import { column, FULL_WIDTH, placed, row, type Block } from './blocks.js';
import { clothOf, mix, BLACK } from './colours.js';
import type { Heap } from './heaps.js';
import type { Holding } from './holdings.js';
import { middleBlock } from './middle.js';
import type { Item } from './scene.js';
import { farSeats, seatBlock, seatsInOrder, type Panel } from './seats.js';
import { hasFaces } from './spread.js';
import { Stage } from './stage.js';

const RIM = 6;
const SIDE_WIDTH = 130;
const LEAST_MIDDLE = 130;
const INNER_WIDTH = FULL_WIDTH - 2 * RIM;

/** How many of the far seats sit at each side. Columns, and cards that must be read, need the whole width. */
function flankOf(stage: Stage): number {
  const { presentation, view } = stage;
  const far = view.names.length - 1;
  return far < 2 || hasFaces(stage) || presentation.zones.some(({ style }) => style === 'column')
    ? 0
    : Math.max(1, Math.floor((far - 1) / 2));
}

export function cardTable(
  { presentation, view, options, surface }: Stage,
  holdings: readonly Holding[],
  heaps: readonly Heap[],
  hasPanels: boolean,
  leastHeight: number,
): Block {
  const cloth = clothOf(surface);
  const stage = new Stage(presentation, view, options, cloth);
  const panel: Panel = (seat, w, h = 0) => seatBlock(stage, seat, { w, h }, holdings, heaps);
  const [near, ...far] = hasPanels ? seatsInOrder(stage) : [];
  const flank = hasPanels ? flankOf(stage) : 0;
  const side = (seats: readonly Seat[]): Block =>
    column(
      seats.map((seat) => panel(seat, SIDE_WIDTH)),
      RIM,
    );
  const [left, right] = [side(far.slice(0, flank).reverse()), side(far.slice(far.length - flank))];
  const top = farSeats(far.slice(flank, far.length - flank), panel, INNER_WIDTH);
  const bottom = column(hasPanels ? [panel(near, INNER_WIDTH)] : []);

  const shared = middleBlock(stage, holdings, [], INNER_WIDTH - 2 * (left.w + RIM));
  const others = [top, bottom].reduce((sum, { h }) => sum + (h > 0 ? h + RIM : 0), 2 * RIM);
  const h = Math.max(LEAST_MIDDLE, shared.h + 4 * RIM, left.h, right.h, leastHeight - others);
  // Columns grow downwards, and their tops stay put.
  const grows = presentation.zones.some(({ style }) => style === 'column');
  const w = INNER_WIDTH - left.w - right.w;
  const middle = {
    w,
    h,
    items: [placed(shared, { x: (w - shared.w) / 2, y: grows ? 2 * RIM : (h - shared.h) / 2 })],
  };
  const whole = column([top, row([left, middle, right], 0), bottom], RIM);
  const size = { w: FULL_WIDTH, h: whole.h + 2 * RIM };
  const felt: Item = {
    type: 'box',
    at: { x: size.w / 2, y: size.h / 2 },
    ...size,
    radius: 15,
    fill: cloth.background,
    stroke: mix(cloth.background, BLACK, 0.3),
    width: 2,
  };
  return { ...size, items: [felt, placed(whole, { x: RIM, y: RIM })] };
}
