import type { Command } from 'commander';
import { withPlugins, type SpecOptions } from '../options.js';

export function addNew(program: Command): void {
  const command = program
    .command('new')
    .description('write a commented spec to start from')
    .argument('<name>', "the game's id, or the path of its file")
    .option('--from <spec>', 'make it a variant of a bundled game, or of a spec of yours');
  withPlugins(command).action(async (name: string, options: SpecOptions & { from?: string }) => {
    const { startSpec } = await import('../starter/index.js');
    await startSpec(name, options);
  });
}
