/** Finds where an action takes a counter or a card, by comparing the views before and after it. */
import type { Data, View } from '../../runtime/index.js';
import { heapsOf, isList, Stage, type Presentation } from '../../ui/index.js';
import { isSame, type Offer, type Token } from './picking.js';

/** By cell, how many things the viewer has there. */
function holdingsOf(presentation: Presentation, view: View): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { cell, seat, count, plan } of heapsOf(new Stage(presentation, view, {}))) {
    if (cell !== undefined && seat === view.viewer && plan.style !== 'seeds' && !plan.isSet)
      counts.set(cell, (counts.get(cell) ?? 0) + (count ?? 0));
  }
  for (const [cell, piece] of Object.entries(view.board))
    if (piece && 'owner' in piece && piece.owner === view.viewer)
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** The cell that has more in the first than in the second, if there is just one. */
function richerCell(first: Map<string, number>, second: Map<string, number>): Token[] {
  const cells = [...first].filter(([cell, count]) => count > (second.get(cell) ?? 0));
  return cells.length === 1 ? [{ sort: 'cell', value: cells[0][0] }] : [];
}

/** Zones are named as a scene names them. */
function zoneHolding(presentation: Presentation, { zones }: View, card: Token['value']): string | undefined {
  const holds = (cards: Data): boolean => isList(cards) && cards.includes(card);
  for (const { name, perSeat } of presentation.zones) {
    const data = zones[name];
    if (!perSeat && holds(data)) return name;
    const key = Object.entries(data ?? {}).find(([, cards]) => holds(cards as Data))?.[0];
    if (key !== undefined) return `${name}[${key}]`;
  }
  return undefined;
}

export function gestureOf(presentation: Presentation, { args }: Offer, before: View, after: View): Token[] {
  const named = args.flatMap(({ tokens }) => tokens);
  const card = named.find(({ sort }) => sort === 'card');
  if (card) {
    const [from, to] = [before, after].map((view) => zoneHolding(presentation, view, card.value));
    return to !== undefined && to !== from ? [{ sort: 'zone', value: to }] : [];
  }
  const [had, has] = [before, after].map((view) => holdingsOf(presentation, view));
  return [...richerCell(had, has), ...richerCell(has, had)].filter(
    (token) => !named.some((other) => isSame(token, other)),
  );
}
