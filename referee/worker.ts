/** The entry point of the referee's worker threads. */
import { serve } from './pool/serve.js';
import type { Report } from './report/report.js';
import { playGames } from './run.js';
import type { SpecRun } from './simulate-async.js';
import { subjectOfSpec } from './subject.js';

export default serve<SpecRun, Report>(async ({ text, source, plan }, tickets) =>
  playGames(await subjectOfSpec(text, source, plan.settings.deep), plan, tickets),
);
