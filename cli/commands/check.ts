import type { Command } from 'commander';
import type { ExampleTally, LevelProof } from '../../referee/index.js';
import { errorsAmong } from '../failure.js';
import { optimiseLate } from '../optimise-late.js';
import { wholeNumber, withSpecOptions, type SpecOptions } from '../options.js';
import { conclude, reportOn, type Checked, type SpecReport } from '../report.js';
import type { SpecFile } from '../specs.js';
import { printProblem, printProgress, printResult } from '../terminal.js';
import { counted, printable } from '../../ui/index.js';

interface Tested {
  readonly examples: ExampleTally;
  readonly levels?: readonly LevelProof[];
}

interface CheckOptions extends SpecOptions {
  readonly nodes?: number;
}

const MOST_NODES = 100_000_000;
/** A longer solution is cut short on its line. `--json` has it whole. */
const MOVES_SHOWN = 6;

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('report the errors and warnings in each spec, run its examples and solve its levels')
    .argument('<spec...>', 'paths, folders or bundled ids')
    .option(
      '--nodes <count>',
      'the most moves to try in solving a level (default: 1000000)',
      wholeNumber(MOST_NODES),
    );
  withSpecOptions(command).action(check);
}

async function checkOne(file: SpecFile, options: CheckOptions): Promise<Checked & Partial<Tested>> {
  const { analyseFile, levelsOf, runnable } = await import('../analysis.js');
  const { forExamples, proveLevels, runExamples } = await import('../../referee/index.js');
  const { spec, checked, program, reporter } = await analyseFile(file, options);
  if (!spec || !program) return { diagnostics: reporter.errorsAndWarnings };
  const places = checked && levelsOf(checked.ctx)?.all.map(({ span }) => span);
  const game = await (places ? runnable(program) : forExamples(spec, program));
  const examples = runExamples(spec, game, reporter);
  const levels = places && proveLevels(game, places, reporter, options.nodes);
  return { examples, ...(levels && { levels }), diagnostics: reporter.errorsAndWarnings };
}

function levelLine({ label, verdict, moves = [], nodes }: LevelProof): string {
  const shown = [...moves.slice(0, MOVES_SHOWN), ...(moves.length > MOVES_SHOWN ? ['…'] : [])].join('; ');
  const words = {
    solved: `solved in ${counted(moves.length, 'move')}${shown && `: ${shown}`}`,
    unsolvable: 'cannot be won',
    unproven: nodes > 0 ? `not proved, the search gave up after ${nodes} moves` : 'not proved',
  };
  return `  level ${printable(label)}: ${words[verdict]}`;
}

function summary({ id, examples, levels = [], diagnostics }: SpecReport<Tested>): string {
  if (!examples) return `${id}: ${counted(errorsAmong(diagnostics).length, 'error')}`;
  const { passed, failed } = examples;
  if (failed > 0) return `${id}: ${failed} of ${counted(passed + failed, 'example')} failed`;
  const lost = levels.filter(({ verdict }) => verdict === 'unsolvable').length;
  if (lost > 0) return `${id}: ${lost} of ${counted(levels.length, 'level')} cannot be won`;
  const solved = levels.filter(({ verdict }) => verdict === 'solved').length;
  const proved = levels.length > 0 ? `, ${solved} of ${counted(levels.length, 'level')} solved` : '';
  const warnings = diagnostics.length > 0 ? `, ${counted(diagnostics.length, 'warning')}` : '';
  return `${id}: ok, ${passed === 0 ? 'no examples' : `${counted(passed, 'example')} passed`}${proved}${warnings}`;
}

async function check(args: string[], options: CheckOptions): Promise<void> {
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
    if (!options.json && specs.length === 1)
      report.levels?.map(levelLine).forEach((line) => printResult(line));
    reports.push(report);
  }
  if (!options.json && reports.length > 1) {
    printResult(`\n${reports.filter(({ ok }) => ok).length} of ${reports.length} specs passed.`);
  }
  conclude(reports, problems, options.json);
}
