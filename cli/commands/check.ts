import type { Command } from 'commander';
import type { ExampleTally } from '../../referee/index.js';
import { errorsAmong } from '../failure.js';
import { optimiseLate } from '../optimise-late.js';
import { withSpecOptions, type SpecOptions } from '../options.js';
import { conclude, reportOn, type Checked, type SpecReport } from '../report.js';
import type { SpecFile } from '../specs.js';
import { printProblem, printProgress, printResult } from '../terminal.js';
import { counted } from '../../ui/index.js';

interface Tested {
  readonly examples: ExampleTally;
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report the errors and warnings in each spec, and run its examples')
    .argument('<spec...>', 'paths, folders or bundled ids');
  withSpecOptions(command).action(check);
}

async function checkOne(file: SpecFile, options: SpecOptions): Promise<Checked & Partial<Tested>> {
  const { analyseFile } = await import('../analysis.js');
  const { forExamples, runExamples } = await import('../../referee/index.js');
  const { spec, program, reporter } = await analyseFile(file, options);
  if (!spec || !program) return { diagnostics: reporter.errorsAndWarnings };
  const examples = runExamples(spec, await forExamples(spec, program), reporter);
  return { examples, diagnostics: reporter.errorsAndWarnings };
}

function summary({ id, examples, diagnostics }: SpecReport<Tested>): string {
  if (!examples) return `${id}: ${counted(errorsAmong(diagnostics).length, 'error')}`;
  const { passed, failed } = examples;
  if (failed > 0) return `${id}: ${failed} of ${counted(passed + failed, 'example')} failed`;
  const warnings = diagnostics.length > 0 ? `, ${counted(diagnostics.length, 'warning')}` : '';
  return `${id}: ok, ${passed === 0 ? 'no examples' : `${counted(passed, 'example')} passed`}${warnings}`;
}

async function check(args: string[], options: SpecOptions): Promise<void> {
  optimiseLate();
  const { findSpecs, isGame } = await import('../specs.js');
  const { specs, problems } = findSpecs(args);
  problems.forEach(printProblem);
  const reports: SpecReport<Tested>[] = [];
  for (const spec of specs) {
    const report = await reportOn<Tested>(spec, () => checkOne(spec, options));
    if (!report.ok && !isGame(spec.path))
      printProgress(`If ${spec.path} is a rule module, check a game that uses it.`);
    if (!options.json) printResult(summary(report));
    reports.push(report);
  }
  if (!options.json && reports.length > 1) {
    printResult(`\n${reports.filter(({ ok }) => ok).length} of ${reports.length} specs passed.`);
  }
  conclude(reports, problems, options.json);
}
