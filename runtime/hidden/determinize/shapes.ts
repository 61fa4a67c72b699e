/** Guesses the pieces that a viewer does not see whole, in a game where pieces have shapes. */
import type { Viewer } from '../../contract.js';
import type { RandomGenerator } from '../../random.js';
import { namedSites, placesAt, shapedPieces } from '../../state/shapes.js';
import type { StateCache } from '../../state/state-cache.js';
import { fieldDefault, idsOf } from '../../state/variables.js';
import { seesCell } from '../sight.js';
import { belief } from './beliefs.js';
import { below, NoGuess, type Unknown } from './unknown.js';

const MOST_ATTEMPTS = 2000;

/** One way for a piece to lie that the viewer cannot rule out. */
interface Place {
  readonly piece: number;
  readonly sites: readonly number[];
}

export class UnknownShapes implements Unknown {
  private readonly dark: ReadonlySet<number>;
  /** The sites in sight whose pieces reach into the dark. */
  private readonly stubs: readonly number[];
  /** By piece code: how many are not seen whole, and where they may lie. */
  private readonly missing = new Map<number, { count: number; places: Place[] }>();
  private laid: readonly Place[] = [];

  constructor(
    private readonly cache: StateCache,
    private readonly viewer: Viewer,
  ) {
    const { p, model } = cache;
    const board = idsOf(model, p, 'cell');
    const dark = (this.dark = new Set(board.filter((site) => !seesCell(cache, viewer, site))));
    const partial = [...shapedPieces(model, p).values()].filter((sites) =>
      sites.some((site) => dark.has(site)),
    );
    const stubs = new Set(partial.flat().filter((site) => !dark.has(site)));
    this.stubs = board.filter((site) => stubs.has(site));
    for (const kind of idsOf(model, p, 'kind')) {
      const all = board.flatMap((site) => placesAt(model.descriptor.shapes!, kind, site));
      for (const owner of [0, ...idsOf(model, p, 'seat')]) {
        const piece = model.pieceCode(kind, owner);
        const own = board.filter((site) => p.s[site] === piece);
        const whole = own.filter((site) => !dark.has(site) && !stubs.has(site));
        const total = belief(cache, viewer, 'census', 0, piece) ?? own.length / all[0].length;
        const count = total - whole.length / all[0].length;
        if (count <= 0 && !own.some((site) => stubs.has(site))) continue;
        const isOpen = (site: number): boolean => dark.has(site) || (stubs.has(site) && p.s[site] === piece);
        const fits = (site: number): boolean => belief(cache, viewer, 'fits', site, piece) !== 0;
        const places = all
          .filter((sites) => sites.every(isOpen) && sites.some((site) => dark.has(site)))
          .filter((sites) => namedSites(model, kind, sites).every(fits));
        this.missing.set(piece, { count, places: places.map((sites) => ({ piece, sites })) });
      }
    }
  }

  draw(generator: RandomGenerator): void {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const places = this.completed([], generator);
      if (places) return this.lay(places);
    }
    throw new NoGuess(this.viewer, 'has room for every hidden piece', 'cells.census');
  }

  /** Lays one piece anew, where it can one on a suspect site. */
  nudge(generator: RandomGenerator, suspects: readonly number[]): () => void {
    const before = this.laid;
    const suspected = before.filter(({ sites }) => sites.some((site) => suspects.includes(site)));
    const among = suspected.length > 0 && below(generator, 4) > 0 ? suspected : before;
    const lifted = among.length > 0 ? among[below(generator, among.length)] : undefined;
    const kept = before.filter((place) => place !== lifted);
    this.lay(this.completed(kept, generator) ?? before);
    return () => this.lay(before);
  }

  /** Adds the pieces that are lacking, first those that explain what is in sight. It may run into a dead end. */
  private completed(kept: readonly Place[], generator: RandomGenerator): Place[] | undefined {
    const places = [...kept];
    const taken = new Set(kept.flatMap(({ sites }) => sites));
    const lacks = (piece: number): boolean =>
      places.filter((place) => place.piece === piece).length < this.missing.get(piece)!.count;
    const add = (piece: number, stub?: number): boolean => {
      const free = this.missing
        .get(piece)!
        .places.filter(
          ({ sites }) =>
            (stub === undefined || sites.includes(stub)) && !sites.some((site) => taken.has(site)),
        );
      if (free.length === 0 || !lacks(piece)) return false;
      const place = free[below(generator, free.length)];
      for (const site of place.sites) taken.add(site);
      places.push(place);
      return true;
    };
    for (const stub of this.stubs) if (!taken.has(stub) && !add(this.cache.p.s[stub], stub)) return undefined;
    for (const piece of this.missing.keys()) while (lacks(piece)) if (!add(piece)) return undefined;
    return places;
  }

  private lay(places: readonly Place[]): void {
    const { p, model } = this.cache;
    const { anchor, shaped } = model.descriptor.shapes!;
    this.laid = places;
    for (const site of this.dark) {
      p.place(site, 0);
      for (const { slot } of model.fields) p.write(slot + site, 0);
    }
    for (const { piece, sites } of places) {
      const seen = sites.find((site) => !this.dark.has(site));
      for (const site of sites) {
        p.place(site, piece);
        for (const field of model.fields)
          p.write(field.slot + site, seen === undefined ? fieldDefault(field) : p.s[field.slot + seen]);
        p.write(anchor + site, shaped.includes(model.kindOf(piece)) ? sites[0] : 0);
      }
    }
  }
}
