/** Puts a regular board's sites on whole coordinates, so that a shape is a list of numbers to add to one. */
import { sitesOf, type Point, type Topology } from '../../../runtime/index.js';

/** Lengths that differ by less are the same, in widths of a cell. */
const NEAR = 1e-3;
/** A layout that needs a finer mesh than this many steps to a cell is not regular. */
const FINEST = 12;

export type Tiling = 'squares' | 'pointy' | 'flat' | 'triangles';

/** The longest step of which all the values' differences are multiples. */
function stepOf(values: readonly number[]): number {
  const divisor = (a: number, b: number): number =>
    b < NEAR ? a : divisor(b, Math.abs(a - b * Math.round(a / b)));
  return values.reduce((step, value) => divisor(step, Math.abs(value - values[0])), 0) || 1;
}

/** Its outline, or for an edge its two ends, about its centre. Sites of one form can stand in for each other. */
export function formOf(points: readonly Point[]): string {
  return points
    .map(({ x, y }) => `${Math.round(x * 100) + 0},${Math.round(y * 100) + 0}`)
    .sort()
    .join(' ');
}

export class Lattice {
  readonly centres: readonly Point[];
  /** By site, about its centre. */
  readonly figures: readonly (readonly Point[])[];
  /** By site, from 1: what it is, apart from where. */
  readonly classes: readonly number[];
  /** The distance between the centres of neighbouring cells. */
  readonly pitch: number;
  readonly tiling: Tiling | undefined;
  readonly step: Point;
  readonly size: Point;
  private readonly origin: Point;
  private readonly sorts: readonly string[];
  private readonly forms = new Map<string, number>();

  constructor(topology: Topology) {
    const { cells } = topology.layout;
    const sites = sitesOf(topology);
    const centres = (this.centres = cells.map(({ centre }) => centre));
    this.sorts = sites?.sorts ?? cells.map(() => 'cell');
    this.figures = cells.map(({ centre, outline }, site) =>
      (outline ?? sites?.lines[site] ?? []).map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })),
    );
    this.classes = this.figures.map((figure, site) => {
      const form = `${this.sorts[site]} ${formOf(figure)}`;
      return this.forms.get(form) ?? this.forms.set(form, this.forms.size + 1).size;
    });
    const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
    this.origin = { x: Math.min(...xs), y: Math.min(...ys) };
    this.step = { x: stepOf(xs), y: stepOf(ys) };
    this.size = this.coordinatesOf({ x: Math.max(...xs), y: Math.max(...ys) });
    const others = centres.filter((_, site) => site > 0 && this.sorts[site] === 'cell');
    const nearest = Math.min(...others.map(({ x, y }) => Math.hypot(x - xs[0], y - ys[0])));
    const [figure] = this.figures;
    const apothem = figure.length > 2 ? Math.hypot(figure[0].x + figure[1].x, figure[0].y + figure[1].y) : 0;
    this.pitch = apothem || nearest;
    this.tiling =
      Math.min(this.step.x, this.step.y) * FINEST < this.pitch - NEAR ? undefined : this.tilingOf(topology);
  }

  /** The class of a site of the same sort with this figure, if the board has one. */
  classLike(site: number, figure: readonly Point[]): number | undefined {
    return this.forms.get(`${this.sorts[site]} ${formOf(figure)}`);
  }

  coordinatesOf({ x, y }: Point): Point {
    return {
      x: Math.round((x - this.origin.x) / this.step.x),
      y: Math.round((y - this.origin.y) / this.step.y),
    };
  }

  /** An offset in whole steps, or undefined if no two sites lie so far apart. */
  stepsOf({ x, y }: Point): Point | undefined {
    const steps = { x: Math.round(x / this.step.x) + 0, y: Math.round(y / this.step.y) + 0 };
    return Math.hypot(steps.x * this.step.x - x, steps.y * this.step.y - y) < 10 * NEAR ? steps : undefined;
  }

  private tilingOf({ compass }: Topology): Tiling | undefined {
    const kinds = new Set(this.classes.filter((_, site) => this.sorts[site] === 'cell')).size;
    const [figure] = this.figures;
    if (figure.length === 3) return kinds <= 2 ? 'triangles' : undefined;
    if (kinds > 1) return undefined;
    if (figure.length === 6) return figure.some(({ x }) => Math.abs(x) < NEAR) ? 'pointy' : 'flat';
    return figure.length === 4 || compass.length === 8 ? 'squares' : undefined;
  }
}
