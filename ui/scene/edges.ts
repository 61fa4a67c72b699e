/** Edges and corners, and what stands on them. Each is drawn about its own middle. */
import type { MaskedPiece, Point } from '../../runtime/index.js';
import { group } from './blocks.js';
import { ON_BOARD, PAPER, tintOf } from './colours.js';
import { across, distance, minus, ORIGIN, plus, times, unit } from './geometry.js';
import { badge, drawPiece, emblem, needsEmblem, piecePlanOf } from './pieces.js';
import type { Site } from './plot.js';
import type { CellPlan } from './presentation.js';
import type { Item, Paint } from './scene.js';
import type { Stage, Status } from './stage.js';

/** A bar's width, as a share of its site's radius. */
export const BAR = 0.62;

export const isBetweenCells = ({ shape }: Pick<CellPlan, 'shape'>): boolean =>
  shape === 'edge' || shape === 'corner';

/** An edge's line, cut back at both ends to leave room for what stands there. */
function trimmed({ line = [], centre, radius }: Site): Point[] {
  const points = line.map((point) => minus(point, centre));
  const inwards = (end: Point, next: Point): Point =>
    plus(end, times(unit(minus(next, end)), Math.min(radius * 0.5, distance(end, next) * 0.4)));
  const last = points.length - 1;
  return points.with(0, inwards(points[0], points[1])).with(last, inwards(points[last], points[last - 1]));
}

/** A line or a dot over the site, `scale` times as wide as a bar. */
export function siteStroke(site: Site, colour: string, scale: number, opacity?: number): Item {
  return site.line
    ? { type: 'line', points: trimmed(site), stroke: colour, width: site.radius * BAR * scale, opacity }
    : { type: 'circle', at: ORIGIN, radius: site.radius * BAR * scale, fill: colour, opacity };
}

/** The unseen area that catches the pointer. It is much wider than the site, since a finger must hit it. */
export function siteReach(site: Site): Item {
  const unseen: Paint = { fill: PAPER, opacity: 0 };
  if (!site.line) return { type: 'circle', at: ORIGIN, radius: site.radius * 1.1, ...unseen };
  const [from, to] = [site.line[0], site.line[site.line.length - 1]].map((end) => minus(end, site.centre));
  const side = times(unit(across(minus(to, from))), site.radius * 1.25);
  return { type: 'polygon', points: [from, side, to, times(side, -1)], ...unseen };
}

/** A bar in a seat's colour, with its emblem where colour alone would not do. */
export function drawBar(stage: Stage, piece: MaskedPiece, points: readonly Point[], width: number): Item {
  const plan = piecePlanOf(stage, piece);
  const seat = typeof piece.owner === 'number' ? piece.owner : null;
  const { body, edge, ink } = tintOf(plan.colour ?? stage.colourOf(seat));
  const thick = width * plan.size;
  return group(
    [
      { type: 'line', points, stroke: edge, width: thick },
      { type: 'line', points, stroke: body, width: thick * 0.72 },
      ...(seat !== null && needsEmblem(stage, seat) ? [emblem(seat, thick * 0.24, ink)] : []),
    ],
    { data: { piece: plan.kind, owner: seat ?? undefined } },
  );
}

/** A piece on an edge is a bar, unless the look gives it a face. */
export function drawSitePiece(stage: Stage, piece: MaskedPiece, site: Site): Item {
  const { shape, text } = piecePlanOf(stage, piece);
  if (site.line && shape) {
    const bar = drawBar(stage, piece, trimmed(site), site.radius * BAR);
    return text ? group([bar, badge(text[0], ORIGIN, site.radius * 0.6, PAPER)]) : bar;
  }
  return drawPiece(stage, piece, site.radius * 2);
}

export function sitePointer(site: Site, status: Status, isTaken: boolean): Item[] {
  const { accent } = ON_BOARD;
  if (status === undefined) return [];
  // A bar would be taken for a piece.
  if (status === 'target' && !isTaken)
    return [
      {
        type: 'circle',
        at: ORIGIN,
        radius: Math.min(9, site.radius * 0.28),
        fill: accent,
        stroke: PAPER,
        width: 1.5,
      },
    ];
  const width = Math.max(2.5, site.radius * 0.14);
  return [
    {
      type: 'circle',
      at: ORIGIN,
      radius: site.radius * 1.05,
      stroke: accent,
      width,
      dashed: status === 'target',
    },
  ];
}
