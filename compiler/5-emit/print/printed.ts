/** A printed expression, with what its neighbours need to know about it. */
import { code, Code, entryOf, typeOnly } from '../code.js';

/** JavaScript's precedences, from the loosest. */
export const Level = {
  conditional: 1,
  or: 2,
  and: 3,
  bitOr: 4,
  bitXor: 5,
  bitAnd: 6,
  equality: 7,
  order: 8,
  shift: 9,
  sum: 10,
  product: 11,
  unary: 12,
  primary: 13,
} as const;

/**
 * Pins are the expressions that TypeScript may have narrowed to a literal type, by their text. It refuses to compare two
 * different literal types, so one side of such a comparison has to be widened.
 */
export type Pins = readonly string[];

export interface Printed {
  readonly code: Code;
  readonly level: number;
  /** For an entry of an array, its code without the `!`, which a test of equality does not need. */
  readonly bare?: Code;
  readonly isBoolean?: boolean;
  /** Its type may be a literal, or a union of them. */
  readonly isLiteral?: boolean;
  readonly pinsIfTrue?: Pins;
  readonly pinsIfFalse?: Pins;
}

export const primary = (text: Code, isBoolean = false): Printed => ({
  code: text,
  level: Level.primary,
  isBoolean,
});

export const element = (array: Code, index: Code): Printed => ({
  ...primary(entryOf(array, index)),
  bare: code`${array}[${index}]`,
});

/** The code, in parentheses if it binds more loosely than `level`. */
export const atLeast = (printed: Printed, level: number): Code =>
  printed.level < level ? code`(${printed.code})` : printed.code;

export function pinsAfter(test: Printed, outcome: boolean, pins: Pins): Pins {
  return [...pins, ...((outcome ? test.pinsIfTrue : test.pinsIfFalse) ?? [])];
}

export function asNumber(printed: Printed): Printed {
  return printed.isBoolean
    ? { code: code`${atLeast(printed, Level.or)} ? 1 : 0`, level: Level.conditional, isLiteral: true }
    : printed;
}

export function numeral(value: number): Printed {
  return { code: code`${value}`, level: value < 0 ? Level.unary : Level.primary, isLiteral: true };
}

/** A word with its top bit set is written as a complement, which keeps it a small integer. */
export function hexadecimal(word: number): Printed {
  const digits = Code.hexadecimal(word < 0 ? ~word : word);
  return word < 0 ? { code: code`~${digits}`, level: Level.unary } : primary(digits);
}

/** Compares two numbers. */
export function comparison(left: Printed, isEqual: boolean, right: Printed): Printed {
  const side = (printed: Printed): Code => printed.bare ?? atLeast(printed, Level.order);
  const widened =
    left.isLiteral && right.isLiteral
      ? code`(${atLeast(left, Level.unary)}${typeOnly(code` as number`)})`
      : side(left);
  const pins = [
    ...(right.isLiteral ? [String(left.code)] : []),
    ...(left.isLiteral ? [String(right.code)] : []),
  ];
  return {
    code: code`${widened} ${isEqual ? code`===` : code`!==`} ${side(right)}`,
    level: Level.equality,
    isBoolean: true,
    [isEqual ? 'pinsIfTrue' : 'pinsIfFalse']: pins,
  };
}
