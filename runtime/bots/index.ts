/** The entry point `rulewright/bots`. */
export { LEVELS, METHODS, type Bot, type BotSettings, type Level, type Method } from './contract.js';
export { createBot } from './create.js';
