import { Option, type Command } from 'commander';
import type { BuildOptions } from '../builder.js';
import { optimiseLate } from '../optimise-late.js';
import { FORCE_OPTION, withSpecOptions } from '../options.js';

export function addBuild(program: Command): void {
  const command = program
    .command('build')
    .description('write the TypeScript engine of each spec')
    .argument('<spec...>', 'paths, folders or bundled ids')
    .option('--out <dir>', 'write each engine to <dir>/<id>/', 'generated')
    .option('--table', 'also write table.ts, with the presentation and the voice')
    .option('--watch', 'build again when a spec, its parents or its modules change')
    .option(...FORCE_OPTION)
    .addOption(
      new Option('--check', 'write nothing, and fail if the output is out of date').conflicts('watch'),
    );
  withSpecOptions(command).action(build);
}

async function build(args: string[], options: BuildOptions): Promise<void> {
  optimiseLate();
  const { Builder } = await import('../builder.js');
  const builder = new Builder(args, options);
  if (!options.watch) return builder.build();
  const { buildOnChange } = await import('../watch.js');
  return buildOnChange(builder);
}
