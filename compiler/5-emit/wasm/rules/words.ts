/** The operations on the words of bitboards, each an instruction or a few. */
import type { WideOperator } from '../../../ir/nodes.js';
import { arithmetic, constant, convert, instruction, sharing, truthOf, unsigned } from '../low/build.js';
import type { Low } from '../low/nodes.js';

const wide = (operator: Parameters<typeof arithmetic>[0], left: Low, right: Low): Low =>
  arithmetic(operator, left, right, 'i64');
const unary = (name: string, word: Low): Low => instruction(`i64.${name}`, 'i64', word);
const lessOne = (word: Low): Low => wide('-', word, constant(1));

export function joined(low: Low, high: Low): Low {
  if (low.op === 'const' && high.op === 'const')
    return constant((BigInt(high.value) << 32n) | BigInt(Number(low.value) >>> 0), 'i64');
  return high.op === 'const' && high.value === 0
    ? unsigned(low)
    : wide('|', unsigned(low), wide('<<', unsigned(high), constant(32)));
}

/** `word` must be settled. */
export const halvesOf = (word: Low): Low[] =>
  [word, wide('>>>', word, constant(32))].map((half) => convert(half, 'i32'));

export const lowestOf = (word: Low): Low => convert(unary('ctz', word), 'i32');
export const withoutLowest = (word: Low): Low => sharing([word], (bits) => wide('&', bits, lessOne(bits)));

export function wideOperation(operator: Exclude<WideOperator, 'nthBit'>, word: Low, other: Low): Low {
  switch (operator) {
    case '~':
      return wide('^', word, constant(-1));
    case 'single':
      return sharing([word], (index) =>
        wide('<<', unsigned(instruction('i32.lt_u', 'i32', index, constant(64))), index),
      );
    case 'throughLowest':
      return sharing([word], (bits) => wide('^', bits, lessOne(bits)));
    case 'fromHighest':
      return wide('>>', constant(-(2n ** 63n), 'i64'), unary('clz', wide('|', word, constant(1))));
    case 'withoutLowest':
      return withoutLowest(word);
    case 'anyBit':
      return truthOf(word);
    case 'bitCount':
      return convert(unary('popcnt', word), 'i32');
    case 'lowestBit':
      return lowestOf(word);
    default:
      return wide(operator, word, other);
  }
}
