/** A game in play, as the rules' threads hand it to the main thread, which runs no rule. */
import { narrate, offersOf, type Presentation, type Voice } from '../../../ui/index.js';
import {
  frozenCopy,
  internalsOf,
  isUnseenBy,
  SPECTATOR,
  type Action,
  type Game,
  type Seat,
  type State,
  type Viewer,
} from '../../../runtime/index.js';
import { awaited, isJointRound, type MatchState } from '../../../match/index.js';
import type { Frame, Result, SeatFrame } from '../../protocol.js';

const MOST_RECENT = 2500;

export interface Engine {
  readonly game: Game;
  readonly voice: Voice;
  readonly presentation: Presentation;
}

/** Offers cost a round of play for each action, so they are made only for those who draw the table. */
export type Audience = readonly { readonly viewer: Viewer; readonly wantsOffers: boolean }[];

export interface Position {
  /** The whole match state as JSON, secrets included. Any thread can go on from it. */
  readonly saved: string;
  readonly round: number;
  readonly unseenRounds: State['unseenRounds'];
  /** The viewers who learnt nothing of the step that led here. */
  readonly unaware?: readonly Viewer[];
  readonly waiting: readonly Seat[];
  readonly isSimultaneous: boolean;
  /** The seats that have neither forfeited nor been eliminated. */
  readonly playing: readonly Seat[];
  readonly result: Result | null;
}

/** The latest states of this thread's tables, which spare it parsing them again. */
const recent = new Map<string, MatchState>();

function playingIn(game: Game, state: State): Seat[] {
  const { descriptor, inspect } = internalsOf(game);
  const slots = [descriptor.eliminated, descriptor.forfeits?.slot].filter((slot) => slot !== undefined);
  return inspect(state, ({ p }) =>
    [...state.names.keys()].filter((seat) => slots.every((slot) => !p.s[slot + seat + 1])),
  );
}

export function positionOf(game: Game, matchState: MatchState): Position {
  const { state, held } = matchState;
  const outcome = game.outcome(state);
  const saved = JSON.stringify({ ...matchState, held: [...held] });
  if (recent.size >= MOST_RECENT) recent.delete(recent.keys().next().value!);
  recent.set(saved, matchState);
  return {
    saved,
    round: state.round,
    unseenRounds: state.unseenRounds,
    waiting: awaited(game, matchState),
    isSimultaneous: isJointRound(game, state),
    playing: playingIn(game, state),
    result: outcome && { winners: outcome.winners, reason: outcome.reason },
  };
}

export function restore(saved: string): MatchState {
  const known = recent.get(saved);
  if (known && recent.delete(saved)) return known;
  const matchState = JSON.parse(saved) as MatchState;
  // An engine loads a state once if it is frozen, and otherwise at every call.
  return { ...matchState, state: frozenCopy(matchState.state), held: new Map(matchState.held) };
}

/** All that each viewer is sent of a position, as JSON. `reached` are the states that they have not been told of. */
export function framesOf(
  { game, voice, presentation }: Engine,
  { state, held }: MatchState,
  audience: Audience,
  reached: readonly State[],
): [Viewer, string][] {
  const sightOf = (viewer: Viewer): string => {
    const latest = reached.findLast((each) => !isUnseenBy(each, viewer));
    const sight: Frame = {
      view: game.view(state, viewer),
      events: latest ? game.events(latest, viewer) : [],
      lines: reached.flatMap((each) => narrate(game, each, viewer, voice)),
    };
    return JSON.stringify(sight);
  };
  let common: string | undefined;
  return audience.map(({ viewer, wantsOffers }) => {
    const sight = game.meta.hasSecrets ? sightOf(viewer) : (common ??= sightOf(SPECTATOR));
    let own: Omit<SeatFrame, keyof Frame> = { viewer, actions: [], input: null };
    if (viewer !== SPECTATOR) {
      const input = held.get(viewer);
      const isOpen = ({ free }: Action): boolean => free || input?.draft !== false;
      own = {
        viewer,
        actions: game.actions(state, { playerId: viewer }).filter(isOpen),
        offers: wantsOffers ? offersOf(game, presentation, state, viewer).filter(isOpen) : undefined,
        input: input ? { action: input.action, draft: input.draft } : null,
      };
    }
    return [viewer, `${sight.slice(0, -1)},${JSON.stringify(own).slice(1)}`];
  });
}
