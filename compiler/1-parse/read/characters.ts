import type { Span } from './tree.js';

/** Characters that look like a space or like nothing, and that YAML takes for letters. */
export const ODD_SPACE = /[\u00a0\u00ad\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]/;

/** YAML takes curly quotes for letters, so they would stay in a text that they were meant to quote. */
export const isInCurlyQuotes = (text: string): boolean => /^[“‘„][^“”]*[”’“]$/.test(text);

/** An accent may be saved with its letter or after it. A file's name must stay as the disk has it. */
export const composed = (text: string): string =>
  /\.(ya?ml|json|svg|png|jpe?g)$/i.test(text) ? text : text.normalize('NFC');

/** An odd space at either end of a span, where an ordinary one would have been dropped. */
export function oddSpaceAround({ file, start, end }: Span): Span | undefined {
  return (
    oddSpaceIn({ file, start, end: Math.min(start + 1, end) }) ??
    oddSpaceIn({ file, start: Math.max(start, end - 1), end })
  );
}

/** The `#` of a comment that follows a span on its line. */
export function commentAfter({ file, end }: Span): Span | undefined {
  let start = end;
  while (file.text[start] === ' ' || file.text[start] === '\t') start++;
  return file.text[start] === '#' ? { file, start, end: start + 1 } : undefined;
}

export function oddSpaceIn({ file, start, end }: Span): Span | undefined {
  const index = file.text.slice(start, end).search(ODD_SPACE);
  return index < 0 ? undefined : { file, start: start + index, end: start + index + 1 };
}
