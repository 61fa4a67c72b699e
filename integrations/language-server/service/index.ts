/** The language service. Text, a path and an offset go in, and plain JSON comes out. */
export { complete } from './complete.js';
export { definition } from './definition.js';
export { diagnose, findingsOf } from './diagnose.js';
export { hover } from './hover.js';
export { isRulewright } from './role.js';
export type * from './types.js';
