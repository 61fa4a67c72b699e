/** Pieces and counters, each drawn about the origin to fit a square of side `size`. */
import { polar, polygon, type Data, type MaskedPiece, type Point, type Seat } from '../../runtime/index.js';
import { group } from './blocks.js';
import { contrast, legibleOn, mix, PAPER, PRINT, tintOf, WHITE } from './colours.js';
import { isHidden } from './data.js';
import { distance, middleOf, ORIGIN } from './geometry.js';
import type { Colour, PiecePlan } from './presentation.js';
import type { Item, Tint } from './scene.js';
import type { Stage } from './stage.js';
import { fittedSize, spoken, widthOf, words } from './text.js';
import { drawStack, piecesOf } from './piece-stacks.js';
import { describeTile, drawTile, tileOf, type Painters } from './tiles.js';
import { centralTile, colourOfPiece, drawBody, fittedTiles, type Tile } from './shapes.js';

/** Two colours this far apart are told apart with no sense of hue. */
const CLEAR_CONTRAST = 4;

export function picture(
  stage: Stage,
  art: string | undefined,
  size: number,
  colour: Colour,
  at = ORIGIN,
): Item {
  return { type: 'art', art: stage.art(art), at, size, tint: tintOf(colour) };
}

/** Gives the colour of a `var(--…)` slot, or else the value itself. */
export function tinted(value: string, tint: Tint): string {
  return value.replace(/var\(--(body|edge|ink|deep)\)/g, (_, slot: keyof Tint) => tint[slot]);
}

/** Of two seats that look alike, it is enough to mark the second. */
export function needsEmblem(stage: Stage, seat: Seat): boolean {
  const { length } = stage.view.names;
  return length > 2 || (seat === 1 && contrast(stage.colourOf(0), stage.colourOf(1)) < CLEAR_CONTRAST);
}

/** A seat's own shape. From the seventh seat on it is the seat's number. */
export function emblem(seat: Seat, radius: number, fill: Colour, at = ORIGIN): Item {
  const spiked = (points: number, inner: number): Point[] =>
    Array.from({ length: 2 * points }, (_, i) =>
      polar(at, radius * (i % 2 ? inner : 1.25), i / (2 * points) - 0.25),
    );
  const shapes: Item[] = [
    { type: 'circle', at, radius: radius * 0.72, stroke: fill, width: radius * 0.42 },
    { type: 'polygon', points: polygon(at, radius * 1.15, 3, -0.25), fill },
    { type: 'polygon', points: polygon(at, radius * 1.1, 4, 0.125), fill },
    { type: 'polygon', points: spiked(5, 0.52), fill },
    { type: 'box', at, w: radius * 2, h: radius * 0.7, radius: 0, fill },
    { type: 'polygon', points: spiked(2, 0.8), fill },
  ];
  return shapes[seat] ?? words(String(seat + 1), at, radius * 2, fill, { bold: true });
}

/** A number on a small plate. */
export function badge(text: string, at: Point, size: number, fill = PRINT): Item {
  const [w, h] = [Math.max(size * 1.35, widthOf(text, size) + size * 0.6), size * 1.35];
  return group([
    { type: 'box', at, w, h, radius: h / 2, fill, stroke: legibleOn(fill), width: size * 0.06 },
    words(text, at, size, legibleOn(fill), { bold: true }),
  ]);
}

function seatSign(stage: Stage, seat: Seat, size: number, colour: Colour, patch: number | undefined): Item[] {
  if (patch !== undefined) return [emblem(seat, size * 0.13, tintOf(colour).ink, { x: 0, y: size * patch })];
  const at = { x: size * 0.32, y: size * 0.32 };
  const { body, edge, ink } = tintOf(stage.colourOf(seat));
  return [
    { type: 'circle', at, radius: size * 0.14, fill: body, stroke: edge, width: size * 0.02 },
    emblem(seat, size * 0.08, ink, at),
  ];
}

export function drawCounter(stage: Stage, seat: Seat | undefined, size: number, art?: string): Item[] {
  const colour = stage.colourOf(seat);
  const items = [picture(stage, art, size, colour)];
  if (seat === undefined || !needsEmblem(stage, seat)) return items;
  return [...items, ...seatSign(stage, seat, size, colour, stage.art(art).emblem)];
}

/** How a piece looks with its fields as they are. One whose kind is hidden shows its back. */
export function piecePlanOf({ presentation }: Stage, piece: MaskedPiece): PiecePlan {
  const plan = presentation.pieces.find(({ kind }) => kind === piece.kind);
  if (!plan) return presentation.masks?.back ?? { kind: '', text: ['?'], size: 1, when: [] };
  return plan.when.reduce<PiecePlan>(
    (face, change) => (piece[change.field] === true ? { ...face, ...change } : face),
    plan,
  );
}

const paintersOf = (stage: Stage): Painters => ({
  art: (art, size, colour) => picture(stage, art, size, colour),
  counter: (seat, size, art) => drawCounter(stage, seat, size, art),
});

/** As `drawPiece`, but a tile fills its cell, and what is stacked on one stands on it. `radius` reaches a side. */
export function drawOnCell(stage: Stage, piece: MaskedPiece, room: number, radius: number): Item {
  const pieces = piecesOf(piece);
  const level = pieces.map((one) => tileOf(stage, one) !== undefined).lastIndexOf(true);
  if (level < 0) return drawPiece(stage, piece, room);
  const drawn = drawTile(stage, pieces[level], tileOf(stage, pieces[level])!, radius, paintersOf(stage));
  const height =
    level > 0 ? [badge(String(level + 1), { x: -room * 0.26, y: -room * 0.26 }, room * 0.18, PAPER)] : [];
  const rest = pieces.slice(level + 1);
  const top = rest.pop();
  if (!top) return { ...drawn, items: [...drawn.items, ...height] };
  const standing = rest.length > 0 ? { ...top, under: rest as Data } : top;
  return group([{ ...drawn, data: undefined }, ...height, drawPiece(stage, standing, room * 0.7)]);
}

/** A piece with a shape, over its tiles. Its art or text stands on the middle one. */
export function drawShaped(
  stage: Stage,
  piece: MaskedPiece,
  tiles: readonly Tile[],
  pitch: number,
  halo?: Colour,
): Item {
  const plan = piecePlanOf(stage, piece);
  const seat = typeof piece.owner === 'number' ? piece.owner : null;
  const colour = colourOfPiece(stage, plan, piece);
  const [art, text] = [plan.art, plan.text].map(
    (list = []) => list[(seat ?? 0) % list.length] as string | undefined,
  );
  const middle = middleOf(tiles.map(({ centre }) => centre));
  const { centre, line } = centralTile(tiles);
  const at = distance(middle, centre) < pitch * 0.75 && tiles.length !== 3 ? middle : centre;
  const { ink } = tintOf(colour);
  const count = plan.count === undefined ? 0 : piece[plan.count];
  const isPlain = art === undefined && text === undefined;
  const isTold =
    seat === null ||
    stage.view.names.length === 1 ||
    !(needsEmblem(stage, seat) || plan.colour !== undefined);
  const items = [
    ...drawBody(tiles, pitch, colour, halo, isPlain),
    ...(art === undefined ? [] : [picture(stage, art, pitch * 0.8 * plan.size, mix(colour, WHITE, 0.5), at)]),
    ...(text === undefined
      ? []
      : [words(text, at, fittedSize(text, pitch * 0.45, pitch * 0.85), plan.ink ?? ink, { bold: true })]),
    ...(isTold
      ? []
      : [
          emblem(
            seat,
            pitch * (line ? 0.045 : 0.17),
            ink,
            isPlain ? (line ? middle : centre) : tiles[0].centre,
          ),
        ]),
    ...(count
      ? [badge(stage.valueText('number', count), tiles[tiles.length - 1].centre, pitch * 0.3, PAPER)]
      : []),
  ];
  return group(items, { data: { piece: plan.kind, owner: seat ?? undefined, shape: '' } });
}

/** A piece off the board, where nothing may reach out of its square. */
export function drawBoxed(stage: Stage, piece: MaskedPiece, room: number, turnedAs?: readonly Tile[]): Item {
  const { shape, size } = piecePlanOf(stage, piece);
  if (!shape) return drawPiece(stage, piece, room / Math.max(1, size));
  const { tiles, pitch } = fittedTiles(stage, turnedAs ?? shape, room * 0.94);
  return drawShaped(stage, piece, tiles, pitch);
}

/** A dot marks a masked piece that has moved, and an eye one of the viewer's that everyone knows. */
function maskSigns({ presentation: { masks }, view }: Stage, piece: MaskedPiece, size: number): Item[] {
  const edge = { fill: PAPER, stroke: PRINT, width: size * 0.025 };
  if (masks && isHidden(piece.kind) && piece[masks.ruledOut])
    return [{ type: 'circle', at: ORIGIN, radius: size * 0.09, ...edge }];
  if (!masks || piece[masks.unmasked] !== true || piece.owner !== view.viewer) return [];
  const at = { x: -size * 0.3, y: -size * 0.32 };
  return [
    { type: 'box', at, w: size * 0.36, h: size * 0.22, radius: size * 0.11, ...edge },
    { type: 'circle', at, radius: size * 0.065, fill: PRINT },
  ];
}

export function drawPiece(stage: Stage, piece: MaskedPiece, room: number): Item {
  if (piece.under)
    return drawStack(stage, piecesOf(piece), room, (one, size) => drawPiece(stage, one, size), badge);
  const plan = piecePlanOf(stage, piece);
  if (plan.tile)
    return drawTile(
      stage,
      piece,
      plan.tile,
      room * (plan.tile.sides.length === 4 ? 0.48 : 0.43),
      paintersOf(stage),
    );
  if (plan.shape) return drawBoxed(stage, piece, room);
  const seat = typeof piece.owner === 'number' ? piece.owner : null;
  const ofSeat = (list: readonly string[] = []): string | undefined => list[(seat ?? 0) % list.length];
  const [art, text] = [ofSeat(plan.art), ofSeat(plan.text)];
  const size = room * plan.size;
  const colour = plan.colour ?? stage.colourOf(seat);
  const ground = stage.art(plan.base ?? art);
  const body: Item[] = [picture(stage, plan.base ?? art, size, colour)];
  if (plan.base !== undefined && art !== undefined) body.push(picture(stage, art, size * 0.7, colour));
  if (text !== undefined) {
    const ink = plan.ink ?? tinted(ground.lettering ?? 'var(--ink)', tintOf(colour));
    const at = { x: 0, y: ground.turns ? size * 0.05 : 0 };
    body.push(words(text, at, fittedSize(text, size * 0.5, size * 0.58), ink, { bold: true, serif: true }));
  }
  const items: Item[] = [
    group(body, { turn: ground.turns && seat !== null ? stage.facing(seat) + stage.turn : 0 }),
  ];
  const isTold =
    ground.turns === true ||
    [plan.art, plan.text].some((list = []) => new Set(list).size >= stage.view.names.length);
  if (
    seat !== null &&
    !isTold &&
    (needsEmblem(stage, seat) || plan.colour !== undefined || ground.lettering !== undefined)
  )
    items.push(...seatSign(stage, seat, size, colour, body.length === 1 ? ground.emblem : undefined));
  const count = plan.count === undefined ? 0 : piece[plan.count];
  if (count)
    items.push(
      badge(stage.valueText('number', count), { x: size * 0.3, y: -size * 0.3 }, size * 0.26, PAPER),
    );
  items.push(...maskSigns(stage, piece, size));
  // The plain face would say that the field is false.
  if (plan.when.some(({ field }) => isHidden(piece[field])))
    items.push(badge('?', { x: -size * 0.3, y: -size * 0.3 }, size * 0.26, PAPER));
  return group(items, { data: { piece: plan.kind, owner: seat ?? undefined } });
}

export function describePiece(stage: Stage, piece: MaskedPiece): string {
  if (piece.under)
    return piecesOf(piece)
      .toReversed()
      .map((one) => describePiece(stage, one))
      .join(' on ');
  const { count, when, tile } = piecePlanOf(stage, piece);
  const { masks } = stage.presentation;
  return [
    typeof piece.owner === 'number' ? stage.nameOf(piece.owner) : '',
    ...when.map(({ field }) => (piece[field] === true ? spoken(field) : '')),
    masks && piece[masks.unmasked] === true ? 'unmasked' : '',
    isHidden(piece.kind) ? 'masked piece' : spoken(piece.kind),
    masks && isHidden(piece.kind) && piece[masks.ruledOut] ? 'that has moved' : '',
    tile ? describeTile(stage, piece, tile) : '',
    ...when.map(({ field }) => (isHidden(piece[field]) ? `(${spoken(field)} ?)` : '')),
    count === undefined ? '' : `(${spoken(count)} ${stage.valueText('number', piece[count] ?? 0)})`,
  ]
    .filter((word) => word !== '')
    .join(' ');
}
