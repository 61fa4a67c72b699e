/** Writes a game in PGN's export format. */
import type { PgnGame } from './read.js';

const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };
const LINE_LENGTH = 79;

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

export const tagText = (name: string, value: string): string =>
  `[${name.replace(/\W/g, '_')} "${oneLine(value).replace(/["\\]/g, '\\$&')}"]`;

/** A comment cannot hold a closing brace, and a line that starts with `%` would be skipped. */
const commentWords = (text: string): string[] => `{${oneLine(text).replaceAll('}', ')')}}`.split(/ (?![%[])/);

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
    const ply = first + index;
    const isResumed = index === 0 || moves[index - 1].comments.length > 0;
    const label = ply % 2 === 0 ? `${ply >> 1}. ` : isResumed ? `${ply >> 1}... ` : '';
    return [label + move.text, ...move.nags.map((nag) => `$${nag}`), ...move.comments.flatMap(commentWords)];
  });
  const head = Object.entries(tags).map(([name, value]) => tagText(name, value));
  return `${head.join('\n')}\n\n${wrapped([...comments.flatMap(commentWords), ...words, tags.Result])}\n`;
}
