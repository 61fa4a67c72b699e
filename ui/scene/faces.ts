/** A face made from a card's data: title, cost, art, type line, text and figures. It is drawn about the origin. */
import type { Point } from '../../runtime/index.js';
import { group } from './blocks.js';
import { BLACK, legibleOn, mix, NAMED_COLOURS, PAPER, PRINT, tintOf } from './colours.js';
import { own } from './data.js';
import { ORIGIN } from './geometry.js';
import { tinted } from './pieces.js';
import type { Art, ArtElement, Colour, FacePlan, Template } from './presentation.js';
import type { Item } from './scene.js';
import type { Stage } from './stage.js';
import { words } from './text.js';
import { emsOf, heightOf, LEADING, setText, type Box } from './typeset.js';

/** A card of 63 by 88 mm, at four units a millimetre. */
export const FACE = { w: 252, h: 352 };

/** `brief` is for the table, where a card is a fifth of a phone's width. Its words are larger, and may be cut short. */
export type Detail = 'brief' | 'full';

const SIZES = {
  full: {
    rim: 10,
    head: 42,
    title: 23,
    cost: 19,
    type: 24,
    text: 16.5,
    leastText: 3,
    foot: 28,
    figure: 15,
    leastArt: 64,
  },
  brief: {
    rim: 7,
    head: 76,
    title: 42,
    cost: 31,
    type: 0,
    text: 31,
    leastText: 23,
    foot: 46,
    figure: 34,
    leastArt: 66,
  },
} as const;
type Sizes = (typeof SIZES)[Detail];

const PLATE = NAMED_COLOURS.get('yellow') as Colour;

const band = (top: number, h: number, w: number, x = 0): Box => ({ at: { x, y: top + h / 2 }, w, h });
const panel = (box: Box, fill: Colour, radius = 6): Item => ({ type: 'box', ...box, radius, fill });

/** As large as fits, whole. Bundled art has a margin of its own, and takes the card's colour. */
export function artIn(stage: Stage, key: string, { at, w, h }: Box, colour: Colour): Item {
  const art = stage.art(key);
  const [, , wide, tall] = art.viewBox;
  const size = Math.max(wide, tall) * Math.min(w / wide, h / tall);
  return { type: 'art', art, at, size, tint: tintOf(colour) };
}

function drawCost(stage: Stage, cost: string, at: Point, radius: number): Item[] {
  const box = { at, w: radius * 1.7, h: radius * 1.8 };
  return [
    { type: 'circle', at, radius, fill: PLATE, stroke: mix(PLATE, BLACK, 0.55), width: radius * 0.09 },
    ...setText(stage, cost, box, { most: radius * 1.45, least: 4, colour: PRINT, bold: true }),
  ];
}

/** A short cost is a plate in the corner, and a longer one a line under the title. */
const isShort = (cost: string): boolean => [...cost].length <= 3;

function drawHead(stage: Stage, { title, cost = '', colour }: FacePlan, sizes: Sizes): Item[] {
  const [top, w] = [sizes.rim - FACE.h / 2, FACE.w - 2 * sizes.rim];
  const plate = cost !== '' && isShort(cost) ? 2 * sizes.cost + 2 : 0;
  const box = band(top - 2, sizes.head, w - plate - 4, plate / 2);
  const setting = { most: sizes.title, least: sizes.title * 0.3, colour: legibleOn(colour), bold: true };
  return [
    ...(plate ? drawCost(stage, cost, { x: sizes.cost - w / 2, y: box.at.y }, sizes.cost) : []),
    ...setText(stage, title, box, setting),
  ];
}

/** On the table there may be no room for labels, and then a pair reads "3 / 2", and others have the start of theirs. */
function drawFigures(
  stage: Stage,
  { figures, colour }: FacePlan,
  box: Box,
  most: number,
  detail: Detail,
): Item[] {
  const isRoomy = detail === 'full' || figures.map(({ label }) => label).join('').length <= 10;
  const isPair =
    !isRoomy && figures.length === 2 && !figures.some(({ name }) => own(stage.presentation.icons, name));
  const texts = figures.map(({ name, label, value }) =>
    isPair
      ? `**${value}**`
      : own(stage.presentation.icons, name)
        ? `**${value}**{${name}}`
        : isRoomy
          ? `${label}\u00a0**${value}**`
          : `${[...label].slice(0, figures.length > 3 ? 1 : 3).join('')}\u00a0**${value}**`,
  );
  return setText(
    stage,
    texts.join(isPair ? ' / ' : ' · '),
    { ...box, w: box.w - 8 },
    { most, least: 3, colour: tintOf(colour).edge },
  );
}

function drawPlain(stage: Stage, face: FacePlan, detail: Detail): Item[] {
  const sizes = SIZES[detail];
  const { colour, art, figures, cost = '' } = face;
  const isFull = detail === 'full';
  const w = FACE.w - 2 * sizes.rim;
  const [pale, deep] = [mix(colour, PAPER, 0.8), tintOf(colour).deep];
  let top = sizes.rim + sizes.head - FACE.h / 2;
  let bottom = FACE.h / 2 - sizes.rim;
  const items: Item[] = [panel(band(top, bottom - top, w), PAPER), ...drawHead(stage, face, sizes)];
  const line = (text: string, h: number, most: number): void => {
    const box = band(top, h, w);
    items.push(
      panel(box, mix(colour, PAPER, 0.62), 0),
      ...setText(stage, text, { ...box, w: w - 10 }, { most, least: 3, colour: PRINT, bold: true }),
    );
    top += h;
  };
  if (!isShort(cost)) line(cost, sizes.foot, sizes.figure);
  if (figures.length > 0) {
    const h = sizes.foot * (isFull && figures.length > 3 ? 1.4 : 1);
    const box = band((bottom -= h), h, w);
    items.push(panel(box, pale), ...drawFigures(stage, face, box, sizes.figure, detail));
  }

  const inner = w - (isFull ? 20 : 8);
  const text = isFull || face.text ? (face.text ?? '') : (face.type ?? '');
  const flavour = isFull ? (face.flavour ?? '') : '';
  const typeHeight = face.type && isFull ? sizes.type : 0;
  const flavourHeight = Math.min(50, heightOf(stage, flavour, inner, 12));
  const needed =
    heightOf(stage, text, inner, isFull ? 14 : sizes.leastText + 3) + flavourHeight + (text ? 10 : 0);
  const spare = bottom - top - typeHeight - needed;
  const artHeight = isFull ? Math.max(sizes.leastArt, Math.min(text || flavour ? 135 : spare, spare)) : spare;
  if (art !== undefined && artHeight >= sizes.leastArt) {
    const box = band(top, artHeight, w);
    items.push(
      panel(box, pale, 0),
      artIn(stage, art, box, stage.presentation.icons?.[art]?.colour ?? colour),
    );
    top += artHeight;
  }
  if (face.type && isFull) line(face.type, typeHeight, 13.5);
  bottom -= flavourHeight + (flavour ? 5 : 0);
  items.push(
    ...setText(stage, flavour, band(bottom, flavourHeight, inner), {
      most: 12,
      least: 3,
      colour: mix(PRINT, PAPER, 0.25),
      italic: true,
    }),
  );
  const body = band(top + 3, bottom - top - 6, inner);
  // A card with nothing else to show has its initial.
  if (text === '' && art === undefined && body.h > 60)
    items.push(words([...face.title][0] ?? '', body.at, body.h * 0.5, mix(deep, PAPER, 0.6), { bold: true }));
  const most = art === undefined && emsOf(text) < 30 ? sizes.text * 1.35 : sizes.text;
  return [...items, ...setText(stage, text, body, { most, least: sizes.leastText, colour: PRINT })];
}

const filledTemplates = new WeakMap<FacePlan, Art>();

function filled({ art }: Template, face: FacePlan): Art {
  const fill = (node: ArtElement | string): ArtElement | string =>
    typeof node === 'string'
      ? node.replace(/\{([^{}]+)\}/g, (_, name: string) => own(face.values, name) ?? '')
      : { ...node, children: node.children.map(fill) };
  const known = filledTemplates.get(face) ?? { ...art, elements: art.elements.map(fill) as ArtElement[] };
  filledTemplates.set(face, known);
  return known;
}

function drawTemplate(stage: Stage, face: FacePlan, template: Template): Item[] {
  const [left, top, w, h] = template.art.viewBox;
  const scale = Math.min(FACE.w / w, FACE.h / h);
  const tint = tintOf(face.colour);
  const contents = template.boxes.flatMap(({ name, x, y, width, height, fill, ink }) => {
    const at = { x: (x + width / 2 - left - w / 2) * scale, y: (y + height / 2 - top - h / 2) * scale };
    const box = { at, w: width * scale, h: height * scale };
    if (name === 'art') return face.art === undefined ? [] : [artIn(stage, face.art, box, face.colour)];
    const colour = ink ? tinted(ink, tint) : fill ? legibleOn(tinted(fill, tint)) : PRINT;
    const isProse = name === 'text' || name === 'flavour';
    const most = Math.min(isProse ? SIZES.full.text : Infinity, (box.h * 0.85) / LEADING);
    const setting = { most, least: 3, colour, bold: !isProse, italic: name === 'flavour' };
    return setText(
      stage,
      own(face.values, name) ?? '',
      { ...box, w: box.w - Math.min(12, box.w / 10) },
      setting,
    );
  });
  return [
    { type: 'art', art: filled(template, face), at: ORIGIN, size: Math.max(w, h) * scale, tint },
    ...contents,
  ];
}

/** The colour at the card's edge, which a printed card carries on into its bleed. */
export function edgeOf({ presentation }: Stage, face: FacePlan): Colour {
  const template = own(presentation.templates, face.template ?? '');
  return template ? tinted(template.ground ?? PAPER, tintOf(face.colour)) : face.colour;
}

/** All that lies inside the card's edge. */
export function drawContents(stage: Stage, face: FacePlan, detail: Detail): Item {
  const template = own(stage.presentation.templates, face.template ?? '');
  return group(template ? drawTemplate(stage, face, template) : drawPlain(stage, face, detail));
}

/** The back that a look gives, or that a game with such faces has by default, on a ground of its colour. */
export function drawBackContents(stage: Stage): Item[] {
  const { colour, art, text = '', isWhole } = stage.presentation.back ?? { colour: PRINT };
  const ink = mix(colour, legibleOn(colour), 0.8);
  if (art !== undefined && isWhole) return [artIn(stage, art, { at: ORIGIN, ...FACE }, colour)];
  const frame: Item = {
    type: 'box',
    at: ORIGIN,
    w: FACE.w - 36,
    h: FACE.h - 36,
    radius: 12,
    stroke: mix(colour, ink, 0.55),
    width: 4,
  };
  const setting = { most: 38, least: 6, colour: ink, bold: true };
  return art === undefined
    ? [frame, ...setText(stage, text, band(-110, 220, FACE.w - 64), setting)]
    : [
        frame,
        artIn(stage, art, band(text ? -105 : -75, 150, 150), ink),
        ...setText(stage, text, band(52, 84, FACE.w - 64), setting),
      ];
}
