/** The entry point `rulewright/pgn`. */
export {
  formatPgn,
  formatSan,
  ledgerToPgn,
  parsePgn,
  pgnToLedger,
  type ImportedGame,
  type PgnGame,
  type PgnMove,
} from '../match/index.js';
