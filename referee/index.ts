/** What other rooms may use of referee/. */
export { balance, sampleRun, type BalanceSettings, type LabRun } from './balance/balance.js';
export { comparisonOf, type Labelled } from './balance/compare.js';
export { csvOf } from './balance/csv.js';
export type { BalanceReport } from './balance/findings.js';
export { heatMapOf } from './balance/heat-map.js';
export { htmlOf, tuningHtmlOf, type Illustrated } from './balance/html.js';
export { headlineOf, intervalText, tablesOf, valueText, type Measure } from './balance/measures.js';
export { mergeSamples, type Sample } from './balance/record.js';
export { recordedReport } from './balance/recorded.js';
export { balanceReport } from './balance/report.js';
export {
  LAB_DEFAULTS,
  labSettings,
  MOST_LAB_GAMES,
  MOST_LAB_MOVES,
  MOST_LAB_SECONDS,
  checkSettings,
  type LabSettings,
} from './balance/settings.js';
export { toldGamesOf } from './balance/examples.js';
export { botText, meanText, percent, rangeText, signed } from './balance/figures.js';
export { tuneRun, type TuneRequest } from './balance/tune.js';
export { subjectOf, writerOf, type Tuning } from './balance/tuning-report.js';
export { verdictsOf } from './balance/verdicts.js';
export type { FaultKind } from './checks/fault.js';
export { diff, type Diff, type Witness } from './diff/index.js';
export { forExamples } from './examples/engine.js';
export { runExamples, type ExampleTally } from './examples/index.js';
export { countAt, divideAt, type Branch } from './perft.js';
export type { GameModule } from './play/engine.js';
export { BOT_MODES, DEFAULTS, MOST_GAMES, planOf, type BotMode, type Plan } from './play/settings.js';
export { runJobs, type Job } from './pool/pool.js';
export { MOST_WORKERS, parseShard, WHOLE_RUN, type Shard } from './pool/shard.js';
export { EXIT_INTERRUPTED, watching } from './pool/terminal.js';
export { bench, type Benchmark } from './profile/index.js';
export { LONGEST_PLAYOUT } from './profile/playouts.js';
export { Replay, splitMoves, typedOptions } from './replay.js';
export { failuresOf, githubAnnotations, junitXml, type Verdict } from './report/ci.js';
export { ledgerOfProblem } from './report/ledger.js';
export { mergeReports, type CoveredRule, type Problem, type Report } from './report/report.js';
export { summarize } from './report/summarize.js';
export {
  jobOf,
  reportOf,
  simulateAsync,
  WORKER,
  type SimulateAsyncSettings,
  type SpecRun,
} from './simulate-async.js';
export { simulate, type SimulateSettings } from './simulate.js';
export { validate, ValidationError, type ValidateSettings } from './validate.js';
export { LEVEL_NODES, proveLevels, type LevelProof } from './levels.js';
export { cachedModel, modelFor, type CacheSettings } from './training/cache.js';
export { courseworkOf, type Coursework } from './training/coursework.js';
export { train, trainOn, TRAINING_SECONDS, type TrainSettings } from './training/train.js';
export { Tutor, type Taught } from './training/tutor.js';

export { isOutsideEngine, outsideEngine, outsideEngines } from './uci/outside-engine.js';
