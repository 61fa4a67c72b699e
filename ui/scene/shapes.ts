/** Pieces that cover several sites, each drawn as one body. */
import { square, type MaskedPiece, type Point } from '../../runtime/index.js';
import { group } from './blocks.js';
import { mix, ON_BOARD, tintOf, WHITE } from './colours.js';
import { isHidden, own } from './data.js';
import {
  boundsOf,
  distance,
  inradius,
  middleOf,
  minus,
  ORIGIN,
  plus,
  sidesOf,
  times,
  turned,
  unit,
} from './geometry.js';
import type { CellPlan, Colour, PiecePlan, Presentation } from './presentation.js';
import type { Item } from './scene.js';
import type { Sight, Stage } from './stage.js';

export type Tile = Pick<CellPlan, 'centre' | 'outline' | 'line'>;

/** The first site of the shaped piece on a site, as far as the view shows it. */
export function anchorAt(
  { anchorField }: Presentation,
  { board }: Pick<Sight, 'board'>,
  site: string,
): string | undefined {
  const piece = own(board, site);
  const anchor = anchorField === undefined || isHidden(piece) ? undefined : piece?.[anchorField];
  return typeof anchor === 'string' ? anchor : isHidden(anchor) ? site : undefined;
}

/** By anchor, the sites of each shaped piece in sight. */
export function shapedPieces(presentation: Presentation, view: Pick<Sight, 'board'>): Map<string, string[]> {
  const pieces = new Map<string, string[]>();
  for (const site of presentation.anchorField === undefined ? [] : Object.keys(view.board)) {
    const anchor = anchorAt(presentation, view, site);
    if (anchor !== undefined && !pieces.get(anchor)?.push(site)) pieces.set(anchor, [site]);
  }
  return pieces;
}

/** The tile that is nearest to the middle of all. */
export function centralTile<T extends Tile>(tiles: readonly T[]): T {
  const middle = middleOf(tiles.map(({ centre }) => centre));
  return tiles.reduce((best, tile) =>
    distance(tile.centre, middle) < distance(best.centre, middle) - 1e-6 ? tile : best,
  );
}

function drawRun(lines: readonly (readonly Point[])[], pitch: number, colour: Colour, halo?: Colour): Item[] {
  const ends = lines.flat();
  const farthest = (from: Point): Point =>
    ends.reduce((a, b) => (distance(b, from) > distance(a, from) ? b : a));
  const [first, last] = [farthest(ends[0]), farthest(farthest(ends[0]))];
  const inset = times(unit(minus(last, first)), pitch * 0.14);
  const points = [plus(first, inset), minus(last, inset)];
  const { body, edge } = tintOf(colour);
  const strokes = [...(halo ? [[halo, 0.3] as const] : []), [edge, 0.19] as const, [body, 0.14] as const];
  return strokes.map(([stroke, share]) => ({ type: 'line', points, stroke, width: pitch * share }));
}

/** `pitch` is the width of a cell. A plain body shows the cells that it is made of. */
export function drawBody(
  tiles: readonly Tile[],
  pitch: number,
  colour: Colour,
  halo?: Colour,
  isPlain = true,
): Item[] {
  const lines = tiles.flatMap(({ line }) => (line ? [line] : []));
  if (lines.length > 0) return drawRun(lines, pitch, colour, halo);
  const { body, edge } = tintOf(colour);
  const outlines = tiles.map(
    ({ centre, outline }) => outline ?? square(ORIGIN).map((it) => plus(centre, times(it, pitch))),
  );
  const sides = outlines.flatMap(sidesOf);
  const isShared = (side: readonly Point[]): boolean =>
    sides.some((other) => other !== side && distance(middleOf(other), middleOf(side)) < pitch / 20);
  const rim = sides.filter((side) => !isShared(side));
  const stroked = (stroke: Colour, width: number): Item[] =>
    rim.map((points) => ({ type: 'line', points, stroke, width }));
  const facets = outlines.map((outline, i): Item => {
    const { centre } = tiles[i];
    const points = outline.map((corner) => plus(centre, times(minus(corner, centre), 0.72)));
    return { type: 'polygon', points, fill: mix(body, WHITE, 0.16) };
  });
  return [
    ...outlines.map((points): Item => ({ type: 'polygon', points, fill: body, stroke: body, width: 0.6 })),
    ...(isPlain ? facets : []),
    // It reaches inwards too, since neighbours may cover its outer half.
    ...(halo ? stroked(halo, Math.min(14, pitch * 0.26)) : []),
    ...stroked(edge, Math.max(1, Math.min(4, pitch * 0.06))),
  ];
}

export function movedTile({ centre, outline, line }: Tile, move: (point: Point) => Point): Tile {
  return { centre: move(centre), outline: outline?.map(move), line: line?.map(move) };
}

const cornersOf = (tiles: readonly Tile[]): Point[] =>
  tiles.flatMap(({ centre, outline, line }) => outline ?? line ?? square(centre));

function extentOf(tiles: readonly Tile[]): number {
  const { left, top, right, bottom } = boundsOf(cornersOf(tiles));
  return Math.max(right - left, bottom - top);
}

/** A shape off the board, about the origin. All of a game's shapes have one scale, so that their sizes compare. */
export function fittedTiles(
  stage: Stage,
  tiles: readonly Tile[],
  room: number,
): { tiles: Tile[]; pitch: number } {
  const upright = tiles.map((tile) => movedTile(tile, (point) => turned(point, stage.turn)));
  const shapes = stage.presentation.pieces.flatMap(({ shape }) => (shape ? [extentOf(shape)] : []));
  // One very long piece must not make specks of the others.
  const scale = room / Math.max(extentOf(upright), Math.min(4, Math.max(...shapes)));
  const { left, top, right, bottom } = boundsOf(cornersOf(upright));
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const [{ centre, outline }] = tiles;
  return {
    tiles: upright.map((tile) => movedTile(tile, (point) => times(minus(point, middle), scale))),
    pitch: (outline ? 2 * inradius(centre, outline) : 1) * scale,
  };
}

export function colourOfPiece(stage: Stage, plan: PiecePlan, { owner }: Pick<MaskedPiece, 'owner'>): Colour {
  return plan.colour ?? stage.colourOf(typeof owner === 'number' ? owner : null);
}

/** Where a piece would lie, while the player makes up their mind. */
export function drawGhost(tiles: readonly Tile[], pitch: number, colour: Colour): Item {
  return group(drawBody(tiles, pitch, colour, ON_BOARD.accent), {
    opacity: 0.85,
    data: { ghost: '', shape: '' },
  });
}
