import { registerSlot, type GameDescriptor } from '../descriptor/index.js';
import { FREE_TIER, type Rules } from '../rules.js';
import { sortRange } from './buffers.js';
import type { MutablePosition } from './mutable-position.js';

/** Drops the moves that `prefer` rules out. */
export interface Preference {
  /** Keeps the preferred ones of the listed moves from `start` on. */
  keep(seat: number, start: number): void;
  /** For a playout: cuts the move list down so that a uniform draw from it is uniform over the preferred moves. */
  narrow(seat: number): void;
  /** For a playout: hears of each move that it makes, or of -1 when it starts. */
  follow(move: number): void;
}

export interface GeneratorParts {
  readonly preference?: new (generator: MoveGenerator) => Preference;
}

/** Lists legal moves. It is all that the pure functions need of a `Search`. Seats are numbered from 1 here. */
export class MoveGenerator {
  declare readonly p: MutablePosition;
  declare readonly descriptor: GameDescriptor;
  /** Null unless an action has `prefer`, which makes a move's legality depend on the other moves. */
  declare readonly preference: Preference | null;
  declare private readonly turnSlot: number;
  declare private readonly phaseSlot: number;
  declare private readonly endingSlot: number;
  declare private readonly againSlot: number;
  declare private readonly seatCountSlot: number;
  /** Slot 0, which is always zero, in a game that asks no questions. */
  declare private readonly questionSlot: number;

  constructor(
    p: MutablePosition,
    readonly rules: Rules,
    parts: GeneratorParts,
  ) {
    const descriptor = (this.descriptor = p.descriptor);
    this.p = p;
    this.turnSlot = registerSlot(descriptor, 'turn');
    this.phaseSlot = registerSlot(descriptor, 'phase');
    this.endingSlot = registerSlot(descriptor, 'ending');
    this.againSlot = registerSlot(descriptor, 'again');
    this.seatCountSlot = registerSlot(descriptor, 'seat_count');
    this.questionSlot = descriptor.paused?.slot ?? 0;
    this.preference = parts.preference ? new parts.preference(this) : null;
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
    const question = this.p.s[this.questionSlot];
    if (this.descriptor.paused && question !== 0) return this.descriptor.actions[question - 1].answers!;
    return this.descriptor.turns[this.p.s[this.phaseSlot] - 1];
  }

  mayAct(seat: number): boolean {
    return !this.isOver() && (seat === this.turn() || this.whoActs() !== 'one');
  }

  /** Appends a seat's legal moves to the move list, free ones aside, and returns how many. */
  generate(seat: number): number {
    const start = this.p.moves.size;
    this.generateTopTier(seat);
    if (this.preference !== null && this.p.moves.size > start + 1) this.preference.keep(seat, start);
    return this.p.moves.size - start;
  }

  /** Appends the moves of the highest tier that has any, before `prefer` is asked. */
  generateTopTier(seat: number): void {
    const start = this.p.moves.size;
    for (let tier = 0; tier < this.descriptor.tiers && this.p.moves.size === start; tier++)
      this.generateTier(seat, tier);
  }

  /** Appends the moves of one tier that pass `ensure`. */
  generateTier(seat: number, tier: number): void {
    this.survey(seat, tier, 0);
    this.p.moves.listBatches();
  }

  /** Appends a seat's legal moves in rising order, which does not depend on the optimiser. */
  generateSorted(seat: number, free: boolean): void {
    const { p } = this;
    const start = p.moves.size;
    if (free && !this.isOver()) this.generateTier(seat, FREE_TIER);
    if (!free && this.mayAct(seat)) this.generate(seat);
    if (p.growth === null) sortRange(p.moves.items, start, p.moves.size);
    else p.growth.sortMoves(p.moves.items, start, p.moves.size);
  }

  /** The number of the refusal that a pseudo-legal move would meet, or 0. Leaves no trace. */
  refusalOf(seat: number, move: number): number {
    const { p } = this;
    p.save();
    p.refresh();
    const refusal = this.rules.applyMove(seat, move);
    p.restore();
    return refusal;
  }

  /** Tests the endings that wait for `stuck`. */
  checkFinalEndings(stuck: boolean, adjudicate: boolean): void {
    this.p.refresh();
    if (!this.isOver()) this.rules.checkFinalEndings(stuck, adjudicate);
  }

  /** As `generateTier`, but some moves may be left in batches. With `onlyCounts`, those need not be kept. */
  protected survey(seat: number, tier: number, onlyCounts: number): void {
    const { p, rules } = this;
    p.refresh();
    p.moves.dropBatches();
    if (rules.survey) {
      p.moves.onlyCount(onlyCounts);
      return rules.survey(seat, tier);
    }
    const start = p.moves.size;
    rules.listPseudoLegal(seat, tier);
    rules.filterLegal(seat, start);
  }
}
