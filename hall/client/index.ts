/** The entry point `rulewright/client`, for browsers and Node. */
export { HallError } from '../protocol.js';
export type {
  BotName,
  Clock,
  ErrorCode,
  Frame,
  GameListing,
  Player,
  Report,
  Result,
  Rules,
  Summary,
  TableInfo,
  TableSettings,
  Talk,
  Tally,
  Turn,
} from '../protocol.js';
export type { ConnectSettings } from './channel.js';
export { connect, type Hall } from './hall.js';
export type { Table } from './table.js';
