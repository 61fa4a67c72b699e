import type { ActionInfo } from '../descriptor.js';
import { RUN_LIMITS, type MutablePosition } from './mutable-position.js';
import type { Preference, Search } from './search.js';

/** Judges `prefer` by searching to the end of the turn. */
export class TurnPreference implements Preference {
  declare private readonly p: MutablePosition;
  declare private readonly search: Search;
  declare private readonly actions: readonly ActionInfo[];
  /** By action: whether it has `prefer`. */
  declare private readonly preferring: readonly boolean[];
  declare private readonly indifferent: readonly boolean[];
  /** No `prefer` is ever more than this. */
  declare private readonly bestPreference: number;
  declare private readonly actionMask: number;

  constructor(search: Search) {
    const { actions, actionBits } = search.descriptor;
    this.p = search.p;
    this.search = search;
    this.actions = actions;
    this.preferring = actions.map((action) => action.prefers === true);
    this.indifferent = this.preferring.map((prefers) => !prefers);
    this.bestPreference = Math.max(
      ...actions.map(({ prefers, ceiling = Infinity }) => (prefers ? ceiling : -Infinity)),
    );
    this.actionMask = (1 << actionBits) - 1;
  }

  keep(seat: number, start: number): void {
    const { p } = this;
    const end = p.moveCount;
    let kept = start;
    let best = -Infinity;
    for (let i = start; i < end; i++) {
      const move = p.moves[i];
      const action = move & this.actionMask;
      if (this.actions[action].prefers) {
        const value = this.bestByEndOfTurn(seat, move, action, 0);
        if (value < best) continue;
        if (value > best) kept = this.dropPreferring(start, kept);
        best = value;
      }
      p.moves[kept++] = move;
    }
    p.moveCount = kept;
  }

  narrow(seat: number): void {
    const { p } = this;
    if (!p.offersAny(this.preferring)) return;
    p.listBatches();
    this.search.rules.filterLegal(seat, 0);
    if (p.moveCount > 1 && !this.drawUnbeatable(seat)) this.keep(seat, 0);
  }

  /** If any move reaches the best value that there can be, those that do are all the preferred ones, so one will do. */
  private drawUnbeatable(seat: number): boolean {
    const { p } = this;
    if (this.bestPreference === Infinity || p.offersAny(this.indifferent)) return false;
    const move = p.moves[p.sampler.below(p.moveCount)];
    if (this.bestByEndOfTurn(seat, move, move & this.actionMask, 0) < this.bestPreference) return false;
    p.moves[0] = move;
    p.moveCount = 1;
    return true;
  }

  private dropPreferring(start: number, end: number): number {
    const { moves } = this.p;
    let kept = start;
    for (let i = start; i < end; i++) {
      if (!this.actions[moves[i] & this.actionMask].prefers) moves[kept++] = moves[i];
    }
    return kept;
  }

  private bestByEndOfTurn(seat: number, move: number, action: number, depth: number): number {
    const { p, search } = this;
    const { rules } = search;
    if (depth > RUN_LIMITS.depth) {
      p.fail(`A turn goes on past ${RUN_LIMITS.depth} steps.`, `actions.${this.actions[action].name}.prefer`);
    }
    p.save();
    rules.applyMove(seat, move);
    const start = p.moveCount;
    if (search.keptTurn() && !search.isOver()) search.generateTopTier(seat);
    const end = p.moveCount;
    let best = end === start ? rules.preference(seat, action + 1) : -Infinity;
    const { ceiling = Infinity } = this.actions[action];
    for (let i = start; i < end && best < ceiling; i++)
      best = Math.max(best, this.bestByEndOfTurn(seat, p.moves[i], action, depth + 1));
    p.moveCount = start;
    p.restore();
    return best;
  }
}
