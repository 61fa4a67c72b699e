import { constant, hasNone, isSet } from '../ir/build.js';
import type { Expr, Type } from '../ir/nodes.js';

/** The error type. It unifies with every type, so that one slip gives one error. */
export const UNKNOWN: Expr = constant(0, 'unknown');

const NOUNS: Partial<Record<string, readonly [one: string, many: string]>> = {
  boolean: ['a condition', 'conditions'],
  number: ['a whole number', 'whole numbers'],
  decimal: ['a decimal number', 'decimal numbers'],
  kind: ['a kind of piece', 'kinds'],
  symbol: ['a named value', 'named values'],
  action: ['an action', 'actions'],
  ending: ['an ending', 'endings'],
  die: ['a die', 'dice'],
  none: ['none', 'nothing'],
  void: ['an effect with no value', 'effects'],
  unknown: ['a value', 'values'],
};

export function describe(type: Type): string {
  if (!isSet(type)) return NOUNS[type]?.[0] ?? `a ${type}`;
  return `a set of ${isSet(type.of) ? 'sets' : (NOUNS[type.of]?.[1] ?? `${type.of}s`)}`;
}

export function typeKey(type: Type): string {
  return isSet(type) ? `set of ${typeKey(type.of)}` : type;
}

export function isNumeric(type: Type): boolean {
  return type === 'number' || type === 'decimal';
}

/** The type that can hold the values of both, if there is one. */
export function unify(a: Type, b: Type): Type | undefined {
  if (a === b || b === 'unknown') return a;
  if (a === 'unknown') return b;
  if (isSet(a) && isSet(b)) {
    const of = a.of === 'none' ? b.of : b.of === 'none' ? a.of : unify(a.of, b.of);
    return of && { of };
  }
  if (isSet(a) || isSet(b)) return undefined;
  if (isNumeric(a) && isNumeric(b)) return 'decimal';
  if (a === 'none' && hasNone(b) && b !== 'void') return b;
  return b === 'none' && hasNone(a) && a !== 'void' ? a : undefined;
}

/** The type of a set's members, or of a value itself. */
export function innerType(type: Type): Type {
  return isSet(type) ? type.of : type;
}
