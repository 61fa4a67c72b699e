import type { Action, GameTypes, Seat, Seed, State } from '../runtime/index.js';

export const METHODS = ['random', 'greedy', 'module', 'mcts', 'alphabeta'] as const;
export type Method = (typeof METHODS)[number];

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];
/** Each thinks about four times as long as the one before. */
export const HALF_LEVELS = [1, 1.5, 2, 2.5, 3] as const;

/**
 * What a seat can expect from the position that it observes: from -1 for a loss to 1 for a win, or the score where
 * that is played for. The observation is as `Encoder.observe` gives it, and is overwritten by the next call.
 */
export type Evaluate = (observation: Float32Array, seat: Seat) => number;

/** Give a `method` or a `level`. The budgets are for `mcts` and `alphabeta`, which stop at the first one spent. */
export interface BotSettings {
  readonly method?: Method;
  readonly level?: (typeof HALF_LEVELS)[number];
  /** The bytes that `rulewright train` wrote. The level is then 3 unless one is given. */
  readonly model?: Uint8Array | ArrayBuffer;
  /** An evaluator of your own for the search, in place of a model. */
  readonly evaluate?: Evaluate;
  /** Playouts for `mcts`, and positions for `alphabeta`. */
  readonly iterations?: number;
  /** It needs a `clock`, and makes the bot's choice depend on the machine. */
  readonly milliseconds?: number;
  readonly clock?: () => number;
}

export interface Bot<T extends GameTypes = GameTypes> {
  readonly method: Method;
  /** A legal action that is not free. It depends on the seed and on what the seat knows, and on nothing else. */
  choose(state: State<T>, seat: Seat, seed: Seed): T['action'];
}

/** What a search makes of one action. */
export interface Appraisal<A = Action> {
  readonly action: A;
  /** For the seat that takes it: from -1 for a loss to 1 for a win, or the score where that is played for. */
  readonly value: number;
}

/** What `createBot` makes. */
export interface SearchingBot<T extends GameTypes = GameTypes> extends Bot<T> {
  /** With `among`, it takes the best of those legal actions. */
  choose(state: State<T>, seat: Seat, seed: Seed, among?: readonly T['action'][]): T['action'];
  /** The actions that it weighed, with its choice first and then the best. It is empty for a bot that does not search, or with one legal action. */
  appraise(state: State<T>, seat: Seat, seed: Seed): Appraisal<T['action']>[];
}
