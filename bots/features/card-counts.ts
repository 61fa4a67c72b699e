/** Inputs that sum up the cards: what each zone and each seat holds, by face and by attribute. Seats are numbered from 1. */
import { CLUE_BITS, type GameDescriptor, type Search } from '../../runtime/index.js';
import { ruledOut, type Clue } from './sight.js';
import {
  cardVariables,
  categoryOfType,
  faceOf,
  seatsFrom,
  zonesFrom,
  type Input,
  type Viewpoint,
  type ZoneInstance,
} from './slots.js';

/** An attribute with more values says little more than the face does. */
const MOST_VALUES = 16;
/** How far a card's number is above the height of its pile: not at all, by 1, by 2, or by more. */
const GAPS = 4;
/** How likely its clues make a gap of 1, from impossible to certain. */
const ODDS = 5;

/** Zones kept for each value of one attribute, which cards may be built up on by a numeric one. */
interface Piles {
  /** By card from 0: its pile, and its number. */
  readonly zones: readonly number[];
  readonly numbers: readonly number[];
  /** The clues on those two attributes, and by value of the first its pile. */
  readonly told?: { readonly suit: Clue; readonly number: Clue; readonly zones: readonly number[] };
}

function pilesOf({ cards }: GameDescriptor): Piles | undefined {
  const attributes = Object.entries(cards?.attributes ?? {});
  const numeric = attributes.find(([, values]) => values.every(Number.isInteger) && new Set(values).size > 2);
  for (const { per, first } of numeric ? cards!.zones : []) {
    if (typeof per !== 'object') continue;
    const suit = attributes.find(([, values]) =>
      values.every((it) => typeof it === 'string' && per.includes(it)),
    );
    if (!suit) continue;
    const zoneOf = (value: unknown): number => first + per.indexOf(value as string);
    const [ofSuit, ofNumber] = [suit, numeric!].map(([name]) =>
      cards!.clues?.find(({ attribute, values }) => attribute === name && values.length <= CLUE_BITS),
    );
    const told = ofSuit && ofNumber && { suit: ofSuit, number: ofNumber, zones: ofSuit.values.map(zoneOf) };
    return { zones: suit[1].map(zoneOf), numbers: numeric![1] as number[], told };
  }
  return undefined;
}

/** By card from 0: the totals that it adds to, with how much. */
function sharesOf({ names, cards }: GameDescriptor): [string, number][][] {
  const attributes = Object.entries(cards!.attributes ?? {}).map(([name, values]) => ({
    name,
    values,
    isNumber: values.every((value) => typeof value === 'number'),
    isFew: new Set(values).size <= MOST_VALUES,
  }));
  return names.card.map((card, i) => [
    [faceOf(card), 1],
    ...attributes.flatMap(({ name, values, isNumber, isFew }): [string, number][] =>
      isNumber ? [[name, values[i] as number]] : isFew && values[i] ? [[`${name}=${values[i]}`, 1]] : [],
    ),
  ]);
}

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export class CardCounts {
  /** Their slots are places in the counts. */
  readonly inputs: Input[] = [];
  /** By zone: where its own totals start, and those of its holder. */
  private readonly blocks: number[][] = [];
  /** By card: pairs of a place in a block and an amount. */
  private readonly shares: number[][];
  private readonly places: Int32Array;
  private readonly tops: { zone: number; at: number }[] = [];
  private readonly sums: { zone: number; slot: number; at: number }[] = [];
  private readonly hands: { zone: number; holder: number; at: number }[] = [];
  private readonly piles: Piles | undefined;
  private readonly clues: readonly Clue[];
  private readonly handSize: number;

  /** `stocks` names the zones that nobody sees, whose contents follow from those of the others. */
  constructor(
    private readonly search: Search,
    from: Viewpoint,
    stocks: readonly string[],
  ) {
    const { descriptor } = search;
    const shares = sharesOf(descriptor);
    const totals = [...new Set(['cards', ...shares.flat().map(([name]) => name)])];
    const indices = new Map(totals.map((name, i) => [name, i]));
    this.shares = [
      [],
      ...shares.map((own) => [0, 1, ...own.flatMap(([name, by]) => [indices.get(name)!, by])]),
    ];
    this.places = new Int32Array(this.shares.length);
    this.piles = pilesOf(descriptor);
    this.clues = (descriptor.cards!.clues ?? [])
      .filter(({ values }) => values.length <= CLUE_BITS)
      .slice(0, 2);
    this.handSize = (this.piles ? GAPS * ODDS : 1) * 3 ** this.clues.length;
    const block = (name: string): number => this.claim(totals.map((total) => `${name}.${total}`));
    const isSpread = descriptor.cards!.zones.filter(({ per }) => per === 'seat').length > 1;
    const held = new Map(
      isSpread ? seatsFrom(from).map(([name, seat]) => [seat, block(`held[${name}]`)]) : [],
    );
    for (const instance of zonesFrom(descriptor, from)) {
      const { name, id, zone, holder } = instance;
      const isStock = stocks.includes(zone.name);
      const own = !isStock && (holder > 0 || zone.per === undefined) ? [block(name)] : [];
      this.blocks[id] = held.has(holder) ? [...own, held.get(holder)!] : own;
      if (!isStock && !zone.hasPiles) this.addDetails(instance, from);
    }
  }

  /** `counts` are those that the last call left. */
  update(counts: Int32Array): void {
    const { search, places } = this;
    const { s, zones } = search.p;
    const { places: first, sizes } = search.descriptor.cards!;
    for (let card = 1; card < places.length; card++) {
      if (s[first + card] === places[card]) continue;
      this.count(counts, card, -1);
      places[card] = s[first + card];
      this.count(counts, card, 1);
    }
    for (const { zone, at } of this.tops)
      counts[at] = s[sizes + zone] === 0 ? 0 : s[zones.startOf(zone) + s[sizes + zone] - 1];
    for (const { zone, slot, at } of this.sums) {
      counts[at] = 0;
      for (let i = 0; i < s[sizes + zone]; i++) counts[at] += s[slot + s[zones.startOf(zone) + i]];
    }
    for (const { zone, holder, at } of this.hands) {
      counts.fill(0, at, at + this.handSize);
      for (let i = 0; i < s[sizes + zone]; i++)
        counts[at + this.sortOf(s[zones.startOf(zone) + i], holder)]++;
    }
  }

  private claim(names: readonly string[], category?: Input['category']): number {
    const first = this.inputs.length;
    for (const name of names)
      this.inputs.push({ name, slot: this.inputs.length, category, isSmooth: !category });
    return first;
  }

  private addDetails({ name, id, zone, holder }: ZoneInstance, from: Viewpoint): void {
    const { descriptor } = this.search;
    if (zone.ordered && holder === 0)
      this.tops.push({
        zone: id,
        at: this.claim([`top(${name})`], categoryOfType(descriptor, 'card', from)),
      });
    for (const { name: variable, slot } of cardVariables(descriptor))
      this.sums.push({ zone: id, slot, at: this.claim([`${variable}(${name})`]) });
    if (holder === 0 || this.handSize === 1) return;
    const at = this.claim(Array.from({ length: this.handSize }, (_, sort) => `${name}.sort${sort}`));
    this.hands.push({ zone: id, holder, at });
  }

  private count(counts: Int32Array, card: number, sign: number): void {
    const shares = this.shares[card];
    for (const block of this.blocks[this.places[card]] ?? [])
      for (let i = 0; i < shares.length; i += 2) counts[block + shares[i]] += sign * shares[i + 1];
  }

  /** Sorts a card by how much its holder was told of it, and by how it stands to its pile. */
  private sortOf(card: number, holder: number): number {
    const { search, piles, clues } = this;
    let sort = 0;
    for (const clue of clues) {
      const out = ruledOut(search, clue, card, holder);
      sort = 3 * sort + (out === 0 ? 0 : bitCount(out) < clue.values.length - 1 ? 1 : 2);
    }
    if (!piles) return sort;
    const gap = piles.numbers[card - 1] - search.p.s[search.descriptor.cards!.sizes + piles.zones[card - 1]];
    return (sort * GAPS + Math.max(0, Math.min(GAPS - 1, gap))) * ODDS + this.oddsOf(card, holder);
  }

  private oddsOf(card: number, holder: number): number {
    const { search } = this;
    const { told } = this.piles!;
    if (!told) return 0;
    const suitsOut = ruledOut(search, told.suit, card, holder);
    const numbersOut = ruledOut(search, told.number, card, holder);
    let next = 0;
    for (let i = 0; i < told.zones.length; i++) {
      const wanted = told.number.values.indexOf(
        search.p.s[search.descriptor.cards!.sizes + told.zones[i]] + 1,
      );
      if (wanted >= 0 && (((suitsOut >>> i) | (numbersOut >>> wanted)) & 1) === 0) next++;
    }
    const all = (told.zones.length - bitCount(suitsOut)) * (told.number.values.length - bitCount(numbersOut));
    return next === 0 ? 0 : 1 + Math.floor(((ODDS - 2) * next) / all);
  }
}
