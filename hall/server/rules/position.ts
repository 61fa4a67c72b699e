/** A game in play, as the rules' threads hand it to the main thread, which runs no rule. */
import { narrate, type Voice } from '../../../ui/index.js';
import {
  frozenCopy,
  SPECTATOR,
  type Game,
  type Seat,
  type State,
  type Viewer,
} from '../../../runtime/index.js';
import { awaited, isJointRound, type MatchState } from '../../../match/index.js';
import type { Result, SeatFrame } from '../../protocol.js';

export interface Engine {
  readonly game: Game;
  readonly voice: Voice;
}

export interface Position {
  /** The whole match state as JSON, secrets included. Any thread can go on from it. */
  readonly saved: string;
  readonly round: number;
  readonly waiting: readonly Seat[];
  readonly isSimultaneous: boolean;
  readonly result: Result | null;
}

export function positionOf(game: Game, matchState: MatchState): Position {
  const { state, held } = matchState;
  const outcome = game.outcome(state);
  return {
    saved: JSON.stringify({ ...matchState, held: [...held] }),
    round: state.round,
    waiting: awaited(game, matchState),
    isSimultaneous: isJointRound(game, state),
    result: outcome && { winners: outcome.winners, reason: outcome.reason },
  };
}

export function restore(saved: string): MatchState {
  const matchState = JSON.parse(saved) as MatchState;
  // An engine loads a state once if it is frozen, and otherwise at every call.
  return { ...matchState, state: frozenCopy(matchState.state), held: new Map(matchState.held) };
}

/** All that a viewer is sent of a position, as JSON. `reached` are the states that it has not been told of. */
export function frameOf(
  { game, voice }: Engine,
  { state, held }: MatchState,
  viewer: Viewer,
  reached: readonly State[],
): string {
  const lines = reached.flatMap((each) => narrate(game, each, viewer, voice));
  const input = viewer === SPECTATOR ? undefined : held.get(viewer);
  const actions = viewer === SPECTATOR ? [] : game.actions(state, { playerId: viewer });
  const frame: SeatFrame = {
    view: game.view(state, viewer),
    events: reached.length > 0 ? game.events(state, viewer) : [],
    lines,
    actions: [
      ...(input?.draft === false ? [] : actions.filter(({ free }) => !free)),
      ...actions.filter(({ free }) => free),
    ],
    input: input ? { action: input.action, draft: input.draft } : null,
  };
  return JSON.stringify(frame);
}
