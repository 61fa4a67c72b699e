/** Finds a board's edges and corners in its layout. */
import type { Point, Topology } from '../contract.js';

export interface MeshEdge {
  readonly line: readonly Point[];
  readonly cells: readonly number[];
  /** Indices into `Mesh.corners`. A board of points has none, since its edges end in cells. */
  readonly corners: readonly number[];
}

export interface Mesh {
  readonly edges: readonly MeshEdge[];
  readonly corners: readonly Point[];
}

/** Points this close are one, in widths of a cell. */
const NEAR = 0.002;
/** An outline that bends by fewer degrees at a point is a curve there, and has no corner. */
const LEAST_BEND = 32;

export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Degrees clockwise from straight up. */
export function bearing(from: Point, to: Point): number {
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}

export const angleBetween = (a: number, b: number): number => Math.abs(((a - b + 540) % 360) - 180);

/** Numbers points so that those which coincide share a number, and finds those near a place. */
class Vertices {
  readonly points: Point[] = [];
  private readonly squares = new Map<string, number[]>();

  add(point: Point): number {
    const known = this.around(point, point).find((other) => gap(this.points[other], point) < NEAR);
    if (known !== undefined) return known;
    const key = `${Math.floor(point.x)} ${Math.floor(point.y)}`;
    this.squares.set(key, [...(this.squares.get(key) ?? []), this.points.length]);
    return this.points.push(point) - 1;
  }

  /** The vertices on a segment, in order. A cell's side may run past the corners of its neighbours. */
  along(from: Point, to: Point): number[] {
    const length = gap(from, to);
    const isOn = ({ x, y }: Point): boolean =>
      Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) < NEAR * length &&
      Math.max(gap({ x, y }, from), gap({ x, y }, to)) < length + NEAR;
    return this.around(from, to)
      .filter((vertex) => isOn(this.points[vertex]))
      .sort((a, b) => gap(from, this.points[a]) - gap(from, this.points[b]));
  }

  private around(a: Point, b: Point): number[] {
    const found: number[] = [];
    for (let x = Math.floor(Math.min(a.x, b.x) - NEAR); x <= Math.max(a.x, b.x) + NEAR; x++)
      for (let y = Math.floor(Math.min(a.y, b.y) - NEAR); y <= Math.max(a.y, b.y) + NEAR; y++)
        found.push(...(this.squares.get(`${x} ${y}`) ?? []));
    return found;
  }
}

/** Cells that share sides have those sides as edges. On any other board an edge joins two neighbours. */
export function meshOf(topology: Topology): Mesh {
  const { cells } = topology.layout;
  const outlines = cells.flatMap(({ outline }) => (outline ? [outline] : []));
  const tiling = outlines.length === cells.length ? tilingOf(outlines) : undefined;
  const isTiled = tiling && (cells.length === 1 || tiling.edges.some((edge) => edge.cells.length > 1));
  return isTiled ? tiling : networkOf(topology);
}

function networkOf(topology: Topology): Mesh {
  const { layout, groups } = topology;
  const edges = new Map<string, MeshEdge>();
  layout.cells.forEach((_, from) => {
    for (const { cell } of (groups.adjacent ?? []).flatMap((way) => topology.step(from, way, false))) {
      const cells = [Math.min(from, cell), Math.max(from, cell)];
      const line = cells.map((end) => layout.cells[end].centre);
      if (cell !== from) edges.set(cells.join(), { line, cells, corners: [] });
    }
  });
  return { edges: [...edges.values()], corners: [] };
}

function tilingOf(outlines: readonly (readonly Point[])[]): Mesh {
  const vertices = new Vertices();
  const { points } = vertices;
  for (const point of outlines.flat()) vertices.add(point);
  const rings = outlines.map((outline) =>
    outline.flatMap((point, i) => vertices.along(point, outline[(i + 1) % outline.length]).slice(0, -1)),
  );
  const links = points.map(() => new Set<number>());
  for (const ring of rings)
    ring.forEach((vertex, i) => {
      const next = ring[(i + 1) % ring.length];
      links[vertex].add(next);
      links[next].add(vertex);
    });
  const isCorner = (vertex: number): boolean => {
    const [a, b] = [...links[vertex]].map((other) => bearing(points[vertex], points[other]));
    return links[vertex].size !== 2 || 180 - angleBetween(a, b) >= LEAST_BEND;
  };

  const corners = new Map<number, number>();
  const cornerAt = (vertex: number): number =>
    corners.get(vertex) ?? corners.set(vertex, corners.size).size - 1;
  const edges = new Map<string, MeshEdge & { cells: number[] }>();
  rings.forEach((ring, cell) => {
    const starts = ring.flatMap((vertex, i) => (isCorner(vertex) ? [i] : []));
    starts.forEach((start, i) => {
      const run = [...ring, ...ring].slice(start, (starts[i + 1] ?? starts[0] + ring.length) + 1);
      const key = [...run].sort((a, b) => a - b).join();
      const ends = [run[0], run[run.length - 1]].map(cornerAt);
      if (!edges.get(key)?.cells.push(cell))
        edges.set(key, { line: run.map((vertex) => points[vertex]), cells: [cell], corners: ends });
    });
  });
  return { edges: [...edges.values()], corners: [...corners.keys()].map((vertex) => points[vertex]) };
}
