/** What other rooms may use of bots/. */
export type { Appraisal, Bot, BotSettings, Evaluate, Level, Method, SearchingBot } from './contract.js';
export { createBot, prospectsOf } from './create.js';
export { Evaluator } from './search/evaluator.js';
export { checkTable } from './settings.js';
export { SOLVER_LIMITS, type Solution, type Solved, type SolveSettings } from './solver/contract.js';
export { duelValue, solve } from './solver/index.js';
export { createEncoder, type Encoder } from './encoder.js';
export { geometryOf, type Geometry } from './features/geometry.js';
export { checkFit, formatModel, isModel, isSameGame, modelInfo } from './model/format.js';
export type { ModelInfo, Trial, Weights } from './model/model.js';
export { beginModel } from './training/begin.js';
export { Course, type Crew } from './training/course.js';
export { Trainer, type Matched } from './training/trainer.js';
export { HALF_LEVELS, LEVELS } from './contract.js';
export { strategiesOf } from './strategies.js';
