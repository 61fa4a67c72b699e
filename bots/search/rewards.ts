import { areAllies, isOneSide, type Search } from '../../runtime/index.js';
import { Evaluator } from './evaluator.js';

/** The part of a finished game's reward that goes by the lead, so that a bot presses on when won and fights when lost. */
const LEAD_SHARE = 0.1;
/** A side with no rival may seldom win, and its score is then all that it plays for. A better result still beats any score. */
const LEAD_SHARE_ALONE = 0.3;
/** The part of a win that fades as the game goes on. A loss does not fade, or a beaten bot would stall for ever. */
const HASTE_SHARE = 0.1;
const ROUNDS_TO_HALF_HASTE = 50;
/** An unfinished game is never worth as much as a win. */
const UNFINISHED_SHARE = 0.7;

/** Turns the end of a playout into a reward for each seat. */
export interface Rewards {
  /** By seat, from 1. */
  readonly values: Float64Array;
  readonly evaluator: Evaluator;
  /** About how far a good reward lies from a bad one. */
  readonly spread: number;
  update(rounds: number): void;
  /** The penalty for repeating a position: less than any other reward so far. */
  ofStalling(): number;
}

/** Rewards from 0 to 1, which go mostly by who won. */
export class OutcomeRewards implements Rewards {
  readonly spread = 1;
  readonly values: Float64Array;
  readonly evaluator: Evaluator;
  private readonly worths: Float64Array;
  /** Each seat's lead where the search began, or alone its mean so far, since only a change to it tells moves apart. */
  private readonly usualLeads: Float64Array;
  private readonly isScoredAlone: boolean;
  private playouts = 0;
  private changes = 0;
  private totalChange = 0;

  constructor(private readonly search: Search) {
    const size = search.seatCount() + 1;
    this.evaluator = new Evaluator(search);
    this.values = new Float64Array(size);
    this.worths = new Float64Array(size);
    const { hasScore, hasHeuristic } = search.descriptor;
    this.isScoredAlone = hasScore && !hasHeuristic && isOneSide(search.p);
    this.readWorths();
    this.usualLeads = this.worths.map((_, seat) => (seat === 0 ? 0 : this.leadOf(seat)));
  }

  update(rounds: number): void {
    const { search, evaluator, values } = this;
    const isOver = search.isOver();
    const fading = (HASTE_SHARE * rounds) / (rounds + ROUNDS_TO_HALF_HASTE);
    const share = this.isScoredAlone ? LEAD_SHARE_ALONE : LEAD_SHARE;
    this.readWorths();
    this.playouts++;
    for (let seat = 1; seat < values.length; seat++) {
      const change = this.leadOf(seat) - this.usualLeads[seat];
      // With no rival the score only climbs, so a playout is measured against the others.
      if (this.isScoredAlone) this.usualLeads[seat] += change / this.playouts;
      const gain = this.squash(change);
      const result = evaluator.result(seat);
      const value = isOver
        ? (1 - share - (result > 0 ? fading : 0)) * result + share * gain
        : UNFINISHED_SHARE * gain;
      values[seat] = (1 + value) / 2;
    }
  }

  ofStalling(): number {
    return 0;
  }

  private readWorths(): void {
    if (!this.evaluator.isInformed) return;
    for (let seat = 1; seat < this.worths.length; seat++) this.worths[seat] = this.evaluator.worth(seat);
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
