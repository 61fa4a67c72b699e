/** Actions that only some seats learn of. The others get none of their events, and do not count their rounds. */
import { SPECTATOR, type State, type Viewer } from '../contract.js';
import { UNSEEN_NOTE } from '../descriptor/index.js';
import type { StateCache } from '../state/state-cache.js';

/**
 * Narrows the audience of each unseen action in a round's log, and of all that it caused. Gives `State.unseenRounds`
 * after that round. `counts` is false for a free action.
 */
export function hideUnseen(
  cache: StateCache,
  state: State,
  log: number[],
  counts: boolean,
): State['unseenRounds'] {
  const { p, model, events, search } = cache;
  let entries: number[] = [];
  let aware = 0;
  const note = (audience: number): void => void (aware |= audience);
  for (let at = 0; at < log.length; at = events.endOfEntry(log, at)) {
    if (log[at] === -UNSEEN_NOTE) {
      for (const entry of entries) log[entry + 1] &= log[at + 1];
      note(log[at + 1]);
      entries = [];
      continue;
    }
    if (log[at] === 0 && entries.length > 0) [entries, aware] = [[], -1];
    if (log[at] >= 0) entries.push(at);
  }
  if (entries.length > 0 || search.isOver()) note(-1);
  const seats = model.seats(p).map((seat) => ((aware >>> seat) & 1) === 0);
  if (!counts || !seats.includes(true)) return state.unseenRounds;
  return Object.freeze(
    [...seats, true].map((isMissed, i) => (state.unseenRounds?.[i] ?? 0) + Number(isMissed)),
  );
}

/** The rounds that a viewer knows of. */
export function roundFor(
  { round, unseenRounds }: { readonly round: number; readonly unseenRounds?: State['unseenRounds'] },
  viewer: Viewer,
): number {
  return round - (unseenRounds?.at(viewer === SPECTATOR ? -1 : viewer) ?? 0);
}

/** A viewer takes it that the others have seen just the rounds that everyone has. */
export function unseenAsGuessed(state: State, viewer: Viewer): State['unseenRounds'] {
  const ahead = roundFor(state, viewer) - roundFor(state, SPECTATOR);
  return ahead === 0
    ? undefined
    : Object.freeze(state.unseenRounds!.map((_, i) => (i === viewer ? 0 : ahead)));
}

/** Whether a viewer learnt nothing of the `resolve` that made a state. */
export function isUnseenBy({ events }: Pick<State, 'events'>, viewer: Viewer): boolean {
  return (
    events.length > 0 &&
    events.every(
      ({ seenBy }) => seenBy !== undefined && (viewer === SPECTATOR || ((seenBy >>> viewer) & 1) === 0),
    )
  );
}
