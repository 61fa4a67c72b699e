/** What other rooms may use of bots/. */
export type { Bot, BotSettings, Level, Method } from './contract.js';
export { createBot } from './create.js';
export { Evaluator } from './search/evaluator.js';
export { checkTable } from './settings.js';
export { SOLVER_LIMITS, type Solution, type Solved, type SolveSettings } from './solver/contract.js';
export { duelValue, solve } from './solver/index.js';
