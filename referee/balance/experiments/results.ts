/** What the experiments find. It is plain JSON, since it passes between workers and shards. */
import type { Seat } from '../../../runtime/index.js';
import type { Mean } from '../statistics.js';

export interface Fairness {
  readonly verdict: 'fair' | 'unfair' | 'unclear';
  readonly favoured: Seat[];
  readonly disfavoured: Seat[];
}

export const OPEN: Fairness = { verdict: 'unclear', favoured: [], disfavoured: [] };

/** What the first of two seats gets under best play. */
export interface Proof {
  readonly method: 'solver' | 'equilibrium';
  readonly on: 'outcome' | 'score';
  /** From -1 for a sure loss to 1 for a sure win, or its score less the table's mean, turned so that higher is better. */
  readonly value: number;
  /** The exact value lies between these. */
  readonly bounds: readonly [low: number, high: number];
}

/** A series of games at one strength. */
export interface Strength {
  /** By seat. */
  readonly bots: readonly string[];
  readonly games: number;
  /** By seat: its share of the wins with draws shared out, or its score less the table's mean. */
  readonly seats: readonly Mean[];
}

export interface SeatStudy {
  readonly fairness: Fairness;
  readonly proof: Proof | null;
  readonly strengths: readonly Strength[];
  /** Whether a longer run might settle what is open. */
  readonly needsGames: boolean;
}

/** A kind of action, or one seat's first real choice. */
export interface Candidate {
  readonly kind: 'opening' | 'action';
  readonly name: string;
  readonly seat?: Seat;
}

/** A seat's result, as in `Strength`, when it chooses freely, must take a candidate whenever it can, and is denied it. */
export interface Denial {
  readonly bot: string;
  /** Of each of the three. */
  readonly games: number;
  /** The share of its chances to choose the candidate that the free seat took. */
  readonly taken: number;
  readonly free: number;
  readonly forced: number;
  readonly denied: number;
}

export interface ActionStudy extends Candidate {
  readonly isDominant: boolean;
  readonly strengths: readonly Denial[];
}

export interface Experiments {
  readonly seats?: SeatStudy;
  readonly actions?: readonly ActionStudy[];
}
