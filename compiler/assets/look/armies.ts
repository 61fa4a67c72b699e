import type { Game, Piece } from '../../../runtime/index.js';
import type { Seating } from '../../../ui/index.js';
import type { CheckedGame } from '../../2-analyze/index.js';
import { boardChanges } from '../../2-analyze/board-changes.js';
import { hasFog } from '../../2-analyze/secrecy.js';
import { bodyOf } from '../../2-analyze/reach.js';
import { shapesIn } from '../../2-analyze/shapes/shapes.js';

/** Whether a missing piece can only have been captured: all is in view, pieces are taken, and no action places one. */
function losesOnlyByCapture({ ctx, actions }: CheckedGame): boolean {
  const sortsOf = (effects: string): string[] =>
    boardChanges(ctx, bodyOf(ctx, effects)).map(({ sort }) => sort);
  const places = actions.some(
    ({ effects }) => sortsOf(effects).includes('put') && !sortsOf(effects).includes('move'),
  );
  const leaves = actions.some(
    ({ effects }) => sortsOf(effects).includes('remove') && !sortsOf(effects).includes('move'),
  );
  const captures = actions.some(({ effects, rays }) => rays.length > 0 && sortsOf(effects).includes('move'));
  return captures && !places && !leaves && !hasFog(ctx) && !ctx.masks;
}

/** By seat and kind, the pieces of the opening position. */
export function armiesOf(checked: CheckedGame, game: Game, count: number): Seating['armies'] {
  if (!losesOnlyByCapture(checked) || !game.seatsFor().includes(count)) return undefined;
  const names = game.meta.seats.names.slice(0, count);
  const anchor = shapesIn(checked.ctx)?.anchor.name;
  const pieces = Object.entries<Piece | null | undefined>(game.create(names, 0).board)
    // A piece with a shape counts once.
    .flatMap(([cell, piece]) => (anchor === undefined || (piece?.[anchor] ?? cell) === cell ? [piece] : []));
  const armies = names.map((_, seat) => {
    const kinds = pieces.flatMap((piece) => (piece?.owner === seat ? piece.kind : []));
    return Object.fromEntries(
      [...new Set(kinds)].map((kind) => [kind, kinds.filter((other) => other === kind).length]),
    );
  });
  return pieces.some((piece) => typeof piece?.owner === 'number') ? armies : undefined;
}
