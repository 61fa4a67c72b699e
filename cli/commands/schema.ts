import type { Command } from 'commander';
import type { Overwriting } from '../files.js';
import { FORCE_OPTION, withPlugins, type SpecOptions } from '../options.js';
import { printProgress } from '../terminal.js';

export function addSchema(program: Command): void {
  const command = program
    .command('schema')
    .description("write the JSON Schema of a spec, with the project's own topologies")
    .option('--out <file>', 'where to write it', 'rulewright.schema.json')
    .option(...FORCE_OPTION);
  withPlugins(command).action(schema);
}

async function schema({ out, force }: SpecOptions & Overwriting & { out: string }): Promise<void> {
  const { editorSchema } = await import('../../integrations/language-server/index.js');
  const { writeOutput } = await import('../files.js');
  writeOutput(out, 'schema', `${JSON.stringify(editorSchema(), null, 2)}\n`, { force });
  printProgress(`Wrote ${out}. Name it on a spec's first line:`);
  printProgress(`# yaml-language-server: $schema=${out}`);
}
