/** What other rooms may use of playground/. */
export type { Blame, Build } from './protocol.js';
