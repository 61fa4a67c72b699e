/** Small slips and damage, as editing leaves them in a text. */
import type { Luck } from './luck.js';

const TOKEN = /[\p{L}_]+|\d+|\s+|[^]/gu;
// prettier-ignore
const INTRUDERS = ['0', '-1', '64', '99999999999', '1e9', '0.5', 'none', 'null', 'true', '[]', '{}', '(', ')', '[', ']', '"', "'", '/', '=', ',', '*', '-', '..', ' ', '\u00a0', '\0', '😀', '__proto__', 'constructor'];

/** Changes a few tokens. A word mostly gives way to another word of the text, which gets past the parser more often. */
export function mutate(text: string, luck: Luck): string {
  const tokens = text.match(TOKEN) ?? [''];
  const words = tokens.flatMap((token, at) => (/^[\p{L}\d_]/u.test(token) ? [at] : []));
  for (let changes = luck.pick([1, 1, 1, 2, 3]); changes > 0; changes--) {
    const at = luck.between(0, tokens.length - 1);
    const word = luck.pick(words) ?? at;
    const change = luck.between(0, 8);
    if (change === 0) tokens[at] = '';
    else if (change === 1) tokens[at] += luck.pick(INTRUDERS);
    else if (change === 2) tokens[at] = tokens[at].repeat(luck.pick([2, 3, 40]));
    else if (change <= 4) tokens[word] = luck.pick(INTRUDERS);
    else tokens[word] = tokens[luck.pick(words) ?? at];
  }
  return tokens.join('');
}

/** Drops, repeats or moves a line, or changes the tokens of one. */
export function mutateLines(text: string, luck: Luck): string {
  const lines = text.split('\n');
  const anyLine = (): number => luck.between(0, lines.length - 1);
  const at = anyLine();
  const change = luck.between(0, 7);
  if (change === 0) lines.splice(at, 1);
  else if (change === 1) lines.splice(anyLine(), 0, luck.chance(0.5) ? lines[at] : lines.splice(at, 1)[0]);
  else if (change <= 3) lines[at] = mutate(lines[at], luck);
  else
    lines[at] = lines[at].replace(/(?<=: |- ).+/, (value) =>
      luck.chance(0.3) ? valueOf(lines[anyLine()]) : mutate(value, luck),
    );
  return lines.join('\n');
}

const valueOf = (line: string): string => line.replace(/^.*?(: |- )/, '');
