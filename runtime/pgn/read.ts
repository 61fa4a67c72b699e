/** Reads the text of a PGN file. Moves stay words here, so any board and any letters will do. */
import { InputError, quoted } from '../errors.js';

export interface PgnMove {
  readonly text: string;
  /** The comments that follow it. */
  readonly comments: string[];
  /** Numeric annotation glyphs, such as 1 for `$1`. */
  readonly nags: number[];
  readonly line?: number;
}

export interface PgnGame {
  /** `Result` is taken from the end of the moves where the tag is missing. */
  readonly tags: Record<string, string>;
  /** The comments before the first move. */
  readonly comments: string[];
  /** The main line. */
  readonly moves: PgnMove[];
  readonly line?: number;
  /** What is wrong with its text. The games round it are read all the same. */
  fault?: string;
}

const TOKENS = {
  space: /^%.*|\s/,
  tag: /\[\s*\w+\s*["“].*?["”]\s*\](?=\s|\[|$|[\d{*])/,
  comment: /\{(?:(?!\n\[Event )[^}])*\}|;.*/,
  nag: /\$\d+/,
  open: /\(/,
  close: /\)/,
  result: /(?:1[-–—:]0|0[-–—:]1|1\/2(?:[-–—:]1\/2)?|½(?:[-–—:]½)?|\*)(?![^\s)[{])/,
  number: /\d+(?:\s?[.…]+|(?=\s))|[.…]+/,
  remark: /(?:e\.?p\.?|[!?+\-=/±∓⩲⩱∞]+)(?![^\s(){])/,
  stray: /[{}[\]]/,
  // Old records put a promotion in parentheses, as in `e8(Q)`.
  move: /[^\s(){}[\];$]+(?:(?<=\d)\([A-Z]\)[+#!?]*)?|\$/,
};
const TOKEN = new RegExp(
  Object.entries(TOKENS)
    .map(([name, { source }]) => `(?<${name}>${source})`)
    .join('|'),
  'gm',
);
const NULL_MOVE = '--';
/** The tags that decide how a game is read, and so must be found in any letter case. */
const DECIDING_TAGS = ['White', 'Black', 'Result', 'Variant', 'FEN', 'SetUp'];

const plainDashes = (text: string): string => text.replace(/[‐‑–—]/g, '-');

function resultOf(written: string): string {
  return /[/½]/.test(written) ? '1/2-1/2' : written.replace(/[–—:]/, '-');
}

/** Reads every game of a file. Variations are skipped. Throws an `InputError` if there is no game at all. */
export function parsePgn(text: string): PgnGame[] {
  const games: PgnGame[] = [];
  let game: PgnGame | undefined;
  let [line, depth] = [1, 0];
  const current = (): PgnGame => {
    if (!game) games.push((game = { tags: {}, comments: [], moves: [], line }));
    return game;
  };
  const fault = (problem: string): void => void (current().fault ??= `Line ${line}: ${problem}`);
  const finish = (): void => {
    if (depth > 0) fault('A variation is still open. Close it with ")".');
    [game, depth] = [undefined, 0];
  };

  for (const match of text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\uFEFF', '')
    .replaceAll('\u001a', '')
    .matchAll(TOKEN)) {
    const [word] = match;
    const { tag, comment, nag, open, close, result, number, stray, move } = match.groups!;
    if (tag) {
      const [, given, value] = /(\w+)\s*.(.*).\s*\]$/.exec(tag.replace(/\s*\]$/, ']'))!;
      const name = DECIDING_TAGS.find((known) => known.toLowerCase() === given.toLowerCase()) ?? given;
      if (game && (game.moves.length > 0 || Object.hasOwn(game.tags, name))) finish();
      current().tags[name] = value.replace(/\\(["\\])/g, '$1');
    } else if (stray) fault(`This ${quoted(stray)} is not part of a whole comment or tag.`);
    else if (open) depth++;
    else if (close && depth === 0) fault('This ")" closes no variation.');
    else if (close) depth--;
    else if (depth === 0) {
      if (comment) {
        const home = game ?? games.at(-1) ?? current();
        (home.moves.at(-1) ?? home).comments.push(
          comment
            .replace(/^[{;]|\}$/g, '')
            .replace(/\s+/g, ' ')
            .trim(),
        );
      }
      // A second move 1 starts a game, though the one before it gave no result.
      if (number && /^1\D*$/.test(number) && game && game.moves.length > 1) finish();
      if (nag) game?.moves.at(-1)?.nags.push(Number(nag.slice(1)));
      if (move || word === NULL_MOVE)
        current().moves.push({ text: plainDashes(word), comments: [], nags: [], line });
      if (result) {
        const { tags } = current();
        const written = resultOf(result);
        if (written !== '*' || !tags.Result) tags.Result = written;
        finish();
      }
    }
    line += word.split('\n').length - 1;
  }
  finish();
  if (games.length === 0) throw new InputError('There is no game in this PGN.');
  return games;
}
