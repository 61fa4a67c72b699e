/** Readers of a view's data. */
import type { Data, Hidden, Value } from '../../runtime/index.js';

export function isHidden(data: unknown): data is Hidden {
  return typeof data === 'object' && data !== null && (data as Partial<Hidden>).hidden === true;
}

export function isList(data: Data | undefined): data is readonly Data[] {
  return Array.isArray(data);
}

export function own<T>(record: { readonly [key: string]: T } | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** One value of a variable, or one whole set. */
export interface Leaf {
  /** By axis. A seat is its index, as text. */
  readonly keys: readonly string[];
  readonly value: Value | Hidden | readonly Data[];
}

export function leavesOf(data: Data | undefined, depth: number, keys: readonly string[] = []): Leaf[] {
  if (data === undefined) return [];
  if (depth === 0 || data === null || typeof data !== 'object' || isHidden(data))
    return [{ keys, value: data as Leaf['value'] }];
  return Object.entries(data).flatMap(([key, inner]) => leavesOf(inner, depth - 1, [...keys, key]));
}
