/** Reads how the pieces that cover several sites lie. */
import type { Model } from '../api/model.js';
import { sitesOfSort, type ShapesInfo } from '../descriptor/index.js';
import { InputError } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';

const sitesBySpot = new WeakMap<ShapesInfo, ReadonlyMap<number, number>>();

/** The sites of a pose on an anchor, or undefined if it cannot lie there. */
function sitesOfPose(
  shapes: ShapesInfo,
  [, sort, ...offsets]: readonly number[],
  anchor: number,
): number[] | undefined {
  const { spots, classes } = shapes;
  if (!sitesBySpot.has(shapes)) sitesBySpot.set(shapes, new Map(spots.map((spot, i) => [spot, i + 1])));
  const sites = offsets.map((offset) => sitesBySpot.get(shapes)!.get(spots[anchor - 1] + offset) ?? 0);
  return (classes?.[anchor - 1] ?? sort) === sort && !sites.includes(0) ? sites : undefined;
}

/** Every way for a kind to lie with its anchor on a site. */
export function placesAt(shapes: ShapesInfo, kind: number, anchor: number): number[][] {
  return shapes.poses
    .filter(([of]) => of === kind)
    .map((pose) => sitesOfPose(shapes, pose, anchor))
    .filter((sites) => sites !== undefined);
}

/** Of a piece's sites, those by which it is named. A long piece on edges also covers the corners between them. */
export function namedSites({ descriptor }: Model, kind: number, sites: readonly number[]): readonly number[] {
  if (!descriptor.sites) return sites;
  const own = sitesOfSort(descriptor, descriptor.sites.kinds[kind - 1]);
  return sites.filter((site) => site >= own[0] && site < own[0] + own.length);
}

/** The sites that an action shows for a placement. */
export function placementSites(model: Model, placement: number): readonly number[] {
  const shapes = model.descriptor.shapes!;
  const pose = shapes.poses[(placement >> shapes.siteBits) - 1];
  return namedSites(
    model,
    pose[0],
    sitesOfPose(shapes, pose, placement & ((1 << shapes.siteBits) - 1)) ?? [],
  );
}

/** By anchor, the sites that name it. */
export function shapedPieces(model: Model, p: MutablePosition): Map<number, number[]> {
  const { anchor, spots } = model.descriptor.shapes!;
  const pieces = new Map<number, number[]>();
  for (let site = 1; site <= spots.length; site++) {
    const first = p.s[anchor + site];
    if (first !== 0 && !pieces.get(first)?.push(site)) pieces.set(first, [site]);
  }
  return pieces;
}

/** Checks that the sites of each anchor are one piece in its own shape, and that no other site holds a shaped kind. */
export function checkShapes(model: Model, p: MutablePosition, code: 'bad-state' | 'bad-position'): void {
  const { shapes, names } = model.descriptor;
  if (!shapes) return;
  const refuse = (site: number): never => {
    const kind = names.kind[model.kindOf(p.s[site]) - 1] ?? 'piece';
    throw new InputError(`The ${kind} on ${names.cell[site - 1]} does not have its shape.`, code);
  };
  for (let site = 1; site <= names.cell.length; site++)
    if (shapes.shaped.includes(model.kindOf(p.s[site])) !== (p.s[shapes.anchor + site] !== 0)) refuse(site);
  for (const [anchor, sites] of shapedPieces(model, p)) {
    const isSame = (place: readonly number[]): boolean =>
      place.length === sites.length &&
      place.every((site) => sites.includes(site) && p.s[site] === p.s[anchor]);
    if (!placesAt(shapes, model.kindOf(p.s[anchor]), anchor).some(isSame)) refuse(sites[0]);
  }
}
