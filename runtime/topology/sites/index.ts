/** Gives any planar board its edges and corners, as further cells of the same topology. */
import { NO_CELL, SAME_FRAME, type Frame, type Point, type Pose, type Topology } from '../contract.js';
import { angleBetween, bearing, gap } from './mesh.js';
import { ALONG, Sites } from './sites.js';

export { ALONG, Sites };

/** Bearings that differ by fewer degrees are one direction. */
const SAME_WAY = 8;

export interface SitedTopology extends Topology {
  readonly sites: Sites;
}

export function sitesOf(topology: Topology): Sites | undefined {
  const { sites } = topology as Partial<SitedTopology>;
  return sites instanceof Sites ? sites : undefined;
}

export function withSites(base: Topology): SitedTopology {
  const sites = new Sites(base);
  const { sorts, centres } = sites;
  const bearings = new Map(base.directions.map((heading) => [heading, usualBearing(base, heading)]));
  const neighbours = sorts.map((sort, site) => (sort === 'cell' ? [] : sites.touching(site, sort)));
  const step = (site: number, heading: string, rail: boolean): readonly Pose[] => {
    if (sorts[site] === 'cell') return heading === ALONG ? [] : base.step(site, heading, rail);
    const way = bearings.get(heading) ?? NaN;
    return neighbours[site]
      .filter((to) => heading === ALONG || angleBetween(bearing(centres[site], centres[to]), way) < SAME_WAY)
      .map((cell) => ({ cell, heading }));
  };
  const { corners: cornerCells, ...regions } = base.regions;
  const changes: Partial<SitedTopology> = {
    sites,
    cells: sites.namesFrom(base.cells).map(([name]) => name),
    directions: [...new Set([...base.directions, ALONG])],
    step,
    reverse: (heading) => (heading === ALONG ? heading : base.reverse(heading)),
    frame: (seat, count, kind) => frameOf(sites, base.frame(seat, count, kind)),
    regions: { rim: sites.rim(), ...regions, ...(cornerCells && { corner_cells: cornerCells }) },
    coordinates: Object.fromEntries(
      Object.entries(base.coordinates).map(([name, values]) => [name, sorts.map((_, i) => values[i] ?? 0)]),
    ),
    layout: { ...base.layout, cells: centres.map((centre, site) => base.layout.cells[site] ?? { centre }) },
  };
  // A plugin's topology may be an instance of a class, whose methods a copy would lose.
  return Object.create(base, Object.getOwnPropertyDescriptors(changes)) as SitedTopology;
}

/** The bearing that most steps in a heading have, if there is one. On a round board there is none. */
function usualBearing(base: Topology, heading: string): number | undefined {
  const { cells } = base.layout;
  const all = cells.flatMap(({ centre }, from) =>
    base.step(from, heading, false).map(({ cell }) => bearing(centre, cells[cell].centre)),
  );
  const agreeing = (way: number): number => all.filter((it) => angleBetween(it, way) < SAME_WAY).length;
  return [...new Set(all.map(Math.round))].find((way) => agreeing(way) > all.length / 2);
}

/** A site maps to the one that touches the mapped cells. On the rim several may, and the layout decides. */
function frameOf(sites: Sites, frame: Frame): Frame {
  if (frame === SAME_FRAME) return frame;
  const { sorts, centres } = sites;
  const turn = isometryOf(
    sites
      .all('cell')
      .flatMap((cell) => (frame.cell(cell) < 0 ? [] : [[centres[cell], centres[frame.cell(cell)]]])),
  );
  const mapped = sorts.map((sort, site) => {
    if (sort === 'cell') return frame.cell(site);
    const cells = sites.touching(site, 'cell').map(frame.cell);
    if (cells.includes(NO_CELL)) return NO_CELL;
    const key = cells.toSorted((a, b) => a - b).join();
    const place = turn(centres[site]);
    const alike = sites.touching(cells[0], sort).filter((it) => sites.touching(it, 'cell').join() === key);
    return alike.sort((a, b) => gap(centres[a], place) - gap(centres[b], place))[0] ?? NO_CELL;
  });
  return {
    cell: (site) => mapped[site],
    heading: (heading) => (heading === ALONG ? heading : frame.heading(heading)),
  };
}

/** The rotation or reflection that best takes the first point of each pair to the second. */
function isometryOf(pairs: readonly (readonly Point[])[]): (point: Point) => Point {
  const mean = (side: number, axis: 'x' | 'y'): number =>
    pairs.reduce((sum, pair) => sum + pair[side][axis], 0) / pairs.length;
  const [from, to] = [0, 1].map((side) => ({ x: mean(side, 'x'), y: mean(side, 'y') }));
  const fits = [-1, 1].map((hand) => {
    let [cos, sin] = [0, 0];
    for (const [a, b] of pairs) {
      const [ax, ay, bx, by] = [a.x - from.x, hand * (a.y - from.y), b.x - to.x, b.y - to.y];
      cos += ax * bx + ay * by;
      sin += ax * by - ay * bx;
    }
    return { hand, angle: Math.atan2(sin, cos), fit: Math.hypot(cos, sin) };
  });
  const { hand, angle } = fits[1].fit > fits[0].fit + 1e-6 ? fits[1] : fits[0];
  return (point) => {
    const [x, y] = [point.x - from.x, hand * (point.y - from.y)];
    return {
      x: to.x + x * Math.cos(angle) - y * Math.sin(angle),
      y: to.y + x * Math.sin(angle) + y * Math.cos(angle),
    };
  };
}
