import { availableParallelism } from 'node:os';
import { link } from '../../compiler/5-emit/link/index.js';
import type { CompileSettings } from '../../compiler/index.js';
import { InputError, type Game, type GameTypes } from '../../runtime/index.js';
import type { Shard } from '../pool/shard.js';
import { modelFor } from '../training/cache.js';
import type { Coursework } from '../training/coursework.js';
import { courseworkOfText } from '../training/train.js';
import { Crew } from './crew.js';
import type { Time } from './experiments/lab.js';
import type { BalanceReport } from './findings.js';
import { LocalRun } from './local-run.js';
import type { Cast } from './players.js';
import { Programme, timeFor } from './programme.js';
import type { Sample } from './record.js';
import { balanceReport } from './report.js';
import { labSettings, seatNames, type LabSettings } from './settings.js';

/** The share of the time that goes on training, and beside a proof. */
const TRAINING = { usual: 0.27, proved: 0.05 };

export interface LabRun {
  readonly text: string;
  readonly source: CompileSettings;
  readonly settings: LabSettings;
  readonly shard?: Shard;
  readonly cast?: Cast;
}

export interface Watching {
  /** By default, one for each core. */
  readonly workers?: number;
  /** Stops the run, which then gives what it has so far. */
  readonly signal?: AbortSignal;
  /** In seconds where the run goes by the clock, and otherwise in the games of the batch in hand. */
  readonly onProgress?: (finished: number, total: number, stage: string) => void;
}

export interface BalanceSettings
  extends Partial<Omit<LabSettings, 'mayStopShort'>>, CompileSettings, Watching {
  /** The bytes of a model for the levels to play by, in place of training one. */
  readonly model?: Uint8Array;
}

/** A run's crew and its clock, with progress told in the run's own terms. */
export function crewFor({ seconds }: LabSettings, time: Time, watching: Watching, stage: () => string): Crew {
  const { onProgress } = watching;
  return new Crew({
    ...watching,
    onProgress: (finished, total) =>
      seconds === undefined
        ? onProgress?.(finished, total, stage())
        : onProgress?.(Math.floor(seconds - time.left / 1000), Math.ceil(seconds), stage()),
  });
}

/** The run's cast, with a model from the cache or trained now if the run goes by the clock. */
export async function trainedCast(
  { settings, cast = {} }: LabRun,
  coursework: Coursework,
  game: Game,
  time: Time,
  { workers = availableParallelism(), signal, onProgress }: Watching,
  share = TRAINING.usual,
): Promise<Cast> {
  const { seconds, options } = settings;
  if (cast.model || seconds === undefined || signal?.aborted) return cast;
  const tell = (): void =>
    onProgress?.(Math.floor(seconds - time.left / 1000), Math.ceil(seconds), 'training');
  const timer = setInterval(tell, 500);
  try {
    const table = {
      seats: seatNames(game, settings).length,
      options: options as Coursework['defaults']['options'],
    };
    const bytes = await modelFor(coursework, { ...table, seconds: share * seconds, workers, signal });
    // Shared memory reaches the threads without a copy.
    const model = new Uint8Array(new SharedArrayBuffer(bytes.length));
    model.set(bytes);
    return { ...cast, model };
  } finally {
    clearInterval(timer);
  }
}

export async function sampleRun(run: LabRun, watching: Watching): Promise<Sample> {
  const { text, source, settings, shard } = run;
  const time = timeFor(settings, () => performance.now());
  const coursework = await courseworkOfText(text, source);
  const game = link(coursework.engine);
  const variants = [{ engine: coursework.engine, settings, params: source.set }];
  const programme = new Programme(game, settings, time, shard);
  const crew = crewFor(settings, time, watching, () => programme.stage);
  try {
    await crew.run(programme.prove(), variants, {});
    const cast = await trainedCast(
      run,
      coursework,
      game,
      time,
      watching,
      programme.proof ? TRAINING.proved : undefined,
    );
    await crew.run(programme.investigate(cast.model), variants, cast);
    return programme.sample;
  } finally {
    await crew.close();
  }
}

async function balanceInWorkers(text: string, options: BalanceSettings): Promise<BalanceReport> {
  const { path, plugins, set, model, signal } = options;
  const sample = await sampleRun(
    { text, source: { path, plugins, set }, settings: labSettings(options, true), cast: { model } },
    options,
  );
  if (signal?.aborted && sample.records.length === 0)
    throw new InputError('The run was stopped before its first game.');
  return balanceReport(sample);
}

/** Plays bots against each other and reports on the design. A spec's text runs in workers, and a loaded game here. */
export function balance(source: string, options?: BalanceSettings): Promise<BalanceReport>;
export function balance<T extends GameTypes>(
  source: Game<T>,
  options?: Omit<BalanceSettings, keyof CompileSettings | keyof Watching>,
): BalanceReport;
export function balance(
  source: string | Game,
  options: BalanceSettings = {},
): BalanceReport | Promise<BalanceReport> {
  if (typeof source === 'string') return balanceInWorkers(source, options);
  const run = new LocalRun(source, labSettings(options), { cast: { model: options.model } });
  run.work(Infinity);
  return balanceReport(run.programme.sample);
}
