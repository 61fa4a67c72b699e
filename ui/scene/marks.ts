/** What a look adds to the board. */
import { own, type Point } from '../../runtime/index.js';
import { group } from './blocks.js';
import { mix, PAPER, PRINT } from './colours.js';
import { across, boundsOf, distance, dot, middleOf, minus, plus, sidesOf, times, unit } from './geometry.js';
import { badge, picture } from './pieces.js';
import { isShown, type Plot, type Site } from './plot.js';
import type { Colour, Mark } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { groundColour, lineWidth } from './surface.js';
import { fittedSize, words, wrapped } from './text.js';

type Side = readonly [Point, Point];

/** The sides that no other cell shares. */
function outerSides(site: Site, { sites, pitch }: Plot): Side[] {
  const near = sites.filter((other) => other !== site && distance(other.centre, site.centre) < 3 * pitch);
  const middles = near.flatMap(({ outline = [] }) => sidesOf(outline).map(middleOf));
  return sidesOf(site.outline ?? []).filter(
    (side) => !middles.some((middle) => distance(middle, middleOf(side)) < 1),
  );
}

/** Splits cells into runs of neighbours. */
function runsOf(sites: readonly Site[], pitch: number): Site[][] {
  const left = new Set(sites);
  const runs: Site[][] = [];
  for (const start of left) {
    const run = [start];
    left.delete(start);
    for (const { centre } of run)
      for (const other of left)
        if (distance(centre, other.centre) < 2.1 * pitch && left.delete(other)) run.push(other);
    runs.push(run);
  }
  return runs;
}

/** A straight run takes only the sides that face out from it, so that two runs share a corner cell. */
function rimOf(run: readonly Site[], plot: Plot): Side[] {
  const centres = run.map(({ centre }) => centre);
  const furthestFrom = (point: Point): Point =>
    centres.reduce((a, b) => (distance(b, point) > distance(a, point) ? b : a));
  const first = furthestFrom(centres[0]);
  const last = furthestFrom(first);
  const normal = unit(across(minus(last, first)));
  const outward = times(normal, Math.sign(dot(normal, minus(first, middleOf(plot.hull)))));
  const isStraight =
    run.length > 1 && centres.every((centre) => Math.abs(dot(minus(centre, first), normal)) < 1);
  const pushed = (point: Point, way: Point, by: number): Point => plus(point, times(way, by));
  if (!run[0].outline)
    return [[pushed(first, outward, plot.pitch * 0.52), pushed(last, outward, plot.pitch * 0.52)]];
  return run.flatMap((site) =>
    outerSides(site, plot).filter(
      (side) => !isStraight || dot(unit(minus(middleOf(side), site.centre)), outward) > 0.3,
    ),
  );
}

function drawArea(stage: Stage, plot: Plot, mark: Mark, ink: Colour): Item[] {
  const given = mark.area.map((cell) => plot.sites[cell].centre);
  const { left, top, right, bottom } = boundsOf(given);
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  const points = given.length === 2 ? corners : given;
  if (mark.fill && mark.texts.length === 0)
    return [{ type: 'polygon', points, fill: mark.fill, opacity: 0.35 }];
  const fill = mix(groundColour(stage), mark.fill ?? ink, mark.fill ? 0.35 : 0);
  return [
    { type: 'polygon', points, fill, stroke: stage.surface.line, width: lineWidth(plot) },
    ...mark.texts
      .slice(0, 1)
      .map((text) =>
        words(
          text,
          middleOf(points),
          fittedSize(text, plot.pitch * 0.52 * mark.size, (right - left) * 0.9),
          ink,
          { serif: true },
        ),
      ),
  ];
}

function drawWords(texts: readonly string[], { centre, radius }: Site, mark: Mark, ink: Colour): Item {
  const width = radius * 1.85;
  const wanted = radius * ([...texts.join(' ')].length > 2 ? 0.44 : 0.8) * mark.size;
  const lines = texts.flatMap((text) => wrapped(text, wanted, width));
  const size = Math.min(width / lines.length / 1.1, ...lines.map((line) => fittedSize(line, wanted, width)));
  const items = lines.map((line, i) =>
    words(line, { x: 0, y: (i - (lines.length - 1) / 2) * size * 1.1 }, size, ink),
  );
  return group(items, { at: centre });
}

/** In a deep cell the words take the part that its pieces leave free, and run along it. */
function drawAlong(
  texts: readonly string[],
  { centre, outline = [], radius }: Site,
  mark: Mark,
  ink: Colour,
): Item {
  const { left, top, right, bottom } = boundsOf(outline);
  const inward = minus(middleOf(outline), centre);
  const [w, h] = [right - left, bottom - top];
  const isCorner = Math.abs(w - h) < 1;
  const [length, breadth] = [Math.max(w, h) - radius * (isCorner ? 0.7 : 2) - 3, Math.min(w, h)];
  const wanted = Math.min(20, breadth * 0.46) * mark.size;
  const lines = texts.length > 1 ? texts : wrapped(texts[0], wanted, length * 1.1);
  const step = Math.min(wanted, (breadth - 2) / lines.length);
  const items = lines.map((line, i) =>
    words(
      line,
      { x: 0, y: (i - (lines.length - 1) / 2) * step },
      fittedSize(line, step, length * 1.06),
      ink,
      {
        bold: texts.length > 1 && i === 1,
      },
    ),
  );
  const at = plus(middleOf(outline), times(unit(inward), radius * (isCorner ? 0.3 : 1)));
  return group(items, { at, turn: h > w + 1 ? -90 : 0 });
}

/** The way through some cells, which follows the board's own curve wherever one joins two of them. */
function courseOf({ sites, lines }: Plot, cells: readonly number[]): Point[] {
  const curves = lines.filter((line) => line.length > 2).flatMap((line) => [line, [...line].reverse()]);
  const stops = cells.map((cell) => sites[cell].centre);
  return stops.flatMap((stop, i) => {
    const joins = (curve: readonly Point[]): boolean =>
      distance(curve[0], stops[i - 1]) + distance(curve[curve.length - 1], stop) < 1;
    return (i > 0 && curves.find(joins)) || [stop];
  });
}

export function textAt({ texts }: Mark, place: number): string | undefined {
  return texts[texts.length === 1 ? 0 : place];
}

/** Whether a piece stands on words that it would make unreadable. */
function isCovered({ view, presentation }: Stage, site: Site, text = ''): boolean {
  return !presentation.isRing && /\p{L}{3}/u.test(text) && Boolean(own(view.board, site.name));
}

/** Such words go on a plate at the piece's foot. */
export function drawCoveredWords(stage: Stage, plot: Plot, mark: Mark): Item[] {
  return mark.cells.flatMap((cell, place) => {
    const site = plot.sites[cell];
    if (!isShown(site) || !isCovered(stage, site, textAt(mark, place))) return [];
    const text = [textAt(mark, place), mark.figures.at(0)?.values[place]].filter(Boolean).join(' ');
    const size = fittedSize(text, site.radius * 0.3, site.radius * 1.5);
    return badge(text, plus(site.centre, { x: 0, y: site.radius * 0.78 }), size, PAPER);
  });
}

export function drawMark(stage: Stage, plot: Plot, mark: Mark): Item {
  const ink = mark.colour ?? stage.surface.line;
  const items = mark.area.length > 0 ? drawArea(stage, plot, mark, ink) : [];
  const sites = mark.cells.map((cell) => plot.sites[cell]);
  for (const line of mark.lines)
    items.push({
      type: 'line',
      points: courseOf(plot, line),
      stroke: ink,
      width: lineWidth(plot) * mark.size,
    });
  if (mark.edge) {
    const sides = runsOf(sites.filter(isShown), plot.pitch).flatMap((run) => rimOf(run, plot));
    items.push(
      ...sides.map((points): Item => ({
        type: 'line',
        points,
        stroke: mark.edge,
        width: Math.min(8, plot.pitch * 0.18),
      })),
    );
  }
  sites.forEach((site, place) => {
    const text = textAt(mark, place);
    if (!isShown(site)) return;
    if (mark.art !== undefined)
      items.push(picture(stage, mark.art, site.radius * 1.8 * mark.size, ink, site.centre));
    const texts = [text ?? '', String(mark.figures.at(0)?.values[place] ?? '')].filter(Boolean);
    if (texts.length === 0 || isCovered(stage, site, text)) return;
    items.push(
      stage.presentation.isRing
        ? drawAlong(texts, site, mark, mark.colour ?? PRINT)
        : drawWords(texts, site, mark, ink),
    );
  });
  return group(items, { data: { mark: mark.name } });
}
