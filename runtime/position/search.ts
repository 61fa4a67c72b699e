import { FREE_TIER, registerSlot, type GameDescriptor } from '../descriptor.js';
import type { Rules } from '../rules.js';
import type { MutablePosition } from './mutable-position.js';
import { sortRange } from './scratch.js';

/** Drops the moves that `prefer` rules out. */
export interface Preference {
  /** Keeps the preferred ones of the listed moves from `start` on. */
  keep(seat: number, start: number): void;
  /** For a playout: leaves of the moves on offer some that pass `prefer`, and favours none of those that do. */
  narrow(seat: number): void;
}

export interface SearchParts {
  readonly preference?: new (search: Search) => Preference;
}

/** Legal moves, and making and unmaking them. Seats are numbered from 1 here. */
export class Search {
  declare readonly p: MutablePosition;
  declare readonly descriptor: GameDescriptor;
  /** Null unless an action has `prefer`, so that a move cannot be judged alone. */
  declare readonly preference: Preference | null;
  declare private readonly turnSlot: number;
  declare private readonly phaseSlot: number;
  declare private readonly endingSlot: number;
  declare private readonly againSlot: number;
  declare private readonly seatCountSlot: number;

  constructor(
    p: MutablePosition,
    readonly rules: Rules,
    parts: SearchParts,
  ) {
    const descriptor = (this.descriptor = p.descriptor);
    this.p = p;
    this.turnSlot = registerSlot(descriptor, 'turn');
    this.phaseSlot = registerSlot(descriptor, 'phase');
    this.endingSlot = registerSlot(descriptor, 'ending');
    this.againSlot = registerSlot(descriptor, 'again');
    this.seatCountSlot = registerSlot(descriptor, 'seat_count');
    this.preference = descriptor.actions.some(({ prefers }) => prefers) ? new parts.preference!(this) : null;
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
    return this.descriptor.turns[this.p.s[this.phaseSlot] - 1];
  }

  mayAct(seat: number): boolean {
    return !this.isOver() && (seat === this.turn() || this.whoActs() !== 'one');
  }

  /** Appends a seat's legal moves to `p.moves`, free ones aside, and returns how many. */
  generate(seat: number): number {
    const start = this.p.moveCount;
    this.generateTopTier(seat);
    if (this.preference !== null && this.p.moveCount > start + 1) this.preference.keep(seat, start);
    return this.p.moveCount - start;
  }

  /** How many legal moves a seat has, free ones aside. */
  count(seat: number): number {
    const { p } = this;
    const start = p.moveCount;
    const count = this.preference === null ? this.countTopTier(seat) : this.generate(seat);
    p.moveCount = start;
    return count;
  }

  /** Appends the moves of the highest tier that has any, before `prefer` is asked. */
  generateTopTier(seat: number): void {
    const start = this.p.moveCount;
    for (let tier = 0; tier < this.descriptor.tiers && this.p.moveCount === start; tier++)
      this.generateTier(seat, tier);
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

  /** Makes a legal move. The endings that wait for `stuck` are left to `checkFinalEndings`. */
  make(seat: number, move: number): void {
    const { p, rules } = this;
    if (rules.make !== undefined) return rules.make(seat, move);
    p.save();
    p.refresh();
    rules.applyMove(seat, move);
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
    const refusal = this.rules.applyMove(seat, move);
    p.restore();
    return refusal;
  }

  /** Plays one seat's part of a joint input, unless an earlier part has made it illegal. Then it lapses. */
  applyIfStillLegal(seat: number, move: number): void {
    const { p } = this;
    if (this.isOver()) return;
    const start = p.moveCount;
    for (let tier = 0; tier < this.descriptor.tiers; tier++) this.generateTier(seat, tier);
    let at = start;
    while (at < p.moveCount && p.moves[at] !== move) at++;
    const legal = at < p.moveCount;
    p.moveCount = start;
    if (legal) this.rules.applyMove(seat, move);
  }

  /** Tests the endings that wait for `stuck`. */
  checkFinalEndings(stuck: boolean, adjudicate: boolean): void {
    this.p.refresh();
    if (!this.isOver()) this.rules.checkFinalEndings(stuck, adjudicate);
  }

  /** As `generateTier`, but some moves may be left in batches. */
  private survey(seat: number, tier: number): void {
    const { p, rules } = this;
    p.refresh();
    p.dropBatches();
    if (rules.survey) return rules.survey(seat, tier);
    const start = p.moveCount;
    rules.listPseudoLegal(seat, tier);
    rules.filterLegal(seat, start);
  }

  private countTopTier(seat: number): number {
    const { p, rules } = this;
    if (rules.count !== undefined) return rules.count(seat);
    const start = p.moveCount;
    let count = 0;
    for (let tier = 0; tier < this.descriptor.tiers && count === 0; tier++) {
      this.survey(seat, tier);
      count = p.onOffer() - start;
    }
    p.dropBatches();
    p.moveCount = start;
    return count;
  }
}
