/** The work of the `referee` command. */
import { CompileError, valueOfText } from '../compiler/index.js';
import {
  EXIT_INTERRUPTED,
  failuresOf,
  githubAnnotations,
  jobOf,
  junitXml,
  planOf,
  reportOf,
  runJobs,
  summarize,
  watching,
  WORKER,
  type BotMode,
  type Job,
  type Plan,
  type Report,
  type Shard,
  type SpecRun,
  type Verdict,
} from '../referee/index.js';
import { InputError } from '../runtime/index.js';
import { EXIT, exitCodeOf, problemOf, usageProblem, type Finding } from './failure.js';
import { checkOutput, writeOutput, type Overwriting } from './files.js';
import type { Pairs, SpecOptions } from './options.js';
import { mergeShards, type Refereed, type RunResult } from './shards.js';
import { findSpecs, readSpec, type SpecFile } from './specs.js';
import { printJson, printProblem, printProgress, printResult } from './terminal.js';
import { counted } from '../ui/index.js';

export interface RefereeOptions extends SpecOptions, Overwriting {
  readonly games: number;
  readonly seed: string;
  readonly game?: number;
  readonly seats?: number[];
  readonly option?: Pairs;
  readonly botMode: BotMode;
  readonly maxMoves: number;
  readonly timeLimit: number;
  readonly deep?: boolean;
  readonly workers?: number;
  readonly shard?: Shard;
  readonly merge?: boolean;
  readonly junit?: string;
  readonly ledgers?: string;
  readonly github?: boolean;
}

function planFrom({ option, seats, timeLimit, seed, ...given }: RefereeOptions): Plan {
  return planOf({
    ...given,
    seed: String(Number(seed)) === seed && Number.isFinite(Number(seed)) ? Number(seed) : seed,
    players: seats,
    options:
      option && Object.fromEntries(Object.entries(option).map(([name, text]) => [name, valueOfText(text)])),
    timeLimitMs: timeLimit * 1000,
  });
}

function failed(spec: SpecFile, error: unknown): Refereed {
  const mend = 'Change the arguments, or leave this spec out.';
  const problem = error instanceof InputError ? usageProblem(error.message, mend) : problemOf(error);
  const message = problem.message.includes(spec.path) ? problem.message : `${spec.path}: ${problem.message}`;
  return {
    ...spec,
    ok: false,
    diagnostics: error instanceof CompileError ? error.diagnostics : [{ ...problem, message }],
  };
}

function show({ id, diagnostics, report }: Refereed, { json }: RefereeOptions): void {
  diagnostics.forEach(printProblem);
  if (json || (report?.cutShort === 'interrupted' && report.games === 0)) return;
  if (!report) printResult(`${id}: ${counted(diagnostics.length, 'error')}`);
  else printResult(summarize(report) + (report.problems.length > 0 ? '\n' : ''));
}

async function play(args: string[], options: RefereeOptions): Promise<RunResult> {
  const { specs: files, problems: diagnostics } = findSpecs(args);
  diagnostics.forEach(printProblem);
  const plan = planFrom(options);
  const specs: Refereed[] = [];
  const queue: { file: SpecFile; job: Job<SpecRun> }[] = [];
  const add = (spec: Refereed): void => {
    specs.push(spec);
    show(spec, options);
  };
  for (const file of files) {
    try {
      queue.push({
        file,
        job: jobOf(readSpec(file), { path: file.path, plugins: options.plugin, set: options.set }, plan),
      });
    } catch (error) {
      add(failed(file, error));
    }
  }
  await watching('games', ({ signal, onProgress, clear }) =>
    runJobs<SpecRun, Report>(
      WORKER,
      queue.map(({ job }) => job),
      {
        workers: options.workers,
        signal,
        onProgress,
        onResult(result, index) {
          const { file, job } = queue[index];
          const report = result.error ? undefined : reportOf(job, result);
          clear();
          add(report ? { ...file, ok: report.ok, diagnostics: [], report } : failed(file, result.error));
        },
      },
    ),
  );
  return { specs, diagnostics, shard: options.shard };
}

function verdictOf({ id, path, diagnostics, report }: Refereed): Verdict {
  const errors = diagnostics.map((finding: Finding) => ({
    title: finding.code,
    message: finding.message,
    detail: `${finding.message}\nmend: ${finding.mend}`,
    ...('file' in finding && { file: finding.file, line: finding.line }),
  }));
  return { id, path, report, failures: report ? failuresOf(report) : errors };
}

export async function referee(args: string[], options: RefereeOptions): Promise<void> {
  if (options.junit !== undefined) checkOutput(options.junit, 'junit', options);
  const result = options.merge ? mergeShards(args) : await play(args, options);
  const { specs, diagnostics } = result;
  if (options.merge) {
    diagnostics.forEach(printProblem);
    specs.forEach((spec) => show(spec, options));
  }
  const passed = specs.filter((spec) => spec.ok).length;
  const ok = passed === specs.length && diagnostics.length === 0;
  const isInterrupted = !options.merge && specs.some(({ report }) => report?.cutShort === 'interrupted');
  if (options.json) printJson({ ok, ...result });
  else if (specs.length > 1) printResult(`\n${passed} of ${specs.length} specs passed.`);
  if (isInterrupted) printProgress('Interrupted. This is what was found so far.');

  const verdicts = specs.map(verdictOf);
  // The runner reads annotations from either stream, and this one keeps --json clean.
  if (options.github) verdicts.flatMap(githubAnnotations).forEach(options.json ? printProgress : printResult);
  if (options.junit !== undefined) writeOutput(options.junit, 'junit', junitXml(verdicts), options);
  for (const { report, ...file } of specs) {
    if (options.ledgers === undefined || !report?.problems.length) continue;
    const { saveProblems } = await import('./ledgers/problems.js');
    await saveProblems(file, report.problems, options.ledgers, options);
  }
  const code = exitCodeOf(...diagnostics, ...specs.flatMap((spec) => spec.diagnostics));
  process.exitCode = isInterrupted ? EXIT_INTERRUPTED : code || (ok ? EXIT.success : EXIT.problems);
}
