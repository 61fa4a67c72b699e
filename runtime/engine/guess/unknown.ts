import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from '../../random.js';

/** Something that a viewer does not know. It keeps no trace of the truth, so whatever it writes is a fair guess. */
export interface Unknown {
  /** Writes a wholly new guess. */
  draw(generator: RandomGenerator): void;
  /** Changes the guess a little, where it can on one of these cells, and returns the way back. */
  nudge(generator: RandomGenerator, cells: readonly number[]): () => void;
}

const REPAIRS_PER_PLACE = 50;

export function below(generator: RandomGenerator, count: number): number {
  return uniformInt(generator, 0, count - 1);
}

export function anyOf<T>(generator: RandomGenerator, items: readonly T[]): T {
  return items[below(generator, items.length)];
}

/** Things in as many places, each where it fits. */
export class Arrangement {
  private readonly sorted: readonly number[];

  constructor(
    readonly things: number[],
    private readonly fits: (place: number, thing: number) => boolean,
  ) {
    this.sorted = things.toSorted((a, b) => a - b);
  }

  shuffle(generator: RandomGenerator): void {
    const { things } = this;
    this.sorted.forEach((thing, place) => (things[place] = thing));
    for (let place = things.length - 1; place > 0; place--) this.swap(place, below(generator, place + 1));
    for (let repair = 0; repair < REPAIRS_PER_PLACE * things.length; repair++) {
      const misfit = things.findIndex((thing, place) => !this.fits(place, thing));
      if (misfit < 0) return;
      // Where no swap mends it outright, one that passes the trouble on may lead to a longer chain that does.
      const partners = this.partnersOf(misfit);
      const others =
        partners.length > 0 ? partners : this.placesWhere((other) => this.fits(misfit, things[other]));
      if (others.length === 0) return;
      this.swap(misfit, anyOf(generator, others));
    }
  }

  /** Swaps a place with another that suits it, and returns the way back. */
  exchange(generator: RandomGenerator, place: number): () => void {
    const partners = this.partnersOf(place);
    const other = partners.length > 0 ? anyOf(generator, partners) : place;
    this.swap(place, other);
    return () => this.swap(place, other);
  }

  private partnersOf(place: number): number[] {
    const { things } = this;
    return this.placesWhere(
      (other) =>
        things[other] !== things[place] && this.fits(place, things[other]) && this.fits(other, things[place]),
    );
  }

  private placesWhere(test: (place: number) => boolean): number[] {
    const places: number[] = [];
    for (let place = 0; place < this.things.length; place++) if (test(place)) places.push(place);
    return places;
  }

  private swap(a: number, b: number): void {
    const { things } = this;
    const held = things[a];
    things[a] = things[b];
    things[b] = held;
  }
}
