/** What the handlers of requests work with, and the checks that they share. */
import type { Seat } from '../../../runtime/index.js';
import { HallError, type ArgsOf, type Requests, type ResultOf, type Status } from '../../protocol.js';
import type { Games } from '../rules/games.js';
import type { Threads } from '../rules/threads.js';
import type { LogLine } from '../store/log.js';
import type { Store, StoredReport } from '../store/store.js';
import type { Member } from '../tables/state.js';
import type { Change, Table, Visitor } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import type { Limiter } from '../http/limits.js';

/** Talk, drafts and the like. Moves are not counted, so a game can always be finished. */
const MOST_CHATTER = 20_000;

export interface Services {
  readonly store: Store;
  readonly games: Games;
  readonly threads: Threads;
  readonly tables: Tables;
  readonly limiter: Limiter;
  /** The address that others reach the hall by, if it is known. */
  url(): string | null;
  notify(report: StoredReport): void;
}

export interface Caller extends Services {
  readonly address: string;
}

export interface Visit extends Caller {
  readonly table: Table;
  readonly visitor: Visitor;
}

export type Handlers<Context, Names extends keyof Requests> = {
  readonly [Name in Names]: (
    context: Context,
    args: ArgsOf<Name>,
  ) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

const WRONG_STATUS: Record<Status, string> = {
  lobby: 'The game has not begun.',
  playing: 'The game is under way.',
  finished: 'The game is over.',
};

export function needStatus({ state }: Table, wanted: Status): void {
  if (state.status !== wanted) throw new HallError('forbidden', WRONG_STATUS[state.status]);
}

export function memberOf({ table, visitor }: Visit): Member {
  const member = table.state.member(visitor.player);
  if (!member || member.hash !== visitor.hash)
    throw new HallError('forbidden', 'You have no seat at this table.');
  return member;
}

export function needHost(visit: Visit): void {
  if (!memberOf(visit).isHost) throw new HallError('forbidden', 'Only the host can do that.');
}

/** The visitor's seat in a game that is under way. */
export function seatOf(visit: Visit): Seat {
  const { seat } = memberOf(visit);
  needStatus(visit.table, 'playing');
  return seat!;
}

export function needRoom({ state }: Table): void {
  if (state.chatter >= MOST_CHATTER) throw new HallError('full', 'This table has room only for moves now.');
}

/** Stores lines that run no rule. */
export function record(
  table: Table,
  decide: () => readonly LogLine[] | Promise<readonly LogLine[]>,
): Promise<void> {
  return table.change(async (): Promise<Change> => {
    needRoom(table);
    return { lines: await decide() };
  });
}

/** One line of text, without the characters that would steer a terminal or turn the text beside it round. */
export function plainLine(text: string, what: string): string {
  const line = text
    .normalize()
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  if (line === '') throw new HallError('invalid', `The ${what} is empty.`);
  return line;
}
