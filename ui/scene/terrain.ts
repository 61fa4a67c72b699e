/** What was dealt on the board: terrain as a colour and a mark, and numbers as tokens. */
import type { Point } from '../../runtime/index.js';
import { caption, centred, group, row, type Block } from './blocks.js';
import { legibleOn, mix, PAPER, PAPER_EDGE, PRINT, tintOf, WHITE } from './colours.js';
import { isHidden } from './data.js';
import { isBetweenCells } from './edges.js';
import { across, isInside, minus, ORIGIN, plus, times, unit } from './geometry.js';
import { picture } from './pieces.js';
import { isFullCell, type Plot, type Site } from './plot.js';
import type { Colour, TerrainFace } from './presentation.js';
import type { Item } from './scene.js';
import type { Reading, Stage } from './stage.js';
import { capitalised, fittedSize, spoken, words } from './text.js';

const FACE_DOWN: TerrainFace = { value: '', colour: '#7c828c', text: '?' };
const SWATCH = 26;

export interface Ground {
  readonly faces: TerrainFace[];
  readonly tokens: string[];
  /** For the cell's label. */
  readonly said: string[];
}

function faceOf({ plan, value }: Reading): TerrainFace | undefined {
  return isHidden(value) ? FACE_DOWN : plan.faces?.find((face) => value === true || face.value === value);
}

/** By site, its terrain and its tokens. A token of 0 is no token. */
export function groundsOf(stage: Stage): Map<string, Ground> {
  const grounds = new Map<string, Ground>();
  for (const reading of stage.styled('terrain', 'token')) {
    const { plan, cell = '', value } = reading;
    const face = plan.style === 'terrain' ? faceOf(reading) : undefined;
    if (plan.style === 'terrain' ? !face : !value) continue;
    const ground = grounds.get(cell) ?? { faces: [], tokens: [], said: [] };
    grounds.set(cell, ground);
    const text = stage.valueText(plan.type, value);
    if (face) ground.faces.push(face);
    else ground.tokens.push(text);
    ground.said.push(`${plan.label.toLowerCase()} ${isHidden(value) ? 'hidden' : text}`);
  }
  return grounds;
}

function mark(stage: Stage, { art, text = '', colour }: TerrainFace, size: number, at = ORIGIN): Item {
  if (art !== undefined) return picture(stage, art, size, mix(colour, WHITE, 0.55), at);
  return words(text, at, fittedSize(text, size * 0.5, size * 1.25), legibleOn(colour), { bold: true });
}

function disc(at: Point, radius: number, fill: Colour, stroke: Colour): Item {
  return { type: 'circle', at, radius, fill, stroke, width: Math.max(1, radius * 0.08) };
}

function token(text: string, at: Point, radius: number): Item {
  const size = fittedSize(text, radius * 1.25, radius * 1.55);
  return group([disc(at, radius, PAPER, PAPER_EDGE), words(text, at, size, PRINT, { bold: true })], {
    data: { token: text },
  });
}

/** The way off the board from an edge on its rim. */
function outwards({ line, centre, radius }: Site, { sites }: Plot): Point | undefined {
  const side = line && unit(across(minus(line[line.length - 1], line[0])));
  const isOnBoard = (way: Point): boolean =>
    sites.some((site) => isFullCell(site) && isInside(plus(centre, times(way, radius)), site.outline ?? []));
  const off = side ? [side, times(side, -1)].filter((way) => !isOnBoard(way)) : [];
  return off.length === 1 ? off[0] : undefined;
}

/** On an edge or a corner it is a plaque, which on the rim lies off the board with a line to each end of its edge. */
function drawPlaque(stage: Stage, plot: Plot, site: Site, { faces, tokens }: Ground): Item[] {
  const away = outwards(site, plot);
  const radius = site.radius * (away ? 0.95 : 0.7);
  const at = away ? times(away, site.radius * 1.6) : ORIGIN;
  const ends = away && site.line ? [site.line[0], site.line[site.line.length - 1]] : [];
  const [face] = faces;
  return [
    ...ends.map((end): Item => ({
      type: 'line',
      points: [at, minus(end, site.centre)],
      stroke: '#8a6a3c',
      width: radius * 0.3,
    })),
    ...(face
      ? [disc(at, radius, face.colour, tintOf(face.colour).edge), mark(stage, face, radius * 1.4, at)]
      : []),
    ...tokens.map((text) =>
      face
        ? token(text, plus(at, { x: radius * 0.8, y: radius * 0.6 }), radius * 0.55)
        : token(text, at, radius),
    ),
  ];
}

/** What lies under a site's piece, and what stays readable over it. */
export function drawGround(
  stage: Stage,
  plot: Plot,
  site: Site,
  ground: Ground,
  isTaken: boolean,
): [under: Item[], over: Item[]] {
  if (isBetweenCells(site)) return [drawPlaque(stage, plot, site, ground), []];
  const { faces, tokens } = ground;
  const { radius } = site;
  const inRow = (i: number, count: number, pitch: number, y: number): Point => ({
    x: (i - (count - 1) / 2) * pitch,
    y,
  });
  const size = (radius * (tokens.length > 0 ? 0.85 : 1.15)) / Math.sqrt(faces.length);
  const marks = faces.map((face, i) =>
    mark(stage, face, size, inRow(i, faces.length, size, tokens.length > 0 ? -radius * 0.48 : 0)),
  );
  const small = (radius * (isTaken ? 0.32 : faces.length > 0 ? 0.44 : 0.6)) / Math.sqrt(tokens.length);
  const y = radius * (isTaken ? 0.66 : faces.length > 0 ? 0.42 : 0);
  return [marks, tokens.map((text, i) => token(text, inRow(i, tokens.length, 2 * small, y), small))];
}

/** The key to the terrain that is in sight, and shown by a picture. */
export function terrainLegend(stage: Stage): Block[] {
  const faces = stage.styled('terrain').flatMap((reading) => faceOf(reading) ?? []);
  const shown = stage.presentation.variables
    .flatMap((plan) => plan.faces ?? [])
    .filter((face) => face.art !== undefined && faces.includes(face));
  return [...new Map(shown.map((face) => [`${face.art} ${face.colour}`, face] as const).reverse()).values()]
    .reverse()
    .map((face) => {
      const patch = [disc(ORIGIN, SWATCH / 2, face.colour, face.colour), mark(stage, face, SWATCH * 0.75)];
      return row(
        [centred(SWATCH, SWATCH, patch), caption(capitalised(spoken(face.value)), stage.page.muted)],
        4,
      );
    });
}
