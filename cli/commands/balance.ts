import { InvalidArgumentError, Option, type Command } from 'commander';
import { LIMITS } from '../../compiler/index.js';
import { LAB_DEFAULTS, MOST_LAB_GAMES, MOST_LAB_MOVES, MOST_LAB_SECONDS } from '../../referee/index.js';
import type { BalanceOptions, Sweep } from '../balance-runs.js';
import { addPair, FORCE_OPTION, wholeNumber, withPoolOptions, withSpecOptions } from '../options.js';

const MOST_SWEPT = 100;

const names = (text: string): string[] => text.split(',').map((name) => name.trim());

function sweepOf(text: string, earlier?: Sweep): Sweep {
  if (earlier)
    throw new InvalidArgumentError('Vary one thing at a time, and hold the others with --option or --set.');
  const [[name, list]] = Object.entries(addPair(text));
  const values = names(list);
  if (values.length <= MOST_SWEPT && !values.includes('')) return { name, values };
  throw new InvalidArgumentError(`Write it as name=a,b,c with up to ${MOST_SWEPT} values.`);
}

export function addBalance(program: Command): void {
  const { bots, seconds, seed, maxMoves, skill, skillGames } = LAB_DEFAULTS;
  const gameCount = wholeNumber(MOST_LAB_GAMES);
  const command = program
    .command('balance')
    .description('train bots and play them against each other, and report what is unfair or too strong')
    .argument('[spec...]', 'one spec, or several to compare; with --merge, the results of the shards')
    .option(
      '--bots <a,b>',
      `the bots, strategies or models, which rotate through the seats (default: ${bots.join()})`,
      names,
    )
    .addOption(
      new Option('--seconds <n>', `about how long to train and play (default: ${seconds})`)
        .argParser(wholeNumber(MOST_LAB_SECONDS))
        .conflicts(['shard', 'merge']),
    )
    .option(
      '--games <n>',
      'play so many games, untrained and the same every time unless --seconds is given',
      gameCount,
    )
    .option('--model <file>', 'a model for the levels to play by, in place of training one')
    .option('--seed <seed>', 'the seed of the run', String(seed))
    .option('--seats <count>', 'how many play (default: the fewest)', wholeNumber(LIMITS.seats))
    .option('--option <name=value>', "set one of the game's options (repeatable)", addPair)
    .option('--sweep <name=a,b>', "compare values of an option, a param or a card's number", sweepOf)
    .addOption(
      new Option(
        '--tune <name=a..b>',
        "find the fairest value of an option, a param or a card's number, and print the edit",
      )
        .argParser(sweepOf)
        .conflicts(['sweep', 'bots', 'shard', 'merge', 'csv', 'experiments']),
    )
    .option('--max-moves <n>', 'cut a game off after this many', wholeNumber(MOST_LAB_MOVES), maxMoves)
    .option('--skill <strong,weak>', `the bots that measure skill (default: ${skill.join()})`, names)
    .option('--skill-games <n>', `how many games they play (default: up to ${skillGames})`, (text) =>
      text === '0' ? 0 : gameCount(text),
    )
    .option('--no-experiments', 'give only the figures, with no training and no verdicts')
    .addOption(
      new Option('--ledgers <dir>', "report on recorded games, such as a hall's, and play none").conflicts([
        'bots',
        'games',
        'seed',
        'seats',
        'option',
        'sweep',
        'tune',
        'seconds',
        'model',
        'maxMoves',
        'skill',
        'skillGames',
        'shard',
        'merge',
      ]),
    )
    .option('--csv [file]', 'write the figures as CSV, or print them')
    .option('--html <file>', 'write a report with charts, and games that show its findings')
    .option(...FORCE_OPTION);
  withSpecOptions(withPoolOptions(command)).action(async (args: string[], options: BalanceOptions) => {
    if (args.length === 0 && options.ledgers === undefined)
      command.error("error: missing required argument 'spec'");
    const { balance } = await import('../balancing.js');
    await balance(args, options);
  });
}
