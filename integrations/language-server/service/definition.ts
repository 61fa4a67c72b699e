import { resolve } from 'node:path';
import { placeOf } from '../../../compiler/index.js';
import { identify } from './identify.js';
import type { Document, Target } from './types.js';

/** Where the name at an offset is declared. For a key, it is the entry of a parent or a module that the key overrides. */
export async function definition(document: Document, offset: number): Promise<Target | undefined> {
  const span = (await identify(document, offset))?.symbol.span;
  if (!span) return undefined;
  const { file, line, column, endLine, endColumn } = placeOf(span);
  return { file: resolve(file), line, column, endLine, endColumn };
}
