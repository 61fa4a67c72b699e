import type { CompileSettings } from '../../compiler/index.js';
import { InputError, type Game, type GameTypes } from '../../runtime/index.js';
import { runJobs, type PoolOptions } from '../pool/pool.js';
import { sizeOfShard, WHOLE_RUN, type Shard } from '../pool/shard.js';
import type { BalanceReport } from './findings.js';
import { Sampler } from './play.js';
import { mergeSamples, type Sample } from './record.js';
import { balanceReport } from './report.js';
import { labSettings, sizeOfRun, type LabSettings, type NamedBots } from './settings.js';

export interface LabRun {
  readonly text: string;
  readonly source: CompileSettings;
  readonly settings: LabSettings;
  readonly shard: Shard;
  readonly named?: NamedBots;
}

type Watching = Pick<PoolOptions<Sample>, 'workers' | 'signal' | 'onProgress'>;

export interface BalanceSettings extends Partial<LabSettings>, CompileSettings, Watching {}

/** Plays some runs on one pool. Each gives its sample, or what it threw, or nothing if it was stopped before it began. */
export async function sampleRuns(
  runs: readonly LabRun[],
  watching: Watching,
): Promise<(Sample | Error | undefined)[]> {
  const jobs = runs.map((input) => ({
    input,
    total: sizeOfShard(input.shard, sizeOfRun(input.settings)),
    timeLimitMs: Infinity,
  }));
  const results = await runJobs<LabRun, Sample>('lab-worker', jobs, watching);
  return results.map(({ parts, error }) => error ?? (parts.length > 0 ? mergeSamples(parts) : undefined));
}

async function balanceInWorkers(text: string, options: BalanceSettings): Promise<BalanceReport> {
  const { path, plugins, set, workers, signal, onProgress } = options;
  const run = { text, source: { path, plugins, set }, settings: labSettings(options), shard: WHOLE_RUN };
  const [sample] = await sampleRuns([run], { workers, signal, onProgress });
  if (sample instanceof Error) throw sample;
  if (!sample) throw new InputError('The run was stopped before its first game.');
  return balanceReport(sample);
}

/** Plays bots against each other and reports on the design. A spec's text runs in workers, and a loaded game here. */
export function balance(source: string, options?: BalanceSettings): Promise<BalanceReport>;
export function balance<T extends GameTypes>(source: Game<T>, options?: Partial<LabSettings>): BalanceReport;
export function balance(
  source: string | Game,
  options: BalanceSettings = {},
): BalanceReport | Promise<BalanceReport> {
  if (typeof source === 'string') return balanceInWorkers(source, options);
  const sampler = new Sampler(source, labSettings(options));
  for (let index = 0; index < sampler.total; index++) sampler.play(index);
  return balanceReport(mergeSamples([sampler.sample()]));
}
