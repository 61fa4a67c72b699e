/** Writes a module in WebAssembly's binary format. */
import { MOST_PAGES } from '../../../../runtime/index.js';
import { Bytes, CONTROL, TYPES } from './bytes.js';
import { encodeFunction } from './encode-function.js';
import { planInlining } from './inlining.js';
import type { LowFunction } from './nodes.js';

const MAGIC_AND_VERSION = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = { custom: 0, type: 1, import: 2, function: 3, export: 7, code: 10, data: 11 } as const;
const EXTERNAL = { function: 0, memory: 2 } as const;
const FUNCTION_TYPE = 0x60;
const SHARED_WITH_MAXIMUM = 3;
const FUNCTION_NAMES = 1;

export interface Segment {
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface LowModule {
  /** Each is `host.<its index>`. The memory is `heap.memory`. */
  readonly imports: readonly LowFunction[];
  /** By their names. The module has whatever these call. */
  readonly exports: readonly LowFunction[];
  readonly segments: readonly Segment[];
}

export function encodeModule({ imports, exports, segments }: LowModule): Uint8Array {
  const inlining = planInlining(exports);
  const indices = new Map([...imports, ...exports].map((fn, index) => [fn, index]));
  const indexOf = (fn: LowFunction): number => indices.get(fn) ?? indices.set(fn, indices.size).size - 1;
  // Iterating a map visits what is added on the way.
  const defined: { fn: LowFunction; code: Uint8Array }[] = [];
  for (const fn of indices.keys())
    if (fn.body) defined.push({ fn, code: encodeFunction(fn, inlining, indexOf) });

  const signatureOf = ({ params, result }: LowFunction): string =>
    [result, ...params.map(({ kind }) => kind)].join();
  const types = [...new Map([...indices.keys()].map((fn) => [signatureOf(fn), fn]))];
  const typeOf = (fn: LowFunction): number => types.findIndex(([signature]) => signature === signatureOf(fn));

  const module = new Bytes().append(MAGIC_AND_VERSION);
  const section = (id: number, write: (out: Bytes) => Bytes): Bytes =>
    module.byte(id).sized(write(new Bytes()).done());
  section(SECTIONS.type, (out) =>
    out.vector(types, ([, { params, result }]) => {
      out.byte(FUNCTION_TYPE).vector(params, ({ kind }) => out.byte(TYPES[kind]));
      out.vector(result === 'void' ? [] : [result], (kind) => out.byte(TYPES[kind]));
    }),
  );
  section(SECTIONS.import, (out) => {
    out.unsigned(imports.length + 1);
    imports.forEach((fn, i) => out.text('host').text(String(i)).byte(EXTERNAL.function).unsigned(typeOf(fn)));
    return out
      .text('heap')
      .text('memory')
      .byte(EXTERNAL.memory)
      .byte(SHARED_WITH_MAXIMUM)
      .unsigned(1)
      .unsigned(MOST_PAGES);
  });
  section(SECTIONS.function, (out) => out.vector(defined, ({ fn }) => out.unsigned(typeOf(fn))));
  section(SECTIONS.export, (out) =>
    out.vector(exports, (fn) => out.text(fn.name).byte(EXTERNAL.function).unsigned(indexOf(fn))),
  );
  section(SECTIONS.code, (out) => out.vector(defined, ({ code }) => out.sized(code)));
  section(SECTIONS.data, (out) =>
    out.vector(segments, ({ address, bytes }) =>
      out.byte(0).byte(CONTROL.i32).signed(address).byte(CONTROL.end).sized(bytes),
    ),
  );
  // Profiles and stack traces then name the rules.
  const names = new Bytes();
  names.vector(defined, ({ fn }) => names.unsigned(indexOf(fn)).text(fn.name));
  section(SECTIONS.custom, (out) => out.text('name').byte(FUNCTION_NAMES).sized(names.done()));
  return module.done();
}
