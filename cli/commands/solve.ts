import type { Command } from 'commander';
import { SOLVER_LIMITS, type Solution, type Solved, type SolveSettings } from '../../bots/index.js';
import { SPECTATOR, type View } from '../../runtime/index.js';
import { wholeNumber, withSpecOptions, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { fromUser, stateFor, withStartOptions, type StartOptions } from '../start.js';
import { printJson, printResult } from '../terminal.js';
import { counted } from '../../ui/index.js';

type SolveOptions = SpecOptions & StartOptions & SolveSettings;

const MENDS = {
  nodes: 'Raise --nodes, or start from a later position.',
  memory: 'Raise --megabytes, or start from a later position.',
  depth: 'Play may go on without end. A rule on repetition would settle that.',
  shared: 'The seats can win or lose together, but are rivals. If they are one side, put them on one team.',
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

function verdict({ value, winIn }: Solved, names: readonly string[], isOneSide: boolean): string {
  const winners = names.filter((_, seat) => value[seat] > 0);
  const when = winIn ? ` in ${counted(winIn, 'turn')}` : '';
  if (winners.length > 0) return `${winners.join(' and ')} ${winners.length > 1 ? 'win' : 'wins'}${when}.`;
  if (value[0] < 0) return 'There is no way to win: every ending is a loss.';
  return isOneSide ? 'There is no way to win.' : 'Best play draws.';
}

function describe(solution: Solution, { names, teams }: View): string[] {
  const effort = counted(solution.nodes, 'position');
  if (!solution.solved) return [`Not solved after ${effort}. ${MENDS[solution.limit]}`];
  const { margin, line } = solution;
  const isOneSide = (teams ?? names).length === 1;
  const whose = isOneSide ? 'Best score' : `Margin for ${names[0]}`;
  return [
    `Solved after ${effort}. ${verdict(solution, names, isOneSide)}`,
    ...(margin === undefined ? [] : [`${whose}: ${margin}`]),
    ...(line.length === 0 ? [] : [`Best line: ${line.map(({ action }) => action).join('; ')}`]),
  ];
}

async function run(argument: string, options: SolveOptions): Promise<void> {
  const { analyseFile, findOneSpec, runnable } = await import('../analysis.js');
  const { solve } = await import('../../bots/index.js');
  const { program, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!program) return refuse(reporter.diagnostics, options.json);
  const game = await runnable(program);
  const state = stateFor(game, options);
  const solution = fromUser('solve this', 'See `rulewright solve --help`.', () =>
    solve(game, state, options),
  );
  if (options.json) printJson(solution);
  else describe(solution, game.view(state, SPECTATOR)).forEach(printResult);
}
