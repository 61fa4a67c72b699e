/** What lies in front of each seat: its name, figures, dice, pieces in hand and cards. */
import type { Seat } from '../../runtime/index.js';
import { caption, centred, column, flow, GAP, group, placed, row, type Block } from './blocks.js';
import { capturedBlock } from './captured.js';
import { PAGES, PAPER } from './colours.js';
import { diceOf } from './dice.js';
import { fact, factsOf } from './facts.js';
import { ORIGIN } from './geometry.js';
import type { Heap } from './heaps.js';
import type { Holding } from './holdings.js';
import { badge, describePiece, drawBoxed, drawCounter } from './pieces.js';
import type { VariablePlan } from './presentation.js';
import type { Item } from './scene.js';
import { hasFaces } from './spread.js';
import type { Stage } from './stage.js';
import { canWait, traysOf, type Tray } from './trays.js';
import { zoneBlock } from './zones.js';
import { heldPieces } from './held-pieces.js';

const PIECE_SIZE = 50;
/** The near seat's shapes are picked with a finger, and the others only looked at. */
const SHAPE_SIZE = { near: 60, far: 36 };
const COUNTER_SIZE = 30;
const MOST_IN_A_ROW = 7;
/** A panel at the side of the table is narrower than this. */
const NARROW = 200;
const PANEL_GAP = 8;
const TRAY_HEIGHT = 44;

function reserveOf(stage: Stage, seat: Seat, room: number): Block[] {
  const { pieces, cells } = stage.presentation;
  const { held } = stage.options;
  const hasShapes = pieces.filter(({ shape }) => shape).length > 1;
  const size = hasShapes ? SHAPE_SIZE[seat === stage.bottom ? 'near' : 'far'] : PIECE_SIZE;
  const blocks = stage.styled('reserve').flatMap(({ seat: owner, keys: [kind], value }) => {
    if (owner !== seat || typeof value !== 'number' || value === 0) return [];
    const piece = { kind, owner, ...(stage.presentation.tiles && { facing: stage.facingOf(kind, seat) }) };
    const status = seat === stage.chooser ? stage.status('kinds', kind) : undefined;
    const turnedAs =
      status && held?.shape && held.kind === kind
        ? cells.filter(({ name }) => held.shape?.includes(name))
        : undefined;
    const ring = { stroke: stage.page.accent, width: 3, dashed: status === 'target' };
    const items: Item[] = [
      {
        type: 'box',
        at: ORIGIN,
        w: size,
        h: size,
        radius: 8,
        fill: stage.surface.plain,
        ...(status && ring),
      },
      drawBoxed(stage, piece, size * 0.94, turnedAs),
      ...(value > 1 ? [badge(String(value), { x: size * 0.38, y: size * 0.32 }, 15, PAPER)] : []),
    ];
    const spot = group(items, {
      spot: { id: `reserve:${seat}:${kind}`, type: 'reserve', kind, seat },
      data: { reserve: kind, count: value, status },
      label: `${describePiece(stage, piece)}, ${value} in hand${status ? `, ${status}` : ''}`,
    });
    return [centred(size, size, [spot])];
  });
  // Many shapes lie close together, in rows of their own.
  return hasShapes && blocks.length > 0 ? [flow(blocks, room, { gap: 3, lineGap: 3 })] : blocks;
}

/** A counter on a pale patch, since a dark one would be lost on a dark page. */
export function swatch(stage: Stage, seat: Seat | undefined, art?: string): Block {
  const patch: Item = { type: 'circle', at: ORIGIN, radius: COUNTER_SIZE * 0.48, fill: PAGES.light.panel };
  return centred(COUNTER_SIZE, COUNTER_SIZE, [patch, ...drawCounter(stage, seat, COUNTER_SIZE, art)]);
}

/** It keeps its width whatever it holds, and counters are dragged from and to it. */
function trayBlock(stage: Stage, seat: Seat, { name, label, count, art }: Tray): Block {
  const counter = swatch(stage, seat, art);
  const shown =
    count > 0 && count <= MOST_IN_A_ROW
      ? row(Array<Block>(count).fill(counter), -COUNTER_SIZE * 0.62)
      : row([...(count > 0 ? [counter] : []), caption(String(count), stage.page.text, { bold: true })], 5);
  const title = caption(label, stage.page.muted, {}, 140);
  const [w, h] = [title.w + COUNTER_SIZE * 3.3 + 20, TRAY_HEIGHT];
  const status = stage.status('trays', name);
  const edge = status
    ? { stroke: stage.page.accent, width: 3, dashed: status === 'target' }
    : { stroke: stage.page.rule, width: 1 };
  const items: Item[] = [
    { type: 'box', at: ORIGIN, w, h, radius: 8, fill: stage.page.background, ...edge },
    placed(title, { x: 8 - w / 2, y: -title.h / 2 }),
    group(shown.items, { at: { x: title.w + 14 - w / 2, y: -shown.h / 2 }, data: { counters: count } }),
  ];
  const spot = { id: `tray:${name}`, type: 'tray', tray: name } as const;
  return centred(w, h, [
    group(items, { spot, data: { status }, label: `${label} ${count}${status ? `, ${status}` : ''}` }),
  ]);
}

/** Whether the seats have anything of their own to show, now or later. */
export function hasSeatPanels({
  presentation: { variables, zones, cells, shown, masks },
  seating,
}: Stage): boolean {
  const isOnBoard = (plan: VariablePlan): boolean =>
    plan.axes.includes('cell') ||
    plan.style === 'none' ||
    plan.style === 'owner' ||
    (plan.style === 'counter' && !canWait(plan));
  return (
    cells.length === 0 ||
    seating.armies !== undefined ||
    masks !== undefined ||
    shown.some(({ sort }) => sort === 'number' || sort === 'cells') ||
    zones.some(({ perSeat, style }) => perSeat && style !== 'none') ||
    variables.some((variable) => variable.axes.includes('seat') && !isOnBoard(variable))
  );
}

/** Whether some variable on the panels gives every seat's final score already. */
function isScoreShown({ readings, view }: Stage): boolean {
  const scores = String(view.outcome?.scores);
  return readings.some(
    ({ plan }) =>
      plan.style === 'text' &&
      String(plan.axes) === 'seat' &&
      JSON.stringify(view.variables[plan.name]) === `[${scores}]`,
  );
}

export function seatBlock(
  stage: Stage,
  seat: Seat,
  { w: width, h: leastHeight }: Pick<Block, 'w' | 'h'>,
  holdings: readonly Holding[],
  heaps: readonly Heap[],
): Block {
  const { page, view, presentation } = stage;
  const isNarrow = width < NARROW;
  const padding = isNarrow ? 6 : GAP;
  const room = width - 2 * padding;
  const isNear = seat === stage.bottom;
  const name = row(
    [
      swatch(stage, seat),
      caption(stage.nameOf(seat), page.text, { bold: true }, Math.min(220, room - (isNarrow ? 28 : 40))),
    ],
    isNarrow ? 3 : 7,
  );
  const score =
    presentation.hasScore && view.outcome && !isScoreShown(stage)
      ? [fact(stage, 'score', 'Final score', String(view.outcome.scores[seat]), room)]
      : [];
  const partners = view.teams?.find((team) => team.includes(seat))?.filter((other) => other !== seat) ?? [];
  const team =
    partners.length > 0 ? [fact(stage, 'team', 'With', stage.valueText('seat', partners), room)] : [];
  const hasReserve = presentation.variables.some(({ style }) => style === 'reserve');
  const heading = flow(
    [
      {
        ...name,
        h: hasReserve ? PIECE_SIZE : COUNTER_SIZE,
        items: [placed(name, { x: 0, y: ((hasReserve ? PIECE_SIZE : COUNTER_SIZE) - name.h) / 2 })],
      },
      ...team,
      ...factsOf(stage, seat, room),
      ...score,
      ...traysOf(stage, seat, heaps).map((tray) => trayBlock(stage, seat, tray)),
      ...reserveOf(stage, seat, room),
      ...heldPieces(stage, seat),
      ...capturedBlock(stage, seat, room - name.w - GAP),
    ],
    room,
    { gap: hasReserve ? 10 : 12, lineGap: isNarrow ? 0 : 4 },
  );
  const own = holdings.filter(({ plan, key }) => plan.perSeat && key === String(seat));
  // The first zone is the hand, which needs no label. The others appear as they fill.
  const zones = own.flatMap((holding, i) =>
    i > 0 && holding.cards.length === 0 && !stage.status('zones', `${holding.plan.name}[${seat}]`)
      ? []
      : [
          zoneBlock(
            stage,
            holding,
            i === 0 && (!hasFaces(stage) || holding.plan.name === 'hand') ? '' : holding.plan.label,
            room,
            !isNear || i > 0,
          ),
        ],
  );
  const dice = flow(diceOf(stage, seat, isNear ? undefined : 34), room, { gap: isNear ? 8 : 4, across: 0.5 });
  const inMiddle = (block: Block): Block => ({
    ...block,
    w: room,
    items: [placed(block, { x: (room - block.w) / 2, y: 0 })],
  });
  const laid = (blocks: readonly Block[]): Block => flow(blocks, room, { down: 0, lineGap: 6, across: 0.5 });
  // The hand of the near seat comes last, so that it stays put as the rest grows. Other zones go beside the name if they fit.
  const [hand, others] = isNear ? [zones.slice(0, 1), laid(zones.slice(1))] : [[], laid(zones)];
  const spare = room - heading.w - others.w;
  const top =
    (isNear || hasFaces(stage)) && spare >= GAP
      ? [row([heading, others], spare, 0)]
      : [heading, inMiddle(others)];
  const body = column([...top, inMiddle(dice), inMiddle(laid(hand))], isNear ? GAP : 6, 0);
  const h = Math.max(leastHeight, body.h + 16);
  const isDue = view.waiting.includes(seat);
  const items: Item[] = [
    {
      type: 'box',
      at: { x: width / 2, y: h / 2 },
      w: width - 2,
      h,
      radius: 10,
      fill: page.panel,
      ...(isDue && { stroke: page.accent, width: 3 }),
    },
    placed(body, { x: padding, y: 8 }),
  ];
  return {
    w: width,
    h,
    items: [group(items, { label: `${stage.nameOf(seat)}${isDue ? ', to play' : ''}`, data: { seat } })],
  };
}

export type Panel = (seat: Seat, width: number, leastHeight?: number) => Block;

/** Clockwise from the bottom. */
export function seatsInOrder(stage: Stage): Seat[] {
  return [...stage.view.names.keys()].sort((a, b) => stage.placeOf(a) - stage.placeOf(b));
}

/** Seats in clockwise order, as an arch: the middle one on top, and the others in pairs below it. */
export function farSeats(seats: readonly Seat[], panel: Panel, width: number): Block {
  if (seats.length < 2) return column(seats.map((seat) => panel(seat, width)));
  const [ends, half] = [[seats[0], seats[seats.length - 1]], (width - PANEL_GAP) / 2];
  const height = Math.max(...ends.map((seat) => panel(seat, half).h));
  const pair = ends.map((seat) => panel(seat, half, height));
  return column([farSeats(seats.slice(1, -1), panel, width), row(pair, PANEL_GAP, 0)], PANEL_GAP);
}
