import { FACE_UP, GONE_UNSEEN } from '../../blueprint.js';
import { SPECTATOR, type Viewer } from '../../contract.js';
import type { RandomGenerator } from '../../random.js';
import { instancesOf, marksOf } from '../cards.js';
import { entriesOf, idsOf } from '../variables.js';
import { seesEntry } from '../sight.js';
import { cardSight } from '../zone-view.js';
import type { Workbench } from '../workbench.js';
import { belief } from './beliefs.js';
import { anyOf, Arrangement, below, type Unknown } from './unknown.js';

/** It has no marks, so it is seen where the whole zone is. */
const NO_CARD = 0;

/** Where one card lies, with the marks that the viewer is aware of. Zone 0 is out of the game. */
interface Spot {
  readonly zone: number;
  readonly pack: number;
  readonly marks: number;
  readonly isSeen: boolean;
  card: number;
}

/** The unseen cards of one pack, and the spots that they share out. */
interface Pool {
  readonly spots: readonly Spot[];
  readonly cards: Arrangement;
}

/** The cards that a viewer does not see. `hiddenLast` holds the slots where the last action names one of them. */
export class UnknownCards implements Unknown {
  private readonly spots: Spot[];
  private readonly pools: Pool[];
  private readonly mentions: { readonly slot: number; readonly spot: Spot | undefined }[];
  private readonly renamed: { readonly slot: number; readonly card: number }[];

  constructor(
    private readonly bench: Workbench,
    private readonly viewer: Viewer,
    hiddenLast: readonly number[],
  ) {
    const { p } = bench;
    const spots = (this.spots = this.survey());
    const unseen = spots.filter(({ isSeen }) => !isSeen);
    this.mentions = hiddenLast.map((slot) => {
      const zone = p.s[slot] === 0 ? undefined : p.zones.zoneOf(p.s[slot]);
      return { slot, spot: unseen.findLast((spot) => spot.zone === zone) };
    });
    const named = this.namingSlots().filter((slot) => !hiddenLast.includes(slot));
    const rename = this.renaming(named.map((slot) => p.s[slot]));
    this.renamed = named.map((slot) => ({ slot, card: rename[p.s[slot]] }));
    for (const spot of spots) spot.card = rename[spot.card];
    const packs = [...new Set(unseen.map(({ pack }) => pack))].sort((a, b) => a - b);
    this.pools = packs.map((pack) => this.poolOf(unseen.filter((spot) => spot.pack === pack)));
  }

  draw(generator: RandomGenerator): void {
    for (const { cards } of this.pools) cards.shuffle(generator);
    this.lay();
  }

  nudge(generator: RandomGenerator): () => void {
    if (this.pools.length === 0) return () => undefined;
    const { spots, cards } = anyOf(generator, this.pools);
    // Small zones, such as hands, matter most, so a zone is picked before a place in it.
    const zone = anyOf(generator, [...new Set(spots.map((spot) => spot.zone))]);
    const first = spots.findIndex((spot) => spot.zone === zone);
    const undo = cards.exchange(
      generator,
      first + below(generator, spots.findLastIndex((spot) => spot.zone === zone) - first + 1),
    );
    this.lay();
    return () => {
      undo();
      this.lay();
    };
  }

  /** Every card's spot, zone by zone, in an order that depends on nothing unseen. */
  private survey(): Spot[] {
    const { bench, viewer } = this;
    const { p, model } = bench;
    const packs = model.blueprint.cards?.packs ?? [];
    const everyone = 2 ** model.seatCount(p) - 1;
    const own = viewer === SPECTATOR ? 0 : 1 << viewer;
    const faceOf = ({ isSeen, card }: Spot): number =>
      isSeen ? model.idOf(model.faces, model.faces[card - 1]) : 0;
    const spotsIn = (zone: number, cards: readonly number[], ordered: boolean): Spot[] => {
      const sees = cardSight(bench, viewer, zone);
      const allSee = cardSight(bench, SPECTATOR, zone);
      // What some other seats know of a card is a secret too, unless it is common knowledge.
      const marksKept = (card: number, isSeen: boolean): number => {
        if (zone === 0) return isSeen ? 0 : GONE_UNSEEN;
        const marks = marksOf(model, p, card) & (FACE_UP | own);
        return allSee(card) && !allSee(NO_CARD) && (marks & FACE_UP) === 0 ? everyone : marks;
      };
      const spots = cards.map((card) => {
        const isSeen = sees(card);
        return { zone, card, pack: packs[card - 1], isSeen, marks: marksKept(card, isSeen) };
      });
      return ordered
        ? spots
        : spots.sort((a, b) => faceOf(a) - faceOf(b) || a.marks - b.marks || a.pack - b.pack);
    };
    const inZones = model.zones.flatMap((zone) =>
      instancesOf(model, p, zone).flatMap((instance) =>
        spotsIn(instance, p.zones.cardsIn(instance), zone.ordered),
      ),
    );
    const outside = idsOf(model, p, 'card').filter((card) => p.zones.zoneOf(card) === 0);
    return [...inZones, ...spotsIn(0, outside, false)];
  }

  /** The slots where the viewer sees a variable name a card. */
  private namingSlots(): number[] {
    const { bench, viewer } = this;
    const { p, model } = bench;
    return [...model.variables, ...model.last]
      .filter(({ type }) => type === 'card')
      .flatMap((variable) =>
        entriesOf(model, p, variable).filter(({ keys }) =>
          seesEntry(bench, viewer, variable, keys[0], keys[1]),
        ),
      )
      .map(({ slot }) => slot);
  }

  /** By card, the copy that it becomes. Which copy lies in sight is an accident of the deal, so they are handed out afresh. */
  private renaming(named: readonly number[]): number[] {
    const { model } = this.bench;
    const { faces } = model;
    const packs = model.blueprint.cards?.packs ?? [];
    const ids = Array.from({ length: faces.length + 1 }, (_, card) => card);
    const isTiedToCopies =
      model.variables.some(({ axes }) => axes.includes('card')) ||
      model.fields.some(({ type }) => type === 'card');
    if (isTiedToCopies) return ids;
    const lowest = ids.slice();
    for (let card = 2; card <= faces.length; card++)
      if (faces[card - 1] === faces[card - 2] && packs[card - 1] === packs[card - 2])
        lowest[card] = lowest[card - 1];
    const next = ids.slice();
    const rename = [0];
    const cardsOf = (isSeen: boolean): number[] =>
      this.spots.filter((spot) => spot.isSeen === isSeen).map(({ card }) => card);
    for (const card of [...named, ...cardsOf(true), ...cardsOf(false)]) rename[card] ??= next[lowest[card]]++;
    return rename;
  }

  private poolOf(spots: readonly Spot[]): Pool {
    const { bench, viewer } = this;
    const cards = spots.map(({ card }) => card);
    const lacking = new Map<number, Set<number>>();
    for (const { zone } of spots) {
      if (lacking.has(zone)) continue;
      const lacks = (card: number): boolean => belief(bench, viewer, 'lacks', zone, card) === 1;
      lacking.set(zone, new Set(cards.filter(lacks)));
    }
    const barred = spots.map(({ zone }) => lacking.get(zone));
    return { spots, cards: new Arrangement(cards, (place, card) => !barred[place]?.has(card)) };
  }

  private lay(): void {
    const { p, model } = this.bench;
    const marksSlot = model.blueprint.cards?.marks;
    for (const { spots, cards } of this.pools) spots.forEach((spot, i) => (spot.card = cards.things[i]));
    for (let zone = 1; zone <= model.blueprint.names.zone.length; zone++) p.zones.clear(zone);
    for (const { card, zone, marks } of this.spots) {
      p.transfer(card, zone);
      if (marksSlot !== undefined) p.write(marksSlot + card, marks);
    }
    for (const { slot, card } of this.renamed) p.write(slot, card);
    for (const { slot, spot } of this.mentions) p.write(slot, spot?.card ?? 0);
  }
}
