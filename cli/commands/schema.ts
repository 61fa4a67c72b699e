import type { Command } from 'commander';
import { writeOutput } from '../files.js';
import { withPlugins, type SpecOptions } from '../options.js';
import { printProgress } from '../terminal.js';

export function addSchema(program: Command): void {
  const command = program
    .command('schema')
    .description("write the JSON Schema of a spec, with the project's own topologies")
    .option('--out <file>', 'where to write it', 'rulewright.schema.json');
  withPlugins(command).action(schema);
}

async function schema({ out }: SpecOptions & { out: string }): Promise<void> {
  const { editorSchema } = await import('../../compiler/service/schema/editor.js');
  writeOutput(out, `${JSON.stringify(editorSchema(), null, 2)}\n`);
  printProgress(`Wrote ${out}. Name it on a spec's first line:`);
  printProgress(`# yaml-language-server: $schema=${out}`);
}
