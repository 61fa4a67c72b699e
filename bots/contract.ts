import type { GameTypes, Seat, Seed, State } from '../runtime/index.js';

export const METHODS = ['random', 'greedy', 'module', 'mcts', 'alphabeta'] as const;
export type Method = (typeof METHODS)[number];

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** Give a `method` or a `level`. The budgets are for `mcts` and `alphabeta`, which stop at the first one spent. */
export interface BotSettings {
  readonly method?: Method;
  readonly level?: Level;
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
