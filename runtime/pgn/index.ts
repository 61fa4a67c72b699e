/** The entry point `rulewright/pgn`. */
export { ledgerToPgn } from './from-ledger.js';
export type { PgnGame, PgnMove } from './game.js';
export { parsePgn } from './read.js';
export { formatSan } from './san.js';
export { pgnToLedger, type ImportedGame } from './to-ledger.js';
export { formatPgn } from './write.js';
