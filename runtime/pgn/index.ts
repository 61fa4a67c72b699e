/** The entry point `rulewright/pgn`. */
export { ledgerToPgn, pgnToLedger, type ImportedGame } from './ledgers.js';
export { parsePgn, type PgnGame, type PgnMove } from './read.js';
export { formatSan } from './san.js';
export { formatPgn } from './write.js';
