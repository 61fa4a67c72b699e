import type { Hidden } from '../contract.js';

export type Json = { readonly [key: string]: unknown };

export const HIDDEN: Hidden = Object.freeze({ hidden: true });

export function isRecord(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Reads a key that a spec has named, so that `constructor` finds nothing inherited. */
export function own<T>(record: { readonly [key: string]: T }, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Builds a frozen object, several times faster than `Object.fromEntries` and as safe with `__proto__`. */
export function frozenRecord<T>(
  keys: readonly string[],
  valueAt: (index: number) => T,
): { readonly [key: string]: T } {
  const record: { [key: string]: T } = {};
  for (let i = 0; i < keys.length; i++) {
    if (keys[i] !== '__proto__') record[keys[i]] = valueAt(i);
    else Object.defineProperty(record, keys[i], { value: valueAt(i), enumerable: true });
  }
  return Object.freeze(record);
}

/** Several times faster than `Array.from`. */
export function countingFrom(first: number, length: number): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(first + i);
  return numbers;
}

export function frozenList<T>(length: number, valueAt: (index: number) => T): readonly T[] {
  const list: T[] = [];
  for (let i = 0; i < length; i++) list.push(valueAt(i));
  return Object.freeze(list);
}

export function frozenCopy<T>(value: T): T {
  if (Array.isArray(value)) return frozenList(value.length, (i) => frozenCopy(value[i] as unknown)) as T;
  if (!isRecord(value)) return value;
  const keys = Object.keys(value);
  return frozenRecord(keys, (i) => frozenCopy(value[keys[i]])) as T;
}

const DEEPEST_STATE = 12;

export function isDeeplyFrozen(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (depth > DEEPEST_STATE || !Object.isFrozen(value)) return false;
  return Object.values(value).every((part) => isDeeplyFrozen(part, depth + 1));
}

export function byName<T extends { readonly name: string }, V>(
  items: readonly T[],
  dataOf: (item: T) => V,
): { readonly [name: string]: V } {
  return frozenRecord(
    items.map(({ name }) => name),
    (i) => dataOf(items[i]),
  );
}
