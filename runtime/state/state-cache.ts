import type { VariableInfo } from '../descriptor.js';
import {
  SPECTATOR,
  type Action,
  type Event,
  type Seat,
  type Seed,
  type State,
  type StoredEvent,
  type View,
  type Viewer,
} from '../contract.js';
import { InputError, quoted } from '../errors.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { Search, type SearchParts } from '../position/search.js';
import { Snapshot } from '../position/snapshot.js';
import { SavedContext } from '../position/saved-context.js';
import type { RandomGenerator } from '../random.js';
import { Actions, findInput, NO_ACTIONS, type LegalActions } from '../api/actions.js';
import { EventDecoder } from '../api/events.js';
import { isDeeplyFrozen, isWhole } from './json.js';
import type { Model } from '../api/model.js';
import { StateReader } from './state-reader.js';
import { StateWriter } from './state-writer.js';
import { Tables, type Table } from '../api/table.js';

/** One recent state is kept for each of this many rounds, so that a tree search finds its way back up. */
const ROUNDS_KEPT = 8;

interface Kept {
  readonly state: State;
  readonly table: Table;
  readonly legalLists: (LegalActions | undefined)[];
  readonly snapshot: Snapshot;
}

/** Replaces the secrets in the state cache by a guess. The state cache must hold the position that it was made for. */
export type Determinizer = (generator: RandomGenerator) => void;

/** Hides the events of a round from the seats that could not watch them. */
export type EventFilter = (events: readonly StoredEvent[]) => readonly StoredEvent[];

/** Follows the cards through a round for every viewer. It sees each entry of the log, and then updates the state cache. */
export interface Tracker {
  readonly see: (log: readonly number[], at: number) => void;
  readonly finish: () => void;
}

/** The parts that decide what a viewer knows. */
export interface CacheParts extends SearchParts {
  readonly cards?: {
    readonly viewZones: (cache: StateCache, viewer: Viewer) => Pick<View, 'zones' | 'faceUp'>;
  };
  readonly secrets?: {
    readonly seesEntry: (
      cache: StateCache,
      viewer: Viewer,
      variable: VariableInfo,
      first: number,
      second: number,
    ) => boolean;
    readonly seesCell: (cache: StateCache, viewer: Viewer, cell: number) => boolean;
    readonly eventFilterFor: (cache: StateCache) => EventFilter | undefined;
    readonly trackerFor: (cache: StateCache, isUnlaid: boolean) => Tracker | undefined;
    readonly determinizerFor: (cache: StateCache, viewer: Viewer, events: readonly Event[]) => Determinizer;
    readonly guessState: (
      cache: StateCache,
      state: State,
      viewer: Viewer,
      seed: Seed,
    ) => readonly StoredEvent[];
  };
}

/**
 * The position behind a game's pure functions. It remembers which state it holds, so that play which
 * goes on from the latest state loads nothing. Seats are numbered from 0 here.
 */
export class StateCache {
  readonly search: Search;
  readonly p: MutablePosition;
  readonly context: SavedContext;
  readonly tables: Tables;
  readonly actions: Actions;
  readonly events: EventDecoder;
  table: Table = { names: [], options: {}, revision: 0 };
  whereabouts: State['whereabouts'];

  private readonly reader: StateReader;
  private readonly writer: StateWriter;
  private readonly hasFreeActions: boolean;
  private held: State | null = null;
  private readonly kept = new Array<Kept | undefined>(ROUNDS_KEPT + 1);
  private history = '';
  private legalLists: (LegalActions | undefined)[] = [];

  constructor(
    readonly model: Model,
    readonly parts: CacheParts,
  ) {
    this.p = model.p;
    this.search = new Search(this.p, model.rules, parts);
    this.context = new SavedContext(this.p);
    this.tables = new Tables(model);
    this.actions = new Actions(model);
    this.events = new EventDecoder(model, this.actions);
    this.reader = new StateReader(model, this.tables, this.p);
    this.writer = new StateWriter(model, this.p);
    this.hasFreeActions = model.descriptor.actions.some(({ free }) => free);
  }

  /** Runs `work` on a state. Whatever throws may have left the position half changed, so it is forgotten. */
  on<T>(state: State, work: () => T): T {
    const outer = this.context.enter();
    try {
      if (state !== this.held || state === null) this.load(state);
      return work();
    } catch (error) {
      this.changed();
      this.history = '';
      throw error;
    } finally {
      this.context.leave(outer);
    }
  }

  /** Starts from an empty board. */
  clear(table: Table): void {
    this.changed();
    this.table = table;
    this.whereabouts = undefined;
    this.forgetHistory();
    this.tables.prepare(this.p, table);
  }

  /** Notes that the position is no longer that of any state. */
  changed(): void {
    this.held = null;
    this.legalLists = [];
  }

  forgetHistory(): void {
    this.history = '';
    this.p.history.truncate(0);
  }

  /** Runs `work`, which may change anything, and then goes back to the position before. */
  aside<T>(work: () => T): T {
    const { p, held, legalLists, history, whereabouts } = this;
    const snapshot = new Snapshot(p).take();
    const result = work();
    snapshot.restore();
    p.history.load(history, this.history);
    [this.held, this.legalLists, this.history, this.whereabouts] = [held, legalLists, history, whereabouts];
    return result;
  }

  /** Whether the position is that of this state, which is then known to be frozen. */
  holds(state: State): boolean {
    return state === this.held;
  }

  /** Makes the position a state. A guess is kept beside the state that it was made from. */
  publish(round: number, generator: State['generator'], events: State['events'], isGuess = false): State {
    const { p } = this;
    const { slots } = this.model;
    // These last for one action and are no part of a state, so a reloaded state would have them zero.
    p.s[slots.again] = 0;
    p.s[slots.turn_skipped] = p.s[slots.refusal] = 0;
    p.forgetTrail();
    const history = (this.history = p.history.extend(this.history));
    const { whereabouts } = this;
    return this.hold(
      this.writer.write(this.table, { round, generator, history, events, whereabouts }),
      isGuess,
    );
  }

  /** Tests the endings that wait for `stuck`. The moves that it lists serve the next round too. */
  checkFinalEndings(): void {
    const { search } = this;
    this.changed();
    if (search.isOver()) return;
    let stuck = true;
    for (let seat = 0; stuck && seat < search.seatCount(); seat++) stuck = !this.needsInput(seat);
    search.checkFinalEndings(stuck, true);
    if (search.isOver()) this.changed();
  }

  legalList(seat: Seat, free = false): LegalActions {
    if (free ? !this.hasFreeActions : !this.search.mayAct(seat + 1)) return NO_ACTIONS;
    return (this.legalLists[2 * seat + Number(free)] ??= this.list(seat, free));
  }

  /** The ordinary actions, and then the free ones. */
  offered(seat: Seat): Action[] {
    const { actions } = this.legalList(seat);
    return this.hasFreeActions ? actions.concat(this.legalList(seat, true).actions) : actions.slice();
  }

  needsInput(seat: Seat): boolean {
    return this.legalList(seat).moves.length > 0;
  }

  /** The legal move that an input stands for. */
  moveOf(seat: Seat, input: unknown): number | undefined {
    const ordinary = this.legalList(seat);
    const index = findInput(ordinary, input);
    if (index >= 0) return ordinary.moves[index];
    const free = this.legalList(seat, true);
    return free.moves[findInput(free, input)];
  }

  /** The action that a move is listed as. One that is not legal has only its own arguments. */
  actionOf(seat: Seat, move: number): Action {
    const { moves, actions } = this.legalList(seat, this.actions.infoOf(move).free);
    return actions[moves.indexOf(move)] ?? this.actions.actionOf(move);
  }

  checkSeat(seat: unknown): Seat {
    const last = this.search.seatCount() - 1;
    if (isWhole(seat, 0, last)) return seat;
    throw new InputError(`There is no seat ${quoted(seat)}. Use a number from 0 to ${last}.`);
  }

  checkViewer(viewer: unknown): Viewer {
    return viewer === SPECTATOR ? viewer : this.checkSeat(viewer);
  }

  private load(state: State): void {
    this.changed();
    const kept = this.kept.find((entry) => entry !== undefined && entry.state === state);
    if (kept) {
      kept.snapshot.restore();
      this.p.history.load(state.history, this.history);
      this.table = kept.table;
      this.legalLists = kept.legalLists;
      this.held = state;
    } else {
      this.table = this.reader.load(state, this.history);
      if (isDeeplyFrozen(state)) this.hold(state);
    }
    this.history = state.history;
    this.whereabouts = this.model.descriptor.cards && this.parts.secrets && state.whereabouts;
  }

  private hold(state: State, isGuess = false): State {
    const at = isGuess ? ROUNDS_KEPT : state.round % ROUNDS_KEPT;
    const snapshot = (this.kept[at]?.snapshot ?? new Snapshot(this.p)).take();
    this.kept[at] = { state, table: this.table, legalLists: this.legalLists, snapshot };
    return (this.held = state);
  }

  private list(seat: Seat, free: boolean): LegalActions {
    const { p } = this;
    const start = p.moveCount;
    this.search.generateSorted(seat + 1, free);
    const legalList = this.actions.legalActionsOf(seat + 1, p.moves, start, p.moveCount);
    p.moveCount = start;
    return legalList;
  }
}
