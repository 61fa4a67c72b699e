import { InputError } from '../errors.js';
import { halfTurn, repeated, type Transform, type Vector } from './compass.js';
import {
  MAX_CELLS,
  SAME_FRAME,
  type FrameKind,
  type Point,
  type Topology,
  type TopologyType,
} from './contract.js';
import { polygon } from './drawing.js';
import { hexBearings, hexCompass, hexFlip, sixthsOf, sixthTurn, type Orientation } from './hex-compass.js';
import { Lattice, ordinals, rowsOf, span } from './lattice.js';
import { list, oneOf, pairOf, settings, whole } from './schema.js';
import { checkGrowing, growing, growingSettings, NAMED_REACH, type GrowingConfig } from './growing.js';

interface HexConfig extends GrowingConfig {
  readonly shape?: 'hexagonal' | 'triangular' | 'rhombus';
  readonly radius?: number;
  readonly side?: number;
  readonly rows?: number;
  readonly cols?: number;
  readonly cells?: readonly Vector[];
  readonly orientation?: Orientation;
}

/** What differs between the four shapes. */
interface Shape {
  readonly points: readonly Vector[];
  readonly sides?: Readonly<Record<string, (q: number, r: number) => boolean>>;
  /** How a seat sees the board, where it does not simply sit round it. */
  readonly seating?: (seat: number, seatCount: number, kind: FrameKind) => Transform;
}

const ROW_HEIGHT = Math.sqrt(3) / 2;

/** Hexagons, named by their axial coordinates. */
export const hex: TopologyType<HexConfig> = {
  get schema() {
    return settings([], {
      shape: oneOf('The outline. The size that is given implies it.', ['rhombus', 'triangular', 'hexagonal']),
      radius: whole('The rings of cells round the centre of a hexagonal board.', 0, 36, 5),
      side: whole('The cells along a side of a triangular board.', 1, 90, 11),
      rows: whole('The values of r on a rhombus.', 1, 64, 11),
      cols: whole('The values of q on a rhombus.', 1, 64, 11),
      cells: list(
        'Any other board, as [q, r] pairs.',
        pairOf({ type: 'integer', minimum: -999, maximum: 999 }),
        MAX_CELLS,
        [
          [0, 0],
          [1, 0],
        ],
      ),
      orientation: oneOf('Whether a corner (the default) or a side of each cell is at the top.', [
        'pointy',
        'flat',
      ]),
      ...growingSettings(),
    });
  },
  factory(config) {
    checkGrowing(config, ['shape', 'radius', 'side', 'rows', 'cols', 'cells']);
    if (!config.grows) return buildHex(config);
    const patch = buildHex({ radius: NAMED_REACH, orientation: config.orientation });
    const { q, r, shade } = patch.coordinates;
    const points = q.map((x, cell): Vector => [x, r[cell]]);
    return growing(patch, points, config, patch.groups.adjacent, { q, r, shade });
  },
};

function shapeOf({ shape, radius, side, rows, cols, cells }: HexConfig): Shape {
  const isOneSize = [radius, side, rows ?? cols, cells].filter((size) => size !== undefined).length === 1;
  const allows = (wanted: HexConfig['shape']): boolean => isOneSize && (shape ?? wanted) === wanted;
  if (radius !== undefined && allows('hexagonal')) return hexagon(radius);
  if (side !== undefined && allows('triangular')) return triangle(side);
  if (rows !== undefined && cols !== undefined && allows('rhombus')) return rhombus(rows, cols);
  if (cells && allows(undefined)) return { points: distinct(cells) };
  throw new InputError(
    'Give exactly one of "shape: hexagonal" with "radius", "shape: triangular" with "side", "rows" with "cols", "cells", or "grows: true".',
    'bad-topology',
  );
}

function hexagon(radius: number): Shape {
  const range = span(2 * radius + 1, -radius);
  return {
    points: range.flatMap((r) => range.filter((q) => Math.abs(q + r) <= radius).map((q): Vector => [q, r])),
  };
}

function triangle(side: number): Shape {
  return {
    points: span(side).flatMap((r) => span(r + 1).map((i): Vector => [i - r, r])),
    sides: {
      near_side: (_q, r) => r === side - 1,
      left_side: (q, r) => q === -r,
      right_side: (q) => q === 0,
    },
    // No side of a triangle faces another, so only three seats can sit round it.
    seating: (seat, seatCount) => repeated(sixthTurn, seatCount === 3 ? 2 * seat : 0),
  };
}

function rhombus(rows: number, cols: number): Shape {
  return {
    points: span(rows).flatMap((r) => span(cols).map((q): Vector => [q, r])),
    sides: {
      near_side: (_q, r) => r === rows - 1,
      far_side: (_q, r) => r === 0,
      left_side: (q) => q === 0,
      right_side: (q) => q === cols - 1,
    },
    // A rhombus mirrors only in a diagonal, which gives the second seat the other pair of sides.
    seating(seat, _seatCount, kind) {
      if (seat % 2 === 0) return (vector) => vector;
      return kind === 'mirror' && rows === cols ? ([q, r]) => [r, q] : halfTurn;
    },
  };
}

function distinct(cells: readonly Vector[]): readonly Vector[] {
  const seen = new Set<string>();
  for (const name of cells.map((cell) => cell.join(', '))) {
    if (seen.has(name)) throw new InputError(`"cells" lists [${name}] twice.`, 'bad-topology');
    seen.add(name);
  }
  return cells;
}

function buildHex(config: HexConfig): Topology {
  const { orientation = 'pointy' } = config;
  const { points, sides = {}, seating } = shapeOf(config);
  const compass = hexCompass(orientation);
  const lattice = new Lattice(points, compass);
  const bearings = hexBearings(orientation);
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle: Vector = [mean(0), mean(1)];
  const distances = points
    .map(([q, r]) => [q - middle[0], r - middle[1]])
    .map(([q, r]) => Math.max(...[q, r, q + r].map(Math.abs)));
  const rings = ordinals(distances.map((distance) => Math.round(distance * 1000))).map((ring) => ring - 1);
  const step: Topology['step'] = (from, heading) => {
    const cell = lattice.cellAt(lattice.ahead(from, heading));
    return cell === undefined ? [] : [{ cell, heading }];
  };
  const degrees = points.map(
    (_, cell) => bearings.groups.adjacent.flatMap((heading) => step(cell, heading, false)).length,
  );
  const cellsWith = (test: (cell: number) => boolean): number[] => span(points.length).filter(test);
  const { file, rank } = filesAndRanks(points, orientation);

  return {
    cells: points.map((point) => point.join()),
    rows: rowsOf(file, rank),
    ...bearings,
    step,
    reverse: (heading) => compass.reverse(heading),
    leap(a, b) {
      const both: Vector[] = [
        [a, b],
        [b, a],
      ];
      return compass.allRound(both, sixthTurn, 6);
    },
    defaultFrame: 'mirror',
    frame(seat, seatCount, kind) {
      if (seat === 0) return SAME_FRAME;
      const round =
        seatCount === 2 && kind === 'mirror'
          ? hexFlip(orientation)
          : repeated(sixthTurn, sixthsOf(seat, seatCount));
      return lattice.frame(seating?.(seat, seatCount, kind) ?? round, middle);
    },
    regions: {
      edge: cellsWith((cell) => degrees[cell] < 6),
      corners: cellsWith((cell) => degrees[cell] < 4),
      centre: cellsWith((cell) => rings[cell] === 0),
      ...Object.fromEntries(Object.entries(sides).map(([name, test]) => [name, lattice.where(test)])),
    },
    landmarks: {},
    coordinates: {
      q: points.map(([q]) => q),
      r: points.map(([, r]) => r),
      file,
      rank,
      ring: rings,
      shade: points.map(([q, r]) => (((q - r) % 3) + 3) % 3),
    },
    layout: {
      cells: points.map((point) => {
        const centre = centreOf(point, orientation);
        return { centre, outline: polygon(centre, 1 / Math.sqrt(3), 6, orientation === 'flat' ? 0 : 1 / 12) };
      }),
      lines: [],
    },
  };
}

function centreOf([q, r]: Vector, orientation: Orientation): Point {
  return orientation === 'flat' ? { x: q * ROW_HEIGHT, y: r + q / 2 } : { x: q + r / 2, y: r * ROW_HEIGHT };
}

/** Pointy cells lie in straight ranks and flat ones in straight files. The other number counts along that line. */
function filesAndRanks(
  points: readonly Vector[],
  orientation: Orientation,
): { file: number[]; rank: number[] } {
  const [rightwards, upwards] = [points.map(([q]) => q), points.map(([, r]) => -r)];
  const [lines, places] = orientation === 'flat' ? [rightwards, upwards] : [upwards, rightwards];
  const starts = new Map<number, number>();
  lines.forEach((line, cell) => starts.set(line, Math.min(starts.get(line) ?? Infinity, places[cell])));
  const along = places.map((place, cell) => place - (starts.get(lines[cell]) ?? 0) + 1);
  return orientation === 'flat'
    ? { file: ordinals(lines), rank: along }
    : { file: along, rank: ordinals(lines) };
}
