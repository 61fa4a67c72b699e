/** The entry point `rulewright/chronicle`. */
export { narrate, type Voice } from '../ui/index.js';
