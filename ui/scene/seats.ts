/** What lies in front of each seat: its name, figures, dice, pieces in hand and cards. */
import type { Seat } from '../../runtime/index.js';
import { caption, centred, column, flow, GAP, group, placed, row, type Block } from './blocks.js';
import { PAGES, PAPER } from './colours.js';
import { diceOf } from './dice.js';
import { fact, factsOf } from './facts.js';
import { ORIGIN } from './geometry.js';
import type { Heap } from './heaps.js';
import type { Holding } from './holdings.js';
import { badge, describePiece, drawCounter, drawPiece } from './pieces.js';
import type { VariablePlan } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { zoneBlock } from './zones.js';

const PIECE_SIZE = 50;
const COUNTER_SIZE = 30;
const MOST_IN_A_ROW = 7;

function reserveOf(stage: Stage, seat: Seat): Block[] {
  return stage.styled('reserve').flatMap(({ seat: owner, keys: [kind], value }) => {
    if (owner !== seat || typeof value !== 'number' || value === 0) return [];
    const piece = { kind, owner };
    const status = seat === stage.chooser ? stage.status('kinds', kind) : undefined;
    const ring = { stroke: stage.page.accent, width: 3, dashed: status === 'target' };
    const items: Item[] = [
      {
        type: 'box',
        at: ORIGIN,
        w: PIECE_SIZE,
        h: PIECE_SIZE,
        radius: 8,
        fill: stage.surface.plain,
        ...(status && ring),
      },
      drawPiece(stage, piece, PIECE_SIZE * 0.94),
      ...(value > 1 ? [badge(String(value), { x: PIECE_SIZE * 0.38, y: PIECE_SIZE * 0.32 }, 15, PAPER)] : []),
    ];
    const spot = group(items, {
      spot: { id: `reserve:${seat}:${kind}`, type: 'reserve', kind, seat },
      data: { reserve: kind, count: value, status },
      label: `${describePiece(stage, piece)}, ${value} in hand${status ? `, ${status}` : ''}`,
    });
    return [centred(PIECE_SIZE, PIECE_SIZE, [spot])];
  });
}

/** A counter on a pale patch, since a dark one would be lost on a dark page. */
export function swatch(stage: Stage, seat: Seat | undefined, art?: string): Block {
  const patch: Item = { type: 'circle', at: ORIGIN, radius: COUNTER_SIZE * 0.48, fill: PAGES.light.panel };
  return centred(COUNTER_SIZE, COUNTER_SIZE, [patch, ...drawCounter(stage, seat, COUNTER_SIZE, art)]);
}

function countersBlock(
  stage: Stage,
  seat: Seat,
  label: string,
  count: number,
  art: string | undefined,
): Block {
  const counter = swatch(stage, seat, art);
  const isFew = count > 0 && count <= MOST_IN_A_ROW;
  const figure = caption(String(count), stage.page.text, { bold: true });
  const shown = isFew ? row(Array<Block>(count).fill(counter), -COUNTER_SIZE * 0.4) : figure;
  const { w, items } = row(
    [caption(label, stage.page.muted, {}, 140), shown, { w: 0, h: COUNTER_SIZE, items: [] }],
    5,
  );
  return { w, h: COUNTER_SIZE, items: [group(items, { label: `${label} ${count}` })] };
}

/** A seat's one marker, such as that of a claimed cell, is no counter that waits to enter. */
function canWait({ axes, route, isSet }: VariablePlan): boolean {
  return !isSet && (route !== undefined || axes.length > 1);
}

function countersOf(stage: Stage, seat: Seat, heaps: readonly Heap[]): Block[] {
  const counted = stage
    .styled('text')
    .flatMap(({ plan, seat: owner, value }) =>
      owner === seat && plan.art !== undefined && typeof value === 'number'
        ? [countersBlock(stage, seat, plan.label, value, plan.art)]
        : [],
    );
  const waiting = heaps
    .filter((heap) => heap.seat === seat && heap.cell === undefined && canWait(heap.plan))
    .map(({ plan, isPast, count }) =>
      countersBlock(stage, seat, isPast ? 'Finished' : 'Waiting', count ?? 0, plan.art),
    );
  return [...counted, ...waiting];
}

/** Whether the seats have anything of their own to show, now or later. */
export function hasSeatPanels({ presentation: { variables, zones, cells } }: Stage): boolean {
  const isOnBoard = (plan: VariablePlan): boolean =>
    plan.axes.includes('cell') ||
    plan.style === 'none' ||
    plan.style === 'owner' ||
    (plan.style === 'counter' && !canWait(plan));
  return (
    cells.length === 0 ||
    zones.some(({ perSeat, style }) => perSeat && style !== 'none') ||
    variables.some((variable) => variable.axes.includes('seat') && !isOnBoard(variable))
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
  const room = width - 2 * GAP;
  const isNear = seat === stage.bottom;
  const name = row(
    [swatch(stage, seat), caption(stage.nameOf(seat), page.text, { bold: true }, Math.min(220, room - 40))],
    7,
  );
  const score =
    presentation.hasScore && view.outcome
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
      ...countersOf(stage, seat, heaps),
      ...reserveOf(stage, seat),
    ],
    room,
    { gap: hasReserve ? 10 : 12, lineGap: 4 },
  );
  const own = holdings.filter(({ plan, key }) => plan.perSeat && key === String(seat));
  // The first zone is the hand, which needs no label. The others appear as they fill.
  const zones = own.flatMap((holding, i) =>
    i > 0 && holding.cards.length === 0 && !stage.status('zones', `${holding.plan.name}[${seat}]`)
      ? []
      : [zoneBlock(stage, holding, i === 0 ? '' : holding.plan.label, room, !isNear || i > 0)],
  );
  const dice = flow(diceOf(stage, seat, isNear ? undefined : 36), room, { gap: 6 });
  const body = column([heading, dice, flow(zones, room, { down: 0, lineGap: 6 })], isNear ? GAP : 6, 0);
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
      ...(isDue && { stroke: page.accent, width: 2 }),
    },
    placed(body, { x: GAP, y: 8 }),
  ];
  return {
    w: width,
    h,
    items: [group(items, { label: `${stage.nameOf(seat)}${isDue ? ', to play' : ''}`, data: { seat } })],
  };
}
