/** The entry point `rulewright/bots`. */
export { createBot, type Bot, type BotSettings, type Level, type Method } from '../bots/index.js';
