import { bearingsOf, facingNorth, halfTurn, squareCompass, squareLeaps, type Vector } from './compass.js';
import type { Layout, Point, Pose, Topology, TopologyType } from './contract.js';
import { polar, segments } from './drawing.js';
import { fileName, span } from './lattice.js';
import { oneOf, settings, whole } from './schema.js';

interface TrisectionConfig {
  readonly size: number;
  readonly layout?: 'cells' | 'intersections';
}

/** A sector from 0, and a file and rank from 0 as its owner reads them. */
interface Place {
  readonly sector: number;
  readonly x: number;
  readonly y: number;
}

const SECTORS = ['a', 'b', 'c'];

/** Three half-boards that meet in the middle of a hexagon. */
export const trisection: TopologyType<TrisectionConfig> = {
  get schema() {
    return settings(['size'], {
      size: whole('The ranks of cells in a sector. It has twice as many files.', 1, 25, 4),
      layout: oneOf('Pieces stand in the cells (the default), or where the lines cross.', [
        'cells',
        'intersections',
      ]),
    });
  },
  factory: buildTrisection,
};

function buildTrisection({ size, layout = 'cells' }: TrisectionConfig): Topology {
  const onLines = layout === 'intersections';
  const [files, ranks] = [2 * size + Number(onLines), size + Number(onLines)];
  const places = span(3).flatMap((sector) =>
    span(ranks).flatMap((y) => span(files).map((x) => ({ sector, x, y }))),
  );
  const cellOf = ({ sector, x, y }: Place): number => (sector * ranks + y) * files + x;
  const where = (test: (place: Place) => boolean): number[] => places.filter(test).map(cellOf);
  const compass = squareCompass();

  const alongRank = (place: Place, dx: number): Place[] =>
    place.x + dx >= 0 && place.x + dx < files ? [{ ...place, x: place.x + dx }] : [];
  /** Files on the left run on into the next sector and those on the right into the last. A middle file does both. */
  const alongFile = ({ sector, x, y }: Place, dy: number): Place[] => {
    if (y + dy < 0 || y + dy >= 2 * ranks) return [];
    if (y + dy < ranks) return [{ sector, x, y: y + dy }];
    const turns = [...(2 * x <= files - 1 ? [1] : []), ...(2 * x >= files - 1 ? [2] : [])];
    return turns.map((turn) => ({
      sector: (sector + turn) % 3,
      x: files - 1 - x,
      y: 2 * ranks - 1 - y - dy,
    }));
  };
  /** Near the centre it matters whether the rank or the file comes first, and both count. */
  const travel = (from: Place, [dx, dy]: Vector): Pose[] => {
    const ends = [
      ...alongRank(from, dx).flatMap((place) => alongFile(place, dy)),
      ...alongFile(from, dy).flatMap((place) => alongRank(place, place.sector === from.sector ? dx : -dx)),
    ];
    return [...new Set(ends.map(cellOf))].map((cell) => ({
      cell,
      heading: compass.headingOf(places[cell].sector === from.sector ? [dx, dy] : halfTurn([dx, dy])),
    }));
  };
  const step: Topology['step'] = (cell, heading) => {
    const { owner, point } = partsOf(heading);
    const isAbroad = owner !== undefined && owner !== places[cell].sector;
    return travel(places[cell], compass.vectorOf(isAbroad ? compass.reverse(point) : point));
  };

  const forSeat0 = Object.entries(facingNorth()).map(([name, points]): [string, string[]] => [
    name,
    points.map((point) => headingOf(0, point)),
  ]);
  const bearings = bearingsOf(compass.names, Object.fromEntries(forSeat0));
  return {
    cells: places.map(({ sector, x, y }) => `${SECTORS[sector].toUpperCase()}${fileName(x)}${y + 1}`),
    rows: span(3).flatMap((sector) =>
      span(ranks).map((row) => span(files, cellOf({ sector, x: 0, y: ranks - 1 - row }))),
    ),
    ...bearings,
    directions: [
      ...compass.names,
      ...span(3).flatMap((owner) => compass.names.map((point) => headingOf(owner, point))),
    ],
    step,
    reverse(heading) {
      const { owner, point } = partsOf(heading);
      return headingOf(owner, compass.reverse(point));
    },
    leap: (a, b) => squareLeaps(compass, a, b),
    defaultFrame: 'rotate',
    frame: (seat) => ({
      cell: (cell) => (cell + seat * files * ranks) % places.length,
      heading(heading) {
        const { owner, point } = partsOf(heading);
        return owner === undefined ? heading : headingOf((owner + seat) % 3, point);
      },
    }),
    regions: {
      home: where(({ sector }) => sector === 0),
      abroad: where(({ sector }) => sector !== 0),
      edge: where(({ x, y }) => x === 0 || x === files - 1 || y === 0),
      centre: where(({ x, y }) => y === ranks - 1 && Math.abs(2 * x - files + 1) <= 1),
    },
    landmarks: {},
    coordinates: {
      sector: places.map(({ sector }) => sector + 1),
      file: places.map(({ x }) => x + 1),
      rank: places.map(({ y }) => y + 1),
      shade: places.map(({ x, y }) => (x + y) % 2),
    },
    layout: onLines ? drawPoints(places, size, bearings.groups.orthogonal, step) : drawCells(places, size),
  };
}

/** `north` is as each sector's owner has it. `a_north` is A's: north in sector A, and south in the others. */
function partsOf(heading: string): { owner?: number; point: string } {
  const owner = SECTORS.findIndex((sector) => heading.startsWith(`${sector}_`));
  return owner < 0 ? { point: heading } : { owner, point: heading.slice(2) };
}

function headingOf(owner: number | undefined, point: string): string {
  return owner === undefined ? point : `${SECTORS[owner]}_${point}`;
}

/**
 * A point of a sector, which is two kites that meet at the board's centre. `across` runs from -1 on the left to 1,
 * and `up` from 0 at the owner's edge to 1.
 */
function pointIn(sector: number, across: number, up: number, size: number): Point {
  const radius = 2.2 * size;
  const apothem = (radius * Math.sqrt(3)) / 2;
  const [facing, side, out] = [1 / 4 + sector / 3, -Math.sign(across), Math.abs(across)];
  const atEdge = polar({ x: 0, y: 0 }, apothem * (1 - out) * (1 - up), facing);
  const atCorner = polar(atEdge, radius * out * (1 - up), facing + side / 12);
  return polar(atCorner, apothem * out * up, facing + side / 6);
}

function drawCells(places: readonly Place[], size: number): Layout {
  const cells = places.map(({ sector, x, y }) => {
    const at = (dx: number, dy: number): Point => pointIn(sector, (x + dx) / size - 1, (y + dy) / size, size);
    return { centre: at(0.5, 0.5), outline: [at(0, 1), at(1, 1), at(1, 0), at(0, 0)] };
  });
  return { cells, lines: [] };
}

/** The last rank stops half a step short of the join, which leaves a river between the sectors. */
function drawPoints(
  places: readonly Place[],
  size: number,
  headings: readonly string[],
  step: Topology['step'],
): Layout {
  const centres = places.map(({ sector, x, y }) =>
    pointIn(sector, x / size - 1, y / (size + 0.5), size + 0.5),
  );
  return { cells: centres.map((centre) => ({ centre })), lines: segments(centres, headings, step) };
}
