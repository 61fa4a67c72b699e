/** The signs that stand for numeric annotation glyphs. */

const SIGNS: readonly (readonly [nag: number, ...signs: string[]])[] = [
  [1, '!'],
  [2, '?'],
  [3, '!!'],
  [4, '??'],
  [5, '!?'],
  [6, '?!'],
  [10, '='],
  [13, '∞'],
  [14, '⩲', '+=', '+/='],
  [15, '⩱', '=+', '=/+'],
  [16, '±', '+/-'],
  [17, '∓', '-/+'],
  [18, '+-'],
  [19, '-+'],
];

/** The glyph of `$5` or `!?`, if the text is one. */
export function nagOf(text: string): number | undefined {
  if (/^\$\d+$/.test(text)) return Number(text.slice(1));
  const plain = text.replace('−', '-');
  return SIGNS.find((entry) => entry.includes(plain))?.[0];
}
