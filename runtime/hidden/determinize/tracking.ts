/** Keeps up each viewer's `Whereabouts` from what a round has shown it. Searches and playouts never come here. */
import { CARD_NOTES } from '../../descriptor/index.js';
import { SPECTATOR, type State, type Viewer } from '../../contract.js';
import { instancesOf } from '../../api/cards.js';
import type { Model } from '../../api/model.js';
import { idsOf } from '../../state/variables.js';
import type { StateCache } from '../../state/state-cache.js';
import type { StoredWhereabouts } from '../../state/state-writer.js';
import { cardSight } from '../zone-view.js';
import { readWhereabouts, writeWhereabouts } from './whereabouts-text.js';
import { bitOf, Deck, LostTrack, Places, Whereabouts } from './whereabouts.js';

export type Stored = NonNullable<State['whereabouts']>;

/** Something that happened to cards. Only `audience` saw which card it was. */
interface Step {
  readonly type: 'card' | 'reveal' | 'shuffle' | 'sink';
  readonly card: number;
  readonly audience: number;
  readonly from: number;
  readonly to: number;
  readonly note: number;
}

const decks = new WeakMap<Model, Deck>();
/** What the latest states' texts stand for, so that play reads none of them. */
const parsed = new WeakMap<Stored, readonly (readonly Places[] | undefined)[]>();

export function deckOf(model: Model): Deck {
  if (!decks.has(model)) decks.set(model, new Deck(model));
  return decks.get(model)!;
}

const viewersOf = ({ model, p }: StateCache): Viewer[] => [...model.seats(p), SPECTATOR];

export function cardsIn({ model, p }: StateCache, zone: number): number[] {
  return zone === 0
    ? idsOf(model, p, 'card').filter((card) => p.zones.zoneOf(card) === 0)
    : p.zones.cardsIn(zone);
}

/** By pack, its cards. */
function packsOf({ model }: StateCache): Map<number, bigint> {
  const sets = new Map<number, bigint>();
  model.descriptor.cards!.packs.forEach((pack, i) => sets.set(pack, (sets.get(pack) ?? 0n) | bitOf(i + 1)));
  return sets;
}

/** What a viewer knows who comes to the table now, with no memory of the play: the faces in sight, and every card's pack. */
export function atFirstSight(cache: StateCache, viewer: Viewer): Whereabouts {
  const deck = deckOf(cache.model);
  const { packs } = cache.model.descriptor.cards!;
  const unseen = packsOf(cache);
  const zones = deck.isOrdered.map((isOrdered, zone) => {
    const sees = cardSight(cache, viewer, zone);
    const places = cardsIn(cache, zone).map((card) => ({
      pack: packs[card - 1],
      card: sees(card) ? card : 0,
    }));
    if (!isOrdered) places.sort((a, b) => a.card - b.card || a.pack - b.pack);
    return places.map(({ pack, card }) => {
      const copies = unseen.get(pack)! & deck.copies[card];
      const own = copies & -copies;
      unseen.set(pack, unseen.get(pack)! ^ own);
      return { pack, own };
    });
  });
  return new Whereabouts(
    deck,
    zones.map((places) => new Places(places.map(({ pack, own }) => own || unseen.get(pack)!))),
  );
}

/** Before the setup, each pack lies in its zone, unless that is of a seat that is not at the table. */
function beforeSetup(cache: StateCache): Whereabouts {
  const { model, p } = cache;
  const deck = deckOf(model);
  const packs = packsOf(cache);
  const laid = new Set(model.zones.flatMap((zone) => instancesOf(model, p, zone)));
  const zones = deck.isOrdered.map((): bigint[] => []);
  model.descriptor.cards!.packs.forEach((pack, i) => {
    const isShuffled = laid.has(pack) && !model.zones.findLast(({ first }) => first <= pack)!.unshuffled;
    zones[laid.has(pack) ? pack : 0].push(isShuffled ? packs.get(pack)! : bitOf(i + 1));
  });
  return new Whereabouts(
    deck,
    zones.map((sets) => new Places(sets)),
  );
}

/** A zone's cards with 0 for the unseen, in an order that depends on nothing that the viewer does not see. */
function seenIn(cache: StateCache, viewer: Viewer, zone: number): number[] {
  const sees = cardSight(cache, viewer, zone);
  const cards = cardsIn(cache, zone).map((card) => (sees(card) ? card : 0));
  return deckOf(cache.model).isOrdered[zone] || cards.every((card) => card === 0)
    ? cards
    : cards.sort((a, b) => a - b);
}

function lookRound(cache: StateCache, viewer: Viewer, known: Whereabouts): void {
  known.zones.forEach(({ isKnown }, zone) => {
    if (isKnown) return;
    const cards = seenIn(cache, viewer, zone);
    if (cards.some((card) => card !== 0) || cards.length !== known.zones[zone].sets.length)
      known.look(zone, cards);
  });
}

/** What a viewer knows by a state's texts. Where they have nothing for it, it knows what the position shows. */
export function whereaboutsFor(cache: StateCache, viewer: Viewer): Whereabouts {
  const stored = cache.whereabouts?.value();
  return rememberedBy(cache, stored, viewersOf(cache).indexOf(viewer)) ?? atFirstSight(cache, viewer);
}

function rememberedBy(
  { model }: StateCache,
  stored: Stored | undefined,
  at: number,
): Whereabouts | undefined {
  const text = stored?.[at];
  const zones = text ? (parsed.get(stored)?.[at] ?? readWhereabouts(deckOf(model), text)) : undefined;
  return zones && new Whereabouts(deckOf(model), zones);
}

/** Texts that are there already. */
export function settled(stored: Stored): StoredWhereabouts {
  return { value: () => stored, addTo: (state) => Object.assign(state, { whereabouts: stored }) };
}

/** By viewer, the seats first. */
function store(known: readonly (Whereabouts | undefined)[]): Stored {
  const stored = Object.freeze(known.map((each) => (each ? writeWhereabouts(each.zones) : null)));
  parsed.set(
    stored,
    known.map((each) => each?.zones),
  );
  return stored;
}

/** What other viewers know is a secret too. */
export function storedAlone(cache: StateCache, viewer: Viewer, known: Whereabouts): StoredWhereabouts {
  return settled(store(viewersOf(cache).map((other) => (other === viewer ? known : undefined))));
}

function follow(known: Whereabouts, viewer: Viewer, everyone: number, steps: readonly Step[]): void {
  for (const { type, card, audience, from, to, note } of steps) {
    const isSeen = viewer === SPECTATOR ? (~audience & everyone) === 0 : ((audience >>> viewer) & 1) === 1;
    const place = note & CARD_NOTES.fromTop ? 'top' : note & CARD_NOTES.fromBottom ? 'bottom' : undefined;
    if (type === 'shuffle') known.shuffle(from);
    else if (type === 'sink') known.sink(to, isSeen ? note / CARD_NOTES.sunk - 1 : undefined);
    else if (type === 'card') known.move(isSeen ? card : 0, from, place, to, (note & CARD_NOTES.under) !== 0);
    else if (isSeen) known.spot(card, from);
  }
}

/** What each viewer knows before the setup has laid out any card. */
export const knownBeforeSetup = (cache: StateCache): Whereabouts[] =>
  viewersOf(cache).map(() => beforeSetup(cache));

/** What each viewer knows before a round. If one has no text, `load` is called to put the position at that moment. */
export function knownBefore(cache: StateCache, stored: Stored | undefined, load?: () => void): Whereabouts[] {
  const viewers = viewersOf(cache);
  const remembered = viewers.map((_, at) => rememberedBy(cache, stored, at));
  if (remembered.includes(undefined)) load?.();
  return viewers.map((viewer, at) => remembered[at] ?? atFirstSight(cache, viewer));
}

/** Follows the cards through a round's event log. The position must be the one after that round. */
export function knownAfter(
  cache: StateCache,
  before: readonly Whereabouts[],
  log: readonly number[],
): Stored {
  const steps = stepsIn(cache, log);
  const everyone = -1 >>> (32 - cache.model.seatCount(cache.p));
  const after = viewersOf(cache).map((viewer, i) => {
    try {
      follow(before[i], viewer, everyone, steps);
      lookRound(cache, viewer, before[i]);
      return before[i];
    } catch (error) {
      if (!(error instanceof LostTrack)) throw error;
      return atFirstSight(cache, viewer);
    }
  });
  return store(after);
}

function stepsIn({ model, p, events }: StateCache, log: readonly number[]): Step[] {
  const steps: Step[] = [];
  for (let at = 0, note = 0; at < log.length; at = events.endOfEntry(log, at)) {
    if (log[at] <= -CARD_NOTES.sunk) {
      steps.push({ ...steps[steps.length - 1], type: 'sink', note: -log[at], audience: log[at + 1] });
      continue;
    }
    if (log[at] < 0) {
      note = -log[at];
      continue;
    }
    const { type } = model.descriptor.events[log[at]];
    // After the event's type and seat come its fields, each with its audience.
    const [card, audience, from, , to] = log.slice(at + 4, at + 9);
    if (type === 'card' || type === 'reveal') steps.push({ type, card, audience, from, to, note });
    if (type === 'shuffle') steps.push({ type, card: 0, audience, from: card, to: card, note });
    if (type === 'card') note = 0;
  }
  // A card was revealed in the zone that it next left, or where it still is.
  const zones = new Map<number, number>();
  for (let i = steps.length - 1; i >= 0; i--) {
    const { type, card, from } = steps[i];
    if (type === 'card') zones.set(card, from);
    if (type === 'reveal') steps[i] = { ...steps[i], from: zones.get(card) ?? p.zones.zoneOf(card) };
  }
  return steps;
}
