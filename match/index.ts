/** What other rooms may use of match/. */
export { bot, human, script, type Controller, type Prompt } from './ledger/controllers.js';
export { digestOf, fingerprintOf } from './ledger/fingerprint.js';
export {
  formatLines,
  LEDGER_FORMAT,
  LedgerError,
  type EndLine,
  type InputLine,
  type LedgerFault,
  type Line,
  type StartLine,
  type TalkLine,
  type TurnLine,
} from './ledger/lines.js';
export { firstRoute } from './ledger/longer-text.js';
export {
  awaited,
  begin,
  conclude,
  generatorOf,
  isJointRound,
  receive,
  type MatchState,
  type Setup,
} from './ledger/match-state.js';
export { parseLedger, type Ledger, type TornLine } from './ledger/read.js';
export { record, type Play } from './ledger/record.js';
export { replay, matchStateOf, startOf, type Listener, type Replayed } from './ledger/replay.js';
export {
  movesText,
  resultText,
  review,
  type Divergence,
  type RecordedMove,
  type Review,
} from './ledger/review.js';
export { MemoryStore, type Store } from './ledger/store.js';
export { Table, type Input, type TableSettings } from './ledger/table.js';
export { ledgerToPgn } from './pgn/from-ledger.js';
export type { PgnGame, PgnMove } from './pgn/game.js';
export { parsePgn } from './pgn/read.js';
export { resultOfWinners } from './pgn/rules.js';
export { formatSan } from './pgn/san.js';
export { pgnToLedger, type ImportedGame } from './pgn/to-ledger.js';
export { formatPgn } from './pgn/write.js';

export { actionOfUci, checkSpeaksUci, fenOf, movesIn, uciOf } from './uci-moves.js';
