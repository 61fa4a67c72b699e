import type { Command } from 'commander';
import { SOLVER_LIMITS } from '../../referee/solver/contract.js';
import type { Solution, Solved, SolveSettings } from '../../referee/solver/index.js';
import { wholeNumber, withSpecOptions, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { fromUser, stateFor, withStartOptions, type StartOptions } from '../start.js';
import { counted, printJson, printResult } from '../terminal.js';

type SolveOptions = SpecOptions & StartOptions & SolveSettings;

const MENDS = {
  nodes: 'Raise --nodes, or start from a later position.',
  memory: 'Raise --megabytes, or start from a later position.',
  depth: 'Play may go on without end. A rule on repetition would settle that.',
};

export function addSolve(program: Command): void {
  const { nodes, megabytes } = SOLVER_LIMITS;
  const command = program
    .command('solve')
    .description('find the exact value and best line of a small game or puzzle')
    .argument('<spec>', 'a path or a bundled id')
    .option('--margin', 'also find the final difference in score')
    .option('--nodes <count>', 'the most positions to visit', wholeNumber(nodes.most), nodes.usual)
    .option(
      '--megabytes <count>',
      'the most memory for positions',
      wholeNumber(megabytes.most),
      megabytes.usual,
    );
  withSpecOptions(withStartOptions(command)).action(run);
}

function verdict({ value, winIn }: Solved, names: readonly string[]): string {
  const winner = names[value.indexOf(1)];
  if (names.length === 1 && !winner) return 'There is no way to win.';
  if (!winner) return 'Best play draws.';
  return `${winner} wins${winIn === undefined ? '' : ` in ${counted(winIn, 'turn')}`}.`;
}

function describe(solution: Solution, names: readonly string[]): string[] {
  const effort = counted(solution.nodes, 'position');
  if (!solution.solved) return [`Not solved after ${effort}. ${MENDS[solution.limit]}`];
  const { margin, line } = solution;
  const whose = names.length === 1 ? 'Best score' : `Margin for ${names[0]}`;
  return [
    `Solved after ${effort}. ${verdict(solution, names)}`,
    ...(margin === undefined ? [] : [`${whose}: ${margin}`]),
    ...(line.length === 0 ? [] : [`Best line: ${line.map(({ action }) => action).join('; ')}`]),
  ];
}

async function run(argument: string, options: SolveOptions): Promise<void> {
  const { analyseFile, findOneSpec, runnable } = await import('../analysis.js');
  const { solve } = await import('../../referee/solver/index.js');
  const { program, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!program) return refuse(reporter.diagnostics, options.json);
  const game = await runnable(program);
  const state = stateFor(game, options);
  const solution = fromUser('solve this', 'See `rulewright solve --help`.', () =>
    solve(game, state, options),
  );
  if (options.json) printJson(solution);
  else describe(solution, state.names).forEach(printResult);
}
