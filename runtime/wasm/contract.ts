/** What the compiler hands to the runtime along with a game's WebAssembly. Addresses are in bytes. */

/** An array that may be replaced lies on the heap, as its length and then, from this offset, its entries. */
export const ARRAY_HEADER = 8;

/** An object of the runtime whose data lies in the module's memory, where both sides work on it. */
export interface SharedObject {
  /** The fields that lead to it from the `Search`, as in `p.moves`. */
  readonly path: string;
  /** From here lies a word for each of `numbers`, then of `booleans`, and then the address of each of `buffers`. */
  readonly address: number;
  readonly numbers: readonly string[];
  readonly booleans: readonly string[];
  readonly buffers: readonly string[];
  /** The addresses of its arrays that are never replaced. */
  readonly arrays: { readonly [field: string]: number };
}

/** The module passes the first three as a number. The others were known when it was compiled. */
export type HostArgument =
  | 'number'
  | 'text'
  | 'buffer'
  | { readonly path: string }
  | { readonly value?: string | number | boolean | null };

/** A call from the module to one of `HOST_FUNCTIONS`, or to a method of the object at `path`. */
export interface HostCall {
  readonly name: string;
  readonly path?: string;
  readonly args: readonly HostArgument[];
}

export interface SearchModule {
  /** The bytes of memory that lie below the heap. */
  readonly heapStart: number;
  readonly objects: readonly SharedObject[];
  /** The module imports each by its index. */
  readonly imports: readonly HostCall[];
  /** Each export is named by the path of the method that it replaces. These give a boolean. */
  readonly tests: readonly string[];
  /** The module holds a text as its index here. */
  readonly texts: readonly string[];
  /** The binary, or that in base 64. */
  readonly code: Uint8Array | string;
}
