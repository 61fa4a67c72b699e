/** Rules, bots and the compiler each have threads of their own, so that none of them can hold up a table. */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { packageRoot } from '../../../compiler/index.js';
import { HallError } from '../../protocol.js';
import type * as compiler from './compile-worker.js';
import { FastLane } from './fast-lane.js';
import { HEAP, Pool } from './pool.js';
import type { Tasks } from './tasks.js';
import type { Answer, Job } from './worker.js';

const COMPILE_LIMIT_MS = 120_000;
const SLOW_SPELL_MS = 60_000;
/** Bots give way to moves when the cores are busy. */
const BOT_NICENESS = 10;
/** These play a whole game, or many, and get this many times the limit of a move. */
const LONG_TASKS: Partial<Record<keyof Tasks, number>> = { think: 6, review: 6, load: 6 };

export type EngineSource = Pick<Job, 'key' | 'source'>;
export type TaskArgs<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Rest] ? Rest : never;

const built = (entry: string): string => join(packageRoot(), 'dist', `${entry}.js`);

export class Threads {
  private isClosed = false;
  private readonly lane: FastLane;
  private readonly detours = new Pool(built('hall-worker'), 2, { minThreads: 0, maxThreads: 8 }, 200);
  private readonly background = new Pool(
    built('hall-worker'),
    Math.max(2, availableParallelism() - 1),
    { minThreads: 0, maxThreads: availableParallelism() + 4, niceIncrement: BOT_NICENESS },
    1000,
  );
  private readonly compiler = new Pool(built('hall-compiler'), 1, { minThreads: 0, maxThreads: 2 }, 5000);

  constructor(
    private readonly log: Logger,
    private readonly ruleLimitMs: number,
  ) {
    this.lane = new FastLane(built('hall-worker'), HEAP, ruleLimitMs);
  }

  /** Rejects with a `HallError`. A table whose rules fail or are slow is kept out of the fast lane for a while. */
  async run<Name extends keyof Tasks>(
    { key, source }: EngineSource,
    task: Name,
    args: TaskArgs<Name>,
    table?: { readonly code: string; slowUntil: number },
  ): Promise<ReturnType<Tasks[Name]>> {
    const job: Job = { key, source, task, args };
    const runIn = (pool: Pool): Promise<Answer> =>
      pool.run(job, this.ruleLimitMs * (LONG_TASKS[task] ?? 1)).then(
        (answer) => answer as Answer,
        (error: unknown) => ({ fault: String(error), wasSlow: true }),
      );
    const isBackground = task === 'think' || task === 'review';
    const { result, refusal, fault, wasSlow } = await (isBackground
      ? runIn(this.background)
      : table && table.slowUntil > Date.now()
        ? runIn(this.detours)
        : this.lane.run(job, () => runIn(this.detours)));
    if (table && wasSlow && !isBackground) table.slowUntil = Date.now() + SLOW_SPELL_MS;
    if (this.isClosed) throw new HallError('unavailable', 'The hall is stopping.');
    if (fault !== undefined) {
      this.log.error({ table: table?.code, task, problem: fault }, 'The rules failed.');
      throw new HallError('rule-fault', "The game's rules failed here. The keeper's log says where.");
    }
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
    this.isClosed = true;
    await Promise.all([this.lane, this.detours, this.background, this.compiler].map((pool) => pool.close()));
  }
}
