/**
 * Runs jobs of many small items on worker threads. Each job goes to one worker, which pays for its start, such as
 * compiling a spec. Once no job is waiting, idle workers join the jobs that have much left.
 */
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Piscina } from 'piscina';
import { CompileError } from '../../compiler/index.js';
import { InputError } from '../../runtime/index.js';
import type { Reply, Task, Thrown } from './serve.js';
import { SharedTickets } from './tickets.js';

const POLL_MS = 50;
/** How long a stopped worker has to hand in its part before it is ended. */
const GRACE_MS = 1500;
/** A further worker joins a job that has this many items left, or this much time. */
const WORTH_JOINING = { items: 200, ms: 3000 } as const;

export interface Job<Input> {
  readonly input: Input;
  readonly total: number;
  /** From when a worker first takes the job up. */
  readonly timeLimitMs: number;
  /** Every idle worker joins it at once. */
  readonly isQuickToStart?: boolean;
}

export interface JobResult<Part> {
  /** One from each worker that took part. */
  readonly parts: readonly Part[];
  readonly cut: 'time-limit' | 'interrupted' | null;
  readonly error?: Error;
}

export interface PoolOptions<Part> {
  /** By default, one for each core. */
  readonly workers?: number;
  /** Stops all jobs, which then give what they have so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (finished: number, total: number) => void;
  /** Called in the order of the jobs, as soon as a job and those before it are done. */
  readonly onResult?: (result: JobResult<Part>, index: number) => void;
}

function errorOf({ name, message, stack, diagnostics }: Thrown): Error {
  if (diagnostics) return new CompileError([...diagnostics]);
  return Object.assign(name === 'InputError' ? new InputError(message) : new Error(message), { stack });
}

class RunningJob<Input, Part> {
  readonly result: { parts: Part[]; cut: JobResult<Part>['cut']; error?: Error } = { parts: [], cut: null };
  readonly tickets: SharedTickets;
  readonly tasks = new Set<AbortController>();
  startedAt: number | undefined;
  private firstTakenAt: number | undefined;
  private stoppedAt: number | undefined;

  constructor(private readonly job: Job<Input>) {
    this.tickets = new SharedTickets(job.total);
  }

  get isDone(): boolean {
    return this.tasks.size === 0 && (this.startedAt ?? this.stoppedAt) !== undefined;
  }

  wantsHelp(now: number): boolean {
    const { untaken, finished } = this.tickets;
    if (this.isDone || this.stoppedAt !== undefined || untaken === 0) return false;
    if (this.job.isQuickToStart) return this.tasks.size < this.job.total;
    const msLeft = ((now - (this.firstTakenAt ?? now)) * untaken) / (finished + 1);
    return untaken >= WORTH_JOINING.items || msLeft >= WORTH_JOINING.ms;
  }

  async addWorker(pool: Piscina): Promise<void> {
    const controller = new AbortController();
    const { total, counters } = this.tickets;
    const task: Task<Input> = { input: this.job.input, total, counters };
    this.startedAt ??= performance.now();
    this.tasks.add(controller);
    try {
      const reply = (await pool.run(task, { signal: controller.signal })) as Reply<Part>;
      if ('thrown' in reply) throw errorOf(reply.thrown);
      this.result.parts.push(reply.part);
    } catch (error) {
      if (!controller.signal.aborted) this.result.error ??= error as Error;
      this.stop(null);
    } finally {
      this.tasks.delete(controller);
    }
  }

  stop(cut: JobResult<Part>['cut']): void {
    if (this.isDone || this.stoppedAt !== undefined) return;
    this.result.cut = cut;
    this.stoppedAt = performance.now();
    this.tickets.stop();
  }

  watch(now: number): void {
    if (this.tickets.untaken < this.job.total) this.firstTakenAt ??= now;
    if (now - (this.startedAt ?? Infinity) >= this.job.timeLimitMs) this.stop('time-limit');
    if (now - (this.stoppedAt ?? Infinity) >= GRACE_MS) for (const task of this.tasks) task.abort();
  }
}

/** Threads that are kept from one set of jobs to the next. */
export class Pool {
  private readonly threads: Promise<Piscina>;

  /** `worker` names a file of dist/ whose default export was made by `serve`. */
  constructor(
    worker: string,
    private readonly workers = availableParallelism(),
  ) {
    const root = dirname(createRequire(import.meta.url).resolve('rulewright/package.json'));
    const filename = join(root, 'dist', `${worker}.js`);
    this.threads = import('piscina').then(
      ({ Piscina }) => new Piscina({ filename, minThreads: 0, maxThreads: workers, idleTimeout: 60_000 }),
    );
  }

  async run<Input, Part>(
    given: readonly Job<Input>[],
    { signal, onProgress, onResult }: PoolOptions<Part>,
  ): Promise<JobResult<Part>[]> {
    const { workers } = this;
    const pool = await this.threads;
    const jobs = given.map((job) => new RunningJob<Input, Part>(job));
    const sum = (count: (job: RunningJob<Input, Part>) => number): number =>
      jobs.reduce((total, job) => total + count(job), 0);
    let wake = (): void => undefined;
    for (let reported = 0; ;) {
      const now = performance.now();
      for (const job of jobs) {
        if (signal?.aborted) job.stop('interrupted');
        job.watch(now);
      }
      for (let busy = sum(({ tasks }) => tasks.size); busy < workers; busy++) {
        const waiting = jobs.find((job) => job.startedAt === undefined && !job.isDone);
        const next =
          waiting ?? jobs.filter((job) => job.wantsHelp(now)).sort((a, b) => a.tasks.size - b.tasks.size)[0];
        void next?.addWorker(pool).then(() => wake());
      }
      for (; jobs[reported]?.isDone; reported++) onResult?.(jobs[reported].result, reported);
      if (reported === jobs.length) return jobs.map(({ result }) => result);
      onProgress?.(
        sum(({ isDone, tickets }) => (isDone ? tickets.total : tickets.finished)),
        sum(({ tickets }) => tickets.total),
      );
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => (timer = setTimeout((wake = resolve), POLL_MS)));
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await (await this.threads).destroy();
  }
}

export async function runJobs<Input, Part>(
  worker: string,
  jobs: readonly Job<Input>[],
  options: PoolOptions<Part> = {},
): Promise<JobResult<Part>[]> {
  const pool = new Pool(worker, options.workers);
  try {
    return await pool.run(jobs, options);
  } finally {
    await pool.close();
  }
}
