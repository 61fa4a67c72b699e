/** A table's log, which is a stored format: a ledger's lines, and the hall's own, whose kinds a ledger's reader skips. */
import type { Seat, State } from '../../../runtime/index.js';
import type { EndLine, InputLine, StartLine, TalkLine, TurnLine } from '../../../match/index.js';
import type { BotName, Clock, Result } from '../../protocol.js';

/** Every `at` is in milliseconds since 1970. */
export interface OpenLine {
  readonly kind: 'hall.open';
  readonly game: string;
  readonly name: string;
  /** The key of the stored spec. */
  readonly spec: string;
  readonly options: State['options'];
  readonly seatCounts: readonly number[];
  readonly clock?: Clock;
  readonly at: number;
}

export interface JoinLine {
  readonly kind: 'hall.join';
  readonly name: string;
  /** The SHA-256 of the player's token. */
  readonly hash?: string;
  readonly bot?: BotName;
  readonly held?: boolean;
  readonly host?: boolean;
}

export type LogLine =
  | OpenLine
  | JoinLine
  | { readonly kind: 'hall.arrive' | 'hall.leave'; readonly player: number }
  | { readonly kind: 'hall.rank'; readonly player: number; readonly seats: readonly Seat[] }
  /** `grant` names the transfer or the keeper's grant that it uses up. */
  | { readonly kind: 'hall.token'; readonly player: number; readonly hash: string; readonly grant: string }
  | { readonly kind: 'hall.gallery'; readonly talks: boolean }
  /** The players by seat. The `start` line always comes just before it. */
  | { readonly kind: 'hall.begin'; readonly players: readonly number[]; readonly at: number }
  | { readonly kind: 'hall.control'; readonly seat: Seat; readonly bot: BotName | null; readonly at: number }
  /** `to` is how many turns stand afterwards. */
  | { readonly kind: 'hall.offer'; readonly seat: Seat; readonly to: number }
  | { readonly kind: 'hall.answer'; readonly seat: Seat; readonly agree: boolean }
  | { readonly kind: 'hall.takeback'; readonly to: number; readonly at: number }
  | { readonly kind: 'hall.timeout'; readonly seat: Seat }
  /** A loss on time or by resignation, in a game whose rules have no action for it. */
  | ({ readonly kind: 'hall.result' } & Result)
  | { readonly kind: 'hall.hurry' }
  | { readonly kind: 'hall.rematch'; readonly code: string }
  | { readonly kind: 'hall.report'; readonly player: number; readonly id: string }
  | (StartLine & { readonly spec: string })
  /** `ms` is the thinking time. `free` marks a free or an unseen action, which leaves the clocks alone, and `bot` one that no person chose. */
  | (InputLine & { readonly ms?: number; readonly id?: string; readonly free?: true; readonly bot?: true })
  /** `at` is there if the clocks start afresh. An `undoable` turn showed nothing new and drew nothing. */
  | (TurnLine & { readonly at?: number; readonly undoable?: true })
  | (TalkLine & {
      readonly name: string;
      readonly round: number;
      readonly to?: readonly Seat[];
    })
  | EndLine;

export type LineOf<Kind extends LogLine['kind']> = Extract<LogLine, { kind: Kind }>;

interface Undone {
  readonly kind: 'hall.undone';
  readonly line: LogLine;
}

export type LedgerLine = LogLine | Undone;

export function textOf(lines: readonly LedgerLine[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** Whether adding these lines changes the earlier ones of `toLedger`. */
export function reordersLedger(lines: readonly LogLine[]): boolean {
  return lines.some(({ kind }) => kind === 'start' || kind === 'hall.takeback');
}

/** The log as a ledger: its `start` line goes first, and what was taken back is wrapped so that replay skips it. */
export function toLedger(log: readonly LogLine[]): LedgerLine[] {
  const lines: LedgerLine[] = [...log];
  const standing: { index: number; turnsBefore: number }[] = [];
  let turns = 0;
  for (const [index, line] of log.entries()) {
    if (line.kind === 'input' || line.kind === 'turn') standing.push({ index, turnsBefore: turns });
    if (line.kind === 'turn') turns++;
    if (line.kind !== 'hall.takeback') continue;
    turns = line.to;
    while ((standing.at(-1)?.turnsBefore ?? -1) >= turns) {
      const undone = standing.pop()!.index;
      lines[undone] = { kind: 'hall.undone', line: log[undone] };
    }
  }
  const start = log.findIndex(({ kind }) => kind === 'start');
  if (start > 0) lines.unshift(...lines.splice(start, 1));
  return lines;
}

/** The inverse of `toLedger`. */
export function fromLedger(ledger: readonly LedgerLine[]): LogLine[] {
  const log = ledger.map((line) => (line.kind === 'hall.undone' ? line.line : line));
  const begin = log.findIndex(({ kind }) => kind === 'hall.begin');
  if (begin > 0) log.splice(begin - 1, 0, log.shift()!);
  return log;
}
