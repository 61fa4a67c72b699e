/** Spreads a run's batches over worker threads. */
import { randomUUID } from 'node:crypto';
import { Pool, type PoolOptions } from '../pool/pool.js';
import type { Result, Study, Task } from './arena/tasks.js';
import type { Cast } from './players.js';
import type { LabSettings } from './settings.js';

/** One version of the game. Tuning has one for each value. */
export interface Variant {
  /** For `link`. */
  readonly engine: string;
  readonly settings: LabSettings;
  /** What the spec was compiled with. */
  readonly params?: Readonly<Record<string, string>>;
}

export interface Work {
  /** The same as long as the variants and the cast are. */
  readonly id: string;
  readonly variants: readonly Variant[];
  readonly cast: Cast;
  readonly tasks: readonly Task[];
}

export type Done = [ticket: number, result: Result | undefined][];

export class Crew {
  private readonly pool: Pool;

  constructor(private readonly options: Pick<PoolOptions<Done>, 'workers' | 'signal' | 'onProgress'>) {
    this.pool = new Pool('lab-worker', options.workers);
  }

  /** After an interruption the study is given what was done, and goes no further. It then gives nothing. */
  async run<R>(study: Study<R>, variants: readonly Variant[], cast: Cast): Promise<R | undefined> {
    const { signal } = this.options;
    const id = randomUUID();
    let next = study.next([]);
    while (!next.done && !signal?.aborted) {
      const { tasks, until } = next.value;
      const job = {
        input: { id, variants, cast, tasks },
        total: tasks.length,
        timeLimitMs: until - performance.now(),
        isQuickToStart: true,
      };
      const [{ parts, error }] = await this.pool.run<Work, Done>([job], this.options);
      if (error) throw error;
      const results = new Array<Result | undefined>(tasks.length).fill(undefined);
      for (const [ticket, result] of parts.flat()) results[ticket] = result;
      next = study.next(results);
    }
    return next.done ? next.value : undefined;
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
