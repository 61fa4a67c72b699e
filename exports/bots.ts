/** The entry point `rulewright/bots`. */
export {
  createBot,
  createEncoder,
  type Appraisal,
  type Bot,
  type SearchingBot,
  type BotSettings,
  type Encoder,
  type Evaluate,
  type Level,
  type Method,
} from '../bots/index.js';
