import type { ActionInfo } from '../descriptor/index.js';
import type { Float } from './bits.js';
import type { MoveGenerator, Preference } from './move-generator.js';
import { BATCH, BATCH_FIELDS } from './move-list.js';
import type { MutablePosition } from './mutable-position.js';
import { fail } from './natives/checks.js';
import { RUN_LIMITS } from './natives/limits.js';
import { samplerOf, type Sampler } from './sampler.js';

/** Evaluates `prefer` by searching to the end of the turn. */
export class TurnPreference implements Preference {
  declare private readonly p: MutablePosition;
  declare private readonly search: MoveGenerator;
  declare private readonly sampler: Sampler;
  declare private readonly actions: readonly ActionInfo[];
  /** By action: whether it has `prefer`. */
  declare private readonly preferring: readonly boolean[];
  declare private readonly indifferent: readonly boolean[];
  /** No `prefer` is ever more than this. */
  declare private readonly bestPreference: number;
  declare private readonly actionMask: number;
  /** How many more moves the search of one listing may try. Each of its own listings renews `RUN_LIMITS`. */
  private allowance = 0;
  /** The one action with `prefer`, or -1 if there are several or a turn may not go as its search did. */
  declare private readonly lone: number;
  /** In a playout: the best value that this turn's search found, which no later search of the turn can pass. */
  private reached = 0;
  /** The seat whose turn that is, or 0. */
  private reachedBy = 0;

  constructor(search: MoveGenerator) {
    const { actions, actionBits, drawsInPlay, paused, meta } = search.descriptor;
    this.p = search.p;
    this.search = search;
    this.sampler = samplerOf(search.p);
    this.actions = actions;
    this.preferring = actions.map((action) => action.prefers !== undefined);
    this.indifferent = this.preferring.map((prefers) => !prefers);
    this.bestPreference = Math.max(
      ...actions.map(({ prefers, ceiling = Infinity }) => (prefers ? ceiling : -Infinity)),
    );
    this.actionMask = (1 << actionBits) - 1;
    const first = this.preferring.indexOf(true);
    const isCertain = !drawsInPlay && !paused && !meta.hasSimultaneousPlay;
    this.lone = isCertain && first === this.preferring.lastIndexOf(true) ? first : -1;
  }

  keep(seat: number, start: number): void {
    this.keepBest(seat, start, Infinity);
  }

  follow(move: number): void {
    if (move < 0 || (move & this.actionMask) !== this.lone || !this.search.keptTurn()) this.reachedBy = 0;
  }

  /** Gives the best value, which is at most `most`. */
  private keepBest(seat: number, start: number, most: Float): Float {
    const { p } = this;
    const end = p.moves.size;
    let kept = start;
    let best: Float = -Infinity;
    this.allowance = RUN_LIMITS.steps;
    for (let i = start; i < end; i++) {
      const move = p.moves.items[i];
      const action = move & this.actionMask;
      if (this.preferring[action]) {
        const value = this.bestByEndOfTurn(seat, move, action, most, 0);
        if (value < best) continue;
        if (value > best) kept = this.dropPreferring(start, kept);
        best = value;
      }
      p.moves.items[kept++] = move;
    }
    p.moves.size = kept;
    return best;
  }

  narrow(seat: number): void {
    const { p } = this;
    if (!this.offersAny(this.preferring)) return;
    p.moves.listBatches();
    this.search.rules.filterLegal(seat, 0);
    const most: Float = this.reachedBy === seat ? this.reached : this.bestPreference;
    if (p.moves.size <= 1 || this.drawUnbeatable(seat, most)) return;
    const best = this.keepBest(seat, 0, most);
    // WebAssembly keeps only whole numbers in a field.
    this.reached = best | 0;
    this.reachedBy = this.reached === best ? seat : 0;
  }

  /** Samples one move. If it reaches `most`, it is preferred, and the others need no search. */
  private drawUnbeatable(seat: number, most: Float): boolean {
    const { p } = this;
    if (most === Infinity || this.offersAny(this.indifferent)) return false;
    const move = p.moves.items[this.sampler.below(p.moves.size)];
    this.allowance = RUN_LIMITS.steps;
    if (this.bestByEndOfTurn(seat, move, move & this.actionMask, most, 0) < most) return false;
    p.moves.items[0] = move;
    p.moves.size = 1;
    return true;
  }

  /** Whether the move list has a move of one of these actions. */
  private offersAny(actions: readonly boolean[]): boolean {
    const { items, size, batches, batchTop, emptyStride, emptyBase } = this.p.moves;
    const mask = this.actionMask;
    for (let i = 0; i < size; i++) if (actions[items[i] & mask]) return true;
    for (let at = 0; at < batchTop; at += BATCH)
      if (actions[batches[at + BATCH_FIELDS.base] & mask]) return true;
    return emptyStride !== 0 && actions[emptyBase & mask];
  }

  private dropPreferring(start: number, end: number): number {
    const moves = this.p.moves.items;
    let kept = start;
    for (let i = start; i < end; i++) {
      if (this.indifferent[moves[i] & this.actionMask]) moves[kept++] = moves[i];
    }
    return kept;
  }

  private bestByEndOfTurn(seat: number, move: number, action: number, most: Float, depth: number): Float {
    const { p, search } = this;
    const { rules } = search;
    if (depth > RUN_LIMITS.depth) this.giveUp(`A turn goes on past ${RUN_LIMITS.depth} steps.`, action);
    if (--this.allowance < 0) {
      this.giveUp(
        `A rule ran away: "prefer" tried ${RUN_LIMITS.steps} moves to find the best end of a turn. Let the turn end sooner, or use "priority" to rank single moves.`,
        action,
      );
    }
    p.save();
    rules.applyMove(seat, move);
    const start = p.moves.size;
    if (search.keptTurn() && !search.isOver()) search.generateTopTier(seat);
    const end = p.moves.size;
    let best: Float = end === start ? rules.preference(seat, action + 1) : -Infinity;
    const { ceiling = Infinity } = this.actions[action];
    for (let i = start; i < end && best < ceiling && best < most; i++)
      best = Math.max(best, this.bestByEndOfTurn(seat, p.moves.items[i], action, most, depth + 1));
    p.moves.size = start;
    p.restore();
    return best;
  }

  /** @rare */
  private giveUp(problem: string, action: number): void {
    fail(problem, this.actions[action].prefers!, 'runaway');
  }
}
