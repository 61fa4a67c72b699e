import type { CardsInfo, GameDescriptor } from '../descriptor/index.js';
import type { Chance } from './chance.js';
import type { Primitives } from './memory.js';

/** The cards in every zone, each from bottom to top. An unordered zone is kept sorted, so its order tells nothing. */
export class Zones {
  private readonly layout: CardsInfo;
  private readonly stride: number;
  private readonly ordered: boolean[] = [];

  constructor(
    private readonly memory: Primitives & { readonly s: Int32Array },
    { cards, names }: GameDescriptor,
  ) {
    this.layout = cards ?? { zones: [], packs: [], sizes: 0, piles: 0, places: 0 };
    this.stride = names.card.length + 1;
    this.ordered.length = names.zone.length + 1;
    for (const { first, ordered } of this.layout.zones) this.ordered.fill(ordered, first);
  }

  cardsIn(zone: number): number[] {
    const start = this.startOf(zone);
    const { s } = this.memory;
    const cards: number[] = [];
    for (let i = 0; i < s[this.layout.sizes + zone]; i++) cards.push(s[start + i]);
    return cards;
  }

  zoneOf(card: number): number {
    return this.memory.s[this.layout.places + card];
  }

  /** Moves a card to the top of a zone, or out of the game if the zone is 0. */
  transfer(card: number, zone: number): void {
    const source = this.zoneOf(card);
    if (source !== 0) this.takeOut(card, source);
    if (zone !== 0) this.putIn(card, zone);
    this.memory.write(this.layout.places + card, zone);
  }

  /** As `transfer` of each card of a zone from the bottom up, to another zone. */
  transferAll(source: number, zone: number): void {
    const { memory, layout } = this;
    const start = this.startOf(source);
    const end = start + memory.s[layout.sizes + source];
    for (let slot = start; slot < end; slot++) {
      const card = memory.s[slot];
      this.putIn(card, zone);
      memory.write(layout.places + card, zone);
      memory.write(slot, 0);
    }
    memory.write(layout.sizes + source, 0);
  }

  /** Takes all of a zone's cards out of the game. */
  clear(zone: number): void {
    const { s } = this.memory;
    for (let size = s[this.layout.sizes + zone]; size > 0; size--)
      this.transfer(s[this.startOf(zone) + size - 1], 0);
  }

  /** Draws the top card first, so that a script lists cards in the order in which they are dealt. */
  shuffle(zone: number, chance: Pick<Chance, 'pick'>): void {
    if (!this.ordered[zone]) return;
    const { memory } = this;
    const start = this.startOf(zone);
    for (let count = memory.s[this.layout.sizes + zone]; count > 0; count--) {
      const picked = start + chance.pick(memory.s, start, count);
      const card = memory.s[picked];
      memory.write(picked, memory.s[start + count - 1]);
      memory.write(start + count - 1, card);
    }
  }

  /** The slot of a zone's bottom card. */
  startOf(zone: number): number {
    return this.layout.piles + zone * this.stride + 1;
  }

  private takeOut(card: number, zone: number): void {
    const { memory } = this;
    const size = memory.s[this.layout.sizes + zone];
    // One loop both finds the card and closes the gap, since the end of each is a branch that cannot be predicted.
    for (let slot = this.startOf(zone) + size - 1, above = 0; above !== card; slot--) {
      const own = memory.s[slot];
      memory.write(slot, above);
      above = own;
    }
    memory.write(this.layout.sizes + zone, size - 1);
  }

  private putIn(card: number, zone: number): void {
    const { memory } = this;
    const size = memory.s[this.layout.sizes + zone];
    const start = this.startOf(zone);
    let slot = start + size;
    if (!this.ordered[zone]) {
      for (; slot > start && memory.s[slot - 1] > card; slot--) memory.write(slot, memory.s[slot - 1]);
    }
    memory.write(slot, card);
    memory.write(this.layout.sizes + zone, size + 1);
  }
}
