/** Reads and checks a bot's settings, and picks a level's method and budget. */
import {
  findInternals,
  InputError,
  internalsOf,
  isOneSide,
  isRecord,
  isWhole,
  quoted,
  type Game,
  type Search,
} from '../runtime/index.js';
import type { Allowance } from './search/budget.js';
import { HALF_LEVELS, LEVELS, METHODS, type BotSettings, type Level, type Method } from './contract.js';
import { capturesPieces } from './search/evaluator.js';
import { strategiesOf } from './strategies.js';

export interface Plan extends Pick<BotSettings, 'model' | 'evaluate'> {
  readonly level?: Level;
  readonly method: Method;
  readonly allowance: Allowance;
  /** The share of its level's budget that it spends. */
  readonly effort: number;
}

const MOST_ITERATIONS = 1_000_000_000;
const DEFAULT_ITERATIONS = { mcts: 1000, alphabeta: 10_000 };
/** By level. A position of alpha-beta search costs several times a playout's round. */
const STEPS = { mcts: [1000, 20_000, 200_000], alphabeta: [100, 4000, 50_000] };
const PLAYOUTS_PER_MOVE = [20, 100, 500];
const PROOF_POSITIONS = [0, 500, 5000];
/** A half level, such as 2.5, is the next one with this share of its budget. */
const HALF_LEVEL_EFFORT = 0.25;

function choicesIn(game: Game): string {
  const strategies = strategiesOf(game).map(({ name }) => name);
  return `Choose from ${[...METHODS, ...LEVELS.map((level) => `level-${level}`), ...strategies].join(', ')}.`;
}

function parseSettings(text: string): BotSettings {
  const [name, budget, ...rest] = text.trim().toLowerCase().split(':');
  const level = /^(?:level[-_ ]?)?(\d+(?:\.5)?)$/.exec(name)?.[1];
  const choice =
    level === undefined ? { method: name as Method } : { level: Number(level) as BotSettings['level'] };
  if (budget === undefined) return choice;
  if (/^\d+$/.test(budget) && rest.length === 0) return { ...choice, iterations: Number(budget) };
  throw new InputError(`The budget in ${quoted(text)} is not a whole number. Write it as in mcts:2000.`);
}

/** Why alpha-beta search cannot play a game, if it cannot. */
function unfitForAlphabeta(game: Game): string | undefined {
  const { seats, hasSecrets, hasSimultaneousPlay } = game.meta;
  if (seats.min > 2 || seats.max < 2) return 'does not seat two';
  if (hasSecrets) return 'has secrets';
  if (hasSimultaneousPlay) return 'has simultaneous play';
  return internalsOf(game).descriptor.drawsInPlay ? 'has chance' : undefined;
}

/** A game that seats two rivals may have other tables too. */
export function checkTable(method: Method, search: Search): void {
  if (method !== 'alphabeta') return;
  const seats = search.seatCount();
  if (seats !== 2) throw new InputError(`alphabeta needs two seats, and this game has ${seats}. Use mcts.`);
  if (isOneSide(search.p))
    throw new InputError('alphabeta needs two rivals, and these seats are one team. Use mcts.');
}

/** Whether every table is two rivals who play to win with nothing left to chance, and no ending is written for both. */
function isAlwaysDuel(game: Game): boolean {
  const { meta, seatCounts, endings, playsForScore } = internalsOf(game).descriptor;
  return (
    !unfitForAlphabeta(game) &&
    !playsForScore &&
    seatCounts.every((count) => count === 2) &&
    !meta.hasTeams &&
    !endings.some(({ namesAll }) => namesAll)
  );
}

/** Alpha-beta needs an informative evaluation. Where pieces are only placed, playouts predict the winner better. */
function methodOfLevels(game: Game): Method {
  if (!isAlwaysDuel(game)) return 'mcts';
  const { descriptor } = internalsOf(game);
  if (descriptor.hasHeuristic || descriptor.pieceValues) return 'alphabeta';
  if (descriptor.names.kind.length === 0) return descriptor.hasScore ? 'alphabeta' : 'mcts';
  const movesPieces = descriptor.actions.some(
    ({ args }) => args.filter(({ type }) => type === 'cell').length > 1,
  );
  return movesPieces && capturesPieces({ descriptor }) ? 'alphabeta' : 'mcts';
}

function checkChoice(game: Game, { method, level }: BotSettings): void {
  if ((method === undefined) === (level === undefined))
    throw new InputError(`Give a bot either a method or a level. ${choicesIn(game)}`);
  if (level === undefined ? !METHODS.includes(method as Method) : !HALF_LEVELS.includes(level))
    throw new InputError(`There is no bot ${quoted(method ?? `level-${level}`)}. ${choicesIn(game)}`);
  if (method === 'random' || method === 'module') return;
  if (!findInternals(game))
    throw new InputError('This bot searches, which needs a compiled game. Use random or module.');
  const unfit = method === 'alphabeta' && unfitForAlphabeta(game);
  if (unfit) {
    throw new InputError(
      `alphabeta needs two seats that take turns with no chance or secrets, and ${game.meta.name} ${unfit}. Use mcts.`,
    );
  }
}

function checkBudget(method: Method, { iterations, milliseconds, clock }: BotSettings): void {
  if (iterations === undefined && milliseconds === undefined) return;
  if (method !== 'mcts' && method !== 'alphabeta')
    throw new InputError(`${method} takes no budget. Leave it out, or use mcts or alphabeta.`);
  if (iterations !== undefined && !isWhole(iterations, 1, MOST_ITERATIONS))
    throw new InputError(
      `A budget is from 1 to ${MOST_ITERATIONS} iterations, and ${quoted(iterations)} is not.`,
    );
  if (milliseconds === undefined) return;
  if (!(Number.isFinite(milliseconds) && milliseconds > 0))
    throw new InputError(`A time budget is a number above 0, and ${quoted(milliseconds)} is not.`);
  if (typeof clock !== 'function')
    throw new InputError('A time budget needs a clock. Pass clock: () => performance.now().');
}

function withJudge(settings: BotSettings): BotSettings {
  const { model, evaluate, method } = settings;
  if (model === undefined && evaluate === undefined) return settings;
  if (method !== undefined || (model !== undefined && evaluate !== undefined))
    throw new InputError('Give a bot only one of a method, a model and an evaluator.');
  if (evaluate !== undefined && typeof evaluate !== 'function')
    throw new InputError('An evaluator is a function from an observation to a number.');
  if (model !== undefined && !(model instanceof Uint8Array || model instanceof ArrayBuffer))
    throw new InputError(
      'A model is the bytes of its file, as a Uint8Array or an ArrayBuffer. Read it with no encoding.',
    );
  return { ...settings, level: settings.level ?? 3 };
}

export function planOf(game: Game, given: string | BotSettings): Plan {
  const settings = withJudge(typeof given === 'string' ? parseSettings(given) : isRecord(given) ? given : {});
  checkChoice(game, settings);
  const { method = methodOfLevels(game), iterations, milliseconds, clock } = settings;
  const level = settings.level && (Math.ceil(settings.level) as Level);
  const effort = level === settings.level ? 1 : HALF_LEVEL_EFFORT;
  checkBudget(method, settings);
  const kind = method === 'alphabeta' ? method : 'mcts';
  const hasLimit = level !== undefined || milliseconds !== undefined;
  return {
    method,
    level,
    effort,
    model: settings.model,
    evaluate: settings.evaluate,
    allowance: {
      iterations: iterations ?? (hasLimit ? Infinity : DEFAULT_ITERATIONS[kind]),
      steps: level === undefined ? Infinity : STEPS[kind][level - 1] * effort,
      playoutsPerMove:
        level === undefined ? Infinity : Math.ceil(PLAYOUTS_PER_MOVE[level - 1] * Math.sqrt(effort)),
      proofPositions: level !== undefined && isAlwaysDuel(game) ? PROOF_POSITIONS[level - 1] * effort : 0,
      milliseconds,
      clock,
    },
  };
}
