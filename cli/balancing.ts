/** The work of the `balance` command. */
import { existsSync } from 'node:fs';
import { CompileError, entriesOf, plainGame, valueAt, type Spec } from '../compiler/index.js';
import {
  balanceReport,
  comparisonOf,
  csvOf,
  EXIT_INTERRUPTED,
  headlineOf,
  heatMapOf,
  htmlOf,
  intervalText,
  labSettings,
  measuresOf,
  outsideEngines,
  sampleRuns,
  seatsAtTable,
  typedOptions,
  valueText,
  watching,
  WHOLE_RUN,
  type Illustrated,
  type Labelled,
  type LabRun,
  type LabSettings,
  type Measure,
} from '../referee/index.js';
import type { Game } from '../runtime/index.js';
import type { Presentation } from '../ui/index.js';
import { analyseFile, findOneSpec } from './analysis.js';
import { mergeLabShards, type Sampled } from './balance-shards.js';
import { checkOutput, writeOutput, type Overwriting } from './files.js';
import { modelBots } from './models.js';
import type { Pairs, PoolOptions, SpecOptions } from './options.js';
import { refuse } from './report.js';
import { readSpec, type SpecFile } from './specs.js';
import { fromUser } from './start.js';
import { printJson, printProgress, printResult, printTable } from './terminal.js';

export interface Sweep {
  readonly name: string;
  readonly values: readonly string[];
}

export interface BalanceOptions
  extends SpecOptions, PoolOptions, Overwriting, Partial<Omit<LabSettings, 'options' | 'players'>> {
  readonly seats?: number;
  readonly option?: Pairs;
  readonly sweep?: Sweep;
  readonly csv?: string | true;
  readonly html?: string;
  readonly ledgers?: string;
}

interface Planned extends Omit<Sampled, 'sample'> {
  readonly run: LabRun;
}

/** The rest are in the JSON, the CSV and the HTML. */
const IN_THE_TABLE: readonly Measure['group'][] = ['Results', 'Scores', 'Bots', 'Skill', 'Play', 'Endings'];

interface Sound {
  readonly spec: Spec;
  readonly game: Game;
  readonly present: () => Presentation;
}

async function soundAnalysis(file: SpecFile, options: SpecOptions): Promise<Sound> {
  const { spec, program, present, reporter } = await analyseFile(file, options);
  if (!spec || !program || !present) throw new CompileError(reporter.diagnostics);
  return { spec, game: plainGame(program), present };
}

/** Checks the settings against each spec here, so that a mistake shows before any game is played. */
async function plan(file: SpecFile, name: string | undefined, options: BalanceOptions): Promise<Planned[]> {
  const { sweep, plugin: plugins, shard = WHOLE_RUN } = options;
  const base = await soundAnalysis(file, options);
  const isParam = entriesOf(valueAt(base.spec.root, 'params')).some(({ key }) => key.text === sweep?.name);
  const named = modelBots([...(options.bots ?? []), ...(options.skill ?? [])]);
  const planned: Planned[] = [];
  for (const value of sweep?.values ?? [undefined]) {
    const swept = sweep && value !== undefined ? { [sweep.name]: value } : {};
    const set = isParam ? { ...options.set, ...swept } : options.set;
    const { game } = isParam ? await soundAnalysis(file, { ...options, set }) : base;
    const settings = fromUser(`study ${file.id}`, 'See `rulewright balance --help`.', () => {
      const chosen = labSettings({
        ...options,
        players: options.seats,
        options: typedOptions(game, { ...options.option, ...(!isParam && swept) }),
      });
      seatsAtTable(game, chosen, { ...named, ...outsideEngines(game, [...chosen.bots, ...chosen.skill]) });
      return chosen;
    });
    const label = [name, sweep && `${sweep.name}=${value}`].filter(Boolean).join(' ') || file.id;
    const run = { text: readSpec(file), source: { path: file.path, plugins, set }, settings, shard, named };
    planned.push({ label, file, set, run });
  }
  return planned;
}

async function play(args: readonly string[], options: BalanceOptions): Promise<Sampled[]> {
  const files = args.map(findOneSpec);
  const hasTwins = new Set(files.map(({ id }) => id)).size < files.length;
  const planned: Planned[] = [];
  for (const file of files) {
    planned.push(
      ...(await plan(file, files.length === 1 ? undefined : hasTwins ? file.path : file.id, options)),
    );
  }
  const samples = await watching('games', async ({ signal, onProgress }) => {
    const results = await sampleRuns(
      planned.map(({ run }) => run),
      { workers: options.workers, signal, onProgress },
    );
    if (signal.aborted) process.exitCode = EXIT_INTERRUPTED;
    return results;
  });
  return planned.flatMap(({ label, file, set }, i) => {
    const sample = samples[i];
    if (sample instanceof Error) throw sample;
    return sample ? [{ label, file, set, sample }] : [];
  });
}

async function illustrated(
  { file, set }: Sampled,
  run: Labelled,
  options: SpecOptions,
): Promise<Illustrated> {
  // Shards may be merged on a machine that lacks the spec.
  if (!existsSync(file.path)) return run;
  const { game, present } = await soundAnalysis(file, { ...options, set });
  return { ...run, heatMap: heatMapOf(game, present(), run.report) };
}

function printRun({ label, report }: Labelled, isAlone: boolean): void {
  printResult(`${isAlone ? '' : `[${label}] `}${headlineOf(report)}\n`);
  const shown = measuresOf(report).filter(({ group }) => IN_THE_TABLE.includes(group));
  printTable([['', '', '95% interval'], ...shown.map((it) => [it.label, valueText(it), intervalText(it)])]);
  const unused = [...report.actions, ...report.pieces]
    .filter(({ uses }) => uses === 0)
    .map(({ name }) => name);
  if (unused.length > 0 && report.games > 0) printResult(`\nNever used: ${unused.join(', ')}.`);
  printResult(`\n${report.verdicts.join('\n')}${isAlone ? '' : '\n'}`);
}

async function present(
  runs: readonly Illustrated[],
  sampled: readonly Sampled[],
  isAlone: boolean,
  options: BalanceOptions,
): Promise<void> {
  const { json, csv, html, shard } = options;
  const isOneGame = runs.every(({ report }) => report.id === runs[0].report.id);
  const comparison = sampled.length > 0 || isOneGame ? comparisonOf(runs) : [];
  if (json && shard) printJson({ shard, runs: sampled });
  else if (json && isAlone && runs.length > 0) printJson(runs[0].report);
  else if (json) printJson({ runs: runs.map(({ label, report }) => ({ label, ...report })), comparison });
  else if (csv === true) printResult(csvOf(runs).replaceAll('\r\n', '\n').trimEnd());
  else {
    for (const run of runs) printRun(run, isAlone);
    comparison.forEach(printResult);
  }
  if (typeof csv === 'string') writeOutput(csv, 'csv', csvOf(runs), options);
  if (html === undefined) return;
  const shown = await Promise.all(
    runs.map((run, i) => (sampled[i] ? illustrated(sampled[i], run, options) : run)),
  );
  writeOutput(html, 'report', htmlOf(shown), options);
}

export async function balance(args: readonly string[], options: BalanceOptions): Promise<void> {
  if (typeof options.csv === 'string') checkOutput(options.csv, 'csv', options);
  if (options.html !== undefined) checkOutput(options.html, 'report', options);
  if (options.ledgers !== undefined) {
    const runs = await (await import('./balance-ledgers.js')).recordedRuns(options.ledgers, args, options);
    return present(runs, [], runs.length === 1, options);
  }
  try {
    const sampled = options.merge ? mergeLabShards(args) : await play(args, options);
    // An interrupted comparison may have begun only one of its runs, which still needs its label.
    const wanted = options.merge ? sampled.length : args.length * (options.sweep?.values.length ?? 1);
    const runs = sampled.map(({ label, sample }) => ({ label, report: balanceReport(sample) }));
    await present(runs, sampled, wanted === 1, options);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    refuse(error.diagnostics, options.json);
  }
  if (process.exitCode === EXIT_INTERRUPTED) printProgress('Interrupted. This is what was played so far.');
}
