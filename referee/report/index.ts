/** What other rooms may use of referee/report/. */
export { ledgerOfProblem } from './ledger.js';
export { turnWritten } from './turn-text.js';
