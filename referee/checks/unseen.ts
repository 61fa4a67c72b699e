/** An action that a viewer does not learn of must leave all that the viewer is shown as it was. */
import { isUnseenBy, SPECTATOR, type Viewer } from '../../runtime/index.js';
import { difference } from './difference.js';
import { Fault } from './fault.js';
import type { Inspection } from './inspection.js';

const MOST_TRIED = 6;

export function checkUnseen({ match, spot, round, draws }: Inspection): void {
  const { game, internals } = match.engine;
  if (!internals?.descriptor.hasUnseenActions || spot.isOver) return;
  const tries = match.seats.flatMap((seat) =>
    draws
      .sample(spot.legalLists[seat], MOST_TRIED)
      .flatMap((action) => (action.free || round.length === 1 ? { seat, action } : [])),
  );
  const viewers: Viewer[] = [...match.seats, SPECTATOR];
  for (const { seat, action } of tries) {
    const next = game.resolve(spot.state, { [seat]: action });
    for (const viewer of viewers.filter((each) => isUnseenBy(next, each))) {
      const [before, after] = [spot.state, next].map((state) => ({
        view: game.view(state, viewer),
        actions: viewer === SPECTATOR ? [] : match.legalActionsOf(state, viewer),
      }));
      const differs =
        difference('view', before.view, after.view) ?? difference('actions', before.actions, after.actions);
      if (!differs) continue;
      const who = viewer === SPECTATOR ? 'the spectator' : `seat ${viewer}`;
      const message = `A leak: "${match.engine.textOf(action)}" is unseen, and changes what ${who} is shown: ${differs}.`;
      throw new Fault('leak', message, { call: 'view', seat, action });
    }
  }
}
