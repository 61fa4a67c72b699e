/** Rules, bots and the compiler each have threads of their own, so that none of them can hold up a table. */
import { EventEmitter } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { packageRoot } from '../../../compiler/index.js';
import { HallError } from '../../protocol.js';
import type * as compiler from './compile-worker.js';
import type { Tasks } from './tasks.js';
import type { Answer, Job } from './worker.js';

const IDLE_MS = 30_000;
const COMPILE_LIMIT_MS = 120_000;
const MOST_MOVE_THREADS = 4;
/** Bots give way to moves when the cores are busy. */
const BOT_NICENESS = 10;

export type EngineSource = Pick<Job, 'key' | 'source'>;
export type TaskArgs<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Rest] ? Rest : never;

/** A pool whose jobs wait outside it, so that the time limit of each starts with its work. */
class Pool {
  private readonly piscina: Piscina;
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private slow = 0;

  constructor(
    entry: string,
    /** How many jobs run at once, not counting those that are slow. */
    private readonly width: number,
    private readonly options: { minThreads: number; maxThreads: number; niceIncrement?: number },
    /** After this long a job keeps its thread, and the next is given another. */
    private readonly slowMs = Infinity,
  ) {
    this.piscina = new Piscina({
      ...options,
      filename: join(packageRoot(), 'dist', `${entry}.js`),
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 1024 },
    }).on('error', () => undefined);
  }

  async run(job: unknown, limitMs: number, name?: string): Promise<unknown> {
    if (this.hasRoom()) this.running++;
    else await new Promise<void>((start) => this.waiting.push(start));
    const signal = new EventEmitter();
    let isSlow = false;
    let timer = setTimeout(
      () => {
        if (limitMs <= this.slowMs) return signal.emit('abort');
        timer = setTimeout(() => signal.emit('abort'), limitMs - this.slowMs);
        isSlow = true;
        this.slow++;
        this.startNext();
      },
      Math.min(limitMs, this.slowMs),
    );
    try {
      return await this.piscina.run(job, { name, signal });
    } catch (error) {
      throw (error as Error).name === 'AbortError' ? new Error(`It was stopped after ${limitMs} ms.`) : error;
    } finally {
      clearTimeout(timer);
      this.running--;
      if (isSlow) this.slow--;
      this.startNext();
    }
  }

  close(): Promise<void> {
    this.waiting.length = 0;
    return this.piscina.destroy();
  }

  private hasRoom(): boolean {
    return this.running - this.slow < this.width && this.running < this.options.maxThreads;
  }

  private startNext(): void {
    while (this.waiting.length > 0 && this.hasRoom()) {
      this.running++;
      this.waiting.shift()!();
    }
  }
}

export class Threads {
  private readonly moves = new Pool(
    'hall-worker',
    2,
    { minThreads: 2, maxThreads: MOST_MOVE_THREADS + 2 },
    100,
  );
  private readonly background = new Pool(
    'hall-worker',
    Math.max(2, availableParallelism() - 1),
    { minThreads: 0, maxThreads: availableParallelism() + 4, niceIncrement: BOT_NICENESS },
    1000,
  );
  private readonly compiler = new Pool('hall-compiler', 1, { minThreads: 0, maxThreads: 2 }, 5000);

  constructor(
    private readonly log: Logger,
    private readonly ruleLimitMs: number,
  ) {}

  /** Rejects with a `HallError`. `isSlow` keeps a table whose rules have failed away from the others' threads. */
  async run<Name extends keyof Tasks>(
    { key, source }: EngineSource,
    task: Name,
    args: TaskArgs<Name>,
    { code, isSlow }: { readonly code?: string; readonly isSlow?: boolean } = {},
  ): Promise<ReturnType<Tasks[Name]>> {
    const pool = isSlow || task === 'think' || task === 'review' ? this.background : this.moves;
    // These play a whole game, or many.
    const limitMs = this.ruleLimitMs * (task === 'think' || task === 'review' || task === 'load' ? 6 : 1);
    const job: Job = { key, source, task, args };
    const { result, refusal } = (await pool.run(job, limitMs).catch((error: unknown) => {
      this.log.error({ table: code, task, problem: (error as Error).message }, 'The rules failed.');
      throw new HallError('rule-fault', "The game's rules failed here. The keeper's log says where.");
    })) as Answer;
    if (refusal !== undefined) throw new HallError(task === 'checkOptions' ? 'invalid' : 'illegal', refusal);
    return result as ReturnType<Tasks[Name]>;
  }

  compile<Name extends 'pack' | 'compile'>(
    name: Name,
    job: Parameters<(typeof compiler)[Name]>[0],
  ): ReturnType<(typeof compiler)[Name]> {
    return this.compiler.run(job, COMPILE_LIMIT_MS, name) as ReturnType<(typeof compiler)[Name]>;
  }

  async close(): Promise<void> {
    await Promise.all([this.moves, this.background, this.compiler].map((pool) => pool.close()));
  }
}
