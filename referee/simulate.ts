import type { CompileSettings } from '../compiler/index.js';
import { InputError } from '../runtime/index.js';
import type { GameModule } from './play/engine.js';
import { planOf, type RunOptions } from './play/settings.js';
import type { Report } from './report/report.js';
import { playInThisThread } from './run.js';
import { subjectOfGame, subjectOfSpec } from './subject.js';

export interface SimulateSettings extends RunOptions, CompileSettings {}

async function simulateSpec(text: string, options: SimulateSettings): Promise<Report> {
  const plan = planOf(options);
  return playInThisThread(await subjectOfSpec(text, options, plan.settings.deep), plan);
}

/** Plays games in this thread and reports their faults. Spec text gives a promise, since it must be compiled. */
export function simulate(source: string, options?: SimulateSettings): Promise<Report>;
export function simulate(source: GameModule, options?: SimulateSettings): Report;
export function simulate(source: string | GameModule, options?: SimulateSettings): Report | Promise<Report>;
export function simulate(
  source: string | GameModule,
  options: SimulateSettings = {},
): Report | Promise<Report> {
  if (typeof source === 'string') return simulateSpec(source, options);
  if (options.deep) throw new InputError('deep needs the plain evaluator. Pass the text of the spec.');
  return playInThisThread(subjectOfGame(source, options), planOf(options));
}
