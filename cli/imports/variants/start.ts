/** Reads a `startFen`, in which any field after the board may be missing. */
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

export function readStart(settings: Settings): Start {
  const [placement, ...fields] = (settings.text('startFen') ?? ORTHODOX).split(/\s+/);
  const [picture, bracketed = ''] = placement.split(/[[\]]/);
  const rows = picture.split('/');
  const hand = (rows.length > settings.ranks ? rows.pop()! : bracketed).replace('-', '');
  const symbols = new Map<string, string>();
  const holes: string[] = [];
  const written = rows.map((row, index) => {
    const contents = (row.match(/\d+|\+?[a-z]~?|./gi) ?? []).flatMap((token) =>
      /^\d+$/.test(token) ? Array<string>(Math.min(Number(token), settings.files + 1)).fill('.') : token,
    );
    if (contents.length !== settings.files || rows.length !== settings.ranks)
      settings.decline('startFen', `it does not fill a board of ${settings.files} by ${settings.ranks}`);
    contents.forEach((content, column) => {
      const cell = `${fileLetter(column + 1)}${settings.ranks - index}`;
      if (content === '*') holes.push(cell);
      else if (content !== '.') symbols.set(cell, content.replace('~', ''));
    });
    return contents
      .join('')
      .replaceAll('*', '')
      .replace(/\.+/g, (run) => String(run.length));
  });
  const field = (form: RegExp): string | undefined => fields.slice(1).find((text) => form.test(text));
  return {
    board: written.join('/'),
    symbols,
    holes,
    hand,
    turn: fields[0] === 'b' ? 'b' : 'w',
    rights: field(/^[a-z]+$/i) ?? '',
    passed: field(/^[a-l]\d+$/) ?? '-',
    checks: field(/^\d+\+\d+$/),
    counters: fields.filter((text) => /^\d+$/.test(text)),
  };
}
