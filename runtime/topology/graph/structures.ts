/** The graphs that are built from a few numbers. Each is drawn round `[0, 0]`. */
import { InputError } from '../../errors.js';
import { quarterTurn, repeated, type Vector } from '../compass.js';
import type { Topology } from '../contract.js';
import { span } from '../lattice.js';
import { byBearing } from './bearings.js';
import { topologyOf, type Line, type Network } from './network.js';

export interface StructureParams {
  readonly rings?: number;
  readonly midpoints?: boolean;
  readonly diagonals?: boolean | 'all' | 'alternate' | 'none';
  readonly side?: number;
  readonly spoke?: number;
  readonly arm?: number;
  readonly width?: number;
}

const numbered = (prefix: string, count: number): string[] =>
  span(count, 1).map((node) => `${prefix}${node}`);

function where(points: readonly Vector[], test: (x: number, y: number) => boolean): number[] {
  return points.flatMap(([x, y], node) => (test(x, y) ? [node] : []));
}

/** The edges from each point to those at these offsets, where `allows` agrees. */
function joined(
  points: readonly Vector[],
  offsets: readonly Vector[],
  allows: (from: Vector, to: Vector) => boolean = () => true,
): Line[] {
  const nodes = new Map(points.map((point, node) => [point.join(), node]));
  return points.flatMap(([x, y], from) =>
    offsets.flatMap(([dx, dy]) => {
      const to = nodes.get([x + dx, y + dy].join());
      return to !== undefined && allows(points[from], points[to]) ? [[from, to]] : [];
    }),
  );
}

/** From the outside in. Each ring has its corners clockwise from the top left, and then its midpoints from the top. */
export function concentricRings({
  rings = 3,
  midpoints = true,
  diagonals = false,
}: StructureParams): Topology {
  if (typeof diagonals !== 'boolean')
    throw new InputError('On concentric rings, "diagonals" is true or false.', 'bad-topology');
  const perRing = midpoints ? 8 : 4;
  const points = span(rings).flatMap((ring) => {
    const reach = rings - ring;
    return span(perRing).map((slot) => repeated(quarterTurn, slot % 4)([slot < 4 ? -reach : 0, reach]));
  });
  const sides = span(rings).flatMap((ring) =>
    span(4).map((side) =>
      [side, ...(midpoints ? [side + 4] : []), (side + 1) % 4].map((slot) => ring * perRing + slot),
    ),
  );
  const spokes = span(perRing)
    .filter((slot) => slot >= 4 || diagonals)
    .map((slot) => span(rings).map((ring) => ring * perRing + slot));
  const network: Network = {
    names: numbered('n', points.length),
    points,
    lines: [...sides, ...spokes],
    regions: {
      corners: where(points, (x, y) => x !== 0 && y !== 0),
      midpoints: where(points, (x, y) => x === 0 || y === 0),
    },
    coordinates: { ring: points.map((_, node) => Math.floor(node / perRing) + 1) },
  };
  return topologyOf(network, byBearing(network, 'square', 'mirror'));
}

/** Two triangles, one on top of the other. Until it is drawn, x counts half steps and y counts rows. */
export function star({ arm = 4 }: StructureParams): Topology {
  // Towards each arm, clockwise from the bottom.
  const depths = ([x, y]: Vector): number[] => [-y, (-x - y) / 2, (y - x) / 2, y, (x + y) / 2, (x - y) / 2];
  const isInTriangle = (hole: Vector, parity: number): boolean =>
    depths(hole).every((depth, towards) => towards % 2 !== parity || depth <= arm);
  const holes = span(4 * arm + 1)
    .flatMap((row) => span(6 * arm + 1, -3 * arm).map((x): Vector => [x, 2 * arm - row]))
    .filter((hole) => (hole[0] + hole[1]) % 2 === 0 && (isInTriangle(hole, 0) || isInTriangle(hole, 1)));
  const arms = holes.map((hole) => depths(hole).findIndex((depth) => depth > arm) + 1);
  const inArm = (wanted: number): number[] => span(holes.length).filter((hole) => arms[hole] === wanted);
  const network: Network = {
    names: numbered('h', holes.length),
    points: holes.map(([x, y]) => [x / 2, (y * Math.sqrt(3)) / 2]),
    lines: joined(holes, [
      [2, 0],
      [1, 1],
      [-1, 1],
    ]),
    regions: { home: inArm(1), goal: inArm(4), centre: inArm(0) },
    coordinates: { arm: arms },
  };
  return topologyOf(network, byBearing(network, 'hex', 'rotate'));
}

/** A square ring clockwise from the bottom right, its centre, and then each corner's spoke from the outside in. */
export function perimeterCross({ side = 5, spoke = 2 }: StructureParams): Topology {
  const half = side / 2;
  const allRound = (points: readonly Vector[]): Vector[] =>
    span(4).flatMap((turns) => points.map(repeated(quarterTurn, turns)));
  const ring = allRound(span(side).map((i) => [half - i, -half]));
  const spokes = allRound(
    span(spoke)
      .map((i) => (half * (spoke - i)) / (spoke + 1))
      .map((reach) => [reach, -reach]),
  );
  const hub = ring.length;
  const corners = span(4).map((corner) => corner * side);
  const circuit = [...span(hub), 0];
  const network: Network = {
    names: numbered('n', hub + 1 + spokes.length),
    points: [...ring, [0, 0], ...spokes],
    lines: [circuit, ...corners.map((corner, i) => [corner, ...span(spoke, hub + 1 + i * spoke), hub])],
    courses: [circuit],
    regions: { edge: span(hub), corners, centre: [hub], spokes: span(spokes.length, hub + 1) },
  };
  return topologyOf(network, byBearing(network, 'square', 'rotate'));
}

/** A cross of points, row by row from the top. Alternate diagonals pass through the centre. */
export function gridCross({ width = 3, arm = 2, diagonals = 'alternate' }: StructureParams): Topology {
  if (width % 2 === 0) throw new InputError('The "width" of a cross must be odd.', 'bad-topology');
  const half = (width - 1) / 2;
  const range = span(width + 2 * arm, -half - arm);
  const isOn = ([x, y]: Vector): boolean => Math.abs(x) <= half || Math.abs(y) <= half;
  const points = range.flatMap((y) => range.map((x): Vector => [x, 0 - y])).filter(isOn);
  const isDrawn = ([x, y]: Vector, [toX, toY]: Vector): boolean => {
    if (x === toX || y === toY) return true;
    const isWanted =
      diagonals === 'alternate' ? (x + y) % 2 === 0 : diagonals === 'all' || diagonals === true;
    return isWanted && isOn([x, toY]) && isOn([toX, y]);
  };
  const offsets: Vector[] = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ];
  const network: Network = {
    names: numbered('n', points.length),
    points,
    lines: joined(points, offsets, isDrawn),
    regions: {
      home: where(points, (x, y) => Math.abs(x) <= half && y <= -half),
      goal: where(points, (x, y) => Math.abs(x) <= half && y >= half),
      centre: where(points, (x, y) => x === 0 && y === 0),
    },
  };
  return topologyOf(network, byBearing(network, 'square', 'mirror'));
}
