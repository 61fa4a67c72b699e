import { FREE_TIER, registerSlot, type Blueprint } from '../blueprint.js';
import type { Rules } from '../rules.js';
import { RUN_LIMITS, type Machine } from './machine.js';
import { sortRange } from './scratch.js';

/** Legal moves, and making and unmaking them. Seats are numbered from 1 here. */
export class Search {
  declare readonly p: Machine;
  declare readonly blueprint: Blueprint;
  /** Whether any action has `prefer`, so that a move cannot be judged alone. */
  declare readonly prefers: boolean;
  /** By action: whether it has `prefer`. */
  declare private readonly preferring: readonly boolean[];
  declare private readonly indifferent: readonly boolean[];
  /** No `prefer` is ever more than this. */
  declare private readonly bestPreference: number;
  declare private readonly actionMask: number;
  declare private readonly turnSlot: number;
  declare private readonly phaseSlot: number;
  declare private readonly endingSlot: number;
  declare private readonly againSlot: number;
  declare private readonly seatCountSlot: number;

  constructor(
    p: Machine,
    readonly rules: Rules,
  ) {
    const blueprint = (this.blueprint = p.blueprint);
    this.p = p;
    this.preferring = blueprint.actions.map((action) => action.prefers === true);
    this.indifferent = this.preferring.map((prefers) => !prefers);
    this.prefers = this.preferring.includes(true);
    this.bestPreference = Math.max(
      ...blueprint.actions.map(({ prefers, ceiling = Infinity }) => (prefers ? ceiling : -Infinity)),
    );
    this.actionMask = (1 << blueprint.actionBits) - 1;
    this.turnSlot = registerSlot(blueprint, 'turn');
    this.phaseSlot = registerSlot(blueprint, 'phase');
    this.endingSlot = registerSlot(blueprint, 'ending');
    this.againSlot = registerSlot(blueprint, 'again');
    this.seatCountSlot = registerSlot(blueprint, 'seat_count');
  }

  turn(): number {
    return this.p.s[this.turnSlot];
  }

  seatCount(): number {
    return this.p.s[this.seatCountSlot];
  }

  isOver(): boolean {
    return this.p.s[this.endingSlot] !== 0;
  }

  /** Whether the action just made kept the turn. */
  keptTurn(): boolean {
    return this.p.s[this.againSlot] !== 0;
  }

  whoActs(): 'one' | 'any' | 'all' {
    return this.blueprint.turns[this.p.s[this.phaseSlot] - 1];
  }

  mayAct(seat: number): boolean {
    return !this.isOver() && (seat === this.turn() || this.whoActs() !== 'one');
  }

  /** Appends a seat's legal moves to `p.moves`, free ones aside, and returns how many. */
  generate(seat: number): number {
    const start = this.p.moveCount;
    this.generateTopTier(seat);
    if (this.prefers && this.p.moveCount > start + 1) this.keepPreferred(seat, start);
    return this.p.moveCount - start;
  }

  /** For a playout: leaves of the moves on offer some that pass `prefer`, and favours none of those that do. */
  narrowToPreferred(seat: number): void {
    const { p } = this;
    if (!p.offersAny(this.preferring)) return;
    p.listBatches();
    this.rules.sift(seat, 0);
    if (p.moveCount > 1 && !this.drawUnbeatable(seat)) this.keepPreferred(seat, 0);
  }

  /** How many legal moves a seat has, free ones aside. */
  count(seat: number): number {
    const { p } = this;
    const start = p.moveCount;
    const count = this.prefers ? this.generate(seat) : this.countTopTier(seat);
    p.moveCount = start;
    return count;
  }

  /** Appends the moves of one tier that pass `ensure`. */
  generateTier(seat: number, tier: number): void {
    this.survey(seat, tier);
    this.p.listBatches();
  }

  /** Appends a seat's legal moves in rising order, which does not depend on the optimiser. */
  generateSorted(seat: number, free: boolean): void {
    const { p } = this;
    const start = p.moveCount;
    if (free && !this.isOver()) this.generateTier(seat, FREE_TIER);
    if (!free && this.mayAct(seat)) this.generate(seat);
    sortRange(p.moves, start, p.moveCount);
  }

  /** A seat's legal moves as a sorted array. */
  list(seat: number, free = false): Int32Array {
    const { p } = this;
    const start = p.moveCount;
    this.generateSorted(seat, free);
    const moves = p.moves.slice(start, p.moveCount);
    p.moveCount = start;
    return moves;
  }

  isStuck(): boolean {
    for (let seat = 1; seat <= this.seatCount(); seat++) {
      if (this.mayAct(seat) && this.countTopTier(seat) > 0) return false;
    }
    return true;
  }

  /** Makes a legal move. The endings that wait for `stuck` are left to `judge`. */
  make(seat: number, move: number): void {
    const { p, rules } = this;
    if (rules.make !== undefined) return rules.make(seat, move);
    p.save();
    p.refresh();
    rules.attempt(seat, move);
    rules.advance(seat);
  }

  unmake(): void {
    if (this.rules.unmake !== undefined) this.rules.unmake();
    else this.p.restore();
  }

  hash(): number {
    return this.p.positionHash();
  }

  /** The number of the refusal that a proposed move would meet, or 0. Leaves no trace. */
  refusalOf(seat: number, move: number): number {
    const { p } = this;
    p.save();
    p.refresh();
    const refusal = this.rules.attempt(seat, move);
    p.restore();
    return refusal;
  }

  /** Plays one seat's part of a joint input, unless an earlier part has made it illegal. Then it lapses. */
  attemptIfStillLegal(seat: number, move: number): void {
    const { p } = this;
    if (this.isOver()) return;
    const start = p.moveCount;
    for (let tier = 0; tier < this.blueprint.tiers; tier++) this.generateTier(seat, tier);
    let at = start;
    while (at < p.moveCount && p.moves[at] !== move) at++;
    const legal = at < p.moveCount;
    p.moveCount = start;
    if (legal) this.rules.attempt(seat, move);
  }

  /** Tests the endings that wait for `stuck`. */
  judge(stuck: boolean, adjudicate: boolean): void {
    this.p.refresh();
    if (!this.isOver()) this.rules.judge(stuck, adjudicate);
  }

  /** As `generateTier`, but some moves may be left in batches. */
  private survey(seat: number, tier: number): void {
    const { p, rules } = this;
    p.refresh();
    p.dropBatches();
    if (rules.survey) return rules.survey(seat, tier);
    const start = p.moveCount;
    rules.propose(seat, tier);
    rules.sift(seat, start);
  }

  private countTopTier(seat: number): number {
    const { p, rules } = this;
    if (rules.count !== undefined) return rules.count(seat);
    const start = p.moveCount;
    let count = 0;
    for (let tier = 0; tier < this.blueprint.tiers && count === 0; tier++) {
      this.survey(seat, tier);
      count = p.onOffer() - start;
    }
    p.dropBatches();
    p.moveCount = start;
    return count;
  }

  private generateTopTier(seat: number): void {
    const start = this.p.moveCount;
    for (let tier = 0; tier < this.blueprint.tiers && this.p.moveCount === start; tier++)
      this.generateTier(seat, tier);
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

  private keepPreferred(seat: number, start: number): void {
    const { p } = this;
    const end = p.moveCount;
    let kept = start;
    let best = -Infinity;
    for (let i = start; i < end; i++) {
      const move = p.moves[i];
      const action = move & this.actionMask;
      if (this.blueprint.actions[action].prefers) {
        const value = this.bestByEndOfTurn(seat, move, action, 0);
        if (value < best) continue;
        if (value > best) kept = this.dropPreferring(start, kept);
        best = value;
      }
      p.moves[kept++] = move;
    }
    p.moveCount = kept;
  }

  private dropPreferring(start: number, end: number): number {
    const { moves } = this.p;
    let kept = start;
    for (let i = start; i < end; i++) {
      if (!this.blueprint.actions[moves[i] & this.actionMask].prefers) moves[kept++] = moves[i];
    }
    return kept;
  }

  private bestByEndOfTurn(seat: number, move: number, action: number, depth: number): number {
    const { p, rules } = this;
    if (depth > RUN_LIMITS.depth) {
      p.fail(
        `A turn goes on past ${RUN_LIMITS.depth} steps.`,
        `actions.${this.blueprint.actions[action].name}.prefer`,
      );
    }
    p.save();
    rules.attempt(seat, move);
    const start = p.moveCount;
    if (this.keptTurn() && !this.isOver()) this.generateTopTier(seat);
    const end = p.moveCount;
    let best = end === start ? rules.preference(seat, action + 1) : -Infinity;
    const { ceiling = Infinity } = this.blueprint.actions[action];
    for (let i = start; i < end && best < ceiling; i++)
      best = Math.max(best, this.bestByEndOfTurn(seat, p.moves[i], action, depth + 1));
    p.moveCount = start;
    p.restore();
    return best;
  }
}
