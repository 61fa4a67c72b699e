import { Option, type Command } from 'commander';
import { BOT_MODES, DEFAULTS, MOST_GAMES } from '../../referee/index.js';
import {
  addPair,
  FORCE_OPTION,
  timeLimitOption,
  wholeNumber,
  withPoolOptions,
  withSpecOptions,
} from '../options.js';
import type { RefereeOptions } from '../refereeing.js';

const MOST_SEATS = 32;
const TIME_LIMIT_SECONDS = 600;

export function addReferee(program: Command): void {
  const count = wholeNumber(MOST_GAMES);
  const seatCounts = (text: string): number[] => text.split(',').map(wholeNumber(MOST_SEATS));
  const command = program
    .command('referee')
    .description('play each game many times, and report the shortest way to break its rules')
    .argument('<spec...>', 'paths, folders or bundled ids; with --merge, the reports of the shards')
    .option('--games <n>', 'how many games of each spec', count, DEFAULTS.games)
    .option('--seed <seed>', 'the seed of the run', String(DEFAULTS.seed))
    .option('--game <n>', 'play only this game of the run', count)
    .option('--seats <count,…>', 'seat counts (default: all, in turn)', seatCounts)
    .option(
      '--option <name=value>',
      'hold an option fixed (repeatable; default: all values, in turn)',
      addPair,
    )
    .addOption(
      new Option('--bot-mode <mode>', 'who chooses the moves').choices(BOT_MODES).default(DEFAULTS.botMode),
    )
    .option('--max-moves <n>', 'the longest that a game may be', count, DEFAULTS.maxMoves)
    .addOption(timeLimitOption('for each spec', TIME_LIMIT_SECONDS))
    .option('--deep', 'run every check on every move, and compare with the plain evaluator')
    .option('--junit <file>', 'also write the report as JUnit XML')
    .option('--ledgers <dir>', 'also save each problem as a ledger in this folder')
    .option(...FORCE_OPTION)
    .option('--github', 'also print GitHub annotations');
  withSpecOptions(withPoolOptions(command)).action(async (args: string[], options: RefereeOptions) => {
    const { referee } = await import('../refereeing.js');
    await referee(args, options);
  });
}
