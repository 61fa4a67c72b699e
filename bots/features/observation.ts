/** All that a seat sees, as a list of numbers whose length and meaning never change. Seats are numbered from 1. */
import { scramble, type Search } from '../../runtime/index.js';
import { isRuledOut, knowsCard, mayBeHidden, sees, seesInput, seesZone } from './sight.js';
import {
  cardVariables,
  categoryOfType,
  inputsOf,
  keyOf,
  seatsFrom,
  zonesFrom,
  type Input,
  type Viewpoint,
  type ZoneInstance,
} from './slots.js';

/** Where cards are chosen by place, this many from the bottom are listed one by one. */
const MOST_PLACES = 16;

type Add = (index: number, amount: number) => void;
type Reader = (add: Add) => void;

export class Observation {
  readonly labels: string[] = [];
  private readonly readers: Reader[] = [];
  private keys: number[] | undefined;

  constructor(
    private readonly search: Search,
    private readonly from: Viewpoint,
  ) {
    const { descriptor } = search;
    const own = this.claim(descriptor.names.seat.slice(0, from.seats).map((name) => `seat=${name}`));
    this.readers.push((add) => add(own + from.seat - 1, 1));
    for (const input of inputsOf(descriptor, from)) this.addInput(input);
    for (const zone of zonesFrom(descriptor, from)) this.addZone(zone);
  }

  write(into: Float32Array): Float32Array {
    into.fill(0);
    const add: Add = (index, amount) => void (into[index] += amount);
    for (const read of this.readers) read(add);
    return into;
  }

  /** The same for positions that look the same, and made from names alone. */
  key(): number {
    const keys = (this.keys ??= this.labels.map(keyOf));
    let sum = 0;
    const add: Add = (index, amount) => void (sum = (sum + Math.imul(keys[index], amount)) | 0);
    for (const read of this.readers) read(add);
    return scramble(sum);
  }

  private claim(labels: readonly string[]): number {
    const first = this.labels.length;
    for (const label of labels) this.labels.push(label);
    return first;
  }

  private addInput(input: Input): void {
    const { search, from } = this;
    const { masks, ownerBits } = search.descriptor;
    const { name, slot, category, cell } = input;
    const first = this.claim(category?.labels.map((label) => `${name}=${label}`) ?? [name]);
    const hidden = mayBeHidden(search.descriptor, input) ? this.claim([`${name}=hidden`]) : -1;
    const owners = [0, ...seatsFrom(from).map(([, id]) => id)];
    const masked =
      masks && slot === cell
        ? this.claim(['', ...seatsFrom(from).map(([seat]) => seat)].map((seat) => `${name}=masked${seat}`))
        : -1;
    this.readers.push((add) => {
      const value = search.p.s[slot];
      if (hidden >= 0 && !seesInput(search, from.seat, input)) add(hidden, 1);
      else if (value === 0) return;
      else if (masked >= 0 && !sees(search, from.seat, masks!.secret, slot))
        add(masked + owners.indexOf(value & ((1 << ownerBits) - 1)), 1);
      else if (!category) add(first, value);
      else if (category.indices[value] >= 0) add(first + category.indices[value], 1);
    });
  }

  private addZone({ name, id, zone }: ZoneInstance): void {
    const { search, from } = this;
    const { descriptor } = search;
    const faces = categoryOfType(descriptor, 'card', from)!;
    const byFace = (prefix: string): number => this.claim(faces.labels.map((face) => `${prefix}=${face}`));
    const clues = descriptor.cards!.clues ?? [];
    const counts = byFace(name);
    const top = zone.ordered ? byFace(`top(${name})`) : -1;
    const variables = cardVariables(descriptor)
      .filter(({ secret }) => secret === undefined)
      .map(({ name: variable, slot }) => ({ slot, first: byFace(`${variable}(${name})`) }));
    const isListed = zone.ordered && (zone.hasPlaces || (clues.length > 0 && zone.per === 'seat'));
    const places = Array.from({ length: isListed ? MOST_PLACES : 0 }, (_, i) => ({
      face: byFace(`${name}:${i + 1}`),
      told: clues.map(({ attribute, values }) =>
        this.claim(values.map((value) => `${name}:${i + 1}.${attribute}!=${value}`)),
      ),
    }));
    this.readers.push((add) => {
      const { s, zones } = search.p;
      const size = s[descriptor.cards!.sizes + id];
      const isOpen = size > 0 && seesZone(search, from.seat, id);
      for (let place = 0; place < size; place++) {
        const card = s[zones.startOf(id) + place];
        places[place]?.told.forEach((first, i) =>
          clues[i].values.forEach(
            (_, at) => isRuledOut(search, clues[i], card, from.seat, at) && add(first + at, 1),
          ),
        );
        if (!isOpen && !knowsCard(search, from.seat, card)) continue;
        const face = faces.indices[card];
        add(counts + face, 1);
        if (top >= 0 && place === size - 1) add(top + face, 1);
        if (place < places.length) add(places[place].face + face, 1);
        for (const { slot, first } of variables) add(first + face, s[slot + card]);
      }
    });
  }
}

/** An `Observation` for each seat at a search's table, from index 1. */
export function observationsOf(search: Search): Observation[] {
  const seats = search.seatCount();
  const observations: Observation[] = [];
  for (let seat = 1; seat <= seats; seat++) observations[seat] = new Observation(search, { seat, seats });
  return observations;
}
