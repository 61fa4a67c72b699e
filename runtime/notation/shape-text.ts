/**
 * A board shows a shaped piece's symbol on each of its cells, and reading joins them into pieces. Where like pieces
 * touch and could be parted in another way, `shapes=a1|a2+b1|b2` lists those that would be misread.
 */
import type { Model } from '../api/model.js';
import { InputError } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { checkShapes, namedSites, placesAt, shapedPieces } from '../state/shapes.js';
import { misread, readMember, writeValue } from './value-text.js';

/** A heap of like pieces that takes more attempts to part must be spelt out. */
const MOST_ATTEMPTS = 100_000;

/** The pieces of `p` that `base` does not have. */
export function writeShapes(model: Model, p: MutablePosition, base: MutablePosition): string {
  const read = shapedPieces(model, base);
  return [...shapedPieces(model, p)]
    .filter(([anchor, sites]) => String(read.get(anchor)) !== String(sites))
    .map(([anchor, sites]) => namedSites(model, model.kindOf(p.s[anchor]), sites))
    .map((sites) => sites.map((site) => writeValue(model, 'cell', site)).join('|'))
    .join('+');
}

export function readShapes(model: Model, p: MutablePosition, text: string): void {
  for (const part of text.split('+')) {
    const sites = part.split('|').map((name) => readMember(model, p, 'cell', name, 'shapes'));
    const isSame = (named: readonly number[]): boolean =>
      named.length === sites.length && named.every((site) => sites.includes(site));
    const kind = model.kindOf(p.s[sites[0]]);
    const place = sites
      .flatMap((site) => freePlaces(model, p, site))
      .find((it) => isSame(namedSites(model, kind, it)));
    join(model, p, place ?? misread('shapes', part, 'the cells of one whole piece'));
  }
}

/** The ways to make a piece, from an anchor, of like sites that belong to none yet. */
function freePlaces(model: Model, p: MutablePosition, anchor: number): number[][] {
  const kind = model.kindOf(p.s[anchor]);
  return placesAt(model.descriptor.shapes!, kind, anchor).filter((sites) => {
    const named = namedSites(model, kind, sites);
    const isFree = (site: number): boolean => p.s[model.descriptor.shapes!.anchor + site] === 0;
    return sites.every(
      (site) => isFree(site) && (p.s[site] === p.s[anchor] || (p.s[site] === 0 && !named.includes(site))),
    );
  });
}

function join(model: Model, p: MutablePosition, sites: readonly number[], anchor = sites[0]): void {
  for (const site of sites) {
    p.place(site, p.s[sites[0]]);
    p.write(model.descriptor.shapes!.anchor + site, anchor);
  }
}

/** Joins into pieces the sites that belong to none, by the first exact cover in reading order. */
export function joinShapes(model: Model, p: MutablePosition, forgives = false): void {
  const { shapes, names } = model.descriptor;
  if (!shapes) return;
  const isLoose = (site: number): boolean =>
    p.s[shapes.anchor + site] === 0 && shapes.shaped.includes(model.kindOf(p.s[site]));
  const loose = names.cell
    .map((_, i) => i + 1)
    .filter(isLoose)
    .sort((a, b) => shapes.spots[a - 1] - shapes.spots[b - 1]);
  for (const piece of new Set(loose.map((site) => p.s[site]))) {
    const sites = loose.filter((site) => p.s[site] === piece);
    let [attempts, furthest] = [0, 0];
    const cover = (from: number): boolean => {
      let at = from;
      while (at < sites.length && !isLoose(sites[at])) at++;
      if (at === sites.length) return true;
      furthest = Math.max(furthest, at);
      return freePlaces(model, p, sites[at]).some((place) => {
        if (++attempts > MOST_ATTEMPTS) return false;
        const added = place.filter((site) => p.s[site] === 0);
        join(model, p, place);
        if (cover(at + 1)) return true;
        join(model, p, place, 0);
        for (const site of added) p.place(site, 0);
        return false;
      });
    };
    if (cover(0) || forgives) continue;
    const mend =
      attempts > MOST_ATTEMPTS
        ? 'List the pieces, as in shapes=a1|a2+b1|b2.'
        : 'Write its symbol on every cell that it covers.';
    throw new InputError(
      `The ${names.kind[model.kindOf(piece) - 1]} on ${names.cell[sites[furthest] - 1]} does not have its shape. ${mend}`,
      'bad-position',
    );
  }
  if (forgives) return;
  checkShapes(model, p, 'bad-position');
  // A field that is given on one site holds for the whole piece.
  for (const sites of shapedPieces(model, p).values())
    for (const { slot } of model.fields) {
      const value = sites.map((site) => p.s[slot + site]).find(Boolean) ?? 0;
      for (const site of sites) p.write(slot + site, value);
    }
}
