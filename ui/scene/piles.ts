/** Piles of cards that lie on a cell, drawn about its centre. */
import type { Point } from '../../runtime/index.js';
import { group } from './blocks.js';
import { CARD_SIZES, drawBack, drawFace, drawStatus } from './cards.js';
import { liesOnCells, zoneNameOf, type Holding } from './holdings.js';
import { badge } from './pieces.js';
import type { Item, Spot } from './scene.js';
import type { Stage, Status } from './stage.js';

/** In radii of the cell: a card's height when it is alone, and the room for cards that have company. */
const ALONE = 1.75;
const SHARED = { height: 1.3, width: 1.85, besidePiece: 0.85 };
/** How a piece makes way for cards. */
const PIECE_ASIDE = { shift: 0.34, scale: 0.64 };

function spotOf(pile: Holding): Spot {
  const [zone, index] = [zoneNameOf(pile), pile.cards.length - 1];
  return index < 0
    ? { id: `zone:${zone}`, type: 'zone', zone }
    : { id: `card:${zone}:${index}`, type: 'card', zone, index, card: pile.cards[index]?.name };
}

function drawTop(stage: Stage, pile: Holding): Item {
  const [card, status] = [pile.cards.at(-1), pile.statuses.at(-1)];
  return group([...(card ? drawFace(stage, card, 'none') : drawBack(stage)), ...drawStatus(stage, status)], {
    spot: spotOf(pile),
    data: { card: card?.name, hidden: card ? undefined : 'true', status },
  });
}

/** It goes on the left, since counters keep to the right of a crowded cell. */
function drawHeight({ presentation }: Stage, { cards }: Holding, size: number): Item[] {
  const { w, h } = CARD_SIZES[presentation.cardShape];
  return cards.length > 1 ? [badge(String(cards.length), { x: -w / 2, y: h / 2 - size * 0.6 }, size)] : [];
}

/** The zones of one cell, with or without cards. */
export class Piles {
  private readonly all: readonly Holding[];
  private readonly filled: readonly Holding[];

  constructor(
    private readonly stage: Stage,
    holdings: readonly Holding[],
    cell: string,
  ) {
    this.all = holdings.filter(({ plan, key }) => key === cell && liesOnCells(plan));
    this.filled = this.all.filter(({ cards }) => cards.length > 0);
  }

  get hasCards(): boolean {
    return this.filled.length > 0;
  }

  /** A zone has no outline here, so its cell is marked for it. */
  get status(): Status {
    return this.all.map((pile) => this.stage.status('zones', zoneNameOf(pile))).find(Boolean);
  }

  /** What the cell's spot stands for besides the cell. */
  get spots(): { holds?: Spot[] } {
    return this.all.length > 0 ? { holds: this.all.map(spotOf) } : {};
  }

  describe(): string[] {
    return this.filled.map(({ plan, cards, statuses }) =>
      [
        plan.label.toLowerCase(),
        cards.at(-1)?.title ?? 'face-down card',
        ...(cards.length > 1 ? [`on top of ${cards.length - 1} more`] : []),
        ...statuses.slice(-1).filter(Boolean),
      ].join(' '),
    );
  }

  /** The top cards side by side, and to their right the cell's piece, which is given at its full size. */
  draw(radius: number, piece: Item | undefined): Item[] {
    const { stage, filled } = this;
    if (!this.hasCards) return piece ? [piece] : [];
    const { w, h } = CARD_SIZES[stage.presentation.cardShape];
    const room = radius * (piece ? SHARED.besidePiece : SHARED.width);
    const height = radius * (piece || filled.length > 1 ? SHARED.height : ALONE);
    const scale = Math.min(height / h, room / filled.length / w);
    const middle = piece ? (room - radius * SHARED.width) / 2 : 0;
    const placeOf = (i: number): Point => ({ x: middle + (i - (filled.length - 1) / 2) * w * scale, y: 0 });
    const aside = { at: { x: radius * PIECE_ASIDE.shift, y: 0 }, scale: PIECE_ASIDE.scale };
    return [
      ...(piece ? [group([piece], aside)] : []),
      ...filled.map((pile, i) =>
        group([drawTop(stage, pile), ...drawHeight(stage, pile, Math.max(10, radius * 0.3) / scale)], {
          at: placeOf(i),
          scale,
          data: { zone: zoneNameOf(pile), count: pile.cards.length },
        }),
      ),
    ];
  }
}
