import type { Clue, Data } from '../../runtime/index.js';
import { stateOf, type CardState } from './card-state.js';
import { isList, own } from './data.js';
import type { CardPlan, ZonePlan } from './presentation.js';
import type { Stage, Status } from './stage.js';

/** One hand or pile. A face-down card is undefined. */
export interface Holding {
  readonly plan: ZonePlan;
  /** The seat or cell that it is kept under. */
  readonly key?: string;
  readonly cards: readonly (CardPlan | undefined)[];
  /** By card. */
  readonly statuses: readonly Status[];
  /** By card, if the viewer has been told of any. */
  readonly clues?: readonly Clue[];
  /** By card: whether its seat has just received it. */
  readonly received: readonly boolean[];
  readonly states: readonly (CardState | undefined)[];
  /** By card: those that are drawn under it, wherever they are kept. */
  readonly attached: readonly { readonly holding: Holding; readonly index: number }[][];
  /** By card: whether it is drawn under another. */
  readonly isTucked: boolean[];
}

type Contents = Pick<Holding, 'plan' | 'key' | 'cards'>;

/** Any other style uses the cells only to number its piles. */
export function liesOnCells({ perCell, style }: ZonePlan): boolean {
  return perCell && style === 'pile';
}

/** As actions name it. */
export function zoneNameOf({ plan, key }: Contents): string {
  return key === undefined ? plan.name : `${plan.name}[${key}]`;
}

/** As an action names a card by its place. */
export const placeName = (zone: string, index: number): string => `${zone}:${index + 1}`;

/** A face in one zone, as a `Choice` names it. */
export const faceIn = (zone: string, face: string): string => `${face}@${zone}`;

function contentsOf({ presentation, view }: Stage): Contents[] {
  const faces = new Map(presentation.cards.map((card) => [card.name, card]));
  const cardsOf = (data: Data | undefined): Holding['cards'] =>
    isList(data) ? data.map((face) => (typeof face === 'string' ? faces.get(face) : undefined)) : [];
  return presentation.zones
    .filter(({ style }) => style !== 'none')
    .flatMap((plan): Contents[] => {
      const data = view.zones[plan.name];
      if (!plan.perSeat && isList(data)) return [{ plan, cards: cardsOf(data) }];
      return Object.entries(data ?? {}).map(([key, cards]) => ({ plan, key, cards: cardsOf(cards as Data) }));
    });
}

/** The cards that came to the viewer from elsewhere. A hand that is wholly new has none to point out. */
function receivedIn({ options, view }: Stage, holding: Contents): boolean[] {
  const isOwn = (zone: Data | undefined): boolean =>
    typeof zone === 'string' && zone.endsWith(`[${view.viewer}]`);
  const arrivals = [...(options.earlierEvents ?? []), ...(options.events ?? [])]
    .filter(
      ({ type, to, from }) => type === 'card' && to === zoneNameOf(holding) && isOwn(to) && !isOwn(from),
    )
    .map(({ card }) => card);
  const isHand =
    holding.plan.perSeat && holding.plan.style !== 'pile' && arrivals.length < holding.cards.length;
  return holding.cards.map((card) => {
    const index = isHand && card ? arrivals.indexOf(card.name) : -1;
    if (index >= 0) arrivals.splice(index, 1);
    return index >= 0;
  });
}

/**
 * Actions name a card by its face, which may have copies. If the chooser holds one, the copies elsewhere are not
 * marked, and a face that is selected once marks one copy.
 */
export function holdingsOf(stage: Stage): Holding[] {
  const contents = contentsOf(stage);
  const held = contents.filter(({ plan, key }) => plan.perSeat && key === String(stage.chooser));
  const holdings = contents.map((holding): Holding => {
    const selected = [...(stage.options.selected?.cards ?? [])];
    const statuses = holding.cards.map((card, index): Status => {
      const byPlace = stage.status('cards', placeName(zoneNameOf(holding), index));
      if (byPlace) return byPlace;
      if (!card) return undefined;
      const isMeant = (held.find(({ cards }) => cards.includes(card)) ?? holding) === holding;
      const names = [faceIn(zoneNameOf(holding), card.name), ...(isMeant ? [card.name] : [])];
      const picked = selected.findIndex((name) => names.includes(name));
      if (picked < 0)
        return stage.options.targets?.cards?.some((name) => names.includes(name)) ? 'target' : undefined;
      selected.splice(picked, 1);
      return 'selected';
    });
    const states = holding.cards.map((_, place) => stateOf(stage, zoneNameOf(holding), place));
    const [attached, isTucked] = [states.map(() => []), states.map(() => false)];
    return {
      ...holding,
      statuses,
      clues: own(stage.view.clues, zoneNameOf(holding)),
      received: receivedIn(stage, holding),
      states,
      attached,
      isTucked,
    };
  });
  for (const holding of holdings) holding.states.forEach((_, index) => attach(holdings, holding, index));
  return holdings;
}

/** A card goes under its host only where that lies spread out, and is not itself attached. */
function attach(holdings: readonly Holding[], holding: Holding, index: number): void {
  const { zone, place = 0 } = holding.states[index]?.host ?? {};
  const host = zone === undefined ? undefined : holdings.find((other) => zoneNameOf(other) === zone);
  if (!host?.cards[place] || host.states[place]?.host) return;
  if (![host, holding].every(({ plan }) => ['fan', 'row', 'piles'].includes(plan.style))) return;
  host.attached[place].push({ holding, index });
  holding.isTucked[index] = true;
}
