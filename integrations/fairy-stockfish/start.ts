/** Reads a `startFen`, in which any field after the board may be missing. */
import { quote } from '../../compiler/index.js';
import { fileLetter, type Settings } from './settings.js';

const ORTHODOX = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export interface Start {
  /** As a spec writes it, without the holes. */
  readonly board: string;
  /** By cell: a letter, after any `+`. */
  readonly symbols: ReadonlyMap<string, string>;
  readonly holes: readonly string[];
  readonly hand: string;
  readonly turn: string;
  readonly rights: string;
  readonly passed: string;
  /** The checks that each side has still to give, as in `3+3`. */
  readonly checks?: string;
  readonly counters: readonly string[];
}

/** Lichess counts the checks that have been given, out of this many. */
const LICHESS_CHECKS = 3;
/** The side to move, castling, en passant, checks to go, two counters, and checks given. */
const FIELDS =
  /^(?: ([wb]))?(?: (-|[A-Za-z]+))?(?: (-|[a-l]\d+))?(?: (\d)\+(\d))?(?: (\d+))?(?: (\d+))?(?: \+(\d)\+(\d))?(?= |$)/;
const PLACEMENT = /^([^[\]]*)(?:\[(-|[a-z]*)\])?/i;

function readRows(settings: Settings, rows: readonly string[]): Pick<Start, 'board' | 'symbols' | 'holes'> {
  const symbols = new Map<string, string>();
  const holes: string[] = [];
  // The mark of a promoted piece matters only if that piece can go back to a hand as a pawn.
  const keepsMarks = settings.flag('capturesToHand') && !settings.flag('dropLoop');
  const written = rows.map((row, index) => {
    const contents = (row.match(/[1-9]\d*|\+[a-z]|[a-z]~?|./gi) ?? []).flatMap((token) =>
      /^[1-9]/.test(token) ? Array<string>(Math.min(Number(token), settings.files + 1)).fill('') : token,
    );
    if (contents.length !== settings.files || rows.length !== settings.ranks)
      settings.decline('startFen', `it does not fill a board of ${settings.files} by ${settings.ranks}`);
    contents.forEach((content, column) => {
      const cell = `${fileLetter(column + 1)}${settings.ranks - index}`;
      if (content === '*') holes.push(cell);
      else if (content !== '') symbols.set(cell, content.replace(/(?<=.)~/, ''));
    });
    return contents
      .map((content) => content || '.')
      .join('')
      .replace(keepsMarks ? /\*/g : /[*~]/g, '')
      .replace(/\.+/g, (run) => String(run.length));
  });
  if (rows.join().includes('~') && settings.flag('pieceDemotion'))
    settings.decline('pieceDemotion', 'with `~`');
  return { board: written.join('/'), symbols, holes };
}

export function readStart(settings: Settings): Start {
  const [placement, ...words] = (settings.text('startFen') ?? ORTHODOX).split(/\s+/);
  const rest = words.map((word) => ` ${word}`).join('');
  const [placed, picture, bracketed] = PLACEMENT.exec(placement)!;
  const [read, turn, rights = '-', passed = '-', white, black, clock = '0', number = '1', ...given] =
    FIELDS.exec(rest)!;
  const unread = (placement.slice(placed.length) + rest.slice(read.length)).trim();
  if (unread !== '') settings.decline('startFen', `${quote(unread)} is not understood`);
  if (!turn && rights !== '-') settings.decline('startFen', 'the side to move is not `w` or `b`');
  const rows = picture.split('/');
  const hand = bracketed ?? (rows.length > settings.ranks ? rows.pop()! : '');
  const toGo = given[0] ? given.map((count) => Math.max(LICHESS_CHECKS - Number(count), 0)) : [white, black];
  if (white && !settings.flag('checkCounting'))
    settings.decline('startFen', 'it counts checks without checkCounting');
  return {
    ...readRows(settings, rows),
    hand: hand === '-' ? '' : hand,
    turn: turn ?? 'w',
    rights: rights === '-' ? '' : rights,
    passed,
    checks: toGo[0] === undefined ? undefined : toGo.join('+'),
    counters: [clock, number],
  };
}
