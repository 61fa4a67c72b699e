/** Headings for a drawn network. Each edge is named by its bearing, so a ray runs on only where the line is straight. */
import { Compass, facingNorth, flip, squareCompass, type Transform, type Vector } from '../compass.js';
import { SAME_FRAME, type Frame, type FrameKind } from '../contract.js';
import { hexBearings, sixthsOf } from '../hex-compass.js';
import { Lattice, span } from '../lattice.js';
import { edgesOf, type Edge, type Headings, type Network } from './network.js';

/** The points of a compass by their degrees clockwise from north, and the groups made of them. */
interface Rose extends Pick<Headings, 'groups' | 'relativeGroups'> {
  readonly points: ReadonlyMap<number, string>;
}

function squareRose(): Rose {
  const { names } = squareCompass();
  const [orthogonal, diagonal] = [0, 1].map((parity) => names.filter((_, point) => point % 2 === parity));
  const points = new Map(names.map((name, point) => [45 * point, name]));
  return { points, groups: { orthogonal, diagonal }, relativeGroups: facingNorth() };
}

function hexRose(): Rose {
  const { groups, relativeGroups } = hexBearings('pointy');
  const { orthogonal } = groups;
  const relative = Object.entries(relativeGroups).filter(([, group]) => orthogonal.includes(group[0]));
  const points = new Map(orthogonal.map((name, point) => [(330 + 60 * point) % 360, name]));
  return { points, groups: { orthogonal }, relativeGroups: Object.fromEntries(relative) };
}

const wrapped = (degrees: number): number => (degrees + 360) % 360;

function clockwise(degrees: number): Transform {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return ([x, y]) => [x * cos + y * sin, y * cos - x * sin];
}

function middleOf(points: readonly Vector[]): Vector {
  const [x, y] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  });
  return [x, y];
}

export function byBearing(
  { points, lines }: Network,
  shape: 'square' | 'hex',
  defaultFrame: FrameKind,
): Headings {
  const rose = shape === 'hex' ? hexRose() : squareRose();
  const lattice = new Lattice(points, new Compass([]));
  const middle = middleOf(points);
  const cellsUnder = (transform: Transform): Frame['cell'] => lattice.frame(transform, middle).cell;
  const quarterOn = cellsUnder(clockwise(90));
  const isRound = points.every((_, node) => quarterOn(node) >= 0);
  const bearingOf = ({ from, to }: Edge): number => {
    const radians = Math.atan2(points[to][0] - points[from][0], points[to][1] - points[from][1]);
    return wrapped(Math.round((radians * 180) / Math.PI));
  };
  // Every seat's image of a heading must be a heading too.
  const images = (degrees: number): number[] =>
    (isRound ? span(4) : [0, 2]).flatMap((quarters) =>
      [degrees, -degrees].map((it) => wrapped(it + 90 * quarters)),
    );
  const inUse = new Set([...rose.points.keys(), ...edgesOf(lines).map(bearingOf).flatMap(images)]);
  const nameOf = (degrees: number): string =>
    rose.points.get(wrapped(degrees)) ?? `bearing_${wrapped(degrees)}`;
  const bearings = new Map([...inUse].sort((a, b) => a - b).map((degrees) => [nameOf(degrees), degrees]));
  const mapped = (change: (degrees: number) => number) => (heading: string) =>
    nameOf(change(bearings.get(heading) ?? 0));

  return {
    directions: [...bearings.keys()],
    compass: [...bearings.keys()],
    groups: rose.groups,
    relativeGroups: rose.relativeGroups,
    headingOf: (edge) => nameOf(bearingOf(edge)),
    reverse: mapped((degrees) => degrees + 180),
    defaultFrame,
    frame(seat, seatCount, kind) {
      const sitsRound = shape === 'hex' ? seatCount > 2 : isRound && (seatCount === 3 || seatCount === 4);
      if (seat === 0 || (!sitsRound && seat % 2 === 0)) return SAME_FRAME;
      if (!sitsRound && kind === 'mirror')
        return { cell: cellsUnder(flip), heading: mapped((degrees) => 180 - degrees) };
      const round = shape === 'hex' ? 60 * sixthsOf(seat, seatCount) : 90 * seat;
      const turn = sitsRound ? round : 180;
      return { cell: cellsUnder(clockwise(turn)), heading: mapped((degrees) => degrees + turn) };
    },
  };
}
