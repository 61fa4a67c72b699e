/** The host's WebAssembly. Node, browsers and workers all have these globals, but ECMAScript declares neither. */

export interface WasmMemory {
  readonly buffer: ArrayBufferLike;
  grow(pages: number): number;
}

export type WasmFunction = (...args: number[]) => number;

declare const atob: (text: string) => string;
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => WasmMemory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Record<string, WasmFunction> };
};

/** A gigabyte. Only what is used takes up memory. */
export const MOST_PAGES = 1 << 14;

export interface Compiled {
  readonly memory: WasmMemory;
  start(imports: object): Record<string, WasmFunction>;
}

/**
 * Undefined if the host refuses: it has no WebAssembly or no address space, a page's policy forbids it, or the module
 * is too large to compile on a browser's main thread.
 */
export function compile(code: Uint8Array | string, pages: number): Compiled | undefined {
  const bytes = typeof code === 'string' ? bytesOf(atob(code)) : code;
  try {
    const module = new WebAssembly.Module(bytes);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: MOST_PAGES, shared: true });
    return { memory, start: (host) => new WebAssembly.Instance(module, { host, heap: { memory } }).exports };
  } catch {
    return undefined;
  }
}

function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
