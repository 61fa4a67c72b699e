/** Finds where an action takes a counter or a card, from the view before it and the view and events after it. */
import type { Action, Data, Event, Seat, View } from '../../runtime/index.js';
import { isHidden, own } from '../scene/data.js';
import { dieNameOf } from '../scene/dice.js';
import { heapsOf } from '../scene/heaps.js';
import { holdingsOf, zoneNameOf, type Holding } from '../scene/holdings.js';
import type { Presentation } from '../scene/presentation.js';
import { Stage, type Sight } from '../scene/stage.js';
import { traysOf } from '../scene/trays.js';
import { argumentsOf, isSame, keyOf, type Token } from './tokens.js';
import { placeIn } from '../narration/moment.js';

/** Further actions that carry the same counter on in one drag. */
export interface Continuation {
  readonly actions: readonly Action[];
  /** The cells where it touches down on the way. */
  readonly via: readonly string[];
  readonly to: Token;
}

/** Where on the table an action is made, as far as its arguments do not say. */
export interface Gesture {
  readonly from?: Token;
  readonly to?: Token;
  /** Other places that a player would take for its end. */
  readonly alsoTo?: readonly Token[];
  /** The cards that go along with the one that it names. */
  readonly carries?: readonly string[];
  /** The other cells that it changes, which tell it from another action with the same ends. */
  readonly touches?: readonly string[];
  /** The variable whose dice its numbers stand for. */
  readonly dice?: string;
  /** It is taken so many times running, each time with another card. */
  readonly times?: number;
  readonly continuations?: readonly Continuation[];
}

/** An action as one seat would see it happen. */
export interface Preview {
  readonly before: View;
  readonly after: View;
  readonly events: readonly Event[];
}

export interface Count {
  readonly place: Token;
  readonly count: number;
}

/** By place, how many pieces and counters a seat has there. */
export function countsOf(presentation: Presentation, view: Sight, seat: Seat): Map<string, Count> {
  const stage = new Stage(presentation, view, {});
  const heaps = heapsOf(stage);
  const counts = new Map<string, Count>();
  const add = (place: Token, more: number): void =>
    void counts.set(keyOf(place), { place, count: (counts.get(keyOf(place))?.count ?? 0) + more });
  for (const { cell, seat: owner, count, plan } of heaps) {
    const isCounter = (plan.style === 'stack' || plan.style === 'counter') && !plan.isSet;
    if (cell !== undefined && owner === seat && isCounter) add({ sort: 'cell', value: cell }, count ?? 0);
  }
  for (const [cell, piece] of Object.entries(view.board))
    if (piece && 'owner' in piece && piece.owner === seat) add({ sort: 'cell', value: cell }, 1);
  for (const { name, count } of traysOf(stage, seat, heaps)) add({ sort: 'tray', value: name }, count);
  return counts;
}

/** The places that have more in the first than in the second. */
export function richerPlaces(first: Map<string, Count>, second: Map<string, Count>): Token[] {
  return [...first].flatMap(([key, { place, count }]) =>
    count > (second.get(key)?.count ?? 0) ? place : [],
  );
}

/** A seat may move its partner's counters. */
function counterGesture(presentation: Presentation, { before, after }: Preview): Gesture {
  const seat = before.viewer as Seat;
  for (const owner of new Set([seat, ...(before.teams?.find((team) => team.includes(seat)) ?? [])])) {
    const [had, has] = [before, after].map((view) => countsOf(presentation, view, owner));
    const [from, to] = [richerPlaces(had, has), richerPlaces(has, had)];
    if (from.length === 1 && to.length === 1) return { from: from[0], to: to[0] };
  }
  return {};
}

const zoneToken = (value: string): Token => ({ sort: 'zone', value });

function holdingsByName(presentation: Presentation, view: View): Map<Data | undefined, Holding> {
  return new Map(holdingsOf(new Stage(presentation, view, {})).map((it) => [zoneNameOf(it), it]));
}

function cardGesture(presentation: Presentation, card: Token, isAlone: boolean, preview: Preview): Gesture {
  const { before, after, events } = preview;
  const moves = events.filter(({ type }) => type === 'card');
  const place = placeIn(card.value);
  const move =
    moves.find((event) => event.card === card.value) ?? moves.find(({ from }) => from === place?.zone);
  const holdings = holdingsByName(presentation, before);
  const [source, target] = [holdings.get(move?.from), holdings.get(move?.to)];
  if (!move || !target || source === target) return {};
  const zone = zoneNameOf(target);
  // Where an unseen card goes may depend on what it is, so a drag ends anywhere and a button says what is meant.
  if (place && move.card !== card.value) return source?.cards[place.index] ? { to: zoneToken(zone) } : {};
  const carries = moves.flatMap(({ card: other, from, to }) =>
    other !== card.value && typeof other === 'string' && from === move.from && to === move.to ? other : [],
  );
  if (target.plan.style === 'chain' && target.cards.length > 0) {
    const isFirst = holdingsByName(presentation, after).get(zone)?.cards[0]?.name === card.value;
    return { to: { sort: 'end', value: `${zone}:${isFirst ? 'first' : 'last'}` }, alsoTo: [zoneToken(zone)] };
  }
  // Where the rules pick the pile, any of its sort will do. A card from the hand is played anywhere in the middle.
  const isAlike = ({ plan, key }: Holding): boolean =>
    !plan.perSeat && (plan === target.plan ? isAlone : Boolean(source?.plan.perSeat) && key === undefined);
  const alsoTo = [...holdings.values()].filter((other) => other !== target && isAlike(other));
  return {
    to: zoneToken(zone),
    ...(alsoTo.length > 0 && { alsoTo: alsoTo.map((other) => zoneToken(zoneNameOf(other))) }),
    ...(carries.length > 0 && { carries }),
  };
}

/** An action that only takes cards from a shared pile, or refills it, is made on that pile. */
function pileGesture(presentation: Presentation, { before, events }: Preview): Gesture {
  const holdings = holdingsByName(presentation, before);
  const moves = events.filter(({ type }) => type === 'card');
  const isDraw = ({ from, to }: Event): boolean => {
    const [source, target] = [holdings.get(from), holdings.get(to)];
    return (
      source?.plan.perSeat === false &&
      !!target &&
      (!target.plan.perSeat || target.key === `${before.viewer}`)
    );
  };
  if (moves.length === 0 || !moves.every(isDraw)) return {};
  const piles = [...holdings].filter(
    ([name, { plan }]) =>
      !plan.perSeat && plan.style === 'pile' && moves.every(({ from, to }) => from === name || to === name),
  );
  const { from, to } = moves[moves.length - 1];
  const [pile] = piles.find(([, { cards }]) => !cards.at(-1)) ?? piles.find(([name]) => name === from) ?? [];
  if (typeof pile !== 'string') return {};
  return { from: zoneToken(pile), ...(pile === from && { to: zoneToken(String(to)) }) };
}

/** Numbers stand for dice if just so many are rolled, or just so many kept. */
function diceGesture(presentation: Presentation, numbers: readonly Token[], preview: Preview): Gesture {
  const stage = new Stage(presentation, preview.before, {});
  const rolls = preview.events.filter(({ type }) => type === 'roll').length;
  const dice = stage.styled('dice').filter((reading) => dieNameOf(stage, reading) !== undefined);
  const plan = dice.at(0)?.plan;
  const keys = dice.filter((die) => die.plan === plan).map((die) => die.keys[0]);
  const isCounted = rolls === numbers.length || rolls === keys.length - numbers.length;
  return plan && isCounted && numbers.every(({ value }) => keys.includes(String(value)))
    ? { dice: plan.name }
    : {};
}

/** A move that takes a second piece along, as castling does, may also be ended on that piece. */
function pieceGesture(cells: readonly Token[], { before, after, events }: Preview): Gesture {
  const isNamed = (value: string): boolean => cells.some((cell) => cell.value === value);
  const touches = Object.keys({ ...before.board, ...after.board }).filter(
    (cell) =>
      !isNamed(cell) &&
      !isHidden(before.board[cell]) &&
      !isHidden(after.board[cell]) &&
      JSON.stringify(before.board[cell]) !== JSON.stringify(after.board[cell]),
  );
  const alsoTo = events.flatMap(({ type, from }): Token[] =>
    type === 'move' && typeof from === 'string' && touches.includes(from)
      ? [{ sort: 'cell', value: from }]
      : [],
  );
  return { ...(touches.length > 0 && { touches }), ...(alsoTo.length === 1 && { alsoTo }) };
}

export function gestureOf(presentation: Presentation, action: Action, preview: Preview): Gesture {
  const args = argumentsOf(presentation, action).filter(({ tokens, tellsApart }) => tokens && !tellsApart);
  const tokens = args.flatMap((argument) => argument.tokens ?? []);
  const subset = args.find(({ isSubset }) => isSubset);
  if (subset) return subset.type === 'number' ? diceGesture(presentation, subset.tokens ?? [], preview) : {};
  const card = tokens.find(({ sort }) => sort === 'card');
  const cells = tokens.filter(({ sort }) => sort === 'cell');
  if (card) return cells.length > 0 ? {} : cardGesture(presentation, card, args.length === 1, preview);
  // What follows from a roll in the preview says nothing of the real one.
  const isChance = cells.length === 0 && preview.events.some(({ type }) => type === 'roll');
  if (isChance) return {};
  const { from, to } = counterGesture(presentation, preview);
  const isCounter = from !== undefined && !own(preview.before.board, String(from.value));
  if (cells.length > 1) return isCounter ? { from, to } : pieceGesture(cells, preview);
  if (!from) return cells.length === 0 ? pileGesture(presentation, preview) : {};
  return { from, to: cells.length === 1 && !isSame(cells[0], from) ? cells[0] : to };
}
