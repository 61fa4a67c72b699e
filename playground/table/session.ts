/** Plays a story under one version of the rules. It runs in a worker, and the page sees only its snapshots. */
import { narrate, offersOf, type Offer } from '../../ui/index.js';
import {
  GameError,
  InputError,
  internalsOf,
  SPECTATOR,
  type Event,
  type Game,
  type Meta,
  type Seat,
  type State,
  type View,
  type Viewer,
} from '../../runtime/index.js';
import {
  awaited,
  begin,
  conclude,
  digestOf,
  firstRoute,
  isJointRound,
  movesText,
  receive,
  resultText,
  review,
  type Divergence,
  type MatchState,
  type Review,
  type Setup,
} from '../../match/index.js';
import type { Bundle } from '../protocol.js';
import { afterResignation } from './resignation.js';
import { controllerOf, PERSON, type GameRecord, type Opening, type Play } from './game-record.js';
import { valuesScore } from './analysis.js';

/** The first play that the rules do not take. */
export interface Stop {
  readonly index: number;
  readonly play: Play;
  readonly reason: string;
}

/** An opened ledger that these rules do not agree with, as one viewer may read it. */
export interface Recorded {
  readonly divergence: Divergence;
  readonly moves: readonly string[];
  readonly result: string;
}

export interface Snapshot {
  readonly meta: Meta;
  readonly seatCounts: readonly number[];
  /** The story's cursor, or the index of the stop if that is less. */
  readonly cursor: number;
  readonly stop?: Stop;
  readonly recorded?: Recorded;
  readonly state: State;
  readonly position: string;
  readonly fingerprint: string;
  /** The seats that have still to give an input. */
  readonly awaited: readonly Seat[];
  /** The round waits for all of them. */
  readonly isJoint: boolean;
  readonly people: readonly Seat[];
  /** The person whose actions are on offer. */
  readonly actor?: Seat;
  readonly offers: readonly Offer[];
  readonly hasWarnings: boolean;
  /** A bot's values are no chances of winning. */
  readonly valuesScore: boolean;
  /** The names of the spec's strategies. */
  readonly strategies: readonly string[];
  readonly view: View;
  readonly events: readonly Event[];
  readonly chronicle: readonly string[];
}

interface Step {
  readonly play?: Play;
  /** The play as it was taken, which for an old address may name a route too. */
  readonly taken?: Play;
  readonly matchState: MatchState;
  readonly told: Map<Viewer, readonly string[]>;
}

export function setupOf(
  game: Game,
  { seats, ...rest }: Opening,
): Omit<Setup, 'seats'> & { seats: readonly string[] } {
  if (typeof seats === 'object') return { ...rest, seats };
  const counts = game.seatsFor(rest.options);
  if (seats !== undefined && !counts.includes(seats))
    throw new InputError(`${game.meta.name} cannot seat ${seats}. Choose from ${counts.join(', ')}.`);
  return { ...rest, seats: game.meta.seats.names.slice(0, seats ?? counts[0]) };
}

export class Session {
  private opening = '';
  /** The start, and then one for each play. Stories that begin alike share them. */
  private steps: Step[] = [];
  private reviewed: { readonly source: string; readonly review: Review } | undefined;

  constructor(
    readonly game: Game,
    readonly bundle: Pick<Bundle, 'voice' | 'presentation' | 'params'>,
  ) {}

  /** Without `viewAs`, the view is that of the person to play, or of the one who played last. */
  show(gameRecord: GameRecord, viewAs?: Viewer): Snapshot {
    const { game } = this;
    const stop = this.follow(gameRecord);
    const cursor = Math.min(gameRecord.cursor, stop?.index ?? Infinity);
    const { matchState } = this.steps[cursor];
    const { state } = matchState;
    const people = [...state.names.keys()].filter((seat) => controllerOf(gameRecord, seat) === PERSON);
    const isResigned = cursor === gameRecord.plays.length && !state.ending;
    const resigned = [...state.names.keys()].find((seat) => isResigned && seat === gameRecord.resigned);
    const waiting = resigned === undefined ? awaited(game, matchState) : [];
    const due = people.filter((seat) => waiting.includes(seat));
    const latest = gameRecord.plays.slice(0, cursor).findLast(({ seat }) => people.includes(seat))?.seat;
    const isViewer = viewAs === SPECTATOR || (viewAs !== undefined && viewAs < state.names.length);
    const viewer = isViewer ? viewAs : (due.at(0) ?? latest ?? people.at(0) ?? SPECTATOR);
    // A seat's actions would tell another viewer what it holds.
    const stranger = game.meta.hasSecrets ? undefined : due.at(0);
    const actor = due.find((seat) => seat === viewer) ?? stranger ?? people.find((seat) => seat === viewer);
    const view = game.view(state, viewer);
    const { descriptor } = internalsOf(game);
    const offers =
      actor === undefined || resigned !== undefined
        ? []
        : offersOf(game, this.bundle.presentation, state, actor);
    return {
      meta: game.meta,
      seatCounts: game.seatsFor(state.options),
      ...{ cursor, stop, state, people, actor },
      recorded: this.recorded(gameRecord, viewer),
      position: game.formatPosition(state),
      fingerprint: digestOf(matchState.fingerprint),
      awaited: waiting,
      isJoint: isJointRound(game, state),
      offers: offers.filter(({ free }) => free || due.includes(actor as Seat)),
      hasWarnings: descriptor.warnings !== undefined,
      valuesScore: valuesScore(game, state),
      strategies: descriptor.strategies?.map(({ name }) => name) ?? [],
      view: resigned === undefined ? view : afterResignation(view, resigned),
      events: game.events(state, viewer),
      chronicle: this.steps.slice(0, cursor + 1).flatMap((_, index) => this.tell(index, viewer)),
    };
  }

  /** Where the game stands at the start and after each play, as far as the cursor and the rules allow. */
  standings(gameRecord: GameRecord): MatchState[] {
    const stop = this.follow(gameRecord);
    return this.steps
      .slice(0, Math.min(gameRecord.cursor, stop?.index ?? Infinity) + 1)
      .map(({ matchState }) => matchState);
  }

  /** The plays that lead to the last of those standings. */
  plays(gameRecord: GameRecord): Play[] {
    const { length } = this.standings(gameRecord);
    return this.steps.slice(1, length).flatMap(({ taken }) => taken ?? []);
  }

  /** Plays past the cursor are left alone, so that one can step back from a play that never ends. */
  private follow({ opening, plays, cursor }: GameRecord): Stop | undefined {
    const { game } = this;
    if (JSON.stringify(opening) !== this.opening) {
      this.steps = [{ matchState: begin(game, setupOf(game, opening)).matchState, told: new Map() }];
      this.opening = JSON.stringify(opening);
    }
    for (const [index, play] of plays.slice(0, cursor).entries()) {
      const known = this.steps.at(index + 1)?.play;
      if (known?.seat === play.seat && known.action === play.action) continue;
      this.steps.length = index + 1;
      const before = this.steps[index].matchState;
      try {
        const { state } = before;
        const taken =
          opening.format === 1 ? { ...play, action: firstRoute(game, state, play.seat, play.action) } : play;
        const { matchState } = receive(game, before, { round: state.round, ...taken });
        this.steps.push({ play, taken, matchState: conclude(game, matchState).matchState, told: new Map() });
      } catch (error) {
        if (error instanceof GameError) return { index, play, reason: error.message };
        throw error;
      }
    }
    return undefined;
  }

  private recorded({ source }: GameRecord, viewer: Viewer): Recorded | undefined {
    if (source === undefined) return undefined;
    if (this.reviewed?.source !== source) this.reviewed = { source, review: review(this.game, source) };
    const found = this.reviewed.review;
    const { divergence } = found;
    return (
      divergence && { divergence, moves: movesText(this.game.meta, found, viewer), result: resultText(found) }
    );
  }

  private tell(index: number, viewer: Viewer): readonly string[] {
    const { matchState, told } = this.steps[index];
    if (index > 0 && matchState.state === this.steps[index - 1].matchState.state) return [];
    const lines = told.get(viewer) ?? narrate(this.game, matchState.state, viewer, this.bundle.voice);
    told.set(viewer, lines);
    return lines;
  }
}
