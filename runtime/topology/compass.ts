/** Headings as vectors, and the eight points that square boards share. */
import type { Topology } from './contract.js';

export type Vector = readonly [x: number, y: number];
export type Transform = (vector: Vector) => Vector;

/** Names some vectors. Any other is a leap, whose heading is written `x,y`. */
export class Compass {
  readonly names: readonly string[];
  private readonly vectors: ReadonlyMap<string, Vector>;
  private readonly headings: ReadonlyMap<string, string>;

  constructor(points: readonly (readonly [name: string, vector: Vector])[]) {
    this.names = points.map(([name]) => name);
    this.vectors = new Map(points);
    this.headings = new Map(points.map(([name, vector]) => [vector.join(), name]));
  }

  vectorOf(heading: string): Vector {
    const [x, y] = this.vectors.get(heading) ?? heading.split(',').map(Number);
    return [x, y];
  }

  headingOf(vector: Vector): string {
    return this.headings.get(vector.join()) ?? vector.join();
  }

  map(heading: string, transform: Transform): string {
    return this.headingOf(transform(this.vectorOf(heading)));
  }

  reverse(heading: string): string {
    return this.map(heading, halfTurn);
  }

  /** The headings of some vectors under every power of a rotation. */
  allRound(vectors: readonly Vector[], rotation: Transform, order: number): string[] {
    const images = Array.from({ length: order }, (_, turns) => vectors.map(repeated(rotation, turns)));
    return [...new Set(images.flat().map((vector) => this.headingOf(vector)))];
  }
}

export const halfTurn: Transform = ([x, y]) => [-x, -y];
/** Clockwise, where y grows upwards. */
export const quarterTurn: Transform = ([x, y]) => [y, -x];
export const flip: Transform = ([x, y]) => [x, -y];

export function repeated(transform: Transform, times: number): Transform {
  return (vector) => (times === 0 ? vector : repeated(transform, times - 1)(transform(vector)));
}

/** North is up, and y grows upwards. */
export function squareCompass(): Compass {
  return new Compass([
    ['north', [0, 1]],
    ['north_east', [1, 1]],
    ['east', [1, 0]],
    ['south_east', [1, -1]],
    ['south', [0, -1]],
    ['south_west', [-1, -1]],
    ['west', [-1, 0]],
    ['north_west', [-1, 1]],
  ]);
}

export function squareLeaps(compass: Compass, a: number, b: number): string[] {
  const both: Vector[] = [
    [a, b],
    [b, a],
  ];
  return compass.allRound(both, quarterTurn, 4);
}

export type Bearings = Pick<Topology, 'directions' | 'compass' | 'groups' | 'relativeGroups'>;

/** The groups of a compass on which orthogonal and diagonal points alternate. */
export function bearingsOf(
  points: readonly string[],
  relativeGroups: Topology['relativeGroups'],
  firstOrthogonal = 0,
): Bearings {
  const orthogonal = points.filter((_, point) => point % 2 === firstOrthogonal);
  const diagonal = points.filter((_, point) => point % 2 !== firstOrthogonal);
  return {
    directions: points,
    compass: points,
    groups: { all: points, orthogonal, diagonal, adjacent: orthogonal },
    relativeGroups,
  };
}

/** What a seat that faces north calls the points that every compass has. */
export function facingNorth(): Record<string, string[]> {
  return {
    forward: ['north'],
    backward: ['south'],
    left: ['west'],
    right: ['east'],
    sideways: ['east', 'west'],
    forward_left: ['north_west'],
    forward_right: ['north_east'],
    backward_left: ['south_west'],
    backward_right: ['south_east'],
    forward_diagonal: ['north_west', 'north_east'],
    backward_diagonal: ['south_west', 'south_east'],
  };
}
