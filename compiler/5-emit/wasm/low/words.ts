/** The operations on the words of bitboards, each an instruction or a few. */
import type { WideOperator } from '../../../ir/nodes.js';
import {
  arithmetic,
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
 * Where the set bit of some rank lies. It has no branch, since a random rank would defeat prediction: it finds the
 * byte by comparing the rank with all eight running counts at once. `places` is the address of `BIT_PLACES`.
 */
export function nthBit(whole: Low, wanted: Low, places: number): Low {
  const masked = (bits: Low, by: number | Low, mask: Low): Low =>
    wide('&', by === 0 ? bits : wide('>>>', bits, typeof by === 'number' ? constant(by) : by), mask);
  const inBytes = (word: Low): Low =>
    sharing([wide('-', word, masked(word, 1, eachByte(0x55)))], (pairs) =>
      sharing([wide('+', masked(pairs, 0, eachByte(0x33)), masked(pairs, 2, eachByte(0x33)))], (nibbles) =>
        masked(wide('+', nibbles, wide('>>>', nibbles, constant(4))), 0, eachByte(0x0f)),
      ),
    );
  return sharing([whole, unsigned(wanted)], (word, rank) =>
    sharing([wide('*', inBytes(word), eachByte(1))], (counts) => {
      const passed = wide('-', wide('|', wide('*', rank, eachByte(1)), eachByte(0x80)), counts);
      return sharing(
        [wide('<<', unary('popcnt', masked(passed, 0, eachByte(0x80))), constant(3))],
        (shift) => {
          const left = wide('-', rank, masked(wide('<<', counts, constant(8)), shift, constant(0xff)));
          const index = wide('+', wide('<<', masked(word, shift, constant(0xff)), constant(3)), left);
          return arithmetic('+', shift, load(entryAt('u8', places, convert(index, 'i32'))));
        },
      );
    }),
  );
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
