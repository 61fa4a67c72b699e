/** It is apart from `emit`, so that a command which needs no WebAssembly does not load that back end. */
import type { Program } from '../ir/nodes.js';
import { emit } from './index.js';
import type { EmittedModule } from './module.js';
import { searchModuleOf } from './wasm/index.js';

export function emitWithWasm(program: Program): EmittedModule[] {
  return emit(program, searchModuleOf(program));
}
