/** The empty board: its ground, cells and lines. */
import type { Point } from '../../runtime/index.js';
import { BLACK, mix, WHITE } from './colours.js';
import { boundsOf, middleOf, minus } from './geometry.js';
import { isShown, type Plot, type Site } from './plot.js';
import type { Colour } from './presentation.js';
import type { Item, Paint } from './scene.js';
import type { Stage } from './stage.js';

export function lineWidth({ pitch }: Plot): number {
  return Math.max(1, Math.min(2.4, pitch / 34));
}

export function groundColour({ surface, presentation }: Stage): Colour {
  return presentation.cells.some(({ shape }) => shape === 'tile' || shape === 'hole')
    ? surface.frame
    : surface.plain;
}

/** A cell's whole area, measured from `origin`. */
export function cellArea({ shape, centre, outline, radius }: Site, paint: Paint, origin: Point): Item {
  const at = minus(centre, origin);
  if (!outline) return { type: 'circle', at, radius, ...paint };
  if (shape !== 'bowl')
    return { type: 'polygon', points: outline.map((corner) => minus(corner, origin)), ...paint };
  const { left, top, right, bottom } = boundsOf(outline);
  const [w, h] = [right - left, bottom - top];
  return { type: 'box', at, w, h, radius: Math.min(w, h) / 2, ...paint };
}

/** A spike's outline starts with the two corners of its foot. */
export function spikeOf(outline: readonly Point[]): { foot: Point; tip: Point } {
  return { foot: middleOf(outline.slice(0, 2)), tip: middleOf(outline.slice(2)) };
}

function drawGround(stage: Stage, { isBox, hull, rim, w, h }: Plot): Item {
  const fill = groundColour(stage);
  if (!isBox) return { type: 'polygon', points: hull, fill, stroke: fill, width: 2 * rim };
  const isHollowed = stage.presentation.cells.some(({ shape }) => shape === 'bowl');
  return { type: 'box', at: { x: w / 2, y: h / 2 }, w, h, radius: isHollowed ? 36 : 10, fill };
}

function drawCell(stage: Stage, plot: Plot, site: Site, tint?: Colour, ground?: Colour): Item[] {
  const { light, dark, plain, line } = stage.surface;
  const { shape, shade, centre, outline, radius } = site;
  const withTint = (colour: Colour): Colour => (tint ? mix(colour, tint, 0.5) : colour);
  // A board that grows is only the room round its pieces.
  const bare = stage.presentation.growth ? mix(plain, groundColour(stage), 0.6) : plain;
  const fill = withTint(ground ?? (shade === undefined ? bare : mix(dark, light, shade)));
  const width = lineWidth(plot);
  const whole = (paint: Paint): Item => cellArea(site, paint, { x: 0, y: 0 });
  if (shape === 'hole')
    return [
      {
        type: 'circle',
        at: centre,
        radius: radius * 0.82,
        fill: withTint(ground ?? light),
        stroke: mix(plain, line, 0.6),
        width,
      },
    ];
  if (shape === 'bowl') {
    const hollow = withTint(mix(plain, line, 0.48));
    return [
      whole({ fill: mix(hollow, BLACK, 0.2), stroke: mix(plain, light, 0.8), width }),
      {
        type: 'group',
        at: centre,
        scale: 0.93,
        items: [cellArea(site, { fill: hollow }, minus(centre, { x: 0, y: radius * 0.05 }))],
      },
    ];
  }
  if (shape === 'spike' && outline) {
    const colour = withTint(shade ? mix(light, WHITE, 0.4) : mix(dark, line, 0.45));
    return [
      {
        type: 'polygon',
        points: [outline[0], outline[1], spikeOf(outline).tip],
        fill: colour,
        stroke: mix(plain, line, 0.4),
        width: 1,
      },
    ];
  }
  // Where pieces lie on edges, an empty edge must not look like one of them.
  const weight = !ground && plot.hasEdges ? 0.25 : 0.7;
  if (shape === 'tile' && outline)
    return [
      whole({
        fill,
        stroke:
          shade === undefined ? mix(plain, line, weight) : mix(fill, line, outline.length === 4 ? 0 : 0.35),
        width: shade === undefined ? width : 0.6,
      }),
    ];
  if (ground && shape === 'point') return [{ type: 'circle', at: centre, radius, fill, stroke: line, width }];
  if (site.line) return tint ? [{ type: 'line', points: site.line, stroke: tint, width: radius * 0.5 }] : [];
  return tint ? [{ type: 'circle', at: centre, radius: radius * 0.92, fill: tint, opacity: 0.45 }] : [];
}

/** Points that form a full rectangle need no dots, since every crossing is one. */
function drawDots({ surface }: Stage, plot: Plot): Item[] {
  const points = plot.sites.filter(({ shape }) => shape === 'point');
  const distinct = (axis: 'x' | 'y'): number =>
    new Set(points.map(({ centre }) => Math.round(centre[axis]))).size;
  if (
    plot.lines.length > 0 &&
    distinct('x') > 1 &&
    distinct('y') > 1 &&
    distinct('x') * distinct('y') === points.length
  )
    return [];
  return points.map(({ centre, radius }) => ({
    type: 'circle',
    at: centre,
    radius: Math.min(9, radius * 0.3),
    fill: surface.line,
  }));
}

export function drawSurface(
  stage: Stage,
  plot: Plot,
  tints: ReadonlyMap<Site, Colour>,
  groundOf?: (site: Site) => Colour | undefined,
): Item[] {
  const { line } = stage.surface;
  const cellsOf = (sites: readonly Site[]): Item[] =>
    sites.flatMap((site) => drawCell(stage, plot, site, tints.get(site), groundOf?.(site)));
  const shown = plot.sites.filter(isShown);
  const isSunk = (site: Site): boolean =>
    site.shape === 'hole' ||
    site.shape === 'bowl' ||
    (site.shape === 'point' && groundOf?.(site) !== undefined);
  return [
    drawGround(stage, plot),
    ...cellsOf(shown.filter((site) => !isSunk(site))),
    ...plot.lines.map((points): Item => ({ type: 'line', points, stroke: line, width: lineWidth(plot) })),
    ...cellsOf(shown.filter(isSunk)),
    ...drawDots(stage, plot),
  ];
}
