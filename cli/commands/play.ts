import type { Command } from 'commander';
import { LIMITS } from '../../compiler/index.js';
import type { PlayOptions } from '../ledgers/seating.js';
import { addPair, wholeNumber, withSpecOptions } from '../options.js';

const MOST_MOVES = 1_000_000;

function list(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play in the terminal, against bots or among people')
    .argument('<spec>', 'a path or a bundled id')
    .option(
      '--bots <a,b,…>',
      'by seat: human, a bot or a model; the last fills the rest (default: human,level-2)',
      list,
    )
    .option('--ledger <file>', 'record the game in this file, or resume the game that it holds')
    .option('--seed <seed>', 'the seed of all chance (default: a new one)')
    .option('--names <a,b,…>', "the players' names (default: the seats' own)", list)
    .option('--seats <count>', 'how many play (default: as many as are named)', wholeNumber(LIMITS.seats))
    .option('--option <name=value>', "set one of the game's options (repeatable)", addPair)
    .option('--position <text>', 'start from this position string')
    .option('--max-moves <n>', 'stop after this many more moves', wholeNumber(MOST_MOVES));
  withSpecOptions(command).action(async (spec: string, options: PlayOptions) => {
    const { play } = await import('../ledgers/playing.js');
    await play(spec, options);
  });
}
