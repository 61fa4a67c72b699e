import { InputError, quoted } from '../errors.js';
import { Arcs, type Arc } from './arcs.js';
import { bearingsOf, facingNorth, squareCompass, squareLeaps, type Vector } from './compass.js';
import { MAX_CELLS, type Pose, type Topology, type TopologyType } from './contract.js';
import { segments, square } from './drawing.js';
import { fileName, Lattice, span } from './lattice.js';
import { list, oneOf, pairOf, settings, whole } from './schema.js';
import { checkGrowing, growing, growingSettings, NAMED_REACH, type GrowingConfig } from './growing.js';

interface GridConfig extends GrowingConfig {
  readonly rows: number;
  readonly cols: number;
  readonly layout?: 'cells' | 'intersections' | 'cross';
  readonly arm?: number;
  readonly holes?: readonly string[];
  readonly wrap?: 'files' | 'ranks' | 'both';
  readonly diagonals?: string | readonly string[];
  readonly arcs?: readonly Arc[];
}

/** A rectangle of squares or points, with a1 at the bottom left. */
export const grid: TopologyType<GridConfig> = {
  get schema() {
    return settings([], {
      rows: whole('Ranks, numbered from 1 at the bottom.', 1, 64, 8),
      cols: whole('Files, lettered from a on the left. After z come aa, ab and so on.', 1, 64, 8),
      layout: oneOf('Pieces stand in cells (the default), on intersections, or in the cells of a cross.', [
        'cells',
        'intersections',
        'cross',
      ]),
      arm: whole("The width of a cross's arms. It is 3 by default.", 1, 64, 3),
      holes: list('Cells that are left out.', { type: 'string' }, MAX_CELLS, ['e1', 'f1']),
      wrap: oneOf('Joins the last file to the first, the last rank to the first, or both.', [
        'files',
        'ranks',
        'both',
      ]),
      diagonals: {
        description: 'The points that diagonals join: all, none, alternate (a1 and its shade), or a list.',
        type: ['string', 'array'],
        items: { type: 'string' },
        examples: ['alternate'],
      },
      arcs: list(
        'Pairs of edge points that rails join round the outside, each as [row, col] from the top left.',
        pairOf(pairOf({ type: 'integer' })),
        128,
        [
          [
            [0, 1],
            [1, 0],
          ],
        ],
      ),
      ...growingSettings(),
    });
  },
  factory(config) {
    checkGrowing(config, ['rows', 'cols', 'arm', 'holes', 'wrap', 'diagonals', 'arcs']);
    if (config.grows) return growingGrid(config);
    if (config.rows && config.cols) return buildGrid(config);
    throw new InputError('Give it "rows" and "cols", or "grows: true".', 'bad-topology');
  },
};

const nameOf = ([x, y]: Vector): string => `${fileName(x)}${y + 1}`;

function growingGrid(config: GridConfig): Topology {
  if (config.layout === 'cross') throw new InputError('A cross cannot grow.', 'bad-topology');
  const side = 2 * NAMED_REACH + 1;
  const patch = buildGrid({ rows: side, cols: side, layout: config.layout });
  const [file, rank] = [patch.coordinates.file, patch.coordinates.rank].map((numbers) =>
    numbers.map((number) => number - NAMED_REACH - 1),
  );
  const points = file.map((x, cell): Vector => [x, rank[cell]]);
  return growing(patch, points, config, patch.groups.all, { file, rank, shade: patch.coordinates.shade });
}

function buildGrid(config: GridConfig): Topology {
  const { rows, cols, layout = 'cells', wrap, diagonals = 'all' } = config;
  const compass = squareCompass();
  const lattice = new Lattice(pointsOf(config), compass);
  const { points } = lattice;
  const cells = points.map(nameOf);
  const arcs = new Arcs(config.arcs ?? [], lattice, rows, cols);
  if (wrap && config.arcs?.length)
    throw new InputError('A grid may have "wrap" or "arcs", but only one.', 'bad-topology');

  const bearings = bearingsOf(compass.names, facingNorth());
  const { orthogonal, diagonal, all } = bearings.groups;
  const hasDiagonals = diagonalPoints(diagonals, points);
  const drawn = diagonals === 'all' ? orthogonal : all;
  const wrapsFiles = wrap === 'files' || wrap === 'both';
  const wrapsRanks = wrap === 'ranks' || wrap === 'both';
  const wrapped = ([x, y]: Vector): Vector => [
    wrapsFiles ? ((x % cols) + cols) % cols : x,
    wrapsRanks ? ((y % rows) + rows) % rows : y,
  ];
  const stepTo = (from: number, heading: string, point: Vector): Pose[] => {
    const cell = lattice.cellAt(point);
    if (cell === undefined) return [];
    return diagonal.includes(heading) && !(hasDiagonals[from] && hasDiagonals[cell])
      ? []
      : [{ cell, heading }];
  };
  const onSide = (x: number): boolean => !wrapsFiles && (x === 0 || x === cols - 1);
  const onEnd = (y: number): boolean => !wrapsRanks && (y === 0 || y === rows - 1);
  const centres = points.map(([x, y]) => ({ x, y: rows - 1 - y }));
  const onLines = layout === 'intersections';
  const lined = onLines ? drawn : drawn.filter((heading) => diagonal.includes(heading));

  return {
    cells,
    rows: span(rows).map((row) => span(cols).map((x) => lattice.cellAt([x, rows - 1 - row]) ?? null)),
    ...bearings,
    groups: { ...bearings.groups, adjacent: drawn },
    step(cell, heading, rail) {
      const looped = rail ? arcs.follow(cell, heading) : undefined;
      return looped ? [looped] : stepTo(cell, heading, wrapped(lattice.ahead(cell, heading)));
    },
    reverse: (heading) => compass.reverse(heading),
    leap: (a, b) => squareLeaps(compass, a, b),
    defaultFrame: layout === 'cross' ? 'rotate' : 'mirror',
    frame: (seat, seatCount, kind) =>
      lattice.squareFrame(seat, seatCount, kind, [(cols - 1) / 2, (rows - 1) / 2], rows === cols),
    regions: {
      edge: lattice.where((x, y) => onSide(x) || onEnd(y)),
      corners: lattice.where((x, y) => onSide(x) && onEnd(y)),
      centre: lattice.where((x, y) => Math.abs(2 * x - cols + 1) <= 1 && Math.abs(2 * y - rows + 1) <= 1),
    },
    landmarks: {},
    coordinates: {
      file: points.map(([x]) => x + 1),
      rank: points.map(([, y]) => y + 1),
      shade: points.map(([x, y]) => (x + y) % 2),
    },
    layout: {
      cells: centres.map((centre) => (onLines ? { centre } : { centre, outline: square(centre) })),
      lines: [
        ...segments(centres, lined, (cell, heading) => stepTo(cell, heading, lattice.ahead(cell, heading))),
        ...arcs.draw(),
      ],
    },
  };
}

function pointsOf({ rows, cols, layout, arm, holes = [] }: GridConfig): Vector[] {
  const rectangle = span(rows).flatMap((y) => span(cols).map((x): Vector => [x, y]));
  const isHole = flagsOf(holes, rectangle, 'holes');
  const kept = rectangle.filter((_, i) => !isHole[i]);
  if (layout !== 'cross' && arm === undefined) return kept;
  const width = arm ?? 3;
  if ([rows, cols].some((side) => side < width || (side - width) % 2 !== 0)) {
    throw new InputError(
      `Arms ${width} wide cannot be centred on ${rows} rows and ${cols} columns. Make "arm", "rows" and "cols" all odd or all even, with "arm" the least.`,
      'bad-topology',
    );
  }
  return kept.filter(([x, y]) => Math.abs(2 * x - cols + 1) < width || Math.abs(2 * y - rows + 1) < width);
}

function diagonalPoints(diagonals: string | readonly string[], points: readonly Vector[]): boolean[] {
  if (typeof diagonals !== 'string') return flagsOf(diagonals, points, 'diagonals');
  if (diagonals === 'alternate') return points.map(([x, y]) => (x + y) % 2 === 0);
  if (diagonals === 'all' || diagonals === 'none') return points.map(() => diagonals === 'all');
  throw new InputError(
    `"diagonals" is all, none, alternate or a list of cells, and ${quoted(diagonals)} is none of them.`,
    'bad-topology',
  );
}

/** By point, whether a list names it. */
function flagsOf(listed: readonly string[], points: readonly Vector[], key: string): boolean[] {
  const unmatched = new Set(listed.map((name) => name.toLowerCase()));
  const flags = points.map((point) => unmatched.delete(nameOf(point)));
  if (unmatched.size > 0)
    throw new InputError(
      `"${key}" lists ${quoted([...unmatched][0])}, which is not on the board.`,
      'bad-topology',
    );
  return flags;
}
