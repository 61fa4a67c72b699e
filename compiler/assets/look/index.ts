/** The present stage: checks the `look`, and gathers all that drawing needs. Engines get none of it. */
import type { Game } from '../../../runtime/index.js';
import {
  titlesOf,
  type CellShape,
  type PaletteName,
  type Presentation,
  type Seating,
  type Titles,
} from '../../../ui/index.js';
import { Abandoned } from '../../2-analyze/context.js';
import type { CheckedGame } from '../../2-analyze/index.js';
import type { Program } from '../../ir/nodes.js';
import { planActions } from './actions.js';
import { compileTableLines } from '../voice/table-lines.js';
import { armiesOf } from './armies.js';
import { planCards } from './cards.js';
import { growthOf, planCells } from './cells.js';
import { diagramsOf } from './diagrams.js';
import { lettered } from './lettering.js';
import { planLevels } from './levels.js';
import { Look } from './look.js';
import { checkMarks, type ShapedMark } from './marks.js';
import { planMasks, planPieces } from './pieces.js';
import { seatingOf } from './seating.js';
import { StartPosition } from './start-position.js';
import { checkVariables, planDice } from './variables.js';
import { planZones } from './zones.js';
import { entriesOf, flagOf, get, textOf } from '../../1-parse/read/nodes.js';
import { planTiles } from './tiles.js';
import { shapesIn } from '../../2-analyze/shapes/shapes.js';

/** Move diagrams take most of the time, so whoever shows none can leave them out. */
export type Present = (wanted?: { readonly diagrams?: boolean }) => Presentation;

export interface CheckedLook {
  /** The author's image files. */
  readonly images: readonly string[];
  /** Does the costly part, which `check` and `build` have no need of. Call it only if nothing was reported. */
  readonly present?: Present;
  readonly titles?: Titles;
}

export function checkLook(checked: CheckedGame, program: Program, game: Game): CheckedLook {
  const look = new Look(checked.ctx);
  try {
    const parts = presenter(look, checked, program, game);
    return { images: [...look.gallery.sources], ...parts };
  } catch (error) {
    if (error instanceof Abandoned) return { images: [] };
    throw error;
  }
}

/** A mark with `names` gives its texts to its cells. */
function named(cells: Presentation['cells'], marks: readonly ShapedMark[]): Presentation['cells'] {
  const titles = new Map(
    marks.flatMap(({ names, cells: marked, texts }) =>
      names && texts.length > 0
        ? marked.map((cell, i) => [cell, texts.length === 1 ? texts[0] : texts.at(i)] as const)
        : [],
    ),
  );
  return cells.map((cell, i) => (titles.get(i) === undefined ? cell : { ...cell, title: titles.get(i) }));
}

function presenter(
  look: Look,
  checked: CheckedGame,
  program: Program,
  game: Game,
): Omit<CheckedLook, 'images'> {
  const { ctx, root, gallery } = look;
  const layOut = planCells(look);
  const markMakers = checkMarks(look);
  const planVariables = checkVariables(look, program);
  const cards = planCards(look);
  const things = {
    pieces: planPieces(look),
    ...planTiles(look),
    ...(shapesIn(ctx) && { anchorField: shapesIn(ctx)?.anchor.name }),
    ...(look.ctx.masks && { masks: planMasks(look) }),
    dice: planDice(look),
    zones: planZones(look, cards),
    actions: planActions(look, program),
    wordings: compileTableLines(checked, program.descriptor),
    ...cards,
  };

  const planBoard = (): Pick<Presentation, 'cells' | 'lines' | 'isRing' | 'lettering'> & {
    startPosition: StartPosition;
    marks: ShapedMark[][];
  } => {
    const startPosition = new StartPosition(ctx, program, game);
    const marks = ctx.seatCounts.map((count) =>
      startPosition.withSeats(count, () => markMakers.flatMap((make) => make(startPosition, count))),
    );
    const shapes = marks
      .flat()
      .flatMap(({ cells, shape }) => (shape ? cells.map((cell): [number, CellShape] => [cell, shape]) : []));
    const laid = layOut(new Map(shapes));
    const { cells, lettering } = lettered(look, laid.cells);
    return { ...laid, ...(lettering && { lettering }), cells: named(cells, marks[0]), startPosition, marks };
  };

  const present: Present = ({ diagrams = true } = {}) => {
    const { startPosition, marks, ...board } = planBoard();
    const { cells } = board;
    const seatings = ctx.seatCounts.map((count, i): [number, Seating] => [
      count,
      {
        ...startPosition.withSeats(count, () => seatingOf(ctx, startPosition, cells, count)),
        marks: marks[i],
        armies: armiesOf(checked, game, count),
      },
    ]);
    const variables = planVariables(cells, things.pieces);
    // Where pieces are only placed, the board has no sides, and may have a top.
    const hasSides = ctx.rays.length > 0 || cells.some(({ shape }) => shape === 'bowl' || shape === 'spike');
    return {
      name: game.meta.name,
      palette: (textOf(get(root, 'palette')) ?? (cells.length > 0 ? 'wood' : 'green')) as PaletteName,
      ...board,
      ...growthOf(program, board),
      hasCoordinates: flagOf(get(root, 'coordinates')) ?? true,
      isAnticlockwise: textOf(get(get(ctx.spec.root, 'seats'), 'order')) === 'anticlockwise',
      shown: program.descriptor.shown ?? [],
      turning: flagOf(get(root, 'fixed')) ? 'never' : hasSides ? 'seat' : 'flip',
      seats: ctx.names.seat.map((name, seat) => ({ name, colour: look.seatColours[seat] })),
      seatings: Object.fromEntries(seatings),
      ...things,
      ...planLevels(look, markMakers, startPosition),
      variables,
      hasScore: program.descriptor.hasScore,
      counter: gallery.suggestedBy('disc') ?? '',
      art: gallery.art(),
      diagrams: diagrams ? diagramsOf(ctx, startPosition, cells) : [],
    };
  };
  const hasTitles =
    get(root, 'coordinates')?.kind === 'map' ||
    entriesOf(get(root, 'marks')).some(({ value }) => get(value, 'names'));
  const cells = hasTitles && !ctx.reporter.hasErrors ? planBoard().cells : [];
  const titles = titlesOf({ cards: cards.cards, cells });
  return Object.keys({ ...titles.card, ...titles.cell }).length > 0 ? { present, titles } : { present };
}
