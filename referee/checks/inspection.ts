import type { Match, Play, Round, Spot } from '../play/match.js';
import type { Draws } from '../play/setups.js';

/** What a costly check is given. */
export interface Inspection {
  readonly match: Match;
  readonly spot: Spot;
  /** The round that is about to be played. It is empty once the game is over. */
  readonly round: Round;
  /** Some actions that were listed earlier in the game. */
  readonly earlier: readonly Play[];
  readonly draws: Draws;
}

/** Throws a `Fault`. */
export type Check = (inspection: Inspection) => void;
