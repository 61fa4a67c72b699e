import { parse } from 'node:path';
import type { CompileSettings } from '../compiler/index.js';
import { InputError, isWhole, quoted } from '../runtime/index.js';
import { planOf, type Plan, type RunOptions } from './play/settings.js';
import { runJobs, type Job, type JobResult, type PoolOptions } from './pool/pool.js';
import { MOST_WORKERS, sizeOfShard } from './pool/shard.js';
import { concluded, emptyReport, mergeReports, type Report } from './report/report.js';
import { summarize } from './report/summarize.js';

export const WORKER = 'referee-worker';

export interface SpecRun {
  readonly text: string;
  readonly source: CompileSettings;
  readonly plan: Plan;
}

export interface SimulateAsyncSettings
  extends RunOptions, CompileSettings, Pick<PoolOptions<Report>, 'workers' | 'signal' | 'onProgress'> {}

export function jobOf(text: string, { path, plugins, set }: CompileSettings, plan: Plan): Job<SpecRun> {
  const total = sizeOfShard(plan.shard, plan.settings.games);
  return { input: { text, source: { path, plugins, set }, plan }, total, timeLimitMs: plan.timeLimitMs };
}

/** Joins the workers' parts, or throws what they did. */
export function reportOf({ input, total }: Job<SpecRun>, { parts, cut, error }: JobResult<Report>): Report {
  if (error) throw error;
  const nothing = emptyReport(parse(input.source.path ?? 'game').name, input.plan.settings);
  return concluded(parts.length > 0 ? mergeReports(parts) : nothing, total, cut);
}

/** As `simulate`, in worker threads. A worker that passes the time limit is ended, even while it compiles. */
export async function simulateAsync(
  text: string,
  options: SimulateAsyncSettings = {},
): Promise<Report & { readonly summary: string }> {
  const { workers, signal, onProgress } = options;
  if (typeof text !== 'string') {
    throw new InputError('simulateAsync takes the text of a spec. Pass a loaded game to simulate.');
  }
  if (workers !== undefined && !isWhole(workers, 1, MOST_WORKERS)) {
    throw new InputError(
      `workers is a whole number from 1 to ${MOST_WORKERS}, and ${quoted(workers)} is not.`,
    );
  }
  const job = jobOf(text, options, planOf(options));
  const [result] = await runJobs<SpecRun, Report>(WORKER, [job], { workers, signal, onProgress });
  const report = reportOf(job, result);
  return { ...report, summary: summarize(report) };
}
