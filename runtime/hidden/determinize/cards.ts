import { FACE_UP, GONE_UNSEEN } from '../../descriptor/index.js';
import { SPECTATOR, type Viewer } from '../../contract.js';
import type { RandomGenerator } from '../../random.js';
import { hasPlaces, instancesOf, marksOf } from '../../api/cards.js';
import { entriesOf } from '../../state/variables.js';
import { seesEntry } from '../sight.js';
import { cardSight } from '../zone-view.js';
import type { StateCache } from '../../state/state-cache.js';
import { belief } from './beliefs.js';
import { atFirstSight, cardsIn, deckOf, whereaboutsFor } from './tracking.js';
import { anyOf, Arrangement, below, NoGuess, type Unknown } from './unknown.js';
import { bitOf, cardOf, LostTrack, type Whereabouts } from './whereabouts.js';
import type { UnknownLocals } from './paused.js';
import type { Told } from '../clues.js';

/** It has no marks, so it is seen where the whole zone is. */
const NO_CARD = 0;

/** Where one card lies, with the marks that the viewer is aware of. Zone 0 is out of the game. */
export interface Spot {
  readonly zone: number;
  readonly marks: number;
  readonly isSeen: boolean;
  readonly told: Told | undefined;
  card: number;
}

const byClue = ({ told: a }: Spot, { told: b }: Spot): number =>
  a && b ? Number(a.key > b.key) - Number(a.key < b.key) : 0;

/** The unseen cards, dealt among the unseen spots as far as the viewer's knowledge allows. */
interface Deal {
  readonly known: Whereabouts;
  /** By true card, the copy that it becomes. */
  readonly rename: readonly number[];
  /** By unseen spot, whether it may have each card. */
  readonly allowed: readonly (readonly boolean[])[];
}

/** The cards that a viewer does not see. `hiddenLast` holds the slots where the last action names one of them. */
export class UnknownCards implements Unknown {
  readonly known: Whereabouts;
  private readonly spots: Spot[];
  private readonly unseen: Spot[];
  private readonly cards: Arrangement;
  private readonly mentions: { readonly slot: number; readonly spot: Spot | undefined }[];
  private readonly renamed: { readonly slot: number; readonly card: number }[];
  /** The first zone that `lacks` a card. */
  private readonly picky: number | undefined;

  constructor(
    private readonly cache: StateCache,
    private readonly viewer: Viewer,
    hiddenLast: readonly number[],
    /** Those of them whose place the viewer saw chosen. */
    placedLast: readonly number[],
    private readonly locals: UnknownLocals | undefined,
  ) {
    const { p } = cache;
    const slots = this.namingSlots().filter((slot) => !hiddenLast.includes(slot));
    const isSeen = (card: number): boolean => cardSight(cache, viewer, p.zones.zoneOf(card))(card);
    const named = [...slots.map((slot) => p.s[slot]), ...(locals?.namedCards().filter(isSeen) ?? [])];
    const spots = (this.spots = this.survey(named));
    const unseen = (this.unseen = spots.filter(({ isSeen }) => !isSeen));
    this.mentions = hiddenLast.map((slot) => {
      const zone = p.s[slot] === 0 ? undefined : p.zones.zoneOf(p.s[slot]);
      const isPlaced = zone !== undefined && hasPlaces(cache.model, zone) && placedLast.includes(slot);
      return {
        slot,
        spot: unseen.findLast((spot) => spot.zone === zone && (!isPlaced || spot.card === p.s[slot])),
      };
    });
    locals?.follow(spots);
    const { known, rename, allowed } = this.soundDeal(named);
    this.known = known;
    this.renamed = slots.map((slot, i) => ({ slot, card: rename[named[i]] }));
    for (const spot of spots) spot.card = rename[spot.card];

    const cards = unseen.map(({ card }) => card);
    const lacking = new Map<number, Set<number>>();
    for (const { zone } of unseen) {
      const lacks = (card: number): boolean => belief(cache, viewer, 'lacks', zone, card) === 1;
      if (!lacking.has(zone)) lacking.set(zone, new Set(cards.filter(lacks)));
    }
    this.picky = [...lacking].find(([, lacked]) => lacked.size > 0)?.[0];
    const barred = unseen.map(({ zone }) => lacking.get(zone)!);
    this.cards = new Arrangement(cards, (place, card) => allowed[place][card] && !barred[place].has(card));
  }

  draw(generator: RandomGenerator): void {
    if (!this.cards.shuffle(generator)) {
      const zone = this.cache.model.zones.findLast(({ first }) => first <= (this.picky ?? 0));
      throw new NoGuess(this.viewer, 'keeps each zone free of what it lacks', `zones.${zone?.name}.lacks`);
    }
    this.lay();
  }

  nudge(generator: RandomGenerator): () => void {
    const { unseen, cards } = this;
    if (unseen.length === 0) return () => undefined;
    // Small zones, such as hands, matter most, so a zone is picked before a place in it.
    const zone = anyOf(generator, [...new Set(unseen.map((spot) => spot.zone))]);
    const first = unseen.findIndex((spot) => spot.zone === zone);
    const undo = cards.exchange(
      generator,
      first + below(generator, unseen.findLastIndex((spot) => spot.zone === zone) - first + 1),
    );
    this.lay();
    return () => {
      undo();
      this.lay();
    };
  }

  /** Every card's spot, zone by zone, in an order that depends on nothing unseen. */
  private survey(named: readonly number[]): Spot[] {
    const { cache, viewer } = this;
    const { p, model } = cache;
    const everyone = 2 ** model.seatCount(p) - 1;
    const own = viewer === SPECTATOR ? 0 : 1 << viewer;
    const faceOf = ({ isSeen, card }: Spot): number =>
      isSeen ? model.idOf(model.faces, model.faces[card - 1]) : 0;
    const nameOf = ({ card }: Spot): number => named.indexOf(card);
    const spotsIn = (zone: number, ordered: boolean): Spot[] => {
      const sees = cardSight(cache, viewer, zone);
      const allSee = cardSight(cache, SPECTATOR, zone);
      // What some other seats know of a card is a secret too, unless it is common knowledge.
      const marksKept = (card: number, isSeen: boolean): number => {
        if (zone === 0) return isSeen ? 0 : GONE_UNSEEN;
        const marks = marksOf(model, p, card) & (FACE_UP | own);
        return allSee(card) && !allSee(NO_CARD) && (marks & FACE_UP) === 0 ? everyone : marks;
      };
      const spots = cardsIn(cache, zone).map((card) => {
        const isSeen = sees(card);
        return {
          zone,
          card,
          isSeen,
          marks: marksKept(card, isSeen),
          told: model.parts.clues?.toldTo(model, viewer, card),
        };
      });
      return ordered
        ? spots
        : spots.sort(
            (a, b) => faceOf(a) - faceOf(b) || a.marks - b.marks || byClue(a, b) || nameOf(a) - nameOf(b),
          );
    };
    const inZones = model.zones.flatMap((zone) =>
      instancesOf(model, p, zone).flatMap((instance) => spotsIn(instance, zone.ordered)),
    );
    return [...inZones, ...spotsIn(0, false)];
  }

  /** The slots where the viewer sees a variable name a card. */
  private namingSlots(): number[] {
    const { cache, viewer } = this;
    const { p, model } = cache;
    return [...model.variables, ...model.last]
      .filter(({ type }) => type === 'card')
      .flatMap((variable) =>
        entriesOf(model, p, variable).filter(({ keys }) =>
          seesEntry(cache, viewer, variable, keys[0], keys[1]),
        ),
      )
      .map(({ slot }) => slot);
  }

  /** A state whose cards were moved by hand may remember what can no longer be so. */
  private soundDeal(named: readonly number[]): Deal {
    try {
      return this.dealBy(whereaboutsFor(this.cache, this.viewer), named);
    } catch (error) {
      if (!(error instanceof LostTrack)) throw error;
      return this.dealBy(atFirstSight(this.cache, this.viewer), named);
    }
  }

  private dealBy(known: Whereabouts, named: readonly number[]): Deal {
    const { spots, unseen } = this;
    const { model } = this.cache;
    const { copies } = deckOf(model);
    const sets = [...new Set(spots.map(({ zone }) => zone))].flatMap((zone) =>
      known.look(
        zone,
        spots.filter((spot) => spot.zone === zone).map(({ isSeen, card }) => (isSeen ? card : 0)),
      ),
    );
    // Which copy lies where is an accident of the deal, so each takes the number under which the viewer follows it.
    const followed = [0];
    let free = bitOf(copies.length) - 2n;
    const give = (card: number, set: bigint): void => {
      const choices = set & free;
      if (choices === 0n) throw new LostTrack();
      followed[card] = cardOf(choices & -choices);
      free ^= choices & -choices;
    };
    spots.forEach(({ isSeen, card }, i) => isSeen && give(card, sets[i]));
    const hidden = unseen.map(({ card }) => card).sort((a, b) => a - b);
    for (const card of [...named, ...hidden]) if (followed[card] === undefined) give(card, copies[card]);

    const isTiedToCopies =
      model.variables.some(({ axes }) => axes.includes('card')) ||
      model.fields.some(({ type }) => type === 'card');
    const rename = isTiedToCopies ? [...followed.keys()] : followed;
    const rows = new Map<bigint, boolean[]>();
    const anywhere = sets
      .filter((_, i) => !spots[i].isSeen)
      .map((set) => {
        if (!rows.has(set)) {
          const row = new Array<boolean>(copies.length).fill(false);
          for (const card of hidden) row[rename[card]] = (set & bitOf(followed[card])) !== 0n;
          rows.set(set, row);
        }
        return rows.get(set)!;
      });
    const allowed = anywhere.map((row, place) => {
      const { told } = unseen[place];
      return told ? row.map((isAllowed, card) => isAllowed && told.fits(card)) : row;
    });
    const trial = new Arrangement(
      hidden.map((card) => rename[card]),
      (place, card) => allowed[place][card],
    );
    if (!trial.mend(() => 0)) throw new LostTrack();
    return { known, rename, allowed };
  }

  private lay(): void {
    const { p, model } = this.cache;
    const marksSlot = model.descriptor.cards?.marks;
    this.unseen.forEach((spot, i) => (spot.card = this.cards.things[i]));
    for (let zone = 1; zone <= model.descriptor.names.zone.length; zone++) p.zones.clear(zone);
    for (const { card, zone, marks, told } of this.spots) {
      told?.giveTo(card);
      p.zones.transfer(card, zone);
      if (marksSlot !== undefined) p.write(marksSlot + card, marks);
    }
    for (const { slot, card } of this.renamed) p.write(slot, card);
    for (const { slot, spot } of this.mentions) p.write(slot, spot?.card ?? 0);
    this.locals?.lay();
  }
}
