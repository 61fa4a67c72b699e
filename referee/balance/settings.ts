import { checkTable, createBot, type Bot, type BotSettings } from '../../bots/index.js';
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
  /** Whether to run the proofs and further games on which the verdicts on seats and actions rest. */
  readonly experiments: boolean;
}

/** What some of the names among the bots stand for, such as a model. They are no part of a report. */
export type NamedBots = Readonly<Record<string, BotSettings | Bot>>;

export function botOf(game: Game, name: string, named: NamedBots): Bot {
  const known = Object.hasOwn(named, name) ? named[name] : name;
  return typeof known === 'object' && 'choose' in known ? known : createBot(game, known);
}

export const LAB_DEFAULTS = {
  bots: ['level-1'],
  games: 200,
  seed: 1,
  maxMoves: 2000,
  skill: ['level-1', 'random'],
  skillGames: 40,
} as const;

/** A run keeps a record of each game, which takes about a kilobyte. */
export const MOST_LAB_GAMES = 1_000_000;
export const MOST_LAB_MOVES = 1_000_000;

function checkCount(name: string, value: unknown, least: number, most: number): void {
  if (isWhole(value, least, most)) return;
  throw new InputError(`${name} is a whole number from ${least} to ${most}, and ${quoted(value)} is not.`);
}

const isNames = (names: unknown): names is string[] =>
  Array.isArray(names) && names.every((name) => typeof name === 'string');

export function labSettings(given: Partial<LabSettings>): LabSettings {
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
  return { bots, games, players, options, seed, maxMoves, skill, skillGames, experiments };
}

/** After its games, a run has an experiment on the seats and one on the actions. */
export const EXPERIMENTS = ['seats', 'actions'] as const;

/** How many pieces of work a run has, each of which one worker or shard does whole. */
export function sizeOfRun({ games, skillGames, experiments }: LabSettings): number {
  return games + skillGames + (experiments ? EXPERIMENTS.length : 0);
}

/** The seats' names. It throws if the settings do not fit the game. */
export function seatsAtTable(
  game: Game,
  { players, options, seed, bots, skill, skillGames }: LabSettings,
  named: NamedBots = {},
): string[] {
  const counts = game.seatsFor(options);
  if (counts.length === 0) throw new InputError(`${game.meta.name} has no seat count for these options.`);
  if (players !== undefined && !counts.includes(players))
    throw new InputError(
      `${game.meta.name} cannot seat ${quoted(players)}. Choose from ${counts.join(', ')}.`,
    );
  const seats = game.meta.seats.names.slice(0, players ?? counts[0]);
  const start = game.create(seats, seed, undefined, options);
  for (const name of skillGames > 0 ? [...bots, ...skill] : bots) {
    const { method } = botOf(game, name, named);
    internalsOf(game).inspect(start, (search) => checkTable(method, search));
  }
  return seats;
}
