import type { ActionLists } from '../api/legal-actions.js';
import type { Table } from '../api/table.js';
import type { State } from '../contract.js';
import type { MutablePosition } from '../position/mutable-position.js';
import { Snapshot } from '../position/snapshot.js';
import type { StoredWhereabouts } from './state-writer.js';

/** One recent state is kept for each of this many rounds, so that a tree search finds its way back up. */
const ROUNDS_KEPT = 8;

interface Recent {
  readonly state: State;
  readonly table: Table;
  readonly lists: ActionLists;
  readonly whereabouts: StoredWhereabouts | undefined;
  readonly snapshot: Snapshot;
}

/** Snapshots of the latest frozen states, which load without being read or checked. */
export class RecentStates {
  private readonly kept = new Array<Recent | undefined>(ROUNDS_KEPT + 1);

  constructor(private readonly p: MutablePosition) {}

  find(state: State): Recent | undefined {
    return this.kept.find((entry) => entry !== undefined && entry.state === state);
  }

  /** Keeps the current position as that of a state. A guess has a place of its own, beside the state that it was made from. */
  add(
    state: State,
    table: Table,
    lists: ActionLists,
    whereabouts: StoredWhereabouts | undefined,
    isGuess: boolean,
  ): void {
    const at = isGuess ? ROUNDS_KEPT : state.round % ROUNDS_KEPT;
    const snapshot = (this.kept[at]?.snapshot ?? new Snapshot(this.p)).take();
    this.kept[at] = { state, table, lists, whereabouts, snapshot };
  }
}
