/** Backs up, restores and moves a hall. It adds to the target, and takes nothing from either store. */
import { isDeepStrictEqual } from 'node:util';
import { RECORD_KINDS, type Records, type Store } from './store.js';

export interface Copied {
  /** The tables that were new to the target, or had grown. */
  readonly copied: string[];
  /** The target had all their lines already. */
  readonly kept: string[];
  /** The target has other lines under the same code, or is a folder whose running hall has fewer. */
  readonly conflicts: string[];
}

/** A report gains its reply, and the grants of a table grow. No other record changes. */
function isLater(value: Records[keyof Records], other: Records[keyof Records]): boolean {
  if (Array.isArray(value) && Array.isArray(other)) return value.length > other.length;
  return 'reply' in value && !('reply' in other);
}

async function copyRecord(from: Store, to: Store, kind: keyof Records, key: string): Promise<void> {
  const [value, existing] = await Promise.all([from.get(kind, key), to.get(kind, key)]);
  if (value && (!existing || isLater(value, existing))) await to.put(kind, key, value);
}

async function copyTable(from: Store, to: Store, code: string): Promise<keyof Copied> {
  const [lines, existing] = await Promise.all([from.read(code), to.read(code)]);
  const shared = Math.min(lines.length, existing.length);
  if (!isDeepStrictEqual(lines.slice(0, shared), existing.slice(0, shared))) return 'conflicts';
  if (lines.length === shared) return 'kept';
  return (await to.append(code, shared, lines.slice(shared))) ? 'copied' : 'conflicts';
}

/** Either hall may be running. Each table is copied as it stood at some moment, and after the spec that it needs. */
export async function copyStore(from: Store, to: Store): Promise<Copied> {
  const codes = await from.codes();
  const result: Copied = { copied: [], kept: [], conflicts: [] };
  for (const key of await from.keys('specs')) await copyRecord(from, to, 'specs', key);
  for (const code of codes) result[await copyTable(from, to, code)].push(code);
  const skipped = new Set(result.conflicts);
  for (const kind of RECORD_KINDS.filter((it) => it !== 'specs')) {
    for (const key of await from.keys(kind)) {
      // What belongs to one table must not reach another of the same code.
      const code = kind === 'transfers' ? (await from.get(kind, key))?.code : key.split('-')[0];
      if (code && !skipped.has(code)) await copyRecord(from, to, kind, key);
    }
  }
  return result;
}
