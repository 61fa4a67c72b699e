/** The numbers of WebAssembly's binary format. */
import type { Element, Low } from './nodes.js';

export const TYPES: Readonly<Record<Low['kind'], number>> = { i32: 0x7f, i64: 0x7e, f64: 0x7c, void: 0x40 };
export const LOADS: Readonly<Record<Element, number>> = {
  i32: 0x28,
  i64: 0x29,
  f64: 0x2b,
  i8: 0x2c,
  u8: 0x2d,
  i16: 0x2e,
  u16: 0x2f,
};
export const STORES: Readonly<Record<Element, number>> = {
  i32: 0x36,
  i64: 0x37,
  f64: 0x39,
  i8: 0x3a,
  u8: 0x3a,
  i16: 0x3b,
  u16: 0x3b,
};

export const CONTROL = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  drop: 0x1a,
  get: 0x20,
  set: 0x21,
  i32: 0x41,
  i64: 0x42,
  f64: 0x44,
  eqz: 0x45,
} as const;

const INTEGER_TESTS = 'eqz eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u';
const INTEGER_OPERATIONS = 'clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u';

const inOrder = (type: string, first: number, names: string): [string, number[]][] =>
  names.split(' ').map((name, i) => [`${type}.${name}`, [first + i]]);

export const INSTRUCTIONS: ReadonlyMap<string, readonly number[]> = new Map([
  ...inOrder('i32', 0x45, INTEGER_TESTS),
  ...inOrder('i64', 0x50, INTEGER_TESTS),
  ...inOrder('f64', 0x61, 'eq ne lt gt le ge'),
  ...inOrder('i32', 0x67, INTEGER_OPERATIONS),
  ...inOrder('i64', 0x79, INTEGER_OPERATIONS),
  ...inOrder('f64', 0x99, 'abs neg ceil floor trunc nearest sqrt add sub mul div min max'),
  ...inOrder('i64', 0xac, 'extend_i32_s extend_i32_u'),
  ...inOrder('f64', 0xb7, 'convert_i32_s convert_i32_u convert_i64_s'),
  ['select', [0x1b]],
  ['i32.wrap_i64', [0xa7]],
  ['i64.reinterpret_f64', [0xbd]],
  ['i64.trunc_sat_f64_s', [0xfc, 0x06]],
  ['memory.copy', [0xfc, 0x0a, 0, 0]],
  ['memory.fill', [0xfc, 0x0b, 0]],
]);

export class Bytes {
  private buffer = new Uint8Array(256);
  private size = 0;

  byte(value: number): this {
    this.reserve(1);
    this.buffer[this.size++] = value;
    return this;
  }

  append(values: ArrayLike<number>): this {
    this.reserve(values.length);
    this.buffer.set(values, this.size);
    this.size += values.length;
    return this;
  }

  /** In LEB128. */
  unsigned(value: number): this {
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.byte((rest & 0x7f) | 0x80);
    return this.byte(rest);
  }

  signed(value: number | bigint): this {
    if (typeof value === 'number' && value >= -64 && value < 64) return this.byte(value & 0x7f);
    let rest = BigInt.asIntN(64, BigInt(value));
    for (; rest < -64n || rest >= 64n; rest >>= 7n) this.byte(Number(rest & 0x7fn) | 0x80);
    return this.byte(Number(rest & 0x7fn));
  }

  float(value: number): this {
    const bytes = new Uint8Array(8);
    new DataView(bytes.buffer).setFloat64(0, value, true);
    return this.append(bytes);
  }

  /** Some bytes, after their count. */
  sized(values: Uint8Array): this {
    return this.unsigned(values.length).append(values);
  }

  text(text: string): this {
    return this.sized(new TextEncoder().encode(text));
  }

  vector<T>(items: readonly T[], write: (item: T, index: number) => unknown): this {
    this.unsigned(items.length);
    items.forEach(write);
    return this;
  }

  done(): Uint8Array {
    return this.buffer.subarray(0, this.size);
  }

  private reserve(more: number): void {
    if (this.size + more <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.size + more));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}
