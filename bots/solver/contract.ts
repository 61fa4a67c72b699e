import type { Seat } from '../../runtime/index.js';

export const SOLVER_LIMITS = {
  nodes: { usual: 10_000_000, most: 1e13 },
  megabytes: { usual: 256, most: 16_384 },
} as const;

export interface SolveSettings {
  /** Also find the final difference in `score` under best play, or for one side the best final score. */
  readonly margin?: boolean;
  /** The most positions to visit. */
  readonly nodes?: number;
  /** The most memory to keep positions in. */
  readonly megabytes?: number;
}

export interface Step {
  readonly seat: Seat;
  readonly action: string;
}

export interface Solved {
  readonly solved: true;
  /** By seat, under best play: 1 for a win, 0 for a draw and -1 for a loss. */
  readonly value: number[];
  /** The first seat's final score less the second's, or one side's mean score. */
  readonly margin?: number;
  /** Best play. It stops short of the end if a limit came first. */
  readonly line: Step[];
  /** How many turns the winner needs, where the line is known to be the shortest win against the longest defence. */
  readonly winIn?: number;
  readonly nodes: number;
}

export interface Unsolved {
  readonly solved: false;
  readonly value: null;
  readonly limit: Limit;
  readonly nodes: number;
}

export type Solution = Solved | Unsolved;

/** `shared`: two rivals can both win or both lose, so what is best for one need not be worst for the other. */
export type Limit = 'nodes' | 'memory' | 'depth' | 'shared';

/** Unwinds a search that has met a limit. */
export class LimitMet extends Error {
  constructor(readonly limit: Limit) {
    super(`The solver met its limit on ${limit}.`);
  }
}

/** A seat from 1, and its move. */
export type Ply = readonly [seat: number, move: number];
