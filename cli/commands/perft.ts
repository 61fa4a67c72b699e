import { Option, type Command } from 'commander';
import { quote } from '../../compiler/diagnostics/wording.js';
import { LIMITS } from '../../compiler/limits.js';
import { countAt, divideAt, type Branch } from '../../referee/perft.js';
import { Replay, splitMoves } from '../../referee/replay.js';
import type { Game, State } from '../../runtime/contract.js';
import { IllegalActionError, InputError } from '../../runtime/errors.js';
import { DEEPEST_PERFT } from '../../runtime/position/perft.js';
import { Failure, usageProblem } from '../failure.js';
import { addPair, wholeNumber, withSpecOptions, type Pairs, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { printJson, printResult, printTable } from '../terminal.js';

interface PerftOptions extends SpecOptions {
  readonly position?: string;
  readonly moves?: string;
  readonly option?: Pairs;
  readonly seats?: number;
  readonly seed?: string;
  readonly turns?: boolean;
  readonly distinct?: boolean;
  readonly divide?: boolean;
}

export function addPerft(program: Command): void {
  const command = program
    .command('perft')
    .description('count the action sequences of each length up to a depth')
    .argument('<spec>', 'a path or a bundled id')
    .argument('<depth>', 'the greatest length', wholeNumber(DEEPEST_PERFT))
    .option('--position <text>', 'start from this position string')
    .option('--moves <moves>', 'play these first, as in "a; b"')
    .option('--option <name=value>', "set one of the game's options (repeatable)", addPair)
    .option('--seats <count>', 'how many play (default: the fewest)', wholeNumber(LIMITS.seats))
    .option('--seed <seed>', 'the seed of any chance in the set-up and in --moves (default: 0)')
    .option('--turns', 'count whole turns')
    .addOption(
      new Option('--distinct', 'count whole turns, merging routes to one position').implies({ turns: true }),
    )
    .option('--divide', 'split the last count by first action');
  withSpecOptions(command).action(perft);
}

/** What the engine refuses here came from the command line, so it is wrong usage. */
function fromUser<T>(what: string, mend: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof IllegalActionError)) throw error;
    throw new Failure(usageProblem(`Cannot ${what}. ${error.message}`, mend));
  }
}

function stateFor(game: Game, { position, moves = '', option, seats, seed = '0' }: PerftOptions): State {
  const start = { position, options: option, seats, seed: /^\d+$/.test(seed) ? Number(seed) : seed };
  const replay = fromUser(
    'start the game',
    'Correct --position, --option or --seats.',
    () => new Replay(game, start),
  );
  splitMoves(moves).forEach(({ move }, index) =>
    fromUser(`play move ${index + 1}, ${quote(move)}`, 'Correct --moves.', () => replay.play(move)),
  );
  fromUser('stop after these moves', 'Add it to --moves.', () => replay.checkRoundIsWhole());
  return replay.state;
}

function count(game: Game, state: State, deepest: number, options: PerftOptions): void {
  const mode = options.distinct ? 'distinct-turns' : options.turns ? 'turns' : 'actions';
  const counts: number[] = [];
  let divide: Branch[] | undefined;
  for (let depth = 1; depth <= deepest; depth++) {
    if (options.divide && depth === deepest) divide = divideAt(game, state, depth, mode);
    counts.push(divide?.reduce((sum, branch) => sum + branch.count, 0) ?? countAt(game, state, depth, mode));
    if (!options.json) printResult(`depth ${depth}: ${counts.at(-1)}`);
  }
  if (options.json) printJson({ counts, divide });
  else if (divide) printTable([[], ...divide.map((branch) => [branch.action, String(branch.count)])]);
}

async function perft(argument: string, depth: number, options: PerftOptions): Promise<void> {
  const { analyseFile, findOneSpec, runnable } = await import('../analysis.js');
  const { program, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!program) return refuse(reporter.diagnostics, options.json);
  const game = await runnable(program);
  const state = stateFor(game, options);
  fromUser('count this', 'Lower the depth, or start from a later position.', () =>
    count(game, state, depth, options),
  );
}
