/** The work of `train`. */
import { readFileSync, statSync } from 'node:fs';
import { isModel, isSameGame, modelInfo, type ModelInfo, type Trial } from '../bots/index.js';
import { plainGame, quote } from '../compiler/index.js';
import { courseworkOf, EXIT_INTERRUPTED, trainOn, typedOptions, watching } from '../referee/index.js';
import { InputError, type Game } from '../runtime/index.js';
import { counted } from '../ui/index.js';
import { analyseFile, findOneSpec } from './analysis.js';
import { Failure, usageProblem } from './failure.js';
import { checkOutput, writeOutput, type Overwriting } from './files.js';
import { readModel } from './models.js';
import type { Pairs, SpecOptions } from './options.js';
import { refuse } from './report.js';
import { fromUser } from './start.js';
import { printJson, printProgress, printResult } from './terminal.js';

export interface TrainOptions extends SpecOptions, Overwriting {
  readonly seconds: number;
  readonly out?: string;
  readonly from?: string;
  readonly fresh?: boolean;
  readonly workers?: number;
  readonly seats?: number;
  readonly option?: Pairs;
}

const BAR = 20;
const METHODS = { value: 'values', policy: 'a policy for playouts', regret: 'a mixed strategy' };
const MEND = 'Correct --seats or --option.';

function trialText({ games, share }: Trial): string {
  return games === 0 ? 'no game finished' : `${Math.round(100 * share)}% of ${counted(games, 'game')}`;
}

function curveLine({ curve, games }: ModelInfo): string {
  const point = curve[curve.length - 1];
  const bar = '#'.repeat(point.games === 0 ? 0 : Math.round(BAR * point.share)).padEnd(BAR, '.');
  return `${point.seconds.toFixed(0).padStart(6)} s ${counted(games, 'game').padStart(16)}  ${bar}  ${trialText(point)}`;
}

function verdicts({ trials, trust }: ModelInfo): string[] {
  const manner = (share: number): string =>
    share === 1
      ? 'plays by the model'
      : share > 0
        ? 'blends the model with the untrained search'
        : 'plays untrained';
  return [
    ...trust.map((share, i) => {
      const trial = trials.find(({ level }) => level === i + 1);
      return `Level ${i + 1} ${manner(share)}.${trial ? ` Against the untrained level ${i + 1}: ${trialText(trial)}.` : ''}`;
    }),
    ...(trust.includes(0)
      ? ['A level plays untrained until the model has shown itself as good. Run this again to train further.']
      : []),
  ];
}

/** The model to go on from. One of another game is in the way, unless the user has said what to do with it. */
function earlierModel(game: Game, out: string, { from, fresh, force }: TrainOptions): Uint8Array | undefined {
  if (from !== undefined && fresh)
    throw new Failure(usageProblem('--from and --fresh contradict each other.', 'Leave one out.'));
  const isThere = statSync(out, { throwIfNoEntry: false })?.isFile() && isModel(readFileSync(out));
  const existing = isThere && !fresh ? readModel(out) : undefined;
  const isOwn = existing && isSameGame(modelInfo(existing), game);
  if (existing && !isOwn && !force && from !== out) {
    const message = `${out} is a model of ${quote(modelInfo(existing).game.id)}.`;
    throw new Failure({
      code: 'foreign-file',
      message,
      mend: 'Give --out another name, or add --fresh to replace it.',
    });
  }
  return from === undefined ? (isOwn ? existing : undefined) : readModel(from);
}

export async function trainSpec(argument: string, options: TrainOptions): Promise<void> {
  const file = findOneSpec(argument);
  const { out = `${file.id}.model`, seconds, workers, json } = options;
  checkOutput(out, 'model', options);
  const { checked, program, reporter } = await analyseFile(file, options);
  if (!checked || !program) return refuse(reporter.diagnostics, json);
  const game = plainGame(program);
  const from = earlierModel(game, out, options);
  const coursework = courseworkOf(checked, program);
  const before = from && modelInfo(from);
  const isResumed = before?.game.rules === coursework.rules;
  const chosen = fromUser('train this', MEND, () => typedOptions(game, options.option ?? {}));
  const table = isResumed
    ? { seats: options.seats ?? before.seats, options: { ...before.options, ...chosen } }
    : { seats: options.seats, options: chosen };
  if (before)
    printProgress(
      isResumed
        ? `Going on from ${counted(before.games, 'game')}.`
        : 'Starting from what carries over from a model of other rules.',
    );
  printProgress(
    `Training ${game.meta.name} for ${seconds} s. Ctrl-C stops and saves. Strength is against the untrained level 1.`,
  );
  const model = await watching('seconds', async ({ signal, onProgress, clear }) => {
    const start = performance.now();
    const ticker = setInterval(
      () => onProgress(Math.min(seconds, Math.round((performance.now() - start) / 1000)), seconds),
      500,
    );
    const onStage = (info: ModelInfo, bytes: Uint8Array): void => {
      clear();
      printProgress(curveLine(info));
      writeOutput(out, 'model', bytes, options);
    };
    try {
      return await trainOn(coursework, { seconds, workers, ...table, from, signal, onStage });
    } catch (error) {
      throw error instanceof InputError ? new Failure(usageProblem(error.message, MEND)) : error;
    } finally {
      clearInterval(ticker);
      if (signal.aborted) process.exitCode = EXIT_INTERRUPTED;
    }
  });
  writeOutput(out, 'model', model, options);
  const info = modelInfo(model);
  const { method, games, seats, trust, curve, trials } = info;
  if (json)
    return printJson({
      ...file,
      ok: true,
      out,
      bytes: model.length,
      method,
      games,
      seats,
      trust,
      curve,
      trials,
    });
  printResult(
    `Wrote ${out} (${Math.ceil(model.length / 1000)} kB), with ${METHODS[method]} from ${counted(games, 'game')}.`,
  );
  verdicts(info).forEach(printResult);
}
