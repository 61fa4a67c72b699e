/** The operations on the words of bitboards, each an instruction or a few. */
import type { WideOperator } from '../../../ir/nodes.js';
import {
  arithmetic,
  choose,
  compare,
  constant,
  convert,
  entryAt,
  instruction,
  load,
  sharing,
  truthOf,
  unsigned,
} from './build.js';
import type { Low } from './nodes.js';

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

export const halfOf = (word: Low, isHigh: boolean): Low =>
  convert(isHigh ? wide('>>>', word, constant(32)) : word, 'i32');

const eachByte = (byte: number): Low => constant(BigInt(byte) * 0x0101010101010101n, 'i64');

/** By byte and then by rank: where that set bit lies. */
export const BIT_PLACES = Array.from({ length: 256 * 8 }, (_, at) => {
  let rest = at >> 3;
  for (let rank = at & 7; rank > 0; rank--) rest &= rest - 1;
  return rest === 0 ? 0 : 31 - Math.clz32(rest & -rest);
});

/**
 * Where the set bit of some rank lies. Neither way branches on the rank, which is random and would defeat prediction.
 * `places` is the address of `BIT_PLACES`.
 */
export function nthBit(whole: Low, wanted: Low, places: number): Low {
  return sharing([whole, wanted], (word, rank) =>
    choose(
      compare('<=', wideOperation('bitCount', word), constant(8)),
      amongFew(word, rank, 4),
      amongMany(word, rank, places),
    ),
  );
}

/** Drops `step` bits or none, and goes on with half as many. */
function amongFew(word: Low, rank: Low, step: number): Low {
  if (step === 0) return lowestOf(word);
  const dropped = Array.from({ length: step }).reduce<Low>((rest) => withoutLowest(rest), word);
  const chosen = sharing([dropped], (rest) => choose(arithmetic('&', rank, constant(step)), rest, word));
  return sharing([chosen], (rest) => amongFew(rest, rank, step >> 1));
}

/** Finds the byte by comparing the rank with all eight running counts at once. */
function amongMany(word: Low, wanted: Low, places: number): Low {
  const masked = (bits: Low, by: Low, mask: Low): Low => wide('&', wide('>>>', bits, by), mask);
  const inBytes = sharing([wide('-', word, masked(word, constant(1), eachByte(0x55)))], (pairs) =>
    sharing(
      [wide('+', wide('&', pairs, eachByte(0x33)), masked(pairs, constant(2), eachByte(0x33)))],
      (nibbles) => wide('&', wide('+', nibbles, wide('>>>', nibbles, constant(4))), eachByte(0x0f)),
    ),
  );
  return sharing([wide('*', inBytes, eachByte(1)), unsigned(wanted)], (counts, rank) => {
    const passed = wide('-', wide('|', wide('*', rank, eachByte(1)), eachByte(0x80)), counts);
    return sharing([wide('<<', unary('popcnt', wide('&', passed, eachByte(0x80))), constant(3))], (shift) => {
      const left = wide('-', rank, masked(wide('<<', counts, constant(8)), shift, constant(0xff)));
      const index = wide('+', wide('<<', masked(word, shift, constant(0xff)), constant(3)), left);
      return arithmetic('+', shift, load(entryAt('u8', places, convert(index, 'i32'))));
    });
  });
}

export const lowestOf = (word: Low): Low => convert(unary('ctz', word), 'i32');
export const withoutLowest = (word: Low): Low => sharing([word], (bits) => wide('&', bits, lessOne(bits)));

export function wideOperation(operator: Exclude<WideOperator, 'nthBit'>, word: Low, other: Low = word): Low {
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
