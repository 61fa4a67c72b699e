/** The entry point `rulewright/chronicle`. */
export { narrate } from './narrate.js';
export type { Voice } from './voice.js';
