/** The options with which a command names a position. */
import type { Command } from 'commander';
import { LIMITS, quote } from '../compiler/index.js';
import { Replay, splitMoves } from '../referee/index.js';
import {
  IllegalActionError,
  InputError,
  SPECTATOR,
  type Game,
  type State,
  type Viewer,
} from '../runtime/index.js';
import { Failure, usageProblem } from './failure.js';
import { addPair, wholeNumber, type Pairs } from './options.js';

export interface StartOptions {
  readonly position?: string;
  readonly moves?: string;
  readonly option?: Pairs;
  readonly seats?: number;
  readonly seed?: string;
}

export function withStartOptions(command: Command): Command {
  return command
    .option('--position <text>', 'start from this position string')
    .option('--moves <moves>', 'play these first, as in "a; b"')
    .option('--option <name=value>', "set one of the game's options (repeatable)", addPair)
    .option('--seats <count>', 'how many play (default: the fewest)', wholeNumber(LIMITS.seats))
    .option('--seed <seed>', 'the seed of any chance in the set-up and in --moves (default: 0)');
}

/** What the engine refuses here came from the command line, so it is wrong usage. */
export function fromUser<T>(what: string, mend: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof IllegalActionError)) throw error;
    throw new Failure(usageProblem(`Cannot ${what}. ${error.message}`, mend));
  }
}

/** `passes` hears of the first state, and of each one that a move of `--moves` leads to. */
export function stateFor(
  game: Game,
  { position, moves = '', option, seats, seed = '0' }: StartOptions,
  passes?: (state: State) => void,
): State {
  const start = { position, options: option, seats, seed: /^\d+$/.test(seed) ? Number(seed) : seed };
  const replay = fromUser(
    'start the game',
    'Correct --position, --option or --seats.',
    () => new Replay(game, start),
  );
  passes?.(replay.state);
  splitMoves(moves).forEach(({ move }, index) => {
    const before = replay.state;
    fromUser(`play move ${index + 1}, ${quote(move)}`, 'Correct --moves.', () => replay.play(move));
    if (replay.state !== before) passes?.(replay.state);
  });
  fromUser('stop after these moves', 'Add it to --moves.', () => replay.checkRoundIsWhole());
  return replay.state;
}

export function viewerNamed(text: string | undefined, names: readonly string[]): Viewer {
  if (text === undefined || text === SPECTATOR) return SPECTATOR;
  const seat = names.findIndex((name, index) =>
    [name.toLowerCase(), `${index}`].includes(text.toLowerCase()),
  );
  if (seat < 0)
    throw new InputError(`No seat is called ${quote(text)}. Give --as one of ${names.join(', ')}.`);
  return seat;
}
