/** Pictures for a rules page. */
import { SPECTATOR, type Piece } from '../../runtime/index.js';
import { centred } from './blocks.js';
import { boardBlock } from './board.js';
import { ON_BOARD, PAPER } from './colours.js';
import { sceneFrom } from './compose.js';
import { ORIGIN } from './geometry.js';
import { drawPiece } from './pieces.js';
import type { MoveDiagram, Presentation } from './presentation.js';
import type { Item, Scene, Theme } from './scene.js';
import { Stage, type Sight } from './stage.js';
import { spoken } from './text.js';

const ICON_SIZE = 56;

function stageFor(
  presentation: Presentation,
  board: Record<string, Piece>,
  theme: Theme | undefined,
  cells?: readonly string[],
): Stage {
  const count = Number(Object.keys(presentation.seatings)[0]);
  const names = presentation.seats.slice(0, count).map(({ name }) => name);
  const view: Sight = {
    viewer: SPECTATOR,
    names,
    turn: 0,
    waiting: [],
    board,
    variables: {},
    zones: {},
    outcome: null,
  };
  return new Stage(presentation, view, { theme, bare: true, cells });
}

/** A dot marks a move and a ring a capture. */
export function diagramScene(presentation: Presentation, diagram: MoveDiagram, theme?: Theme): Scene {
  const { kind, from, screens, moves, captures, caption } = diagram;
  const others = screens.map(({ cell, owner }): [string, Piece] => [
    cell,
    { kind: diagram.screenKind, owner },
  ]);
  const stage = stageFor(presentation, Object.fromEntries([...others, [from, { kind, owner: 0 }]]), theme, [
    ...moves,
    ...captures,
  ]);
  const board = boardBlock(stage, []);
  const { sites } = board.plot;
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
  return sceneFrom({ ...board, items: [...board.items, ...signs] }, stage, caption);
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
