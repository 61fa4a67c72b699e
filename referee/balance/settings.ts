import { checkTable } from '../../bots/index.js';
import {
  checkSeed,
  InputError,
  internalsOf,
  isWhole,
  quoted,
  type Game,
  type Seed,
  type State,
} from '../../runtime/index.js';
import { Players, type Cast } from './players.js';

/** What decides the games that are played. */
export interface LabSettings {
  /** Bots by name, as `createBot` takes them. They rotate through the seats. */
  readonly bots: readonly string[];
  readonly games: number;
  /** The seat count. By default, the fewest. */
  readonly players?: number;
  readonly options?: Partial<State['options']>;
  readonly seed: Seed;
  /** A game that is not over after this many rounds is cut off, and counted apart. */
  readonly maxMoves: number;
  /** A strong bot and a weak one, for the further games that show how much skill matters. */
  readonly skill: readonly string[];
  readonly skillGames: number;
  /** Whether to run the proofs and further games on which the verdicts rest. */
  readonly experiments: boolean;
  /** About how long the run takes. With none it goes by `games`, and is the same every time. */
  readonly seconds?: number;
  /** Whether the run's own games stop short of `games` when their part of the time is up. */
  readonly mayStopShort?: boolean;
}

export const LAB_DEFAULTS = {
  bots: ['level-1'],
  games: 200,
  seed: 1,
  maxMoves: 2000,
  skill: ['level-1', 'random'],
  skillGames: 40,
  seconds: 110,
} as const;

/** A run keeps a record of each game, which takes about a kilobyte. */
export const MOST_LAB_GAMES = 1_000_000;
export const MOST_LAB_MOVES = 1_000_000;
export const MOST_LAB_SECONDS = 1_000_000;

function checkCount(name: string, value: unknown, least: number, most: number): void {
  if (isWhole(value, least, most)) return;
  throw new InputError(`${name} is a whole number from ${least} to ${most}, and ${quoted(value)} is not.`);
}

const isNames = (names: unknown): names is string[] =>
  Array.isArray(names) && names.every((name) => typeof name === 'string');

/** `isTimed` gives a run that is asked for no number of games the usual time. */
export function labSettings(given: Partial<LabSettings>, isTimed = false): LabSettings {
  const {
    bots = LAB_DEFAULTS.bots,
    games = LAB_DEFAULTS.games,
    seed = LAB_DEFAULTS.seed,
    players,
    options,
  } = given;
  const { maxMoves = LAB_DEFAULTS.maxMoves, skill = LAB_DEFAULTS.skill, experiments = true } = given;
  const { skillGames = Math.min(games, LAB_DEFAULTS.skillGames) } = given;
  checkCount('games', games, 1, MOST_LAB_GAMES);
  checkCount('skillGames', skillGames, 0, MOST_LAB_GAMES);
  checkCount('maxMoves', maxMoves, 1, MOST_LAB_MOVES);
  checkSeed(seed);
  if (typeof experiments !== 'boolean') throw new InputError('experiments is true or false.');
  if (!isNames(bots) || bots.length === 0)
    throw new InputError('bots is a list of names, such as ["module", "greedy"].');
  if (!isNames(skill) || skill.length !== 2)
    throw new InputError('skill names a strong bot and then a weak one, such as ["level-2", "random"].');
  const { seconds = isTimed && experiments && given.games === undefined ? LAB_DEFAULTS.seconds : undefined } =
    given;
  const settings = { bots, games, players, options, seed, maxMoves, skill, skillGames, experiments };
  if (seconds === undefined) return settings;
  if (!(typeof seconds === 'number' && seconds > 0 && seconds <= MOST_LAB_SECONDS))
    throw new InputError(`seconds is above 0 and up to ${MOST_LAB_SECONDS}, and ${quoted(seconds)} is not.`);
  return { ...settings, seconds, mayStopShort: given.games === undefined };
}

export function seatNames(game: Game, { players, options }: LabSettings): string[] {
  const counts = game.seatsFor(options);
  if (counts.length === 0) throw new InputError(`${game.meta.name} has no seat count for these options.`);
  if (players !== undefined && !counts.includes(players))
    throw new InputError(
      `${game.meta.name} cannot seat ${quoted(players)}. Choose from ${counts.join(', ')}.`,
    );
  return game.meta.seats.names.slice(0, players ?? counts[0]);
}

/** Throws if the settings do not fit the game. */
export function checkSettings(game: Game, settings: LabSettings, cast: Cast = {}): void {
  const { options, seed, bots, skill, skillGames } = settings;
  const start = game.create(seatNames(game, settings), seed, undefined, options);
  const players = new Players(game, cast);
  for (const name of skillGames > 0 ? [...bots, ...skill] : bots) {
    const { method } = players.of(name);
    internalsOf(game).inspect(start, (search) => checkTable(method, search));
  }
}
