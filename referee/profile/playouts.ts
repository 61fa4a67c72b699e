import type { Game, State } from '../../runtime/index.js';

/** Random play is endless in some sound games. */
export const LONGEST_PLAYOUT = 10_000;

/** Loading another state costs far more than going back to the same one. */
const PLAYOUTS_A_START = 50;

export interface Effort {
  readonly playouts: number;
  readonly moves: number;
  /** How many playouts were stopped at `LONGEST_PLAYOUT`. */
  readonly unfinished: number;
  /** Of CPU, so that a busy machine matters less. */
  readonly seconds: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Plays random games from each of some states in turn, for about so many seconds. */
export function playFor(game: Game, starts: readonly State[], seconds: number): Effort {
  const position = game.positionOf(starts[0]);
  const started = cpuSeconds();
  let [playouts, moves, unfinished, spent] = [0, 0, 0, 0];
  // Reading the clock costs more than a short playout, so it is read ever more rarely.
  for (let batch = 1; spent < seconds; batch = 1 + (playouts >> 4)) {
    for (let i = 0; i < batch; i++) {
      position.reset(starts[Math.floor(playouts / PLAYOUTS_A_START) % starts.length]);
      const length = position.playout(playouts++, LONGEST_PLAYOUT);
      moves += length;
      if (length === LONGEST_PLAYOUT) unfinished++;
    }
    spent = cpuSeconds() - started;
  }
  return { playouts, moves, unfinished, seconds: spent };
}
