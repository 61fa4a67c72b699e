/** What other rooms may use of playground/table/. */
export { formatAddress } from './address.js';
export { PERSON } from './game-record.js';
export { gameRecordOfLedger } from './records.js';
