import { checkSeed, InputError, isWhole, quoted, type Seed, type State } from '../../runtime/index.js';
import { WHOLE_RUN, type Shard } from '../pool/shard.js';

export const BOT_MODES = ['module', 'random', 'mixed'] as const;
export type BotMode = (typeof BOT_MODES)[number];

export const MOST_GAMES = 1_000_000_000;

/** What decides the games that are played. */
export interface Settings {
  readonly games: number;
  /** A seat count, or the counts to cycle through. By default, all that the game allows. */
  readonly players?: number | readonly number[];
  readonly botMode: BotMode;
  /** Options to hold fixed. The others cycle through their values. */
  readonly options?: Partial<State['options']>;
  readonly seed: Seed;
  readonly maxMoves: number;
  /** Runs every check on every position, and compares the engine with the plain evaluator. */
  readonly deep: boolean;
  /** Plays only the game of this number, from 1, as it is played in a whole run. */
  readonly game?: number;
}

export interface RunOptions extends Partial<Settings> {
  readonly timeLimitMs?: number;
  readonly shard?: Shard;
}

export const DEFAULTS = {
  games: 20,
  botMode: 'mixed',
  seed: 1,
  maxMoves: 4000,
  timeLimitMs: 60_000,
} as const;

function checkCount(name: string, value: unknown): void {
  if (isWhole(value, 1, MOST_GAMES)) return;
  throw new InputError(`${name} is a whole number from 1 to ${MOST_GAMES}, and ${quoted(value)} is not.`);
}

export interface Plan {
  readonly settings: Settings;
  readonly shard: Shard;
  readonly timeLimitMs: number;
}

export function planOf(given: RunOptions): Plan {
  const { games = DEFAULTS.games, botMode = DEFAULTS.botMode, seed = DEFAULTS.seed } = given;
  const { maxMoves = DEFAULTS.maxMoves, timeLimitMs = DEFAULTS.timeLimitMs } = given;
  const { players, options, game, deep = false, shard = WHOLE_RUN } = given;
  checkCount('games', games);
  checkCount('maxMoves', maxMoves);
  checkCount('game', game ?? 1);
  checkCount("A shard's count", shard.count);
  checkSeed(seed);
  for (const count of [players ?? []].flat()) checkCount('players', count);
  if (!BOT_MODES.includes(botMode)) {
    throw new InputError(`botMode is module, random or mixed, and ${quoted(botMode)} is none of them.`);
  }
  if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
    throw new InputError(`timeLimitMs is a number of milliseconds, and ${quoted(timeLimitMs)} is not.`);
  }
  if (!isWhole(shard.index, 1, shard.count)) {
    throw new InputError(`A shard's index is from 1 to ${shard.count}, and ${quoted(shard.index)} is not.`);
  }
  const settings: Settings = {
    games: game === undefined ? games : 1,
    botMode,
    seed,
    maxMoves,
    deep,
    ...(players !== undefined && { players }),
    ...(options !== undefined && { options }),
    ...(game !== undefined && { game }),
  };
  return { settings, shard, timeLimitMs };
}
