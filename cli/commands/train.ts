import { InvalidArgumentError, type Command } from 'commander';
import { LIMITS } from '../../compiler/index.js';
import { MOST_WORKERS, TRAINING_SECONDS } from '../../referee/index.js';
import { addPair, FORCE_OPTION, wholeNumber, withSpecOptions } from '../options.js';
import type { TrainOptions } from '../training.js';

function secondsOf(text: string): number {
  if (Number(text) > 0 && Number(text) <= TRAINING_SECONDS.most) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${TRAINING_SECONDS.most}.`);
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('teach the bots a game by self-play, and write what they learnt as a model')
    .argument('<spec>', 'a path or a bundled id')
    .option('--seconds <n>', 'how long to train', secondsOf, TRAINING_SECONDS.usual)
    .option('--out <file>', 'the model to write, and to go on from if it is there (default: ID.model)')
    .option('--from <file>', 'start from this model, which may be of a similar game')
    .option('--fresh', 'start from nothing, and replace the model')
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(MOST_WORKERS))
    .option('--seats <count>', 'how many play (default: two, or else the fewest)', wholeNumber(LIMITS.seats))
    .option('--option <name=value>', "set one of the game's options (repeatable)", addPair)
    .option(...FORCE_OPTION);
  withSpecOptions(command).action(async (spec: string, options: TrainOptions) =>
    (await import('../training.js')).trainSpec(spec, options),
  );
}
