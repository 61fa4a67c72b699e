/** Writes `wasm.ts`, which holds a game's WebAssembly. */
import type { SearchModule } from '../../../runtime/index.js';
import { code, literal } from '../code.js';
import { documented, importOf, RUNTIME, type EmittedModule } from '../module.js';

export function wasmModule(module: SearchModule): EmittedModule {
  const data = literal({ ...module, code: Buffer.from(module.code).toString('base64') });
  return {
    path: 'wasm.ts',
    groups: [
      [importOf(RUNTIME, ['SearchModule'], true)],
      [
        {
          kind: 'Function',
          ...documented({
            about: 'The same rules in WebAssembly, with the loops of perft and playouts.',
            isExported: true,
          }),
          name: 'searchModule',
          parameters: [],
          returnType: 'SearchModule',
          statements: [String(code`return ${data};`)],
        },
      ],
    ],
  };
}
