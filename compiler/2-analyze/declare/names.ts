import { badName, nameClash } from '../../diagnostics/catalogue/check.js';
import type { ScalarNode } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';

const IDENTIFIER = /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u;
const KEYWORDS =
  'and or not in where if then else let return highest lowest true false none me options params'.split(' ');

export function checkIdentifier(ctx: Context, key: ScalarNode, name = key.text): void {
  if (!IDENTIFIER.test(name) || KEYWORDS.includes(name)) ctx.fail(badName(name), key.span);
}

/** Takes a name that expressions read bare, and that the spec may give to only one thing. */
export function claimValueName(ctx: Context, key: ScalarNode, what: string, name = key.text): void {
  checkIdentifier(ctx, key, name);
  if (key.span.file.module !== undefined) return;
  const taken = ctx.memo('value names', () => new Map<string, string>());
  const other = taken.get(name);
  if (other) ctx.fail(nameClash(name, other), key.span);
  else taken.set(name, what);
}
