const LONGEST_QUOTE = 60;
const LONGEST_LIST = 24;

/** Control characters, line separators and the marks that reorder text on screen. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function codePoint(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}

/** Text that a terminal shows and does not obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${codePoint(character)}`);
}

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
