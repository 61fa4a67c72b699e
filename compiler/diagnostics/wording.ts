export { codePoint, printable } from '../../ui/index.js';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 24;

/** A user's text as a message shows it: on one line, short, and in backticks. */
export function quote(text: string): string {
  const line = text.replace(/[ \t\r\n]+/g, ' ');
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}\``;
}

/** `a, b or c`. */
export function series(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length > LONGEST_LIST) {
    return series(
      [...items.slice(0, LONGEST_LIST - 1), `${items.length - LONGEST_LIST + 1} more`],
      conjunction,
    );
  }
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function quoteAll(names: Iterable<string>, conjunction: 'and' | 'or'): string {
  return series(Array.from(names, quote), conjunction);
}
