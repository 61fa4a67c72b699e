/** The present stage: checks the `look`, and gathers all that drawing needs. Engines get none of it. */
import type { Game } from '../../../runtime/index.js';
import type { CellShape, PaletteName, Presentation, Seating } from '../../../ui/index.js';
import { Abandoned, type Context } from '../../2-analyze/context.js';
import type { Program } from '../../ir/nodes.js';
import { planActions } from './actions.js';
import { planCards } from './cards.js';
import { planCells } from './cells.js';
import { diagramsOf } from './diagrams.js';
import { Look } from './look.js';
import { checkMarks } from './marks.js';
import { planPieces } from './pieces.js';
import { seatingOf } from './seating.js';
import { StartPosition } from './start-position.js';
import { checkVariables, planDice } from './variables.js';
import { planZones } from './zones.js';
import { flagOf, get, textOf } from '../../1-parse/read/nodes.js';

/** Move diagrams take most of the time, so whoever shows none can leave them out. */
export type Present = (wanted?: { readonly diagrams?: boolean }) => Presentation;

export interface CheckedLook {
  /** The author's image files. */
  readonly images: readonly string[];
  /** Does the costly part, which `check` and `build` have no need of. Call it only if nothing was reported. */
  readonly present?: Present;
}

export function checkLook(ctx: Context, program: Program, game: Game): CheckedLook {
  const look = new Look(ctx);
  try {
    const present = presenter(look, program, game);
    return { images: [...look.gallery.sources], present };
  } catch (error) {
    if (error instanceof Abandoned) return { images: [] };
    throw error;
  }
}

function presenter(look: Look, program: Program, game: Game): Present {
  const { ctx, root, gallery } = look;
  const layOut = planCells(look);
  const markMakers = checkMarks(look);
  const planVariables = checkVariables(look, program);
  const cards = planCards(look);
  const things = {
    pieces: planPieces(look),
    dice: planDice(look),
    zones: planZones(look, cards),
    actions: planActions(look, program),
    ...cards,
  };

  return ({ diagrams = true } = {}) => {
    const startPosition = new StartPosition(ctx, program, game);
    const marks = ctx.seatCounts.map((count) =>
      startPosition.withSeats(count, () => markMakers.flatMap((make) => make(startPosition, count))),
    );
    const shapes = marks
      .flat()
      .flatMap(({ cells, shape }) => (shape ? cells.map((cell): [number, CellShape] => [cell, shape]) : []));
    const { cells, lines } = layOut(new Map(shapes));
    const seatings = ctx.seatCounts.map((count, i): [number, Seating] => [
      count,
      {
        ...startPosition.withSeats(count, () => seatingOf(ctx, startPosition, cells, count)),
        marks: marks[i],
      },
    ]);
    const variables = planVariables(cells, things.pieces);
    // Where pieces are only placed, the board has no sides, and may have a top.
    const hasSides = ctx.rays.length > 0 || cells.some(({ shape }) => shape === 'bowl' || shape === 'spike');
    return {
      name: game.meta.name,
      palette: (textOf(get(root, 'palette')) ?? (cells.length > 0 ? 'wood' : 'green')) as PaletteName,
      cells,
      lines,
      hasCoordinates: flagOf(get(root, 'coordinates')) ?? true,
      turning: flagOf(get(root, 'fixed')) ? 'never' : hasSides ? 'seat' : 'flip',
      seats: ctx.names.seat.map((name, seat) => ({ name, colour: look.seatColours[seat] })),
      seatings: Object.fromEntries(seatings),
      ...things,
      variables,
      hasScore: program.descriptor.hasScore,
      counter: gallery.suggestedBy('disc') ?? '',
      art: gallery.art(),
      diagrams: diagrams ? diagramsOf(ctx, startPosition, cells) : [],
    };
  };
}
