/** The entry point `rulewright/bots`. */
export type { Bot, BotSettings, Level, Method } from './contract.js';
export { createBot } from './create.js';
