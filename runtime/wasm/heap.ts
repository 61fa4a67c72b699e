import { ARRAY_HEADER } from './contract.js';
import type { WasmMemory } from './platform.js';

export const PAGE = 1 << 16;

export type NumberArray = Int32Array | Int16Array | Uint8Array | Float64Array;
export type ArrayType = new (buffer: ArrayBufferLike, address: number, length: number) => NumberArray;

/**
 * A module's memory. Nothing in it is ever freed, since only buffers that double come and go. It is a shared memory,
 * though no other thread sees it, because views of any other kind go dead when it grows.
 */
export class Heap {
  private buffer: ArrayBufferLike;

  constructor(
    readonly memory: WasmMemory,
    private top: number,
  ) {
    this.buffer = memory.buffer;
  }

  /** The address of so many zeros. */
  allocate(bytes: number): number {
    const address = this.top;
    this.top += Math.ceil((bytes >>> 0) / ARRAY_HEADER) * ARRAY_HEADER;
    const { byteLength } = this.buffer;
    if (this.top > byteLength) {
      this.memory.grow(Math.ceil((this.top - byteLength) / PAGE));
      this.buffer = this.memory.buffer;
    }
    return address;
  }

  /** A copy of an array, at a place that the compiler chose. */
  place(array: NumberArray, address: number): NumberArray {
    const view = new (array.constructor as ArrayType)(this.buffer, address, array.length);
    view.set(array);
    return view;
  }

  /** Copies an array to the heap, and gives its address. */
  store(array: NumberArray): number {
    const address = this.allocate(ARRAY_HEADER + array.byteLength);
    this.words(address, 1)[0] = array.length;
    this.place(array, address + ARRAY_HEADER);
    return address;
  }

  arrayAt(type: ArrayType, address: number): NumberArray {
    return new type(this.buffer, address + ARRAY_HEADER, this.words(address, 1)[0]);
  }

  words(address: number, count: number): Int32Array {
    return new Int32Array(this.buffer, address, count);
  }
}
