/** Arcs, which join two edge points of a grid round its outside. */
import { InputError } from '../errors.js';
import type { Vector } from './compass.js';
import type { Point, Pose } from './contract.js';
import { span, type Lattice } from './lattice.js';

/** `[row, col]` from the top left. */
type Place = readonly [row: number, col: number];
export type Arc = readonly [Place, Place];

interface End {
  readonly cell: number;
  readonly outward: string;
  readonly at: Point;
}

const CURVE_STEPS = 24;

export class Arcs {
  private readonly pairs: (readonly End[])[];
  private readonly exits = new Map<string, Pose>();

  constructor(
    arcs: readonly Arc[],
    private readonly lattice: Lattice,
    private readonly rows: number,
    private readonly cols: number,
  ) {
    this.pairs = arcs.map((arc) => arc.map((place) => this.endAt(place)));
    for (const [from, to] of this.pairs.flatMap((pair) => [pair, [pair[1], pair[0]]])) {
      const key = `${from.cell} ${from.outward}`;
      if (this.exits.has(key))
        throw new InputError(`Two arc ends meet at [${from.at.y}, ${from.at.x}].`, 'bad-topology');
      this.exits.set(key, { cell: to.cell, heading: lattice.compass.reverse(to.outward) });
    }
  }

  /** Where an arc brings a walk that runs off the board here. */
  follow(cell: number, heading: string): Pose | undefined {
    return this.exits.get(`${cell} ${heading}`);
  }

  draw(): Point[][] {
    return this.pairs.map(([from, to]) => {
      const [out, back] = [from, to].map(({ outward }): Vector => {
        const [x, y] = this.lattice.compass.vectorOf(outward);
        return [x, -y];
      });
      const isCorner = out[0] * back[0] + out[1] * back[1] === 0;
      return isCorner ? roundCorner(from.at, out, to.at) : bulge(from.at, out, to.at, back);
    });
  }

  private endAt([row, col]: Place): End {
    const { rows, cols } = this;
    const sides = { north: row === 0, east: col === cols - 1, south: row === rows - 1, west: col === 0 };
    const outward = Object.entries(sides).flatMap(([side, isOn]) => (isOn ? [side] : []));
    const cell = this.lattice.cellAt([col, rows - 1 - row]);
    if (cell === undefined || outward.length !== 1) {
      throw new InputError(
        `An arc must end on an edge point that is no corner, and [${row}, ${col}] is not one. Count [row, col] from [0, 0] at the top left.`,
        'bad-topology',
      );
    }
    return { cell, outward: outward[0], at: { x: col, y: row } };
  }
}

/** Three quarters of an ellipse about the corner between two neighbouring sides. */
function roundCorner(from: Point, out: Vector, to: Point): Point[] {
  const corner = out[0] === 0 ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  return span(CURVE_STEPS + 1).map((i) => {
    const angle = (1.5 * Math.PI * i) / CURVE_STEPS;
    const along = (axis: 'x' | 'y'): number =>
      corner[axis] +
      (from[axis] - corner[axis]) * Math.cos(angle) -
      (to[axis] - corner[axis]) * Math.sin(angle);
    return { x: along('x'), y: along('y') };
  });
}

/** A cubic curve that leaves and returns at right angles to the edge. */
function bulge(from: Point, out: Vector, to: Point, back: Vector): Point[] {
  const reach = Math.hypot(to.x - from.x, to.y - from.y) * (2 / 3);
  return span(CURVE_STEPS + 1).map((i) => {
    const t = i / CURVE_STEPS;
    const along = (a: number, da: number, b: number, db: number): number =>
      a + (b - a) * t * t * (3 - 2 * t) + 3 * reach * t * (1 - t) * (da * (1 - t) + db * t);
    return { x: along(from.x, out[0], to.x, back[0]), y: along(from.y, out[1], to.y, back[1]) };
  });
}
