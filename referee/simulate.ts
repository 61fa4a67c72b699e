import type { CompileSettings } from '../compiler/pipeline.js';
import { GameError, InputError } from '../runtime/errors.js';
import type { GameModule } from './play/engine.js';
import { planOf, type Plan, type RunOptions } from './play/settings.js';
import { sizeOfShard } from './pool/shard.js';
import { ticketsUntil } from './pool/tickets.js';
import { concluded, type Report } from './report/report.js';
import { summarize } from './report/summarize.js';
import { playGames } from './run.js';
import { subjectOfGame, subjectOfSpec, type Subject } from './subject.js';

export interface SimulateOptions extends RunOptions, CompileSettings {}

export interface ValidateOptions extends CompileSettings {
  /** Also fails a game that is over before any seat has acted. */
  readonly requireActions?: boolean;
}

/** What `validate` throws. Its message is the summary of its report. */
export class ValidationError extends GameError {
  override name = 'ValidationError';

  constructor(
    message: string,
    readonly report: Report,
  ) {
    super(message);
  }
}

const SMOKE_TEST = { games: 4, maxMoves: 40 } as const;

function sourceOf({ path, plugins, set }: CompileSettings): CompileSettings {
  return { path, plugins, set };
}

function runHere(subject: Subject, plan: Plan): Report {
  const planned = sizeOfShard(plan.shard, plan.settings.games);
  const tickets = ticketsUntil(planned, performance.now() + plan.timeLimitMs);
  return concluded(playGames(subject, plan, tickets), planned, 'time-limit');
}

async function simulateSpec(text: string, options: SimulateOptions): Promise<Report> {
  const plan = planOf(options);
  return runHere(await subjectOfSpec(text, sourceOf(options), plan.settings.deep), plan);
}

/** Plays games in this thread and reports their faults. Spec text gives a promise, since it must be compiled. */
export function simulate(source: string, options?: SimulateOptions): Promise<Report>;
export function simulate(source: GameModule, options?: SimulateOptions): Report;
export function simulate(source: string | GameModule, options?: SimulateOptions): Report | Promise<Report>;
export function simulate(
  source: string | GameModule,
  options: SimulateOptions = {},
): Report | Promise<Report> {
  if (typeof source === 'string') return simulateSpec(source, options);
  if (options.deep) throw new InputError('deep needs the plain evaluator. Pass the text of the spec.');
  return runHere(subjectOfGame(source, sourceOf(options)), planOf(options));
}

function smokeTest(subject: Subject, { requireActions }: ValidateOptions): void {
  const { seats } = subject.engine.meta;
  const games = Math.max(SMOKE_TEST.games, (seats?.max ?? 0) - (seats?.min ?? 0) + 1);
  const run = runHere(subject, planOf({ ...SMOKE_TEST, games }));
  // A short run is not meant to reach the end, or every rule.
  const problems = run.problems.filter(({ kind }) => kind !== 'too-long');
  const report = concluded({ ...run, problems, coverage: [], endless: 0 }, run.planned, run.cutShort);
  if (!report.ok) throw new ValidationError(summarize(report), report);
  if (requireActions && report.moves === 0) {
    throw new ValidationError(
      `${report.id}: no seat has an action, since the game is over as soon as it is set up.`,
      report,
    );
  }
}

/** A quick smoke test: the setup at every seat count, every view and a short run. It throws a readable error. */
export function validate(source: string, options?: ValidateOptions): Promise<void>;
export function validate(source: GameModule, options?: ValidateOptions): void;
export function validate(source: string | GameModule, options?: ValidateOptions): void | Promise<void>;
export function validate(source: string | GameModule, options: ValidateOptions = {}): void | Promise<void> {
  if (typeof source !== 'string') return smokeTest(subjectOfGame(source, sourceOf(options)), options);
  return subjectOfSpec(source, sourceOf(options), false).then((subject) => smokeTest(subject, options));
}
