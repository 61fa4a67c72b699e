/** The entry point of the threads that train. Each keeps its trainer for the whole run. */
import { setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { beginModel, Trainer, type Weights } from '../../bots/index.js';
import { link } from '../../compiler/5-emit/link/index.js';

/** The lowest. */
const BACKGROUND_PRIORITY = 19;

export interface Start {
  readonly engine: string;
  readonly seed: string;
  /** It turns 1 when the task in hand is to stop. */
  readonly stop: Int32Array;
  readonly isBackground: boolean;
}

const { engine, seed, stop, isBackground } = workerData as Start;
// Only on Linux does a thread have a priority of its own.
if (isBackground && process.platform === 'linux') setPriority(BACKGROUND_PRIORITY);
const game = link(engine);
const isStopped = (): boolean => Atomics.load(stop, 0) === 1;
let trainer: Trainer;

/** It advances by the time or by the process's CPU time, whichever is less, so that waiting for a core does not count. */
function workClock(): () => number {
  let [total, time, used] = [0, performance.now(), process.cpuUsage()];
  return () => {
    const [now, usage] = [performance.now(), process.cpuUsage()];
    total += Math.min(now - time, (usage.user + usage.system - used.user - used.system) / 1000);
    [time, used] = [now, usage];
    return total;
  };
}

type Arguments<F> = F extends (...args: [...infer Given, () => boolean]) => unknown ? Given : never;

const TASKS = {
  begin(table: Omit<Parameters<typeof beginModel>[1], 'seats'> & { seats?: number }, from?: Uint8Array) {
    const counts = game.seatsFor(table.options);
    const seats = table.seats ?? (counts.includes(2) ? 2 : counts[0]);
    const { options } = game.create(game.meta.seats.names.slice(0, counts[0]), 0, undefined, table.options);
    return beginModel(game, { ...table, seats, options }, from);
  },
  join: (weights: Weights) => void (trainer = new Trainer(game, weights, seed, workClock())),
  learn: (...args: Arguments<Trainer['learn']>) => trainer.learn(...args, isStopped),
  play: (...args: Arguments<Trainer['play']>) => trainer.play(...args, isStopped),
};

export type Tasks = typeof TASKS;

parentPort!.on('message', ([task, ...args]: [keyof Tasks, ...unknown[]]) =>
  parentPort!.postMessage(Reflect.apply(TASKS[task], undefined, args)),
);
