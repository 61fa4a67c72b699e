/** The work of the `balance` command. */
import { existsSync } from 'node:fs';
import { CompileError, entriesOf, valueAt } from '../compiler/index.js';
import {
  balanceReport,
  comparisonOf,
  csvOf,
  EXIT_INTERRUPTED,
  heatMapOf,
  htmlOf,
  sampleRun,
  toldGamesOf,
  watching,
  type Illustrated,
  type Labelled,
  type LabRun,
} from '../referee/index.js';
import { findOneSpec } from './analysis.js';
import { runOf, soundAnalysis, type BalanceOptions } from './balance-runs.js';
import { mergeLabShards, type Sampled } from './balance-shards.js';
import { printRun } from './balance-text.js';
import { checkOutput, writeOutput } from './files.js';
import type { SpecOptions } from './options.js';
import { refuse } from './report.js';
import type { SpecFile } from './specs.js';
import { printJson, printProgress, printResult } from './terminal.js';

interface Planned extends Omit<Sampled, 'sample'> {
  readonly run: LabRun;
}

async function plan(file: SpecFile, name: string | undefined, options: BalanceOptions): Promise<Planned[]> {
  const { sweep } = options;
  const base = await soundAnalysis(file, options);
  const params = entriesOf(valueAt(base.spec.root, 'params')).map(({ key }) => key.text);
  const isParam = sweep !== undefined && (params.includes(sweep.name) || sweep.name.includes('.'));
  const planned: Planned[] = [];
  for (const value of sweep?.values ?? [undefined]) {
    const swept = sweep && value !== undefined ? { [sweep.name]: value } : {};
    const set = isParam ? { ...options.set, ...swept } : options.set;
    const { game } = isParam ? await soundAnalysis(file, { ...options, set }) : base;
    const run = runOf(file, game, { ...options, set, option: { ...options.option, ...(!isParam && swept) } });
    const label = [name, sweep && `${sweep.name}=${value}`].filter(Boolean).join(' ') || file.id;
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
  const unit = planned[0].run.settings.seconds === undefined ? 'games' : 'seconds';
  return watching(unit, async ({ signal, onProgress }) => {
    const sampled: Sampled[] = [];
    for (const { run, ...named } of planned) {
      const prefix = planned.length > 1 ? `${named.label}, ` : '';
      const tell = (finished: number, total: number, stage: string): void =>
        onProgress(finished, total, prefix + stage);
      if (!signal.aborted)
        sampled.push({
          ...named,
          sample: await sampleRun(run, { workers: options.workers, signal, onProgress: tell }),
        });
    }
    if (signal.aborted) process.exitCode = EXIT_INTERRUPTED;
    return sampled;
  });
}

async function illustrated(
  { file, set }: Sampled,
  run: Labelled,
  options: SpecOptions,
): Promise<Illustrated> {
  // Shards may be merged on a machine that lacks the spec.
  if (!existsSync(file.path)) return run;
  const { game, present, voice } = await soundAnalysis(file, { ...options, set });
  const presentation = present();
  return {
    ...run,
    heatMap: heatMapOf(game, presentation, run.report),
    games: toldGamesOf(game, presentation, voice, run.report),
  };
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
    for (const run of runs) printRun(run, isAlone, html === undefined);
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
    if (options.tune) return await (await import('./balance-tuning.js')).tune(args, options.tune, options);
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
