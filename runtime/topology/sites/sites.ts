/** The cells, edges and corners of a board, numbered in that order, and how they touch. */
import type { SiteSort } from '../../descriptor/index.js';
import type { Point, Pose, Topology } from '../contract.js';
import { meshOf } from './mesh.js';
import { suffixesOf } from './names.js';

/** The direction from an edge or a corner to each neighbour of its own sort. */
export const ALONG = 'along';

export class Sites {
  readonly sorts: readonly SiteSort[];
  readonly centres: readonly Point[];
  /** By site. Only an edge has a line, and two ends: corners, or on a board of points, cells. */
  readonly lines: readonly (readonly Point[] | undefined)[];
  readonly ends: readonly (readonly number[])[];
  private readonly touches: readonly Set<number>[];
  private readonly crossings = new Map<string, Map<number, Pose[]>>();

  constructor(readonly base: Topology) {
    const { edges, corners } = meshOf(base);
    const { cells } = base.layout;
    const firstCorner = cells.length + edges.length;
    const bySite = <T>(cell: T, ofEdges: readonly T[], corner: T): T[] => [
      ...cells.map(() => cell),
      ...ofEdges,
      ...corners.map(() => corner),
    ];
    const ends = edges.map((edge) =>
      edge.corners.length > 0 ? edge.corners.map((corner) => firstCorner + corner) : edge.cells,
    );
    this.sorts = bySite<SiteSort>('cell', Array<SiteSort>(edges.length).fill('edge'), 'corner');
    this.centres = [
      ...cells.map(({ centre }) => centre),
      ...edges.map(({ line }) => middle(line)),
      ...corners,
    ];
    this.lines = bySite(
      undefined,
      edges.map(({ line }) => line),
      undefined,
    );
    this.ends = bySite([], ends, []);
    const touches = (this.touches = this.sorts.map(() => new Set<number>()));
    edges.forEach((edge, i) => {
      const around = [cells.length + i, ...edge.cells, ...ends[i]];
      for (const a of around) for (const b of around) if (this.sorts[a] !== this.sorts[b]) touches[a].add(b);
    });
  }

  all(sort: SiteSort): number[] {
    return this.sorts.flatMap((other, site) => (other === sort ? [site] : []));
  }

  /** The sites of a sort that touch one. Those of its own sort share an edge with it, or for an edge, an end. */
  touching(site: number, sort: SiteSort): number[] {
    if (sort !== this.sorts[site])
      return [...this.touches[site]].filter((other) => this.sorts[other] === sort).sort((a, b) => a - b);
    const links = sort === 'edge' ? this.ends[site] : this.touching(site, 'edge');
    const reached = new Set(links.flatMap((link) => this.touching(link, sort)));
    return [...reached].filter((other) => other !== site).sort((a, b) => a - b);
  }

  /** The edges with a cell on one side only, and their corners. */
  rim(): number[] {
    const edges = this.all('edge').filter((edge) => this.touching(edge, 'cell').length === 1);
    return [...edges, ...new Set(edges.flatMap((edge) => this.ends[edge]))];
  }

  /** Whether some neighbours lie at opposite sides of the drawing. */
  get wraps(): boolean {
    const { base } = this;
    const around = (cell: number): Pose[] =>
      (base.groups.adjacent ?? []).flatMap((way) => base.step(cell, way, false));
    return this.all('cell').some((from) =>
      around(from).some(({ cell }) => cell !== from && this.crossing(from, cell) === undefined),
    );
  }

  /** By site, its names from each cell that it touches. The first is the usual one. */
  namesFrom(cellNames: readonly string[]): string[][] {
    const names = this.sorts.map((sort, site) => (sort === 'cell' ? [cellNames[site]] : []));
    cellNames.forEach((name, cell) => {
      const [edges, corners] = [this.touching(cell, 'edge'), this.touching(cell, 'corner')];
      const at = (sites: readonly number[]): Point[] => sites.map((site) => this.centres[site]);
      const suffixes =
        corners.length > 0
          ? suffixesOf(this.centres[cell], at(edges), at(corners))
          : edges.map((edge) => cellNames[this.ends[edge].find((end) => end !== cell) ?? cell]);
      [...edges, ...corners].forEach((site, i) => names[site].push(`${name}_${suffixes[i]}`));
    });
    return names;
  }

  /** The edge or else the corner that a step between two cells crosses. */
  crossing(from: number, to: number): number | undefined {
    if (from === to || this.sorts[from] !== 'cell') return undefined;
    const shared = [...this.touches[from]].filter((site) => this.touches[to].has(site));
    return shared.find((site) => this.sorts[site] === 'edge') ?? shared[0];
  }

  /** The first half of a step ends on what it crosses. One that crosses nothing, such as a leap, goes all the way. */
  stepOut(from: number, heading: string): Pose[] {
    if (this.sorts[from] !== 'cell' || heading === ALONG) return [];
    return this.base.step(from, heading, false).map((pose) => {
      const crossed = this.crossing(from, pose.cell);
      return crossed === undefined ? pose : { cell: crossed, heading };
    });
  }

  stepIn(site: number, heading: string): Pose[] {
    if (this.sorts[site] === 'cell') return [{ cell: site, heading }];
    let onward = this.crossings.get(heading);
    if (!onward) {
      this.crossings.set(heading, (onward = new Map<number, Pose[]>()));
      for (const from of this.all('cell'))
        for (const pose of this.base.step(from, heading, false)) {
          const crossed = this.crossing(from, pose.cell);
          if (crossed !== undefined) onward.set(crossed, [...(onward.get(crossed) ?? []), pose]);
        }
    }
    return onward.get(site) ?? [];
  }
}

function middle(line: readonly Point[]): Point {
  const [a, b] = [line[(line.length - 1) >> 1], line[line.length >> 1]];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
