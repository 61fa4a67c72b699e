import type { ScalarNode, Span } from '../read/tree.js';

/** The file's span for a range of a scalar's text. */
export type Locate = (start: number, end: number) => Span;

const BLANK = /[ \t\r\n]/;
const PLAIN_UNIT = /[^]/g;
const SINGLE_QUOTED_UNIT = /''|[^]/g;
const DOUBLE_QUOTED_UNIT = /\\x[\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\U[\da-fA-F]{8}|\\[^]|[^]/g;

/** How many characters other than blanks a character or an escape stands for. */
function visibleLength(unit: string): number {
  if (unit.length > 2) {
    const character = String.fromCodePoint(parseInt(unit.slice(2), 16));
    return BLANK.test(character) ? 0 : character.length;
  }
  return BLANK.test(unit) || /^\\[ntr]$/.test(unit) ? 0 : 1;
}

/** Where a scalar's content starts in its source, and how that content splits into units. */
function styleOf(source: string): { skip: number; unit: RegExp } {
  if (source.startsWith('"')) return { skip: 1, unit: DOUBLE_QUOTED_UNIT };
  if (source.startsWith("'")) return { skip: 1, unit: SINGLE_QUOTED_UNIT };
  return { skip: /^[|>]/.test(source) ? source.indexOf('\n') + 1 : 0, unit: PLAIN_UNIT };
}

/**
 * Folding and indentation change only the blanks of a scalar, so its other characters pair off in order
 * with those of its source. No token starts or ends with a blank.
 */
export function locatorOf({ span, text }: ScalarNode): Locate {
  const { file } = span;
  const source = file.text.slice(span.start, span.end);
  if (source === text) return (start, end) => ({ file, start: span.start + start, end: span.start + end });

  const { skip, unit } = styleOf(source);
  const starts: number[] = [];
  const ends: number[] = [];
  let index = 0;
  for (const match of source.slice(skip).matchAll(unit)) {
    for (let left = visibleLength(match[0]); left > 0; left--) {
      while (BLANK.test(text.charAt(index))) index++;
      starts[index] = span.start + skip + match.index;
      ends[index] = starts[index] + match[0].length;
      index++;
    }
  }
  return (start, end) => ({ file, start: starts[start] ?? span.start, end: ends[end - 1] ?? span.end });
}
