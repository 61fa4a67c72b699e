import { join } from 'node:path';
import { Piscina } from 'piscina';
import { packageRoot } from '../../compiler/index.js';
import type { Tasks } from './compile-worker.js';

export class Overrun extends Error {}

/** One compiling thread. It stays warm between tasks, and is replaced when one takes too long. */
export class Compiler {
  private pool: Piscina | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly timeLimitMs: number) {}

  run<Name extends keyof Tasks>(task: Name, ...args: Parameters<Tasks[Name]>): ReturnType<Tasks[Name]> {
    // Tasks wait here and not in the pool, so that the clock of each starts with its work.
    const result = this.queue.then(() => this.start({ task, args }));
    this.queue = result.catch(() => undefined);
    return result as ReturnType<Tasks[Name]>;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool?.destroy();
  }

  private async start(job: object): Promise<unknown> {
    if (this.isClosed) throw new Error('The playground has stopped.');
    const filename = join(packageRoot(), 'dist', 'playground-worker.js');
    // A plugin that throws later ends its thread, which the pool replaces.
    this.pool ??= new Piscina({ filename, minThreads: 1, maxThreads: 1 }).on('error', () => undefined);
    const signal = AbortSignal.timeout(this.timeLimitMs);
    try {
      return await this.pool.run(job, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new Overrun(`It took more than ${this.timeLimitMs / 1000} s, and was stopped.`);
    }
  }
}
