/** The stored format. schemas/ledger.schema.json says the same to other programs. */
import { GameError, type GameTypes, type Seat, type Seed } from '../../runtime/index.js';

/** Format 1 differs only in that its seed starts xoroshiro128+. */
export const LEDGER_FORMAT = 2;

/** A hash for each part of the position. A turn lists only the parts that it changed. */
export type Fingerprint = { readonly [part: string]: string };

export interface SeatEntry {
  readonly name: string;
  /** Who played it, such as `human` or a bot's name. Replay does not read it. */
  readonly controller?: string;
}

export interface StartLine {
  readonly kind: 'start';
  readonly format: number;
  readonly game: string;
  readonly rules: number;
  readonly seed: Seed;
  readonly options: GameTypes['options'];
  readonly seats: readonly SeatEntry[];
  /** A position string, if the game did not begin from its setup. */
  readonly position?: string;
  /** The `params` that the spec was compiled with. */
  readonly params?: { readonly [name: string]: string };
  /** The game starts although an adjudicated ending holds. */
  readonly unclaimed?: boolean;
  readonly fingerprint: Fingerprint;
}

export interface InputLine {
  readonly kind: 'input';
  readonly round: number;
  readonly seat: Seat;
  readonly action: string;
  readonly draft?: boolean;
  /** No adjudicated ending applies to the position that it leads to. */
  readonly unclaimed?: boolean;
}

export interface TurnLine {
  readonly kind: 'turn';
  readonly round: number;
  /** The seats whose inputs it resolves. */
  readonly seats: readonly Seat[];
  readonly fingerprint: Fingerprint;
}

export interface TalkLine {
  readonly kind: 'talk';
  /** Null for somebody who holds no seat. */
  readonly seat: Seat | null;
  readonly text: string;
  /** What it was in the PGN that the game came from. */
  readonly pgn?: string;
}

export interface EndLine {
  readonly kind: 'end';
  readonly round: number;
  readonly ending: string;
  readonly winners: readonly Seat[];
  readonly scores: readonly number[];
}

export type Line = StartLine | InputLine | TurnLine | TalkLine | EndLine;

export function formatLines(lines: readonly Line[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/**
 * `damaged`: the text is no ledger. `refused`: the rules cannot take a line. `differs`: they take it, and
 * something else comes of it. `busy`: another writer has it.
 */
export type LedgerFault = 'damaged' | 'refused' | 'differs' | 'busy';

export class LedgerError extends GameError {
  override name = 'LedgerError';

  constructor(
    readonly fault: LedgerFault,
    readonly reason: string,
    readonly place: { readonly line?: number; readonly round?: number } = {},
  ) {
    super(place.line === undefined ? reason : `Line ${place.line}: ${reason}`);
  }
}
