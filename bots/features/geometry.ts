/** A board's shape as plain data, which an engine does not carry. Cells are numbered from 1, and entry 0 stands for none. */
import type { Point, Topology } from '../../runtime/index.js';

export interface Geometry {
  readonly centres: readonly Point[];
  /** By direction of a line, and then by cell: the next cell, or 0. */
  readonly steps: readonly (readonly number[])[];
  /** By cell: its neighbours. */
  readonly links: readonly (readonly number[])[];
}

/** The centre of cell 0, far from any board. */
const NOWHERE = { x: 1e6, y: 1e6 };
const NEAR = 1e-3;
/** Cells within this many times the least distance surround a cell: eight on a grid, and six among hexagons. */
const RING_REACH = 1.5;
const TWELFTH = Math.PI / 6;

/** A board that grows has no fixed places to learn. */
export function geometryOf(topology: Topology): Geometry {
  const { layout, groups, directions, grows } = topology;
  const cells = grows ? [] : layout.cells;
  const next = (cell: number, heading: string): number =>
    (topology.step(cell, heading, false)[0]?.cell ?? -1) + 1;
  return {
    centres: [NOWHERE, ...cells.map(({ centre }) => centre)],
    steps: (groups.all ?? directions).map((heading) => [0, ...cells.map((_, cell) => next(cell, heading))]),
    links: [
      [],
      ...cells.map((_, cell) => (groups.adjacent ?? []).map((way) => next(cell, way)).filter(Boolean)),
    ],
  };
}

export const cellsOf = ({ centres }: Geometry): number[] => [...centres.keys()].slice(1);

/** The same for points that coincide. */
export const pointKey = (x: number, y: number): string =>
  `${Math.round(x * 20 + NEAR)},${Math.round(y * 20 + NEAR)}`;

function locator(geometry: Geometry): (x: number, y: number) => number {
  const { centres } = geometry;
  const cells = new Map(cellsOf(geometry).map((cell) => [pointKey(centres[cell].x, centres[cell].y), cell]));
  return (x, y) => cells.get(pointKey(x, y)) ?? 0;
}

/** By cell: those round it, in the same directions for all, with 0 off the board. */
export function ringsOf(geometry: Geometry): number[][] {
  const { centres } = geometry;
  const cells = cellsOf(geometry);
  if (cells.length < 2) return centres.map(() => []);
  const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const middle = middleOf(geometry);
  const hub =
    centres[cells.reduce((a, b) => (distance(centres[b], middle) < distance(centres[a], middle) ? b : a))];
  const others = centres.filter((it) => distance(it, hub) > NEAR);
  const least = others.reduce((nearest, it) => Math.min(nearest, distance(it, hub)), Infinity);
  const offsets = others
    .filter((it) => distance(it, hub) < RING_REACH * least)
    .map(({ x, y }) => ({ x: x - hub.x, y: y - hub.y }))
    .sort((a, b) => Math.atan2(a.y + NEAR, a.x) - Math.atan2(b.y + NEAR, b.x));
  const cellAt = locator(geometry);
  return centres.map((centre) => offsets.map(({ x, y }) => cellAt(centre.x + x, centre.y + y)));
}

function middleOf({ centres }: Geometry): Point {
  const mean = (axis: 'x' | 'y'): number =>
    centres.slice(1).reduce((sum, it) => sum + it[axis], 0) / (centres.length - 1);
  return { x: mean('x'), y: mean('y') };
}

/** The turns and reflections that map the board onto itself, as lists by cell. The first is the identity. */
export function isometriesOf(geometry: Geometry): number[][] {
  const { centres } = geometry;
  const middle = middleOf(geometry);
  const cellAt = locator(geometry);
  const maps = [1, -1].flatMap((flip) =>
    Array.from({ length: 12 }, (_, turn) => {
      const [cos, sin] = [Math.cos(turn * TWELFTH), Math.sin(turn * TWELFTH)];
      return centres.map((centre) => {
        const [x, y] = [flip * (centre.x - middle.x), centre.y - middle.y];
        return cellAt(middle.x + cos * x - sin * y, middle.y + sin * x + cos * y);
      });
    }),
  );
  const whole = [[...centres.keys()], ...maps].filter((map) => new Set(map).size === centres.length);
  return [...new Map(whole.map((map) => [map.join(), map])).values()];
}
