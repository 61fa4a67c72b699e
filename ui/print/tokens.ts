/** Pieces and counters at the board's scale, each within a line to cut along. */
import type { Piece, Seat } from '../../runtime/index.js';
import { group } from '../scene/blocks.js';
import { PAPER_EDGE } from '../scene/colours.js';
import { boundsOf, ORIGIN } from '../scene/geometry.js';
import { drawBoxed, drawCounter, drawPiece, piecePlanOf } from '../scene/pieces.js';
import type { Item, Scene } from '../scene/scene.js';
import { fittedTiles } from '../scene/shapes.js';
import type { Stage } from '../scene/stage.js';
import { footer, page, type Size } from './page.js';

/** So many alike pieces, or counters. A small piece stands on an edge or a corner. */
export type Tokens = { readonly count: number } & (
  { readonly piece: Piece; readonly isSmall?: boolean } | { readonly seat?: Seat; readonly art?: string }
);

interface Drawn extends Size {
  readonly item: Item;
}

/** Tokens are drawn at this size, so that lengths keep their precision. */
const DRAWN = 100;
const OF_CELL = { piece: 0.8, small: 0.45, run: 0.3 };
const MOST_COUNTER = 15;
const MARGIN = 10;

function inSquare(items: readonly Item[], side: number): Drawn {
  const edge: Item = {
    type: 'box',
    at: ORIGIN,
    w: DRAWN,
    h: DRAWN,
    radius: 0,
    stroke: PAPER_EDGE,
    width: 0.6,
  };
  return { w: side, h: side, item: group([edge, ...items], { scale: side / DRAWN }) };
}

function drawToken(stage: Stage, tokens: Tokens, cell: number): Drawn {
  const size = DRAWN * 0.92;
  if (!('piece' in tokens))
    return inSquare(
      drawCounter(stage, tokens.seat, size, tokens.art),
      Math.min(MOST_COUNTER, Math.floor(cell * OF_CELL.piece)),
    );
  const { piece, isSmall } = tokens;
  const { shape, tile } = piecePlanOf(stage, piece);
  // A tile or a shape is cut along its own outline, and fills its cells.
  if (tile) {
    const side = tile.sides.length === 4 ? cell : cell * 1.2;
    return {
      w: side,
      h: side,
      item: group([drawPiece(stage, piece, DRAWN)], { scale: side / (DRAWN * 0.96) }),
    };
  }
  if (!shape)
    return inSquare([drawBoxed(stage, piece, size)], Math.floor(cell * OF_CELL[isSmall ? 'small' : 'piece']));
  const { tiles, pitch } = fittedTiles(stage, shape, DRAWN * 0.94);
  const { left, top, right, bottom } = boundsOf(
    tiles.flatMap(({ centre, outline, line }) => outline ?? line ?? [centre]),
  );
  const scale = cell / pitch;
  const [w, h] = [right - left, bottom - top].map(
    (length) => Math.max(length * scale, cell * OF_CELL.run) + 2,
  );
  return { w, h, item: group([drawBoxed(stage, piece, DRAWN)], { scale }) };
}

/** In rows, the tallest first, so that squares of one size share their cuts. */
export function tokenPages(
  stage: Stage,
  tokens: readonly Tokens[],
  cell: number,
  title: string,
  paper: Size,
): Scene[] {
  const all = tokens
    .flatMap((one) => Array<Drawn>(one.count).fill(drawToken(stage, one, cell)))
    .sort((a, b) => Math.round(b.h - a.h));
  const sheets: Item[][] = [];
  let [x, y, tallest] = [Infinity, Infinity, 0];
  for (const { w, h, item } of all) {
    if (x + w > paper.w - MARGIN) [x, y, tallest] = [MARGIN, y + tallest, 0];
    if (y + h > paper.h - MARGIN) {
      [x, y, tallest] = [MARGIN, MARGIN, 0];
      sheets.push([]);
    }
    sheets[sheets.length - 1].push(group([item], { at: { x: x + w / 2, y: y + h / 2 } }));
    x += w;
    tallest = Math.max(tallest, h);
  }
  return sheets.map((items, i) => {
    const label = `${title}, sheet ${i + 1} of ${sheets.length}`;
    return page(paper, label, [...items, footer(paper, label)]);
  });
}
