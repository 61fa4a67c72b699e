/** A tile, drawn from its sides: grounds fill it, areas reach in from the rim, and lines run between their ends. */
import type { MaskedPiece, Point } from '../../runtime/index.js';
import { group } from './blocks.js';
import { BLACK, mix, PAPER } from './colours.js';
import { distance, middleOf, minus, ORIGIN, plus, times, turned } from './geometry.js';
import type { FeaturePlan, TilePlan, TilesPlan } from './presentation.js';
import type { Group, Item } from './scene.js';
import type { Stage } from './stage.js';

const CURVE_STEPS = 10;

/** The stretch of the rim that one feature has, clockwise. The tile's inradius is 1. */
interface Stretch {
  readonly feature: string;
  readonly from: Point;
  readonly to: Point;
  /** Its side's middle, which is also the way out across it. */
  readonly normal: Point;
}

export function tileOf(
  { presentation }: Pick<Stage, 'presentation'>,
  { kind }: MaskedPiece,
): TilePlan | undefined {
  return presentation.pieces.find((plan) => plan.kind === kind)?.tile;
}

const styleOf = ({ features }: TilesPlan, feature: string): FeaturePlan =>
  features[feature.replace(/\d+$/, '')];

function cornersOf({ firstAngle }: TilesPlan, count: number): Point[] {
  const reach = 1 / Math.cos(Math.PI / count);
  return Array.from({ length: count }, (_, i) =>
    turned({ x: 0, y: -reach }, firstAngle + ((i - 0.5) * 360) / count),
  );
}

function rimOf(tiles: TilesPlan, { sides }: TilePlan): Stretch[] {
  const corners = cornersOf(tiles, sides.length);
  return sides.flatMap((parts, side) => {
    const [start, end] = [corners[side], corners[(side + 1) % corners.length]];
    const at = (part: number): Point => plus(start, times(minus(end, start), part / parts.length));
    return parts.map((feature, i) => ({
      feature,
      from: at(i),
      to: at(i + 1),
      normal: middleOf([start, end]),
    }));
  });
}

/** A Bézier curve of any order. */
function curve(...controls: Point[]): Point[] {
  const at = (points: Point[], t: number): Point =>
    points.length === 1
      ? points[0]
      : at(
          points.slice(1).map((next, i) => plus(times(points[i], 1 - t), times(next, t))),
          t,
        );
  return Array.from({ length: CURVE_STEPS + 1 }, (_, i) => at(controls, i / CURVE_STEPS));
}

const endOf = ({ from, to }: Stretch): Point => middleOf([from, to]);

/** Two ends are joined by one curve, and any other number meet in the middle. */
function coursesOf(own: readonly Stretch[]): Point[][] {
  if (own.length !== 2)
    return own.map((stretch) => curve(endOf(stretch), times(stretch.normal, 0.5), ORIGIN));
  const [a, b] = own.map(endOf);
  const pull = Math.min(
    0.62,
    distance(a, b) * 0.4 + (distance(own[0].normal, own[1].normal) < 0.01 ? 0.2 : 0),
  );
  return [curve(a, minus(a, times(own[0].normal, pull)), minus(b, times(own[1].normal, pull)), b)];
}

/** From each of its stretches to the next, across the tile. Where no ground shows, areas meet in the middle. */
function inlandOf(own: readonly Stretch[], hasGround: boolean): Point[][] {
  const middle = middleOf(own.map(endOf));
  return own.map(({ to }, i) => {
    const { from } = own[(i + 1) % own.length];
    if (distance(to, from) < 0.01) return [to];
    if (!hasGround) return [to, ORIGIN, from];
    // Across a diagonal it keeps to its own half, so that a line can pass.
    return curve(to, distance(middleOf([to, from]), ORIGIN) < 0.1 ? times(middle, 0.5) : ORIGIN, from);
  });
}

/** Where a marker stands on a feature, before the tile is turned. */
function anchorOf(tiles: TilesPlan, tile: TilePlan, feature: string): Point {
  const rim = rimOf(tiles, tile);
  const own = rim.filter((stretch) => stretch.feature === feature);
  const { style } = styleOf(tiles, feature);
  if (own.length === 0) return ORIGIN;
  if (style === 'line') return coursesOf(own)[0][own.length === 2 ? CURVE_STEPS / 2 : 4];
  if (style === 'area') return times(middleOf(own.map(endOf)), own.length === 1 ? 0.7 : 0.9);
  // On a ground it keeps as far as it can from everything else.
  const others = rim.filter((stretch) => stretch.feature !== feature).map(endOf);
  const spots = own.flatMap((stretch, i) => {
    const isCorner = distance(stretch.to, own[(i + 1) % own.length].from) < 0.01;
    return [times(endOf(stretch), 0.66), ...(isCorner ? [times(stretch.to, 0.58)] : [])];
  });
  const room = (spot: Point): number =>
    Math.min(...[ORIGIN, ...others].map((other) => distance(spot, other)));
  return spots.reduce((best, spot) => (room(spot) > room(best) + 0.01 ? spot : best));
}

function drawFeatures(tiles: TilesPlan, tile: TilePlan, radius: number): Item[] {
  const rim = rimOf(tiles, tile);
  const scaled = (points: readonly Point[]): Point[] => points.map((point) => times(point, radius));
  const styled = (style: FeaturePlan['style']): { colour: string; own: Stretch[] }[] =>
    [...new Set(rim.map(({ feature }) => feature))]
      .filter((feature) => styleOf(tiles, feature).style === style)
      .map((feature) => ({
        colour: styleOf(tiles, feature).colour,
        own: rim.filter((it) => it.feature === feature),
      }));
  const grounds = styled('ground');
  const base = grounds.at(0)?.colour ?? tiles.ground;
  const hasGround =
    grounds.length > 0 ||
    styled('line').length > 0 ||
    styled('area').every(({ colour }, _, [first]) => colour === first.colour);
  const area = ({ colour, own }: { colour: string; own: Stretch[] }): Item[] => {
    const inland = inlandOf(own, hasGround);
    return [
      { type: 'polygon', points: scaled(own.flatMap(({ from }, i) => [from, ...inland[i]])), fill: colour },
      ...inland
        .filter(({ length }) => length > 1)
        .map((points): Item => ({
          type: 'line',
          points: scaled(points),
          stroke: mix(colour, BLACK, 0.45),
          width: radius * 0.07,
        })),
    ];
  };
  const width = radius * Math.min(0.26, 0.72 / Math.max(...tile.sides.map(({ length }) => length)));
  const line = ({ colour, own }: { colour: string; own: Stretch[] }): Item[] =>
    [mix(colour, BLACK, 0.5), colour].flatMap((stroke, layer) =>
      coursesOf(own).map((points): Item => {
        // The round end of a line stops at the rim.
        const inside = points.map((point) =>
          times(
            point,
            Math.min(
              1,
              (1 - (width * 0.4) / radius) /
                Math.max(...own.map(({ normal }) => normal.x * point.x + normal.y * point.y), 0.01),
            ),
          ),
        );
        return { type: 'line', points: scaled(inside), stroke, width: width * (layer === 0 ? 1 : 0.68) };
      }),
    );
  const ending = styled('line').filter(({ own }) => own.length === 1);
  const corners = scaled(cornersOf(tiles, tile.sides.length));
  return [
    { type: 'polygon', points: corners, fill: base },
    ...grounds.filter(({ colour }) => colour !== base).flatMap(area),
    ...styled('line').flatMap(line),
    ...(ending.length > 0 && !tile.middle
      ? [
          {
            type: 'circle',
            at: ORIGIN,
            radius: width * 0.85,
            fill: mix(ending[0].colour, BLACK, 0.55),
          } as const,
        ]
      : []),
    ...styled('area').flatMap(area),
    { type: 'polygon', points: corners, stroke: mix(base, BLACK, 0.4), width: Math.max(0.6, radius * 0.025) },
  ];
}

/** How pieces draw their parts, which a tile shares. */
export interface Painters {
  readonly art: (art: string | undefined, size: number, colour: string) => Item;
  readonly counter: (seat: number, size: number, art?: string) => Item[];
}

/** `radius` is from its middle to a side. */
export function drawTile(
  stage: Stage,
  piece: MaskedPiece,
  tile: TilePlan,
  radius: number,
  paint: Painters,
): Group {
  const tiles = stage.presentation.tiles!;
  const plan = stage.presentation.pieces.find(({ kind }) => kind === piece.kind)!;
  const angle = ((Number(piece.facing) || 0) * 360) / tile.sides.length + stage.turn;
  // What stands on a tile stays upright.
  const on = (feature: string, items: Item[], shift = ORIGIN): Item =>
    group(items, {
      at: plus(times(turned(anchorOf(tiles, tile, feature), angle), radius), times(shift, radius)),
    });
  const [art] = plan.art ?? [];
  const isCovered = art !== undefined && plan.size >= 1;
  const face = isCovered
    ? [
        paint.art(
          art,
          (2 * radius * plan.size) / Math.cos(tile.sides.length === 4 ? 0 : Math.PI / 6),
          plan.colour ?? PAPER,
        ),
      ]
    : drawFeatures(tiles, tile, radius);
  const items: Item[] = [group(face, { turn: angle })];
  if (tile.middle && !isCovered) {
    const { art: sign, colour } = styleOf(tiles, tile.middle);
    items.push(paint.art(sign, radius * 1.05, colour));
  }
  const isMarked = typeof piece.marker === 'number' && typeof piece.marked === 'string';
  if (art !== undefined && !isCovered) {
    const feature =
      tile.sides.flat().find((name) => styleOf(tiles, name).style !== 'ground') ?? tile.sides[0][0];
    items.push(
      on(
        feature,
        [paint.art(art, 2 * radius * plan.size, plan.colour ?? PAPER)],
        piece.marked === feature ? { x: 0.36, y: -0.1 } : ORIGIN,
      ),
    );
  }
  if (tile.isOwned && piece.owner !== null) items.push(group(paint.counter(piece.owner, radius * 0.5)));
  if (isMarked)
    items.push(
      on(piece.marked as string, paint.counter(piece.marker as number, radius * 0.95, tiles.marker)),
    );
  return group(items, {
    data: { piece: String(piece.kind), owner: piece.owner ?? undefined, facing: Number(piece.facing) || 0 },
  });
}

/** Its sides as they lie, clockwise from the top, and its marker. */
export function describeTile(stage: Stage, piece: MaskedPiece, { sides }: TilePlan): string {
  const facing = Number(piece.facing) || 0;
  const sorts = sides.map((_, side) => {
    const parts = sides[(side - facing + sides.length) % sides.length];
    return parts[parts.length >> 1].replace(/\d+$/, '');
  });
  const marker =
    typeof piece.marker === 'number'
      ? `, with ${stage.nameOf(piece.marker)} on the ${String(piece.marked)}`
      : '';
  return `(${sorts.join(', ')})${marker}`.replaceAll('_', ' ');
}
