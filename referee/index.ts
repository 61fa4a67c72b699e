/** The entry point `rulewright/referee`: plays a game many times to find what is wrong with it. */
export type { FaultKind } from './checks/fault.js';
export type { GameModule } from './play/engine.js';
export type { BotMode } from './play/settings.js';
export { mergeReports, type CoveredRule, type Problem, type Report } from './report/report.js';
export { summarize } from './report/summarize.js';
export { simulateAsync, type SimulateAsyncSettings } from './simulate-async.js';
export { simulate, type SimulateSettings } from './simulate.js';
export { validate, ValidationError, type ValidateSettings } from './validate.js';
export { solve, type Solution, type SolveSettings } from './solver/index.js';
export { balance, type BalanceSettings } from './lab/balance.js';
export type { BalanceReport } from './lab/findings.js';
