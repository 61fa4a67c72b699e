import { GameError, RuleError, type Game, type State } from '../../runtime/index.js';
import type { Context } from '../2-analyze/context.js';
import { badSetup } from '../diagnostics/catalogue/check.js';
import { get } from '../1-parse/read/nodes.js';

/** Starts the game with the fewest and the most seats, so that a spec that passes `check` is sure to start. Gives those states. */
export function trySetup(ctx: Context, game: Game): State[] {
  const { root } = ctx.spec;
  const setup = get(root, 'setup');
  const written = get(setup, 'position') ?? get(setup, 'board') ?? setup ?? get(root, 'seats') ?? root;
  try {
    const counts = game.seatsFor();
    if (counts.length === 0)
      ctx.fail(badSetup('The default options allow no number of seats.'), (get(root, 'seats') ?? root).span);
    const extremes = new Set([...counts.slice(0, 1), ...counts.slice(-1)]);
    return Array.from(extremes, (count) => game.create(ctx.names.seat.slice(0, count), 0));
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    if (error instanceof RuleError)
      ctx.fail(badSetup(error.problem), ctx.sites.get(error.rule) ?? written.span);
    else ctx.fail(badSetup(error.message), written.span);
    return [];
  }
}
