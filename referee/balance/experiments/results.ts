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

const ROUNDING = 1e-9;

export const isLevel = ({ bounds: [low, high] }: Proof): boolean => low <= ROUNDING && high >= -ROUNDING;

/** A game that shows a finding, as the text of a ledger. */
export interface Shown {
  readonly example?: string;
}

/** A series of games at one strength. */
export interface Strength {
  /** By seat. */
  readonly bots: readonly string[];
  readonly games: number;
  /** By seat: its share of the wins with draws shared out, or its score less the table's mean. */
  readonly seats: readonly Mean[];
  /** The share of the games that nobody won. */
  readonly draws: number;
}

export interface SeatStudy extends Shown {
  readonly fairness: Fairness;
  readonly proof: Proof | null;
  readonly strengths: readonly Strength[];
  /** By seat: how its result moves as the bots get stronger, where that is beyond doubt. */
  readonly trends: readonly ('rises' | 'falls' | 'steady')[];
  /** The stronger levels together, on which a verdict rests. */
  readonly overall: Omit<Strength, 'bots'> | null;
  /** Whether a longer run might settle what is open. */
  readonly needsGames: boolean;
}

/** A kind of action, one seat's first real choice, or a card, kind or option that the action `family` names. */
export interface Candidate {
  readonly kind: 'opening' | 'action' | 'choice';
  readonly name: string;
  readonly family?: string;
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

export interface ActionStudy extends Candidate, Shown {
  readonly isDominant: boolean;
  readonly strengths: readonly Denial[];
}

export interface Worth extends Shown {
  readonly name: string;
  /** The share of its offers that the bots took, or null if it is dealt. */
  readonly taken: Mean | null;
  /** What one of it adds to a seat's result, over an average member of its family. */
  readonly worth: Mean;
  /** How often a lot or a deal gave it. */
  readonly draws: number;
  readonly verdict: 'overpowered' | 'never useful' | null;
  /** Of one that was suspected of being overpowered. */
  readonly test?: ActionStudy;
}

/** Things that are chosen among, or dealt. */
export interface Family {
  /** The action that names them, or else what they are. */
  readonly name: string;
  readonly sort: 'card' | 'kind' | 'option' | 'action' | 'opening';
  readonly isDealt: boolean;
  readonly bot: string;
  readonly games: number;
  /** The best first. */
  readonly members: readonly Worth[];
}

export interface PieceStudy extends Shown {
  /** The kind that counts as 1. */
  readonly unit: string;
  readonly bot: string;
  readonly games: number;
  /** What a lead of one unit adds to a seat's share of the wins in an even game. */
  readonly unitWorth: Mean;
  /** The most valuable first. It is empty if the games did not show that the unit is worth anything. */
  readonly values: readonly { readonly name: string; readonly value: Mean; readonly games: number }[];
}

/** One of the spec's strategies, from each seat in turn among bots. */
export interface StrategyStudy extends Shown {
  readonly name: string;
  readonly strengths: readonly { readonly bot: string; readonly games: number; readonly result: Mean }[];
  /** What a seat gets at an even table. */
  readonly even: number;
  readonly isDominant: boolean;
}

export interface Experiments {
  readonly seats?: SeatStudy;
  readonly strategies?: readonly StrategyStudy[];
  readonly openings?: Family | null;
  readonly actions?: readonly ActionStudy[];
  readonly worth?: readonly Family[];
  readonly pieces?: PieceStudy | null;
}

/** In running order. */
export const EXPERIMENTS = ['seats', 'strategies', 'openings', 'actions', 'worth', 'pieces'] as const;
