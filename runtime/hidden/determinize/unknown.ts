import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { SPECTATOR, type Viewer } from '../../contract.js';
import { RuleError } from '../../errors.js';
import type { RandomGenerator } from '../../random.js';

/** Something that a viewer does not know. It keeps no trace of the truth, so whatever it writes is a fair guess. */
export interface Unknown {
  /** Writes a wholly new guess. */
  draw(generator: RandomGenerator): void;
  /** Changes the guess a little, where it can on one of these cells, and returns the way back. */
  nudge(generator: RandomGenerator, cells: readonly number[]): () => void;
}

/** No secrets were found that the viewer could not tell from the true ones. */
export class NoGuess extends RuleError {
  constructor(viewer: Viewer, wanted: string, rule: string) {
    const who = viewer === SPECTATOR ? 'the spectator' : `seat ${viewer}`;
    super(`No guess at what ${who} does not see was found that ${wanted}.`, rule, 'no-guess');
  }
}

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

  /** Gives false if there is no way to make all things fit. */
  shuffle(generator: RandomGenerator): boolean {
    const { things } = this;
    this.sorted.forEach((thing, place) => (things[place] = thing));
    for (let place = things.length - 1; place > 0; place--) this.swap(place, below(generator, place + 1));
    return this.mend((count) => below(generator, count));
  }

  /** Finds each place that needs it a thing that fits, and gives whether all have one. `pick` chooses among ways. */
  mend(pick: (count: number) => number): boolean {
    const { things } = this;
    let isWhole = true;
    for (let place = 0; place < things.length; place++) {
      if (this.fits(place, things[place])) continue;
      const partners = this.partnersOf(place);
      if (partners.length > 0) this.swap(place, partners[pick(partners.length)]);
      else if (!this.augment(place, pick(things.length), new Set())) isWhole = false;
    }
    return isWhole;
  }

  /** An augmenting path of a bipartite matching: takes a thing from another place, which may do the same in its turn. */
  private augment(place: number, start: number, visited: Set<number>): boolean {
    const { things } = this;
    visited.add(place);
    for (let i = 0; i < things.length; i++) {
      const other = (start + i) % things.length;
      if (visited.has(other) || !this.fits(place, things[other])) continue;
      const wasLoose = !this.fits(other, things[other]);
      this.swap(place, other);
      if (wasLoose || this.fits(other, things[other]) || this.augment(other, start, visited)) return true;
      this.swap(place, other);
    }
    return false;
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
