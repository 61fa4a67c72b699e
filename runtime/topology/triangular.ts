import { InputError, quoted } from '../errors.js';
import { halfTurn, squareCompass, type Vector } from './compass.js';
import { SAME_FRAME, type Topology, type TopologyType } from './contract.js';
import { polygon } from './drawing.js';
import { hexBearings, hexCompass, hexFlip } from './hex-compass.js';
import { fileName, Lattice, span } from './lattice.js';
import { list, settings } from './schema.js';

interface TriangularConfig {
  readonly shape: readonly string[];
}

const HEIGHT = Math.sqrt(3) / 2;
const SIDE = 1.5;
const TWICE = 'second_';

/**
 * A step's change of file and rank from a cell whose apex is up. From the other cells it is the negative of the
 * reverse step. The orthogonal headings follow strips, and the diagonal ones cross sides and corners by turns.
 */
const FROM_APEX_UP: Readonly<Record<string, Vector>> = {
  north_west: [-1, 0],
  north: [0, 1],
  north_east: [1, 0],
  east_north_east: [1, 0],
  east: [1, 0],
  east_south_east: [2, -1],
  south_east: [0, -1],
  south: [0, -1],
  south_west: [0, -1],
  west_south_west: [-2, -1],
  west: [-1, 0],
  west_north_west: [-1, 0],
};

/** Triangles in ranks, with a1 at the bottom left. */
export const triangular: TopologyType<TriangularConfig> = {
  get schema() {
    return settings(['shape'], {
      shape: list(
        'One string for each rank, from the top: A has its apex up, V has its apex down, and "." is no cell.',
        { type: 'string', maxLength: 256 },
        128,
        ['.A.', 'AVA'],
      ),
    });
  },
  factory: buildTriangular,
};

function buildTriangular({ shape }: TriangularConfig): Topology {
  const picture = shape.map((rank) => [...rank.replaceAll(' ', '')]).reverse();
  const points = picture.flatMap((rank, y) =>
    rank.flatMap((mark, x): Vector[] => (mark === '.' ? [] : [[x, y]])),
  );
  const lattice = new Lattice(points, squareCompass());
  const isUp = apexTest(points, picture);
  const [files, ranks] = [Math.max(...picture.map((rank) => rank.length)), picture.length];
  const compass = hexCompass('pointy');
  const bearings = hexBearings('pointy');
  const { orthogonal, diagonal } = bearings.groups;
  const second = orthogonal.map((heading) => TWICE + heading);

  const pointAfter = ([x, y]: Vector, heading: string): Vector => {
    const single = heading.replace(TWICE, '');
    if (single !== heading) return pointAfter(pointAfter([x, y], single), single);
    const [dx, dy] = isUp([x, y]) ? FROM_APEX_UP[heading] : halfTurn(FROM_APEX_UP[compass.reverse(heading)]);
    return [x + dx, y + dy];
  };
  const step: Topology['step'] = (from, heading) => {
    const cell = lattice.cellAt(pointAfter(points[from], heading));
    return cell === undefined ? [] : [{ cell, heading }];
  };
  const mapped = (heading: string, transform: typeof halfTurn): string =>
    (heading.startsWith(TWICE) ? TWICE : '') + compass.map(heading.replace(TWICE, ''), transform);

  return {
    cells: points.map(([x, y]) => `${fileName(x)}${y + 1}`),
    rows: span(ranks).map((row) => span(files).map((x) => lattice.cellAt([x, ranks - 1 - row]) ?? null)),
    ...bearings,
    directions: [...bearings.directions, ...second],
    groups: { ...bearings.groups, second, touching: [...diagonal, ...second] },
    step,
    reverse: (heading) => mapped(heading, halfTurn),
    defaultFrame: 'mirror',
    frame(seat, _seatCount, kind) {
      if (seat % 2 === 0) return SAME_FRAME;
      const { cell } = lattice.squareFrame(1, 2, kind, [(files - 1) / 2, (ranks - 1) / 2], false);
      return {
        cell,
        heading: (heading) => mapped(heading, kind === 'rotate' ? halfTurn : hexFlip('pointy')),
      };
    },
    regions: {
      edge: span(points.length).filter((cell) =>
        orthogonal.some((heading) => step(cell, heading, false).length === 0),
      ),
    },
    landmarks: {},
    coordinates: {
      file: points.map(([x]) => x + 1),
      rank: points.map(([, y]) => y + 1),
      shade: points.map((point) => Number(isUp(point))),
    },
    layout: {
      cells: points.map(([x, y]) => {
        const up = isUp([x, y]);
        const centre = { x: (SIDE * x) / 2, y: SIDE * HEIGHT * (ranks - y - (up ? 1 / 3 : 2 / 3)) };
        return { centre, outline: polygon(centre, SIDE / Math.sqrt(3), 3, up ? -1 / 4 : 1 / 4) };
      }),
      lines: [],
    },
  };
}

/** Triangles tile only if they alternate, so the first cell settles which way every point faces. */
function apexTest(
  points: readonly Vector[],
  picture: readonly (readonly string[])[],
): (point: Vector) => boolean {
  const [firstX, firstY] = points[0];
  const isUp = ([x, y]: Vector): boolean =>
    ((x + y + firstX + firstY) % 2 === 0) === (picture[firstY][firstX] === 'A');
  for (const [x, y] of points) {
    const mark = picture[y][x];
    if (mark === (isUp([x, y]) ? 'A' : 'V')) continue;
    const mend = 'AV'.includes(mark)
      ? 'A and V must alternate along every rank and file.'
      : 'Write A, V or ".".';
    throw new InputError(`"shape" has ${quoted(mark)} at ${fileName(x)}${y + 1}. ${mend}`, 'bad-topology');
  }
  return isUp;
}
