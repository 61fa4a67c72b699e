/** The entry point of the threads that run rules and bots. */
import { parentPort, workerData } from 'node:worker_threads';
import { link } from '../../../compiler/5-emit/link/index.js';
import { IllegalActionError, InputError } from '../../../runtime/index.js';
import type { Compiled } from './compile-worker.js';
import type { Engine } from './position.js';
import { TASKS, type Tasks } from './tasks.js';

const MOST_ENGINES = 100;
const SLOW_MS = 250;

export interface Job {
  readonly key: string;
  /** The `Compiled` rules as JSON. Sharing it spares a copy for each job. */
  readonly source: SharedArrayBuffer;
  readonly task: keyof Tasks;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly result?: unknown;
  /** Why an input or an option is refused, in words that a player may read. */
  readonly refusal?: string;
  /** What went wrong, for the keeper alone, since it may quote a secret. */
  readonly fault?: string;
  /** The rules took long enough for other tables to notice. */
  readonly wasSlow?: boolean;
}

/** What the fast lane's thread is started with. The pools' threads get none. */
export interface LaneData {
  readonly progress: Int32Array;
}

const engines = new Map<string, Engine>();

function engineFor({ key, source }: Job): Engine {
  let engine = engines.get(key);
  if (!engine) {
    const { engine: code, voice, presentation } = JSON.parse(Buffer.from(source).toString()) as Compiled;
    engine = { game: link(code), voice, presentation };
    if (engines.size >= MOST_ENGINES) engines.delete(engines.keys().next().value!);
    engines.set(key, engine);
  }
  return engine;
}

export default function work(job: Job): Answer {
  try {
    const [engine, start] = [engineFor(job), performance.now()];
    const result: unknown = Reflect.apply(TASKS[job.task], undefined, [engine, ...job.args]);
    return performance.now() - start > SLOW_MS ? { result, wasSlow: true } : { result };
  } catch (error) {
    if (error instanceof IllegalActionError) return { refusal: error.reason };
    if (error instanceof InputError && job.task === 'checkOptions') return { refusal: error.message };
    return { fault: String(error), wasSlow: true };
  }
}

const { progress } = (workerData ?? {}) as Partial<LaneData>;
if (progress) {
  const counted = (job: Job): Answer => {
    const answer = work(job);
    Atomics.add(progress, 0, 1);
    return answer;
  };
  parentPort!.on('message', (jobs: Job[]) => parentPort!.postMessage(jobs.map(counted)));
}
