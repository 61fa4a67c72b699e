import { Actions } from '../api/actions.js';
import { EventDecoder } from '../api/events.js';
import { LegalActionCache } from '../api/legal-actions.js';
import type { Model } from '../api/model.js';
import { Tables, type Table } from '../api/table.js';
import type { State } from '../contract.js';
import { MoveGenerator } from '../position/move-generator.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { SavedContext } from '../position/saved-context.js';
import type { Search } from '../position/search.js';
import { isDeeplyFrozen } from './json.js';
import { RecentStates } from './recent-states.js';
import { StateReader } from './state-reader.js';
import { StateWriter, type StoredWhereabouts } from './state-writer.js';

/**
 * The position behind a game's pure functions. It remembers which state it holds, so that play which
 * goes on from the latest state loads nothing.
 */
export class StateCache {
  readonly p: MutablePosition;
  readonly search: MoveGenerator;
  readonly context: SavedContext;
  readonly tables: Tables;
  readonly actions: Actions;
  readonly legal: LegalActionCache;
  readonly events: EventDecoder;
  readonly reader: StateReader;
  readonly recent: RecentStates;
  /** The state whose position this is. Only a frozen one is held, since any other could change. */
  held: State | null = null;
  table: Table = { names: [], options: {}, revision: 0 };
  whereabouts: StoredWhereabouts | undefined;
  /** The text of the position's history. */
  history = '';
  /** Gives the game's search in WebAssembly, if it has one and the host can run it. */
  wasmSearch: (() => Search | undefined) | undefined;

  private readonly writer: StateWriter;

  constructor(readonly model: Model) {
    const p = (this.p = model.p);
    this.search = new MoveGenerator(p, model.rules, model.parts);
    this.context = new SavedContext(p);
    this.tables = new Tables(model);
    this.actions = new Actions(model);
    this.legal = new LegalActionCache(this.search, this.actions);
    this.events = new EventDecoder(model, this.actions);
    this.reader = new StateReader(model, this.tables);
    this.writer = new StateWriter(model);
    this.recent = new RecentStates(p);
  }

  /** Runs `work` on a state. Whatever throws may have left the position half changed, so it is forgotten. */
  on<T>(state: State, work: () => T): T {
    const outer = this.context.enter();
    try {
      if (state !== this.held || state === null) this.load(state);
      const { growth } = this.p;
      growth?.use(growth.numbering);
      if (growth?.isCrowded) this.collect();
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
    if (this.p.growth?.isCrowded) this.p.growth.keepOnly([]);
    this.tables.prepare(table);
  }

  /** Notes that the position is no longer that of any state. */
  changed(): void {
    this.held = null;
    this.legal.lists = [];
  }

  forgetHistory(): void {
    this.history = '';
    this.p.history.truncate(0);
  }

  /** Makes the position a state. */
  publish(
    round: number,
    generator: State['generator'],
    events: State['events'],
    unseenRounds?: State['unseenRounds'],
    isGuess = false,
  ): State {
    const { p, whereabouts } = this;
    const { slots } = this.model;
    // These last for one action and are no part of a state, so a reloaded state would have them zero.
    p.s[slots.again] = p.s[slots.turn_skipped] = p.s[slots.refusal] = 0;
    p.forgetTrail();
    const history = (this.history = p.history.extend(this.history));
    return this.hold(
      this.writer.write(this.table, { round, generator, history, events, whereabouts, unseenRounds }),
      isGuess,
    );
  }

  /** The cells of the legal moves keep their numbers, so that a move which a search has found can still be named. */
  private collect(): void {
    const { p, model, legal } = this;
    const lists = model.seats(p).flatMap((seat) => [legal.of(seat), legal.of(seat, true)]);
    p.growth!.collect(lists.flatMap(({ moves }) => moves));
  }

  private load(state: State): void {
    this.changed();
    const recent = this.recent.find(state);
    if (recent) {
      recent.snapshot.restore();
      this.p.history.load(state.history, this.history);
      this.table = recent.table;
      this.legal.lists = recent.lists;
      this.whereabouts = recent.whereabouts;
      this.held = state;
    } else {
      this.table = this.reader.load(state, this.history);
      this.whereabouts = this.model.parts.cards && this.model.parts.secrets?.whereaboutsIn(state);
      if (isDeeplyFrozen(state)) this.hold(state, false);
    }
    this.history = state.history;
  }

  private hold(state: State, isGuess: boolean): State {
    this.recent.add(state, this.table, this.legal.lists, this.whereabouts, isGuess);
    return (this.held = state);
  }
}
