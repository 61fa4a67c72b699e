/** The last phase: an IR program becomes TypeScript modules, and those become files or a running game. */
import { startPieces, type SearchModule } from '../../runtime/index.js';
import type { Program } from '../ir/nodes.js';
import type { EmittedModule } from './module.js';
import { descriptorModule } from './modules/descriptor-module.js';
import { indexModule } from './modules/index-module.js';
import { ruleModules } from './modules/rule-modules.js';
import { typesModule } from './modules/types-module.js';
import { wasmModule } from './modules/wasm-module.js';
import { splitWords } from './split-words.js';

export { instantiate } from './instantiate.js';
export type { EmittedModule } from './module.js';
export { indexDeclarations } from './modules/index-module.js';
export { printModules, type GeneratedFile } from './print-modules.js';

/** Without `wasm`, the game searches in TypeScript. */
export function emit(given: Program, wasm?: SearchModule): EmittedModule[] {
  const pieces = startPieces(given.descriptor);
  const descriptor = pieces ? { ...given.descriptor, start: { pieces } } : given.descriptor;
  const program = { ...given, descriptor };
  return [
    indexModule(descriptor),
    typesModule(program),
    descriptorModule(descriptor),
    ...ruleModules(splitWords(program), wasm !== undefined),
    ...(wasm ? [wasmModule(wasm)] : []),
  ];
}
