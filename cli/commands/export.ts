import type { Command } from 'commander';
import { FORCE_OPTION, withSpecOptions } from '../options.js';
import type { ExportOptions } from '../playground.js';

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write one HTML file that plays the game, with bots')
    .argument('<spec>', 'a path or a bundled id');
  withSpecOptions(command)
    .option('--out <file>', 'the file to write (default: ID.html)')
    .option('--model <file>', 'a model from `rulewright train`, for the bots of the page')
    .option(...FORCE_OPTION)
    .action(async (spec: string, options: ExportOptions) =>
      (await import('../playground.js')).exportGame(spec, options),
    );
}
