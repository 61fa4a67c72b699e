import { Option, type Command } from 'commander';
import { countAt, divideAt, type Branch } from '../../referee/index.js';
import { DEEPEST_PERFT, type Game, type State } from '../../runtime/index.js';
import { wholeNumber, withSpecOptions, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { fromUser, stateFor, withStartOptions, type StartOptions } from '../start.js';
import { printJson, printResult, printTable } from '../terminal.js';

interface PerftOptions extends SpecOptions, StartOptions {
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
    .option('--turns', 'count whole turns')
    .addOption(
      new Option('--distinct', 'count whole turns, merging routes to one position').implies({ turns: true }),
    )
    .option('--divide', 'split the last count by first action');
  withSpecOptions(withStartOptions(command)).action(perft);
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
