import { SAME_FRAME, type Frame, type Layout, type Topology, type TopologyType } from './contract.js';

interface GridConfig {
  readonly rows: number;
  readonly cols: number;
  readonly layout?: 'cells' | 'intersections';
}

type Vector = readonly [x: number, y: number];

const COMPASS = new Map<string, Vector>([
  ['north', [0, 1]],
  ['north_east', [1, 1]],
  ['east', [1, 0]],
  ['south_east', [1, -1]],
  ['south', [0, -1]],
  ['south_west', [-1, -1]],
  ['west', [-1, 0]],
  ['north_west', [-1, 1]],
]);
const ORTHOGONAL = ['north', 'east', 'south', 'west'];
const SIDE = { type: 'integer', minimum: 1, maximum: 64, examples: [8] };

/** A rectangle of squares or points, with a1 at the bottom left. */
export const grid: TopologyType<GridConfig> = {
  schema: {
    type: 'object',
    required: ['rows', 'cols'],
    additionalProperties: false,
    properties: {
      rows: { description: 'Ranks, numbered from 1 at the bottom.', ...SIDE },
      cols: { description: 'Files, lettered from a on the left. After z come aa, ab and so on.', ...SIDE },
      layout: {
        description: 'Whether pieces stand in the cells, which is the default, or on the intersections.',
        enum: ['cells', 'intersections'],
        examples: ['intersections'],
      },
    },
  },
  factory: buildGrid,
};

/** A leap's heading is its vector, written `x,y`. */
function vectorOf(heading: string): Vector {
  const [x, y] = COMPASS.get(heading) ?? heading.split(',').map(Number);
  return [x, y];
}

function headingOf([x, y]: Vector): string {
  for (const [name, vector] of COMPASS) if (vector[0] === x && vector[1] === y) return name;
  return `${x},${y}`;
}

function fileName(x: number): string {
  return (x >= 26 ? fileName(Math.floor(x / 26) - 1) : '') + String.fromCharCode(97 + (x % 26));
}

function buildGrid({ rows, cols, layout = 'cells' }: GridConfig): Topology {
  const points = Array.from({ length: rows * cols }, (_, cell): Vector => [
    cell % cols,
    Math.floor(cell / cols),
  ]);
  const where = (test: (x: number, y: number) => boolean): number[] =>
    points.flatMap(([x, y], cell) => (test(x, y) ? [cell] : []));
  const onSide = (x: number): boolean => x === 0 || x === cols - 1;
  const onEnd = (y: number): boolean => y === 0 || y === rows - 1;

  /** A frame from a map of vectors, applied about the board's centre. */
  const frameOf = (map: (vector: Vector) => Vector): Frame => ({
    cell(cell) {
      const [x, y] = map([points[cell][0] - (cols - 1) / 2, points[cell][1] - (rows - 1) / 2]);
      return (y + (rows - 1) / 2) * cols + x + (cols - 1) / 2;
    },
    heading: (heading) => headingOf(map(vectorOf(heading))),
  });
  const halfTurn = frameOf(([x, y]) => [-x, -y]);
  const clockwise = [SAME_FRAME, frameOf(([x, y]) => [y, -x]), halfTurn, frameOf(([x, y]) => [-y, x])];

  return {
    cells: points.map(([x, y]) => `${fileName(x)}${y + 1}`),
    rows: Array.from({ length: rows }, (_, row) => where((_x, y) => y === rows - 1 - row)),
    directions: [...COMPASS.keys()],
    compass: [...COMPASS.keys()],
    groups: {
      all: [...COMPASS.keys()],
      orthogonal: ORTHOGONAL,
      diagonal: ['north_east', 'south_east', 'south_west', 'north_west'],
      adjacent: ORTHOGONAL,
    },
    relativeGroups: {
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
    },
    step(cell, heading) {
      const [dx, dy] = vectorOf(heading);
      const x = points[cell][0] + dx;
      const y = points[cell][1] + dy;
      return x >= 0 && x < cols && y >= 0 && y < rows ? [{ cell: y * cols + x, heading }] : [];
    },
    reverse: halfTurn.heading,
    leap(a, b) {
      const signs: Vector[] = [
        [1, 1],
        [1, -1],
        [-1, -1],
        [-1, 1],
      ];
      return [...new Set(signs.flatMap(([x, y]) => [headingOf([a * x, b * y]), headingOf([b * x, a * y])]))];
    },
    defaultFrame: 'mirror',
    frame(seat, seatCount, kind) {
      // Three or four seats sit round a square board. Otherwise the seats face each other in turn.
      if (rows === cols && (seatCount === 3 || seatCount === 4)) return clockwise[seat];
      if (seat % 2 === 0) return SAME_FRAME;
      return kind === 'rotate' ? halfTurn : frameOf(([x, y]) => [x, -y]);
    },
    regions: {
      edge: where((x, y) => onSide(x) || onEnd(y)),
      corners: where((x, y) => onSide(x) && onEnd(y)),
      centre: where((x, y) => Math.abs(2 * x - cols + 1) <= 1 && Math.abs(2 * y - rows + 1) <= 1),
    },
    landmarks: {},
    coordinates: {
      file: points.map(([x]) => x + 1),
      rank: points.map(([, y]) => y + 1),
      shade: points.map(([x, y]) => (x + y) % 2),
    },
    layout: drawGrid(points, rows, cols, layout === 'cells'),
  };
}

function drawGrid(points: readonly Vector[], rows: number, cols: number, squares: boolean): Layout {
  const centres = points.map(([x, y]) => ({ x, y: rows - 1 - y }));
  if (squares) {
    const corners = [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ];
    const cells = centres.map((centre) => ({
      centre,
      outline: corners.map(([x, y]) => ({ x: centre.x + x, y: centre.y + y })),
    }));
    return { cells, lines: [] };
  }
  const ranks = Array.from({ length: rows }, (_, y) => [
    { x: 0, y },
    { x: cols - 1, y },
  ]);
  const files = Array.from({ length: cols }, (_, x) => [
    { x, y: 0 },
    { x, y: rows - 1 },
  ]);
  return { cells: centres.map((centre) => ({ centre })), lines: [...ranks, ...files] };
}
