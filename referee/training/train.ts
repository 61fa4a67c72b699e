/** Trains a model on worker threads. */
import { availableParallelism } from 'node:os';
import { Course, formatModel, type ModelInfo } from '../../bots/index.js';
import { analyse, CompileError, type CompileSettings } from '../../compiler/index.js';
import { InputError, isWhole, quoted, type State } from '../../runtime/index.js';
import { MOST_WORKERS } from '../pool/shard.js';
import { courseworkOf, type Coursework } from './coursework.js';
import { Threads } from './threads.js';

export const TRAINING_SECONDS = { usual: 60, most: 1_000_000 };

export interface TrainSettings {
  /** By the clock. Up to a quarter goes on testing. */
  readonly seconds?: number;
  /** The clock, in milliseconds. By default it is `performance.now`. */
  readonly clock?: () => number;
  /** By default, one for each core. */
  readonly workers?: number;
  /** The table to learn. By default it has two seats, or else the fewest. */
  readonly seats?: number;
  readonly options?: State['options'];
  /** A model to go on from, of these rules or of others like them. */
  readonly from?: Uint8Array;
  /** Ends the learning early. The model is still tested, for up to three seconds. */
  readonly signal?: AbortSignal;
  /** Called after each stage with the model so far, which before the last stage has not had its trials. */
  readonly onStage?: (info: ModelInfo, model: Uint8Array) => void;
}

/** For a server: its threads give way to all others, and `signal` drops the run at once. */
export interface Background {
  readonly isBackground?: boolean;
}

export async function trainOn(
  { engine, geometry, rules }: Coursework,
  settings: TrainSettings & Background,
): Promise<Uint8Array> {
  const {
    seconds = TRAINING_SECONDS.usual,
    workers = availableParallelism(),
    seats,
    options = {},
  } = settings;
  const { from, signal, onStage, isBackground = false, clock = () => performance.now() } = settings;
  if (!(typeof seconds === 'number' && seconds > 0 && seconds <= TRAINING_SECONDS.most))
    throw new InputError(
      `seconds is above 0 and up to ${TRAINING_SECONDS.most}, and ${quoted(seconds)} is not.`,
    );
  if (!isWhole(workers, 1, MOST_WORKERS))
    throw new InputError(
      `workers is a whole number from 1 to ${MOST_WORKERS}, and ${quoted(workers)} is not.`,
    );
  if (isBackground) signal?.throwIfAborted();
  const threads = new Threads(engine, workers, isBackground, clock);
  const onAbort = isBackground ? (): void => void threads.close(signal!.reason) : threads.interrupt;
  signal?.addEventListener('abort', onAbort);
  try {
    const [{ model, methods }] = await threads.ask(1, 'begin', { geometry, rules, seats, options }, from);
    const { weights } = model;
    await threads.ask(workers, 'join', weights);
    const course = new Course(threads, model.info, {
      isInterrupted: () => signal?.aborted === true,
      onStage: (info) => onStage?.(info, formatModel({ info, weights })),
    });
    return formatModel({ info: await course.run(seconds, methods), weights });
  } finally {
    signal?.removeEventListener('abort', onAbort);
    await threads.close();
  }
}

export async function courseworkOfText(
  text: string,
  { path, plugins, set }: CompileSettings,
): Promise<Coursework> {
  const { checked, program, reporter } = await analyse(text, { path, plugins, set });
  if (!checked || !program) throw new CompileError(reporter.diagnostics);
  return courseworkOf(checked, program);
}

/** Learns a spec by self-play, and gives the bytes of the model. */
export async function train(
  text: string,
  settings: TrainSettings & CompileSettings = {},
): Promise<Uint8Array> {
  return trainOn(await courseworkOfText(text, settings), settings);
}
