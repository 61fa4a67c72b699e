/** Words in pictures. There are no font metrics here, so widths are generous estimates. */
import type { Point } from '../../runtime/index.js';
import type { Colour } from './presentation.js';
import type { Text } from './scene.js';

const FIRST_WIDE_CHARACTER = 0x2e80;

export function widthOf(text: string, size: number): number {
  const ems = (character: string): number => {
    if ((character.codePointAt(0) ?? 0) >= FIRST_WIDE_CHARACTER) return 1;
    if (/[ iljtfr.,:']/.test(character)) return 0.33;
    return /[A-Zmw]/.test(character) ? 0.76 : 0.59;
  };
  return [...text].reduce((sum, character) => sum + ems(character), 0) * size;
}

export type TextStyle = Pick<Text, 'anchor' | 'bold' | 'italic' | 'serif'>;

export function words(text: string, at: Point, size: number, fill: Colour, style: TextStyle = {}): Text {
  return { type: 'text', text, at, size, fill, ...style };
}

/** The greatest size up to `size` at which a text is no wider than `width`. */
export function fittedSize(text: string, size: number, width: number): number {
  return Math.min(size, width / (widthOf(text, 1) || 1));
}

export function shortened(text: string, size: number, width: number): string {
  if (widthOf(text, size) <= width) return text;
  const kept = [...text].slice(0, Math.ceil((4 * width) / size));
  while (kept.length > 1 && widthOf(`${kept.join('')}…`, size) > width) kept.pop();
  return `${kept.join('')}…`;
}

export function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A name from a spec, as players read it. */
export function spoken(name: string): string {
  return name.replaceAll('_', ' ');
}

export { capitalised } from '../narration/english.js';
