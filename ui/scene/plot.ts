/** The board's layout, turned and scaled to pixels. */
import type { Point } from '../../runtime/index.js';
import { areaOf, boundsOf, distance, hullOf, inradius, minus, times, turned } from './geometry.js';
import type { CellPlan, Presentation } from './presentation.js';

export interface Site extends CellPlan {
  /** The radius that is free for a piece. */
  readonly radius: number;
}

/** Whether a board has coordinates, and if they need straight margins. */
export type Lettering = 'none' | 'any' | 'margins';

export interface Plot {
  readonly w: number;
  readonly h: number;
  /** By cell, the absent ones too. */
  readonly sites: readonly Site[];
  readonly lines: readonly (readonly Point[])[];
  /** The width of a usual cell. */
  readonly pitch: number;
  readonly hasEdges: boolean;
  /** Whether the ground is the whole rectangle. If not it follows the hull. */
  readonly isBox: boolean;
  /** The corners of the ground, which reaches `rim` beyond them. */
  readonly hull: readonly Point[];
  readonly rim: number;
}

const WIDEST_CELL = 130;
const TALLEST = 660;
/** A board that grows keeps one frame, so that nothing round it moves. */
const GROWING = { height: 600, cell: 104 };
/** The share of its bounds that a hull fills. A hexagon's is about three quarters. */
const BOXLIKE = 0.85;
/** The room for coordinates, in pixels and at most in cells. */
const LETTERED_RIM = { pixels: 28, cells: 0.7 };

/** On a board with edges: their radius as a share of the pitch, and how much of its own a cell or a point keeps. */
const SHARES = { site: 0.25, cell: 0.86, point: 0.56 };

const radiusCache = new WeakMap<readonly CellPlan[], number[]>();

/** Points share one radius, so that pieces on them are all of a size. A few close pairs may overlap a little. */
function radiiOf(cells: readonly CellPlan[]): number[] {
  const known = radiusCache.get(cells);
  if (known) return known;
  const present = cells.filter(isFullCell);
  const gaps = present
    .filter(({ outline }) => !outline)
    .map(({ centre }) =>
      present.reduce((least, other) => Math.min(least, distance(centre, other.centre) || Infinity), Infinity),
    )
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const shared = Math.min(gaps[Math.floor(gaps.length / 4)] ?? 1, (gaps[0] ?? 1) * 1.15) / 2;
  const radii = cells.map(
    ({ centre, outline }) => (outline && outline.length > 2 && inradius(centre, outline)) || shared,
  );
  radiusCache.set(cells, radii);
  return radii;
}

export function isShown({ shape }: CellPlan): boolean {
  return shape !== 'absent';
}

/** Whether it is shown, and no edge or corner. */
export function isFullCell({ shape }: CellPlan): boolean {
  return shape !== 'absent' && shape !== 'edge' && shape !== 'corner';
}

export function plotOf(
  { cells, lines, variables, growth }: Presentation,
  turn: number,
  width: number,
  lettering: Lettering,
): Plot {
  const radii = radiiOf(cells);
  const sorted = radii.filter((_, cell) => isFullCell(cells[cell])).sort((a, b) => a - b);
  const pitch = 2 * sorted[Math.floor(sorted.length / 2)];
  const corners = [
    ...cells.filter(isShown).flatMap(({ centre, outline }) => outline ?? [centre]),
    ...lines.flat(),
  ];
  const { left, top, right, bottom } = boundsOf(corners.map((corner) => turned(corner, turn)));
  const hasEdges = cells.some(({ line }) => line);
  const hasPoints = cells.some(({ outline, line, shape }) => !outline && !line && shape !== 'corner');
  const hasPlaques = variables.some(
    ({ style, isOnEdges }) => isOnEdges && (style === 'terrain' || style === 'token'),
  );
  const overhang = hasPoints ? pitch * 0.45 : hasEdges ? pitch * SHARES.site * (hasPlaques ? 2.3 : 0.7) : 0;
  const radiusOf = (cell: CellPlan, i: number): number => {
    if (cell.line || cell.shape === 'corner') return pitch * SHARES.site;
    return Math.min(radii[i], pitch * 0.6) * (hasEdges ? (cell.outline ? SHARES.cell : SHARES.point) : 1);
  };
  const scaleFor = (border: number): number =>
    Math.min(
      (growth ? GROWING.cell : WIDEST_CELL) / pitch,
      (width - 2 * border) / (right - left + 2 * overhang),
      ((growth ? GROWING.height : TALLEST) - 2 * border) / (bottom - top + 2 * overhang),
    );
  const border =
    lettering !== 'none' ? Math.min(LETTERED_RIM.pixels, LETTERED_RIM.cells * pitch * scaleFor(0)) : 12;
  const scale = scaleFor(border);
  const rim = border + overhang * scale;
  const [w, h] = growth
    ? [width, GROWING.height]
    : [(right - left) * scale + 2 * rim, (bottom - top) * scale + 2 * rim];
  const corner = growth
    ? { x: ((left + right) * scale - w) / 2, y: ((top + bottom) * scale - h) / 2 }
    : { x: left * scale - rim, y: top * scale - rim };
  const place = (point: Point): Point => minus(times(turned(point, turn), scale), corner);
  const hull = hullOf(corners.map(place));
  return {
    w,
    h,
    sites: cells.map((cell, i) => ({
      ...cell,
      centre: place(cell.centre),
      outline: cell.outline?.map(place),
      radius: radiusOf(cell, i) * scale,
      ...(cell.line && { line: cell.line.map(place) }),
    })),
    lines: lines.map((line) => line.map(place)),
    pitch: pitch * scale,
    hasEdges,
    isBox:
      growth !== undefined ||
      lettering === 'margins' ||
      hull.length < 3 ||
      areaOf(hull) > BOXLIKE * (right - left) * (bottom - top) * scale ** 2,
    hull,
    rim,
  };
}
