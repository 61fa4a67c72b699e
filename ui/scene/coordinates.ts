/** Letters and numbers round the board, worked out from the cells' names and places alone. */
import type { Point } from '../../runtime/index.js';
import { legibleOn, mix } from './colours.js';
import { own } from './data.js';
import { across, boundsOf, distance, dot, isInside, minus, plus, times, unit } from './geometry.js';
import { isFullCell, isShown, type Lettering, type Plot, type Site } from './plot.js';
import type { CellPlan } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { groundColour } from './surface.js';
import { widthOf, words } from './text.js';

const TWO_PARTS = /^([a-z]{1,2})(\d+)$|^(\d+)([a-z])$/;

interface Label {
  readonly text: string;
  readonly at: Point;
}

/** By letter or by number, the cells that bear it. */
type Lines = ReadonlyMap<string, readonly Site[]>;

/** The letter and the number of a cell's name, if it has them. */
export function partsOf({ name }: Pick<CellPlan, 'name'>): string[] {
  const match = TWO_PARTS.exec(name);
  return match ? [match[1] ?? match[4], match[2] ?? match[3]] : [];
}

/** Whether one part of the names counts straight, parallel lines. A graph's nodes may have such names by chance. */
function liesInLines(cells: readonly CellPlan[], part: number): boolean {
  const keys = [...new Set(cells.map((cell) => partsOf(cell)[part].padStart(4)))].sort();
  const lines = keys.map((key) => cells.filter((cell) => partsOf(cell)[part] === key.trim()));
  const [first, second] = lines.reduce((a, b) => (b.length > a.length ? b : a));
  if (!second) return false;
  const normal = unit(across(minus(second.centre, first.centre)));
  const levels = lines.map((line) => line.map(({ centre }) => dot(centre, normal)));
  const steps = levels.slice(1).map(([level], i) => level - levels[i][0]);
  const isStraight = levels.every((line) => line.every((level) => Math.abs(level - line[0]) < 0.01));
  return isStraight && [1, -1].some((sign) => steps.every((step) => step * sign > 0.01));
}

/** Cells are lettered if they are named by a letter and a number. A few that are not do no harm. */
export function letteringOf(cells: readonly CellPlan[]): Lettering {
  const named = cells.filter((cell) => partsOf(cell).length > 0);
  const columns = new Map(named.map((cell) => [partsOf(cell)[0], cell.centre.x]));
  if (named.length <= cells.length * 0.8 || columns.size < 2) return 'none';
  const isGraph = named.every(({ outline }) => !outline);
  if (isGraph && ![0, 1].every((part) => liesInLines(named, part))) return 'none';
  const isInColumn = (cell: CellPlan): boolean =>
    Math.abs(cell.centre.x - (columns.get(partsOf(cell)[0]) ?? 0)) < 0.01;
  const isSimple = ({ outline }: CellPlan): boolean => outline !== undefined && outline.length <= 4;
  return named.every((cell) => isInColumn(cell) && isSimple(cell)) ? 'margins' : 'any';
}

/** The cells that share one part of their names, each line in the order of the other part. */
function linesBy(sites: readonly Site[], part: number): Map<string, Site[]> {
  const other = (site: Site): string => partsOf(site)[1 - part].padStart(4);
  const lines = new Map<string, Site[]>();
  for (const site of [...sites].sort((a, b) => (other(a) < other(b) ? -1 : 1))) {
    const key = partsOf(site)[part];
    if (!lines.get(key)?.push(site)) lines.set(key, [site]);
  }
  return lines;
}

function inMargin(
  lines: Lines,
  plot: Plot,
  inset: number,
  { atTop = false, atRight = false } = {},
): Label[] | undefined {
  const spans = [...lines].map(([text, line]) => ({ text, ...boundsOf(line.map(({ centre }) => centre)) }));
  const { left, top, right, bottom } = boundsOf(plot.hull);
  const out = plot.rim - inset;
  if (spans.every((span) => span.right - span.left < 1) && spans.some((span) => span.bottom - span.top > 1))
    return spans.map((span) => ({
      text: span.text,
      at: { x: span.left, y: atTop ? top - out : bottom + out },
    }));
  if (spans.every((span) => span.bottom - span.top < plot.pitch * 0.6))
    return spans.map((span) => ({
      text: span.text,
      at: { x: atRight ? right + out : left - out, y: (span.top + span.bottom) / 2 },
    }));
  return undefined;
}

/** On a slanted board each label continues its line, where there is room. */
function beyondEnds(lines: Lines, plot: Plot, inset: number): Label[] {
  const wayOf = ([first, second]: readonly Site[]): Point => unit(minus(first.centre, second.centre));
  const longest = [...lines.values()].reduce((a, b) => (b.length > a.length ? b : a));
  if (longest.length < 2) return [];
  const reach = plot.pitch * 0.62 + inset;
  return [...lines]
    .map(([text, line]) => ({
      text,
      at: plus(line[0].centre, times(wayOf(line.length > 1 ? line : longest), reach)),
    }))
    .filter(({ at }) =>
      plot.sites
        .filter(isFullCell)
        .every(
          ({ centre, outline = [] }) => distance(centre, at) > plot.pitch * 0.65 && !isInside(at, outline),
        ),
    );
}

function overprints(a: Label, b: Label, size: number): boolean {
  const { x, y } = minus(a.at, b.at);
  return Math.abs(y) < size && Math.abs(x) < widthOf(`${a.text} ${b.text}`, size) / 2;
}

/** Letters and numbers stand before their lines. Where they would meet there, some go to the far ends instead. */
function roundRim(parts: readonly Lines[], plot: Plot, size: number, inset: number): Label[] {
  const [letters, numbers] = parts.map((lines) => {
    const reversed = new Map([...lines].map(([text, line]) => [text, [...line].reverse()]));
    return [beyondEnds(lines, plot, inset), beyondEnds(reversed, plot, inset)];
  });
  const choices = letters.flatMap((first) =>
    numbers.map((second) => [
      ...first,
      ...second.filter((label) => !first.some((other) => overprints(label, other, size))),
    ]),
  );
  if (choices[0].length === letters[0].length + numbers[0].length) return choices[0];
  return choices.reduce((best, choice) => (choice.length > best.length ? choice : best));
}

export function drawCoordinates(stage: Stage, plot: Plot): Item[] {
  const sites = plot.sites.filter((site) => isShown(site) && partsOf(site).length > 0);
  const { lettering } = stage.presentation;
  const size = Math.min(17, plot.pitch * 0.44);
  const inset = size * 0.8;
  const parts = [linesBy(sites, 0), linesBy(sites, 1)];
  const margins = parts.map((lines) => inMargin(lines, plot, inset, lettering));
  const isUpright = margins.every((margin) => margin !== undefined);
  if (isUpright && !plot.isBox) return [];
  const labels = isUpright ? margins.flat() : roundRim(parts, plot, size, inset);
  const ground = groundColour(stage);
  return labels.map(({ text, at }) =>
    words(own(lettering?.words, text) ?? text, at, size, mix(legibleOn(ground), ground, 0.15)),
  );
}
