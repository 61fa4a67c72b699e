/** Opens a ledger whatever the rules now make of it: the whole record, and where the rules first part from it. */
import { series } from '../../ui/index.js';
import type { Game, Meta, Seat, State, Viewer } from '../../runtime/index.js';
import { LedgerError, type EndLine, type Line, type StartLine } from './lines.js';
import { parseLedger, type Ledger } from './read.js';
import { Difference, replay, startOf, type Listener, type Replayed } from './replay.js';

export interface RecordedMove {
  readonly line: number;
  readonly round: number;
  readonly seat: Seat;
  readonly action: string;
}

export interface Divergence {
  readonly fault: 'refused' | 'differs';
  readonly reason: string;
  readonly line: number;
  readonly round: number;
  /** The last state on which the ledger and the rules agree. There is none if they differ at the start. */
  readonly state?: State;
  /** The move that is refused, or that comes out differently. */
  readonly move?: RecordedMove;
  /** The ending that now applies, no longer applies, or has another result. */
  readonly ending?: string;
  /** How many of the ledger's first lines make a game that these rules can play on. */
  readonly soundLines: number;
  readonly mend: string;
}

/** It has `replayed` if the rules agree with every line, and else `divergence`. */
export interface Review {
  readonly start: StartLine;
  /** Every settled input, also those past the divergence. */
  readonly moves: readonly RecordedMove[];
  /** The recorded result. */
  readonly end?: EndLine;
  readonly replayed?: Replayed;
  readonly divergence?: Divergence;
}

const AS_PLAYED =
  'To have it as it was played, use the spec and the Rulewright of that time, or keep the old rule under a revision.';

function mendFor(soundLines: number): string {
  if (soundLines === 0) return AS_PLAYED;
  const lines = soundLines === 1 ? 'line' : `${soundLines} lines`;
  return `To play on under these rules, copy the ledger's first ${lines} to a new file. ${AS_PLAYED}`;
}

/** The ending to blame: one that has come or gone, or else one whose result is all that differs. */
function endingOf({ parts, state }: Difference, end: EndLine | undefined): string | undefined {
  if (!parts.includes('result')) return undefined;
  const [now, then] = [state.ending?.name, end?.round === state.round ? end.ending : undefined];
  const isAlone = parts.every((part) => part === 'result' || part === 'turn');
  return isAlone || now !== then ? (now ?? then) : undefined;
}

/** Throws a `LedgerError` only if the ledger is damaged. The listener hears the lines before any divergence. */
export function review(game: Game, source: string | Ledger, listener?: Listener): Review {
  const ledger = typeof source === 'string' ? parseLedger(source) : source;
  const start = startOf(ledger);
  const moves = ledger.entries.flatMap(({ number, line }) =>
    line.kind === 'input' && !line.draft
      ? [{ line: number, round: line.round, seat: line.seat, action: line.action }]
      : [],
  );
  const end = ledger.entries.map(({ line }) => line).findLast((line) => line.kind === 'end');
  let state: State | undefined;
  const listen = (line: Line, after: State): void => {
    state = after;
    listener?.(line, after);
  };
  try {
    return { start, moves, end, replayed: replay(game, ledger, listen) };
  } catch (error) {
    if (!(error instanceof LedgerError) || (error.fault !== 'refused' && error.fault !== 'differs'))
      throw error;
    const { fault, reason, place } = error;
    const { line = 1, round = 0 } = place;
    const before = ledger.entries.filter(({ number }) => number < line);
    const lastTurn = before.findLast((entry) => entry.line.kind === 'turn')?.number ?? 1;
    // A round that only comes out differently can be played again, and one that is refused is left out.
    const soundLines = !state ? 0 : fault === 'differs' ? line - 1 : lastTurn;
    const move = moves.findLast((it) => it.line <= line && it.line > lastTurn);
    const ending = error instanceof Difference ? endingOf(error, end) : undefined;
    const mend = mendFor(soundLines);
    return {
      start,
      moves,
      end,
      divergence: { fault, reason, line, round, state, move, ending, soundLines, mend },
    };
  }
}

/** The recorded moves as `Ada: pass`. The rules cannot say who saw which, so an unfinished game keeps any secrets. */
export function movesText(meta: Meta, { start, moves, end }: Review, viewer: Viewer): string[] {
  const isOpen = end !== undefined || (!meta.hasSecrets && !meta.hasSimultaneousPlay);
  return moves.map(
    ({ seat, action }) => `${nameOf(start, seat)}: ${isOpen || seat === viewer ? action : '(hidden)'}`,
  );
}

export function resultText({ start, end }: Review): string {
  if (!end) return 'unfinished';
  const winners = series(end.winners.map((seat) => nameOf(start, seat)));
  return `${winners ? `a win for ${winners}` : 'no winner'} by ${end.ending}, with scores ${end.scores.join(', ')}`;
}

function nameOf({ seats }: StartLine, seat: Seat): string {
  return seats.at(seat)?.name ?? `Seat ${seat}`;
}
