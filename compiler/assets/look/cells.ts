/** Where the cells lie, and in what shape. */
import {
  boundsOf,
  middleOf,
  type CellPlan,
  type CellShape,
  type Presentation,
  distance,
} from '../../../ui/index.js';
import { segments, type Layout, type Point, pointNamed } from '../../../runtime/index.js';
import { badLook } from '../../diagnostics/catalogue/look.js';
import { isInherited, scalarAt, type Look } from './look.js';
import { entriesOf, flagOf, get, textOf } from '../../1-parse/read/nodes.js';
import { sitesIn } from '../../2-analyze/sites/declare.js';
import type { Program } from '../../ir/nodes.js';

/** The fewest corners of an outline that stands for a curve. */
const ROUND = 12;
const SPIKE = { length: 4.6, spacing: 5.4 };

/** The depth of a ring's cells, and how far from the rim their pieces stand, in widths of a cell. */
const RING = { depth: 2.5, stand: 0.42, fewest: 7 };

type Place = Layout['cells'][number] | undefined;

function boxRound(points: readonly Point[]): { centre: Point; outline: Point[] } {
  const { left, top, right, bottom } = boundsOf(points);
  const [x1, y1, x2, y2] = [left - 0.5, top - 0.5, right + 0.5, bottom + 0.5];
  const outline = [
    { x: x1, y: y1 },
    { x: x2, y: y1 },
    { x: x2, y: y2 },
    { x: x1, y: y2 },
  ];
  return { centre: { x: (left + right) / 2, y: (top + bottom) / 2 }, outline };
}

/** The places of a `layout` picture, where a name that is repeated spans them all. */
function pictured(look: Look): Place[] | undefined {
  const { ctx } = look;
  const node = scalarAt(look.root, 'layout');
  if (!node) return undefined;
  const spots = (sitesIn(ctx)?.all('cell') ?? ctx.names.cell).map((): Point[] => []);
  const rows = node.text.split('\n').filter((line) => line.trim() !== '');
  for (const [y, row] of rows.entries()) {
    for (const [x, name] of row.trim().split(/\s+/).entries()) {
      if (name === '.') continue;
      if (!look.knowsCell({ ...node, text: name })) return undefined;
      spots[ctx.idOf('cell', name) - 1]?.push({ x, y });
    }
  }
  const placed = spots.filter((points) => points.length > 0).length;
  if (placed === 0)
    ctx.fail(badLook('This layout places no cell.', "Write the cells' names in rows."), node.span);
  const isOutgrown =
    isInherited(node) &&
    placed < spots.length &&
    get(ctx.spec.root, 'topology')?.span.file !== node.span.file;
  return placed === 0 || isOutgrown
    ? undefined
    : spots.map((points) => (points.length > 0 ? boxRound(points) : undefined));
}

/** Stretches a board downwards, so that each cell is a long box with its foot, the first two corners, outermost. */
function stretched(places: readonly Place[]): Place[] {
  const { top, bottom } = boundsOf(places.flatMap((place) => place?.centre ?? []));
  return places.map((place) => {
    if (!place) return undefined;
    const box = boundsOf(place.outline ?? boxRound([place.centre]).outline);
    const ends = [
      (box.top + 0.5) * SPIKE.spacing - SPIKE.length / 2,
      (box.bottom - 0.5) * SPIKE.spacing + SPIKE.length / 2,
    ];
    const [foot, tip] = place.centre.y < (top + bottom) / 2 ? ends : ends.reverse();
    const outline = [
      { x: box.left, y: foot },
      { x: box.right, y: foot },
      { x: box.right, y: tip },
      { x: box.left, y: tip },
    ];
    return { centre: { x: place.centre.x, y: (foot + tip) / 2 }, outline };
  });
}

/** Where cells that bear words run round an empty square, they reach into it, so that the words can be large. */
function deepened(look: Look, places: readonly Place[]): Place[] | undefined {
  const { left, top, right, bottom } = boundsOf(places.flatMap((place) => place?.centre ?? []));
  const side = right - left;
  const hasWords = entriesOf(get(look.root, 'marks')).some(
    ({ value }) => get(value, 'text') && get(value, 'cells'),
  );
  const isOnRim = (place: Place): boolean =>
    place !== undefined && ([left, right].includes(place.centre.x) || [top, bottom].includes(place.centre.y));
  const isRing =
    side === bottom - top && side + 1 >= RING.fewest && places.length === 4 * side && places.every(isOnRim);
  if (!hasWords || !isRing || get(look.root, 'shape')) return undefined;
  const spanOf = (at: number): { from: number; to: number; stand: number } => {
    if (at === 0) return { from: 0.5 - RING.depth, to: 0.5, stand: 0.5 - RING.depth + RING.stand };
    const to = at - 0.5 + (at === side ? RING.depth : 1);
    return { from: at - 0.5, to, stand: at === side ? to - RING.stand : at };
  };
  return places.map((place) => {
    const [x, y] = [spanOf((place?.centre.x ?? 0) - left), spanOf((place?.centre.y ?? 0) - top)];
    const corners = [
      { x: x.from + 0.5, y: y.from + 0.5 },
      { x: x.to - 0.5, y: y.to - 0.5 },
    ];
    return { centre: { x: x.stand, y: y.stand }, outline: boxRound(corners).outline };
  });
}

/** Whether an outline stands for a circle or an upright oval. */
function isRound(outline: readonly Point[]): boolean {
  const { left, top, right, bottom } = boundsOf(outline);
  const reach = ({ x, y }: Point): number =>
    Math.hypot((2 * x - left - right) / (right - left), (2 * y - top - bottom) / (bottom - top));
  return outline.length >= ROUND && outline.every((corner) => Math.abs(reach(corner) - 1) < 0.06);
}

function usualShape({ outline }: Layout['cells'][number]): CellShape {
  return !outline ? 'point' : isRound(outline) ? 'bowl' : 'tile';
}

function shadesOf(look: Look, places: readonly Place[]): readonly number[] | undefined {
  if (!flagOf(get(look.root, 'chequer'))) return undefined;
  const { coordinates } = look.ctx.board.topology;
  const shades = Object.hasOwn(coordinates, 'shade') ? coordinates.shade : places.map((_, cell) => cell % 2);
  const lightest = Math.max(1, ...shades);
  return shades.map((shade) => shade / lightest);
}

/** Where the look moves the cells, an edge between two of them follows, and any other site has no place. */
function planSites({ ctx }: Look, cells: readonly CellPlan[], areMoved: boolean): CellPlan[] {
  const sites = sitesIn(ctx);
  if (!sites) return [];
  return [...sites.all('edge'), ...sites.all('corner')].map((site): CellPlan => {
    const [name, line] = [ctx.names.cell[site], sites.lines[site]];
    if (!areMoved)
      return { name, centre: sites.centres[site], ...(line ? { shape: 'edge', line } : { shape: 'corner' }) };
    const ends = cells.filter(({ shape }, cell) => shape !== 'absent' && sites.ends[site].includes(cell));
    const between = ends.map(({ centre }) => centre);
    return ends.length === 2
      ? { name, centre: middleOf(between), shape: 'edge', line: between }
      : { name, centre: { x: 0, y: 0 }, shape: 'absent' };
  });
}

/** `shapes` are those that marks give to single cells. */
export function planCells(
  look: Look,
): (shapes: ReadonlyMap<number, CellShape>) => Pick<Presentation, 'cells' | 'lines' | 'isRing'> {
  const topology = sitesIn(look.ctx)?.base ?? look.ctx.board.topology;
  const { layout, groups } = topology;
  const shape = textOf(get(look.root, 'shape')) as CellShape | undefined;
  const moved = pictured(look);
  const ring = moved && deepened(look, moved);
  const isRing = ring !== undefined;
  return (shapes) => {
    const flat = ring ?? moved ?? layout.cells;
    const places = shape === 'spike' ? stretched(flat) : flat;
    const shades = shadesOf(look, places);
    const cells = places.map((place, cell): CellPlan => {
      const name = look.ctx.names.cell[cell];
      if (!place) return { name, centre: { x: 0, y: 0 }, shape: 'absent' };
      const own = shapes.get(cell) ?? shape ?? usualShape(layout.cells[cell]);
      const box =
        own === 'point'
          ? undefined
          : (place.outline ?? (own === 'hole' ? undefined : boxRound([place.centre]).outline));
      const shade = own === 'spike' ? cell % 2 : shades?.[cell];
      return {
        name,
        centre: place.centre,
        shape: own,
        ...(box && { outline: box }),
        ...(shade !== undefined && { shade }),
      };
    });
    const isLined =
      (shape === 'point' && (moved || layout.lines.length === 0)) || (moved && layout.lines.length > 0);
    const all = [...cells, ...planSites(look, cells, places !== layout.cells)];
    if (!isLined) return { cells: all, lines: moved ? [] : layout.lines, isRing };
    const joins = segments(
      cells.map(({ centre }) => centre),
      groups.adjacent ?? [],
      (cell, heading) =>
        places[cell] ? topology.step(cell, heading, false).filter((pose) => places[pose.cell]) : [],
    );
    return { cells: all, lines: joins, isRing };
  };
}

/** How a board that grows goes on beyond its patch. */
export function growthOf(
  { descriptor: { growth } }: Program,
  { cells, lines }: Pick<Presentation, 'cells' | 'lines'>,
): Pick<Presentation, 'growth'> {
  if (!growth) return {};
  const nameAt = (point: Point): string | undefined =>
    cells.find(({ centre }) => distance(centre, point) < 0.01)?.name;
  const { centre } = cells.find(({ name }) => name === '0,0')!;
  const leaving = lines.filter((line) => line.length === 2 && distance(line[0], centre) < 0.01);
  const ways = leaving.map((line) => pointNamed(nameAt(line[1]))).filter((way) => way !== undefined);
  return { growth: { margin: growth.margin, shape: cells.at(-1)!.shape as CellShape, lines: ways } };
}
