/** The threads of a training run. They share the weights, and one flag that stops their tasks. */
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Crew, Matched, ModelInfo } from '../../bots/index.js';
import { packageRoot } from '../../compiler/index.js';
import { InputError } from '../../runtime/index.js';
import type { Start, Tasks } from './worker.js';

/** A thread that takes this much longer than it was given is stuck in the rules. */
const GRACE = 60;
const POLL_MS = 10;

export class Threads implements Crew {
  private readonly workers: Worker[];
  private readonly stop = new Int32Array(new SharedArrayBuffer(4));
  private readonly ended = new AbortController();

  constructor(
    engine: string,
    private readonly size: number,
    isBackground: boolean,
    /** In milliseconds. */
    private readonly clock: () => number,
  ) {
    const run = Date.now();
    this.workers = Array.from({ length: size }, (_, i) => {
      const workerData: Start = { engine, seed: `${run} ${i}`, stop: this.stop, isBackground };
      const worker = new Worker(join(packageRoot(), 'dist', 'training-worker.js'), { workerData });
      return worker.on('error', (error) => this.ended.abort(error));
    });
  }

  /** Has the first `count` threads do a task. */
  async ask<K extends keyof Tasks>(
    count: number,
    task: K,
    ...args: Parameters<Tasks[K]>
  ): Promise<ReturnType<Tasks[K]>[]> {
    const { signal } = this.ended;
    const replies = this.workers.slice(0, count).map(async (worker) => {
      worker.postMessage([task, ...args]);
      const [reply] = (await once(worker, 'message', { signal })) as [ReturnType<Tasks[K]>];
      return reply;
    });
    return Promise.all(replies).catch((thrown: Error) => {
      // An error loses its class between threads.
      const error = signal.aborted ? (signal.reason as Error) : thrown;
      throw error.name === 'InputError' ? new InputError(error.message) : error;
    });
  }

  now(): number {
    return this.clock() / 1000;
  }

  async learn(info: ModelInfo, rate: number, seconds: number): ReturnType<Crew['learn']> {
    const start = this.now();
    const games = await this.within(seconds, () => this.ask(this.size, 'learn', info, Infinity, rate));
    return {
      games: games.reduce((sum, count) => sum + count),
      seconds: this.size * (this.now() - start),
    };
  }

  async play(...[info, paces, match, games, seconds]: Parameters<Crew['play']>): Promise<Matched> {
    const each = Math.ceil(games / this.size);
    const parts = await this.within(seconds, () => this.ask(this.size, 'play', info, paces, match, each));
    return { edges: parts.flatMap(({ edges }) => edges), paces: parts.flatMap((part) => part.paces) };
  }

  /** Ends the task in hand early. */
  readonly interrupt = (): void => void Atomics.store(this.stop, 0, 1);

  async close(reason?: unknown): Promise<void> {
    this.ended.abort(reason);
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private async within<T>(seconds: number, work: () => Promise<T>): Promise<T> {
    const giveUp = (): void =>
      this.ended.abort(
        new InputError('A single move of this game takes over a minute, which is too slow to train.'),
      );
    const end = this.now() + seconds;
    const timer = setInterval(() => {
      const late = this.now() - end;
      if (late >= 0) this.interrupt();
      if (late > GRACE) giveUp();
    }, POLL_MS);
    Atomics.store(this.stop, 0, 0);
    return work().finally(() => clearInterval(timer));
  }
}
