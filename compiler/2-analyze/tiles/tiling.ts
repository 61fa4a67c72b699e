/** A board of squares or hexagons, as its layout shows it: where each side of a cell leads, and where each cell lies. */
import { pointNamed, type Point } from '../../../runtime/index.js';
import type { Context } from '../context.js';

type Vector = readonly [x: number, y: number];

export interface Tiling {
  /** The direction across each side, clockwise from the top. */
  readonly directions: readonly string[];
  /** Degrees clockwise from the top to the middle of the first side. */
  readonly firstAngle: number;
  /** By cell, in whole numbers. On a board that grows they are its own x and y. */
  readonly points: readonly Vector[];
  /** Where a turn by one side takes 1,0 and 0,1. */
  readonly turn: readonly [Vector, Vector];
}

const CLOSE = 1e-3;

const angleOf = ({ x, y }: Point): number => (Math.round((Math.atan2(x, -y) * 180) / Math.PI) + 360) % 360;

function findTiling({ board: { topology }, grows }: Context): Tiling | undefined {
  const centres = topology.layout.cells.map(({ centre }) => centre);
  const between = (from: number, to: number): Point => ({
    x: centres[to].x - centres[from].x,
    y: centres[to].y - centres[from].y,
  });
  const length = ({ x, y }: Point): number => Math.hypot(x, y);
  const headings = topology.groups.orthogonal ?? topology.groups.adjacent ?? [];
  // The shortest step is no step round the back of a board that wraps. A board of one row has only its opposite.
  const stepsOf = (heading: string): Point[] =>
    centres.flatMap((_, from) => topology.step(from, heading, false).map(({ cell }) => between(from, cell)));
  const sides = headings.flatMap((heading) => {
    const [way] = stepsOf(heading).sort((a, b) => length(a) - length(b));
    return way ? [{ heading, way, angle: angleOf(way) }] : [];
  });
  sides.sort((a, b) => a.angle - b.angle);
  const isRegular = sides.every(({ angle }, i) => angle === sides[0].angle + (i * 360) / sides.length);
  if (![4, 6].includes(sides.length) || !isRegular) return undefined;

  const indexOf = (name: string): number => topology.cells.indexOf(name);
  const [u, v] = grows
    ? ['1,0', '0,1'].map((name) => between(indexOf('0,0'), indexOf(name)))
    : [sides[0].way, sides[1].way];
  const area = u.x * v.y - u.y * v.x;
  const solve = ({ x, y }: Point): Vector | undefined => {
    const exact = [(x * v.y - y * v.x) / area, (y * u.x - x * u.y) / area];
    const [a, b] = exact.map((value) => Math.round(value) + 0);
    return Math.abs(a - exact[0]) + Math.abs(b - exact[1]) < CLOSE ? [a, b] : undefined;
  };
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((2 * Math.PI) / sides.length));
  const [first, second] = [u, v].map(({ x, y }) => solve({ x: x * cos - y * sin, y: x * sin + y * cos }));
  // Edges and corners come after the cells, and lie between the points.
  const count = topology.rows.flat().filter((cell) => cell !== null).length;
  const points = centres
    .slice(0, count)
    .map((_, cell) => (grows ? pointNamed(topology.cells[cell]) : solve(between(0, cell))));
  if (!first || !second || !points.every((point) => point !== undefined)) return undefined;
  return {
    directions: sides.map(({ heading }) => heading),
    firstAngle: sides[0].angle,
    points,
    turn: [first, second],
  };
}

/** Undefined unless the cells are squares or hexagons that lie side by side. */
export const tilingOf = (ctx: Context): Tiling | undefined => ctx.memo('tiling', () => findTiling(ctx));
