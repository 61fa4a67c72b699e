import type { Search } from '../position/search.js';
import { areAllies } from '../position/sides.js';
import { Standing } from './standing.js';

/** The part of a finished game's reward that goes by the lead, so that a bot presses on when won and fights when lost. */
const LEAD_SHARE = 0.1;
/** The part of a win that fades as the game goes on. A loss does not fade, or a beaten bot would stall for ever. */
const HASTE_SHARE = 0.1;
const ROUNDS_TO_HALF_HASTE = 50;
/** An unfinished game is never worth as much as a win. */
const UNFINISHED_SHARE = 0.7;

/** Turns the end of a playout into a reward for each seat. */
export interface Rewards {
  /** By seat, from 1. */
  readonly values: Float64Array;
  readonly standing: Standing;
  /** About how far a good reward lies from a bad one. */
  readonly spread: number;
  update(rounds: number): void;
  /** For a seat that goes round in a circle: less than any other reward so far. */
  ofStalling(): number;
}

/** Rewards from 0 to 1, which go mostly by who won. */
export class OutcomeRewards implements Rewards {
  readonly spread = 1;
  readonly values: Float64Array;
  readonly standing: Standing;
  private readonly worths: Float64Array;
  /** Each seat's lead where the search began, since only a change to it tells moves apart. */
  private readonly startingLeads: Float64Array;
  private changes = 0;
  private totalChange = 0;

  constructor(private readonly search: Search) {
    const size = search.seatCount() + 1;
    this.standing = new Standing(search);
    this.values = new Float64Array(size);
    this.worths = new Float64Array(size);
    this.readWorths();
    this.startingLeads = this.worths.map((_, seat) => (seat === 0 ? 0 : this.leadOf(seat)));
  }

  update(rounds: number): void {
    const { search, standing, values } = this;
    const isOver = search.isOver();
    const fading = (HASTE_SHARE * rounds) / (rounds + ROUNDS_TO_HALF_HASTE);
    this.readWorths();
    for (let seat = 1; seat < values.length; seat++) {
      const gain = this.squash(this.leadOf(seat) - this.startingLeads[seat]);
      const result = standing.result(seat);
      const value = isOver
        ? (1 - LEAD_SHARE - (result > 0 ? fading : 0)) * result + LEAD_SHARE * gain
        : UNFINISHED_SHARE * gain;
      values[seat] = (1 + value) / 2;
    }
  }

  ofStalling(): number {
    return 0;
  }

  private readWorths(): void {
    if (!this.standing.isInformed) return;
    for (let seat = 1; seat < this.worths.length; seat++) this.worths[seat] = this.standing.worth(seat);
  }

  /** The mean worth of the seat's side less that of the others. */
  private leadOf(seat: number): number {
    const { worths, search } = this;
    let ours = 0;
    let theirs = 0;
    let partners = 0;
    for (let other = 1; other < worths.length; other++) {
      const isOurs = areAllies(search.p, seat, other);
      if (isOurs) partners++;
      if (isOurs) ours += worths[other];
      else theirs += worths[other];
    }
    return ours / partners - theirs / Math.max(1, worths.length - 1 - partners);
  }

  /** Maps a change to between -1 and 1, on the scale of the changes seen so far. */
  private squash(change: number): number {
    this.totalChange += Math.abs(change);
    this.changes++;
    return change === 0 ? 0 : change / (Math.abs(change) + this.totalChange / this.changes);
  }
}
