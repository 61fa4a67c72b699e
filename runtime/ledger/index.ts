/** The entry point `rulewright/ledger`. The file store is in `rulewright/ledger/file`. */
export { bot, human, script, type Controller, type Prompt } from './controllers.js';
export { LedgerError, type LedgerFault, type Line, type StartLine } from './lines.js';
export { parseLedger, type Ledger, type TornLine } from './read.js';
export { record, type Play } from './record.js';
export { replay, type Listener, type Replayed } from './replay.js';
export { review, type Divergence, type RecordedMove, type Review } from './review.js';
export type { Setup } from './standing.js';
export { MemoryStore, type Store } from './store.js';
export { Table, type Input, type TableSettings } from './table.js';
