/** Writes a game in PGN's export format. */
import type { PgnGame, PgnMove } from './game.js';
import { resultIn } from './tokens.js';

const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };
const LINE_LENGTH = 79;

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

export const tagText = (name: string, value: string): string =>
  `[${name.replace(/[^\w+#=:-]/g, '_')} "${oneLine(value).replace(/["\\]/g, '\\$&')}"]`;

/** A comment cannot hold a closing brace. */
export const commentText = (text: string): string => `{${oneLine(text).replaceAll('}', ')')}}`;

/** A line that starts with `%` would be skipped, and a command such as `[%clk 0:01:00]` stays on one line. */
const wordsOf = (text: string): string[] => text.split(/(?<!\[%\w{1,9}) (?![%[])/);

function notesOf({ nags, comments, variations = [] }: PgnMove): string[] {
  const texts = [...comments.map(commentText), ...variations.map((text) => `(${oneLine(text)})`)];
  return [...nags.map((nag) => `$${nag}`), ...texts.flatMap(wordsOf)];
}

function wrapped(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    if (lines.length > 0 && lines.at(-1)!.length + word.length < LINE_LENGTH)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** The moves are numbered from the `FEN` tag's side to move and move number, if there is one. */
export function formatPgn({ tags: given, comments, moves }: PgnGame): string {
  const tags: Record<string, string> = { ...ROSTER, ...given };
  const fields = tags.FEN?.split(' ') ?? [];
  const number = fields.length >= 6 ? Number(fields.findLast((field) => /^\d+$/.test(field))) || 1 : 1;
  const first = 2 * number + Number(fields[1] === 'b');
  const words = moves.flatMap((move, index) => {
    const [ply, before] = [first + index, moves[index - 1]];
    const isResumed = index === 0 || before.comments.length > 0 || before.variations?.length;
    const label = ply % 2 === 0 ? `${ply >> 1}. ` : isResumed ? `${ply >> 1}... ` : '';
    return [label + move.text, ...notesOf(move)];
  });
  const head = Object.entries(tags).map(([name, value]) => tagText(name, value));
  const opening = comments.map(commentText).flatMap(wordsOf);
  return `${head.join('\n')}\n\n${wrapped([...opening, ...words, resultIn(tags.Result) ?? '*'])}\n`;
}
