/** The entry point `rulewright/client`, for browsers and Node. */
export {
  HallError,
  type BotName,
  type Clock,
  type ErrorCode,
  type Frame,
  type GameListing,
  type Player,
  type Report,
  type Result,
  type Rules,
  type Summary,
  type TableInfo,
  type TableSettings,
  type Talk,
  type Tally,
  type Turn,
} from '../protocol.js';
export type { ConnectSettings } from './channel.js';
export { connect, type Hall } from './hall.js';
export type { Table } from './table.js';
