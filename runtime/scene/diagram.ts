/** Pictures for a rules page. */
import { SPECTATOR, type Piece } from '../contract.js';
import { centred, group, placed } from './blocks.js';
import { boardBlock } from './board.js';
import { ON_BOARD, PAPER } from './colours.js';
import { sceneFrom } from './compose.js';
import { boundsOf, ORIGIN } from './geometry.js';
import { drawPiece } from './pieces.js';
import type { MoveDiagram, Presentation } from './presentation.js';
import type { Item, Scene, Theme } from './scene.js';
import { Stage } from './stage.js';
import { spoken } from './text.js';

const ICON_SIZE = 56;

function stageFor(presentation: Presentation, board: Record<string, Piece>, theme: Theme | undefined): Stage {
  const count = Number(Object.keys(presentation.seatings)[0]);
  const names = presentation.seats.slice(0, count).map(({ name }) => name);
  const view = {
    viewer: SPECTATOR,
    names,
    turn: 0,
    waiting: [],
    board,
    variables: {},
    zones: {},
    outcome: null,
  } as const;
  return new Stage(presentation, { ...view, waiting: [] }, { theme, bare: true });
}

/** A dot marks a move and a ring a capture. The picture is cropped to the cells that matter. */
export function diagramScene(presentation: Presentation, diagram: MoveDiagram, theme?: Theme): Scene {
  const { kind, from, screens, moves, captures, caption } = diagram;
  const others = screens.map(({ cell, owner }): [string, Piece] => [
    cell,
    { kind: diagram.screenKind, owner },
  ]);
  const stage = stageFor(presentation, Object.fromEntries([...others, [from, { kind, owner: 0 }]]), theme);
  const board = boardBlock(stage, []);
  const { sites, pitch } = board.plot;
  const sitesOf = (names: readonly string[]): typeof sites =>
    sites.filter(({ name }) => names.includes(name));
  const signs = [
    ...sitesOf(moves).map(({ centre, radius }): Item => ({
      type: 'circle',
      at: centre,
      radius: radius * 0.38,
      fill: ON_BOARD.accent,
      stroke: PAPER,
      width: radius * 0.06,
    })),
    ...sitesOf(captures).map(({ centre, radius }): Item => ({
      type: 'circle',
      at: centre,
      radius: radius * 0.72,
      stroke: ON_BOARD.heat,
      width: radius * 0.18,
    })),
  ];
  const used = boundsOf(sitesOf([from, ...moves, ...captures]).map(({ centre }) => centre));
  const [left, top] = [used.left, used.top].map((edge) => Math.max(0, edge - 1.5 * pitch));
  const [w, h] = [
    Math.min(board.w, used.right + 1.5 * pitch) - left,
    Math.min(board.h, used.bottom + 1.5 * pitch) - top,
  ];
  const items = [placed({ ...board, items: [...board.items, group(signs)] }, { x: -left, y: -top })];
  return { width: w, height: h, label: caption, background: stage.page.background, items };
}

/** One piece alone, as for a picker or a list of kinds. */
export function pieceScene(presentation: Presentation, piece: Piece, theme?: Theme): Scene {
  const stage = stageFor(presentation, {}, theme);
  const ground: Item = {
    type: 'box',
    at: ORIGIN,
    w: ICON_SIZE,
    h: ICON_SIZE,
    radius: 8,
    fill: stage.surface.plain,
  };
  return sceneFrom(
    centred(ICON_SIZE, ICON_SIZE, [ground, drawPiece(stage, piece, ICON_SIZE * 0.94)]),
    stage,
    spoken(piece.kind),
  );
}
