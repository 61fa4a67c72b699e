/** A trick, with each card towards the seat that played it. One that has just been taken is still shown. */
import { polar, type Point, type Seat } from '../../runtime/index.js';
import { centred, group, type Block } from './blocks.js';
import { CARD_SIZES, cardOutline, drawFace } from './cards.js';
import { ORIGIN } from './geometry.js';
import { zoneNameOf, type Holding } from './holdings.js';
import { badge } from './pieces.js';
import type { CardPlan } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { shortened } from './text.js';
import { drawCard } from './zones.js';

const NAME_SIZE = 16;

/** The cards that left the zone in the last round, from the lead on, and the seat that they went to. */
function takenFrom({ options, presentation }: Stage, zone: string): { cards: CardPlan[]; taker?: Seat } {
  const moves = (options.events ?? []).filter(({ type, from }) => type === 'card' && from === zone);
  const to = moves.at(0)?.to;
  const [, name, key] = (typeof to === 'string' && /^(.+)\[(\d+)\]$/.exec(to)) || [];
  const isSeat = presentation.zones.some((plan) => plan.name === name && plan.perSeat);
  return {
    cards: moves.flatMap(({ card }) => presentation.cards.find((plan) => plan.name === card) ?? []),
    taker: isSeat ? Number(key) : undefined,
  };
}

export function trickBlock(stage: Stage, holding: Holding): Block {
  const { presentation, view, page } = stage;
  const { w, h } = CARD_SIZES[presentation.cardShape];
  const [zone, count] = [zoneNameOf(holding), view.names.length];
  const leader = Number(view.variables[holding.plan.ledBy ?? ''] ?? 0);
  const seatOf = (index: number): Seat => (leader + index) % count;
  const reach = count > 4 ? { x: w * 1.45, y: h * 1.08 } : { x: w * 1.16, y: h * 0.6 };
  const placeOf = (seat: Seat): Point => {
    const { x, y } = polar(ORIGIN, 1, 0.25 + stage.placeOf(seat) / count);
    return { x: x * reach.x, y: y * reach.y };
  };
  const nameTag = (seat: Seat, isTaker = false): Item => {
    const { x, y } = placeOf(seat);
    const name = shortened(stage.nameOf(seat), NAME_SIZE, w + 12);
    return badge(name, { x, y: y + h / 2 }, NAME_SIZE, isTaker ? page.accent : undefined);
  };

  const taken = holding.cards.length === 0 ? takenFrom(stage, zone) : { cards: [] };
  const isWhole = taken.cards.length === count;
  const last = (isWhole ? taken.cards : []).map((card, index) =>
    group(drawFace(stage, card, 'none'), {
      at: placeOf(seatOf(index)),
      opacity: seatOf(index) === taken.taker ? 1 : 0.7,
      data: { taken: card.name, 'played-by': seatOf(index) },
      label: `Last trick, ${card.title} from ${stage.nameOf(seatOf(index))}${seatOf(index) === taken.taker ? ', who took it' : ''}`,
    }),
  );
  const played = holding.cards.map((_, index) => {
    const card = drawCard(stage, zone, holding, { index, at: placeOf(seatOf(index)) }, undefined);
    return {
      ...card,
      label: `${card.label} from ${stage.nameOf(seatOf(index))}`,
      data: { ...card.data, 'played-by': seatOf(index) },
    };
  });
  const status = stage.status('zones', zone);
  const label = `${holding.plan.label}, ${played.length} ${played.length === 1 ? 'card' : 'cards'}`;
  const [width, height] = [2 * reach.x + w + 12, 2 * reach.y + h + NAME_SIZE * 1.5];
  const ground: Item = {
    type: 'box',
    at: ORIGIN,
    w: width,
    h: height,
    radius: 16,
    fill: page.background,
    ...(status ? { stroke: page.accent, width: 3, dashed: status === 'target' } : { opacity: 0 }),
  };
  const places = view.names.map((_, seat) =>
    group([cardOutline(stage, { stroke: page.rule, width: 1.5, dashed: true }, 1)], { at: placeOf(seat) }),
  );
  const items = [
    group([ground, ...places], {
      spot: { id: `zone:${zone}`, type: 'zone', zone },
      data: { status },
      label: status ? `${label}, ${status}` : label,
    }),
    ...last,
    ...played,
    ...[...last, ...played].map((_, index) =>
      nameTag(seatOf(index), isWhole && seatOf(index) === taken.taker),
    ),
  ];
  return centred(width, height, [group(items, { label, data: { zone, count: played.length } })]);
}
