import type { Command } from 'commander';
import { portNumber, withSpecOptions } from '../options.js';
import type { DevOptions } from '../playground.js';

export function addDev(program: Command): void {
  const command = program
    .command('dev')
    .description('play in the browser, and see every save at once')
    .argument('[spec...]', 'paths, folders or bundled ids (default: the bundled games)');
  withSpecOptions(command)
    .option('--port <n>', 'the port (default: 4747, or the next that is free)', portNumber)
    .option('--no-open', 'do not open a browser')
    // As under `build --watch`, a broken plugin is reported and waited for.
    .setOptionValue('watch', true)
    .action(async (specs: string[], options: DevOptions) =>
      (await import('../playground.js')).dev(specs, options),
    );
}
