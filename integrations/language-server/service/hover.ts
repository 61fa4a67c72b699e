import { identify } from './identify.js';
import type { Document, Hover } from './types.js';

/** What the key or the name at an offset means. */
export async function hover(document: Document, offset: number): Promise<Hover | undefined> {
  const found = await identify(document, offset);
  if (!found) return undefined;
  const { symbol, from, to, file } = found;
  const { name, sort, detail, about, span } = symbol;
  return {
    name,
    sort,
    detail,
    about,
    from,
    to,
    ...(span && span.file !== file && { source: span.file.label }),
  };
}
