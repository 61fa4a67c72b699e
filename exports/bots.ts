/** The entry point `rulewright/bots`. */
export {
  createBot,
  createEncoder,
  type Bot,
  type BotSettings,
  type Encoder,
  type Evaluate,
  type Level,
  type Method,
} from '../bots/index.js';
