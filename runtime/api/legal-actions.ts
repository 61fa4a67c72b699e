import type { Action, Seat } from '../contract.js';
import type { MoveGenerator } from '../position/move-generator.js';
import { findInput, NO_ACTIONS, type Actions, type LegalActions } from './actions.js';

/** By seat, its ordinary actions and then its free ones, as far as they have been listed. */
export type ActionLists = (LegalActions | undefined)[];

/** The legal actions of the current position. Each seat's are listed once. Seats are numbered from 0 here. */
export class LegalActionCache {
  /** Replace it when the position changes. */
  lists: ActionLists = [];
  private readonly hasFreeActions: boolean;

  constructor(
    private readonly generator: MoveGenerator,
    private readonly actions: Actions,
  ) {
    this.hasFreeActions = generator.descriptor.actions.some(({ free }) => free);
  }

  of(seat: Seat, free = false): LegalActions {
    if (free ? !this.hasFreeActions : !this.generator.mayAct(seat + 1)) return NO_ACTIONS;
    return (this.lists[2 * seat + Number(free)] ??= this.list(seat, free));
  }

  /** The ordinary actions, and then the free ones. */
  offered(seat: Seat): Action[] {
    const { actions } = this.of(seat);
    return this.hasFreeActions ? actions.concat(this.of(seat, true).actions) : actions.slice();
  }

  needsInput(seat: Seat): boolean {
    return this.of(seat).moves.length > 0;
  }

  /** The legal move that an input stands for. */
  moveOf(seat: Seat, input: unknown): number | undefined {
    const ordinary = this.of(seat);
    const index = findInput(ordinary, input);
    if (index >= 0) return ordinary.moves[index];
    const free = this.of(seat, true);
    return free.moves[findInput(free, input)];
  }

  /** The action that a move is listed as. One that is not legal has only its own arguments. */
  actionOf(seat: Seat, move: number): Action {
    const { moves, actions } = this.of(seat, this.actions.infoOf(move).free);
    return actions[moves.indexOf(move)] ?? this.actions.actionOf(seat + 1, move);
  }

  private list(seat: Seat, free: boolean): LegalActions {
    const { moves } = this.generator.p;
    const start = moves.size;
    this.generator.generateSorted(seat + 1, free);
    const listed = this.actions.legalActionsOf(seat + 1, moves.items, start, moves.size);
    moves.size = start;
    return listed;
  }
}
