import type { Command } from 'commander';
import type { Benchmark } from '../../referee/index.js';
import type { Game, State } from '../../runtime/index.js';
import { timeLimitOption, withSpecOptions, type SpecOptions } from '../options.js';
import { refuse } from '../report.js';
import { stateFor, withStartOptions, type StartOptions } from '../start.js';
import { printJson, printResult, printTable } from '../terminal.js';
import { counted } from '../../ui/index.js';

type BenchOptions = SpecOptions & StartOptions & { readonly timeLimit: number };

const TIME_LIMIT_SECONDS = 4;
const MOST_RULES_SHOWN = 10;
const DEALS = 100;

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(6);

export function addBench(program: Command): void {
  const command = program
    .command('bench')
    .description("measure a game's random playouts, and name the rules that cost the most")
    .argument('<spec>', 'a path or a bundled id')
    .addOption(timeLimitOption('how long to run', TIME_LIMIT_SECONDS));
  withSpecOptions(withStartOptions(command)).action(run);
}

function describe(result: Benchmark, limit: number): void {
  const { playouts, moves, unfinished, rules } = result;
  if (moves === 0) return printResult('The game is over before any move, so there is nothing to measure.');
  printResult(
    `${figure(result.playoutsPerSecond)} playouts a second, ${figure(result.movesPerSecond)} moves a second, ${figure(moves / playouts)} moves a playout.`,
  );
  if (unfinished > 0)
    printResult(`${unfinished} of ${counted(playouts, 'playout')} stopped at the limit of ${limit} moves.`);
  const [shown, others] = [rules.slice(0, MOST_RULES_SHOWN), rules.slice(MOST_RULES_SHOWN)];
  const shareOf = (some: Benchmark['rules']): number => some.reduce((sum, { own }) => sum + own, 0);
  printTable([
    [],
    ['   own', ' total', 'rule', 'line'],
    ...shown.map(({ own, total, rule, file, line }) => [
      percent(own),
      percent(total),
      rule,
      `${file}:${line}`,
    ]),
    ...(others.length > 0 ? [[percent(shareOf(others)), '', counted(others.length, 'other rule')]] : []),
    [percent(1 - shareOf(rules)), '', 'drawing moves, turns and endings'],
  ]);
}

/** One deal would not show a game's rate. Moves that are given belong to one, though. */
function startsOf(game: Game, options: BenchOptions): State[] {
  const count = game.meta.hasChance && options.moves === undefined ? DEALS : 1;
  const { seed = '0' } = options;
  return Array.from({ length: count }, (_, i) =>
    stateFor(game, { ...options, seed: i === 0 ? seed : `${seed} ${i}` }),
  );
}

async function run(argument: string, options: BenchOptions): Promise<void> {
  const { analyseFile, findOneSpec } = await import('../analysis.js');
  const { bench, LONGEST_PLAYOUT } = await import('../../referee/index.js');
  const { program, checked, reporter } = await analyseFile(findOneSpec(argument), options);
  if (!program || !checked) return refuse(reporter.diagnostics, options.json);
  const result = await bench(program, checked.ctx.sites, {
    seconds: options.timeLimit,
    startsOf: (game) => startsOf(game, options),
  });
  if (options.json) printJson(result);
  else describe(result, LONGEST_PLAYOUT);
}
