/** Gives out the addresses below a module's heap, and keeps the constants that lie there. */
import { ARRAY_HEADER } from '../../../runtime/index.js';
import { BYTES } from './low/build.js';
import type { Segment } from './low/encode-module.js';
import type { Element } from './low/nodes.js';

const ARRAY_TYPES = [
  ['u8', Uint8Array],
  ['i8', Int8Array],
  ['u16', Uint16Array],
  ['i16', Int16Array],
  ['i32', Int32Array],
  ['f64', Float64Array],
] as const;

export type NumberArray = Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array | Float64Array;

export const isNumberArray = (value: unknown): value is NumberArray => ArrayBuffer.isView(value);
export const elementOf = (array: NumberArray): Element =>
  ARRAY_TYPES.find(([, type]) => array instanceof type)![0];

/** An array at a fixed address. */
export interface Placed {
  readonly element: Element;
  readonly address: number;
}

export class MemoryMap {
  /** No object lies at address 0. */
  top = ARRAY_HEADER;
  readonly segments: Segment[] = [];
  readonly texts: string[] = [];
  private readonly tables = new Map<string, Placed>();
  private readonly byIdentity = new WeakMap<object, Placed>();

  /** The address of so many zeros. */
  reserve(bytes: number): number {
    const address = this.top;
    this.top += Math.ceil(bytes / ARRAY_HEADER) * ARRAY_HEADER;
    return address;
  }

  /** An array of its own, which starts as a copy of this one. */
  copyOf(array: NumberArray): Placed {
    const address = this.reserve(array.byteLength);
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    if (bytes.some((byte) => byte !== 0)) this.segments.push({ address, bytes });
    return { element: elementOf(array), address };
  }

  /** Constants, in the narrowest element that holds them all. */
  table(values: readonly number[]): Placed {
    const known = this.byIdentity.get(values);
    if (known) return known;
    const key = values.join();
    const table = this.tables.get(key) ?? this.copyOf(narrowest(values));
    this.tables.set(key, table);
    this.byIdentity.set(values, table);
    return table;
  }

  /** Constant words with their length before them, as an array on the heap has it. Gives the address. */
  buffer(values: readonly number[]): number {
    const header = Array.from({ length: ARRAY_HEADER / BYTES.i32 }, (_, i) => (i === 0 ? values.length : 0));
    return this.copyOf(Int32Array.from([...header, ...values])).address;
  }

  textOf(text: string): number {
    const index = this.texts.indexOf(text);
    return index < 0 ? this.texts.push(text) - 1 : index;
  }
}

function narrowest(values: readonly number[]): NumberArray {
  for (const [, type] of ARRAY_TYPES) {
    const array = new type(values);
    if (values.every((value, i) => array[i] === value)) return array;
  }
  return new Float64Array(values);
}
