import { normalised } from '../../../compiler/index.js';
import type { Range } from './types.js';

export const NAME = /[\p{L}\p{N}\p{M}_]/u;
/** Ids of games, modules and topologies have hyphens too. */
export const ID = /[\p{L}\p{N}\p{M}_-]/u;

/** The run of such characters round an offset. It may be empty. */
export function wordAt(text: string, offset: number, character: RegExp): Range {
  const left = [...text.slice(Math.max(0, offset - 256), offset)];
  const right = [...text.slice(offset, offset + 256)];
  const isOther = (unit: string): boolean => !character.test(unit);
  const before = left.slice(left.findLastIndex(isOther) + 1).join('');
  const after = right.slice(0, [...right, ' '].findIndex(isOther)).join('');
  return { from: offset - before.length, to: offset + after.length };
}

/** What stands before the dot that precedes an offset: a name, '' for anything else, or nothing without a dot. */
export function qualifierAt(text: string, offset: number): string | undefined {
  if (text[offset - 1] !== '.' || text[offset - 2] === '.') return undefined;
  const { from } = wordAt(text, offset - 1, NAME);
  return text.slice(from, offset - 1);
}

/** The text as the compiler reads it, and how far a byte order mark has moved its offsets. */
export function unmarked(original: string): { text: string; shift: number } {
  const text = normalised(original);
  return { text, shift: original.length - text.length };
}
