/** The last stages: an IR program becomes TypeScript modules, and those become files or a running game. */
import type { Program } from '../ir/nodes.js';
import { descriptorModule, indexModule } from './index-module.js';
import type { EmittedModule } from './module.js';
import { rulesModules } from './rules-module.js';
import { typesModule } from './types-module.js';

export { instantiate } from './instantiate.js';
export type { EmittedModule } from './module.js';
export { printModules, type GeneratedFile } from './print-modules.js';

export function emit(program: Program): EmittedModule[] {
  const { descriptor } = program;
  const { rules, tables } = rulesModules(program);
  return [indexModule(descriptor), typesModule(descriptor), descriptorModule(descriptor), tables, rules];
}
