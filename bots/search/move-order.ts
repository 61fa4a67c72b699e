/** What a search of a duel has found out about moves: which to try first, and what they gain. Seats are numbered from 1. */
import type { Victims } from './victims.js';

const BITS = 14;
/** Ranks. A quiet move's history lies within `HISTORY` either way. */
const HISTORY = 1000;
const KILLER = 1e4;
const CAPTURE = 1e5;
const HINTED = 1e12;
/** What a gain of 1 in the judge's eyes adds to a quiet move's rank. */
const GAIN_RANK = 200;
/** The gain of a move that has not been tried, and how much of a known one goes each time that it is not repeated. */
const UNKNOWN = 100;
const FADING = 0.25;
const FIRST_DEVIATION = 0.3;
const TRACKING = 0.1;

export const isQuiet = (rank: number): boolean => rank < KILLER / 2;

export class MoveOrder {
  private readonly history = new Float32Array(1 << BITS);
  private readonly gains = new Float32Array(1 << BITS);
  /** By the key of a move: the last quiet one that refuted it. */
  private readonly replies = new Int32Array(1 << BITS);
  private readonly killers: Int32Array;
  /** By victim: the mean gain of taking it, and how far a gain lies from that on average. */
  private readonly usualGains: Float64Array;
  private readonly deviations: Float64Array;

  constructor(
    private readonly victims: Victims,
    plies: number,
  ) {
    this.usualGains = new Float64Array(victims.values.length);
    this.deviations = new Float64Array(victims.values.length);
    this.killers = new Int32Array(2 * plies);
  }

  forget(): void {
    this.history.fill(0);
    this.gains.fill(UNKNOWN);
    this.usualGains.fill(NaN);
    this.deviations.fill(FIRST_DEVIATION);
    this.replies.fill(-1);
    this.killers.fill(-1);
  }

  /** The same for moves that are alike in their pieces too. It leaves `victims` at the move. */
  keyOf(seat: number, move: number): number {
    const { victims } = this;
    const pieces = (victims.read(seat, move) << 10) + (victims.mover << 2) + seat;
    return (Math.imul(move, 0x9e3779b1) + Math.imul(pieces, 0x85ebca6b)) >>> (32 - BITS);
  }

  /** `last` is the key of the move before. */
  rank(
    seat: number,
    moves: Int32Array,
    ranks: Float64Array,
    start: number,
    end: number,
    hinted: number,
    last: number,
    ply: number,
  ): void {
    const { victims, history, gains } = this;
    const first = this.killers[2 * ply];
    const second = this.killers[2 * ply + 1];
    const reply = this.replies[last];
    for (let i = start; i < end; i++) {
      const move = moves[i];
      const key = this.keyOf(seat, move);
      if (move === hinted) ranks[i] = HINTED;
      else if (victims.victim !== 0)
        ranks[i] = victims.isRisky() && history[key] < 0 ? KILLER + history[key] : CAPTURE * victims.rank();
      else if (move === first || move === second || move === reply)
        ranks[i] = KILLER * (move === first ? 4 : move === reply ? 3 : 2);
      else ranks[i] = history[key] + (gains[key] === UNKNOWN ? 0 : GAIN_RANK * Math.min(gains[key], 2));
    }
  }

  /** About the most that a move has lately raised the judge's value by. `victims` must be at the move. */
  gainOf(key: number): number {
    const { victim } = this.victims;
    const known = this.gains[key];
    if (known !== UNKNOWN || Number.isNaN(this.usualGains[victim])) return known;
    return this.usualGains[victim] + 2 * this.deviations[victim];
  }

  /** Of taking a piece. It is NaN until one has been taken, and while such gains vary widely. */
  usualGainOf(victim: number): number {
    return this.deviations[victim] < FIRST_DEVIATION / 2 ? this.usualGains[victim] : NaN;
  }

  noteGain(key: number, gain: number, victim = 0): void {
    if (victim !== 0) {
      const usual = Number.isNaN(this.usualGains[victim]) ? gain : this.usualGains[victim];
      this.usualGains[victim] = usual + TRACKING * (gain - usual);
      this.deviations[victim] += TRACKING * (Math.abs(gain - usual) - this.deviations[victim]);
    }
    const known = this.gains[key];
    this.gains[key] = known === UNKNOWN || gain > known ? gain : known + FADING * (gain - known);
  }

  /** A bonus for a move that cut a search off, or else a small penalty. Both fade as the history nears its bounds. */
  credit(key: number, depth: number, isCutoff: boolean): void {
    const bonus = Math.min(400, 8 * depth * depth) * (isCutoff ? 1 : -1 / 8);
    this.history[key] += bonus - (this.history[key] * Math.abs(bonus)) / HISTORY;
  }

  noteRefutation(move: number, last: number, ply: number): void {
    const { killers } = this;
    this.replies[last] = move;
    if (killers[2 * ply] === move) return;
    killers[2 * ply + 1] = killers[2 * ply];
    killers[2 * ply] = move;
  }
}

/** Swaps the best ranked of the moves from `from` up to `end` into the first place. */
export function bringForward(moves: Int32Array, ranks: Float64Array, from: number, end: number): void {
  let best = from;
  let rank = ranks[from];
  for (let i = from + 1; i < end; i++) {
    if (ranks[i] <= rank) continue;
    best = i;
    rank = ranks[i];
  }
  const move = moves[best];
  moves[best] = moves[from];
  ranks[best] = ranks[from];
  moves[from] = move;
  ranks[from] = rank;
}
