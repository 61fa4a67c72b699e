/** The entry point `rulewright/referee`: plays a game many times to find what is wrong with it. */
export {
  balance,
  mergeReports,
  simulate,
  simulateAsync,
  summarize,
  train,
  validate,
  ValidationError,
  type BalanceReport,
  type BalanceSettings,
  type BotMode,
  type CoveredRule,
  type FaultKind,
  type GameModule,
  type Problem,
  type Report,
  type SimulateAsyncSettings,
  type SimulateSettings,
  type TrainSettings,
  type ValidateSettings,
} from '../referee/index.js';
export { solve, type Solution, type SolveSettings } from '../bots/index.js';
