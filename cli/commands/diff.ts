import type { Command } from 'commander';
import type { Diff, Witness } from '../../referee/index.js';
import type { Game } from '../../runtime/index.js';
import { EXIT, Failure, usageProblem } from '../failure.js';
import { timeLimitOption, wholeNumber, withSpecOptions, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { printJson, printResult } from '../terminal.js';
import { counted } from '../../ui/index.js';

interface DiffOptions extends SpecOptions {
  readonly games: number;
  readonly seed: string;
  readonly rules?: number;
  readonly timeLimit: number;
}

const MOST = 1_000_000;

export function addDiff(program: Command): void {
  const command = program
    .command('diff')
    .description('search for a short game on which two versions of a spec differ')
    .argument('<old>', 'a path or a bundled id')
    .argument('<new>', 'a path or a bundled id')
    .option('--games <n>', 'how many random games to try', wholeNumber(MOST), 200)
    .addOption(timeLimitOption('when to stop searching', 20))
    .option('--seed <seed>', 'the seed of the search', '1')
    .option(
      '--rules <revision>',
      'play both by this revision (default: the latest of each)',
      wholeNumber(MOST),
    );
  withSpecOptions(command).action(run);
}

function describeWitness(
  { seats, seed, options, moves, agreed, picture, differences }: Witness,
  game: Game,
): string[] {
  const texts = moves.map(({ seat, action }) =>
    game.meta.hasSimultaneousPlay ? `${seats[seat]}: ${action}` : action,
  );
  const table = [
    counted(seats.length, 'seat'),
    ...(game.meta.hasChance ? [`seed ${seed}`] : []),
    ...Object.entries(options).map(([name, value]) => `${name}=${value}`),
  ];
  return [
    `The rules differ ${moves.length === 0 ? 'at the start' : `after ${counted(moves.length, 'move')}`} (${table.join(', ')}).`,
    ...(moves.length > 0 ? [`Moves: ${texts.join('; ')}`] : []),
    `\n${picture}\n`,
    ...(agreed < moves.length ? [`From this position, after ${texts.slice(agreed).join('; ')}:`] : []),
    ...differences.flatMap(({ what, before, after }) => [what, `  old: ${before}`, `  new: ${after}`]),
  ];
}

function describeEffort({ games, positions, depth }: Diff): string {
  const short = `every game of up to ${counted(depth, 'move')} from one start`;
  return `No difference found in ${counted(positions, 'position')}: ${short}, and ${counted(games, 'random game')}.`;
}

async function run(oldSpec: string, newSpec: string, options: DiffOptions): Promise<void> {
  const { analyseFile, findOneSpec, runnable } = await import('../analysis.js');
  const { diff } = await import('../../referee/index.js');
  const games: Game[] = [];
  for (const file of [findOneSpec(oldSpec), findOneSpec(newSpec)]) {
    const { program, reporter } = await analyseFile(file, options);
    if (!program) return refuse(reporter.diagnostics, options.json);
    const { revision } = program.descriptor.meta;
    if ((options.rules ?? 1) > revision) {
      throw new Failure(usageProblem(`${file.path} goes up to revision ${revision}.`, 'Lower --rules.'));
    }
    games.push(await runnable(program));
  }
  const deadline = Date.now() + options.timeLimit * 1000;
  const result = diff(games[0], games[1], { ...options, isOutOfTime: () => Date.now() > deadline });
  const { witness } = result;
  if (options.json) printJson({ same: !witness, ...result });
  else printResult(witness ? describeWitness(witness, games[0]).join('\n') : describeEffort(result));
  if (witness) process.exitCode = EXIT.problems;
}
