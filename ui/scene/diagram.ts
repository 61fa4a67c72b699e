/** Pictures for a rules page. */
import { SPECTATOR, type MaskedPiece } from '../../runtime/index.js';
import { centred, group } from './blocks.js';
import { boardBlock } from './board.js';
import { CARD_SIZES, drawFace } from './cards.js';
import { ON_BOARD, PAPER } from './colours.js';
import { sceneFrom } from './compose.js';
import { ORIGIN } from './geometry.js';
import { drawPiece } from './pieces.js';
import type { CardPlan, MoveDiagram, Presentation } from './presentation.js';
import type { Item, Scene, Theme } from './scene.js';
import { Stage, type Sight } from './stage.js';
import { spoken } from './text.js';

const ICON_SIZE = 56;
const ENLARGED = 3.5;

function stageFor(
  presentation: Presentation,
  board: Record<string, MaskedPiece>,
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
  const others = screens.map(({ cell, owner }): [string, MaskedPiece] => [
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
export function pieceScene(presentation: Presentation, piece: MaskedPiece, theme?: Theme): Scene {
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
    spoken(String(piece.kind)),
  );
}

/** One card at a size for reading, with all its text. */
export function cardScene(presentation: Presentation, card: CardPlan, theme?: Theme): Scene {
  const stage = stageFor(presentation, {}, theme);
  const { w, h } = CARD_SIZES[presentation.cardShape];
  const face = group(drawFace(stage, card, 'none', 'full'), { scale: ENLARGED });
  return sceneFrom(centred(w * ENLARGED, h * ENLARGED, [face]), stage, describeCard(card));
}

/** All that a face says, for those who cannot see it. */
export function describeCard({ title, face }: CardPlan): string {
  const figures = face?.figures.map(({ label, value }) => `${label} ${value}`) ?? [];
  return [title, face?.cost && `Cost ${face.cost}`, face?.type, ...figures, face?.text]
    .filter(Boolean)
    .join('. ')
    .replace(/\{([^{}]+)\}/g, (_, icon: string) => ` ${spoken(icon)}`)
    .replaceAll('**', '')
    .replace(/\s+/g, ' ');
}
