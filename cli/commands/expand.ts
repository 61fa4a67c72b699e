import { Option, type Command } from 'commander';
import type { Program } from '../../compiler/index.js';
import { withSpecOptions, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { printJson, printResult } from '../terminal.js';

interface ExpandOptions extends SpecOptions {
  readonly kernel?: boolean;
  readonly optimised?: boolean;
}

export function addExpand(program: Command): void {
  const command = program
    .command('expand')
    .description('print a spec after `extends` and `use`')
    .argument('<spec>', 'a path or a bundled id')
    .option('--kernel', 'print the lowered form')
    .addOption(
      new Option('--optimised', 'print the lowered form after the optimiser').implies({ kernel: true }),
    );
  withSpecOptions(command).action(expand);
}

async function irText(program: Program, { optimised }: ExpandOptions): Promise<string> {
  const { printProgram, optimise } = await import('../../compiler/index.js');
  return printProgram(optimised ? optimise(program) : program);
}

async function expand(argument: string, options: ExpandOptions): Promise<void> {
  const { analyseFile, findOneSpec } = await import('../analysis.js');
  const { printSpec } = await import('../../compiler/index.js');
  const { spec, program, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!spec || !program) return refuse(reporter.diagnostics, options.json);
  const text = options.kernel ? await irText(program, options) : printSpec(spec);
  if (options.json) printJson({ id: spec.id, text });
  else printResult(text.trimEnd());
}
