/** The last stages: a kernel program becomes TypeScript modules, and those become files or a running game. */
import type { Program } from '../kernel/nodes.js';
import { blueprintModule, indexModule } from './index-module.js';
import type { EmittedModule } from './module.js';
import { rulesModules } from './rules-module.js';
import { typesModule } from './types-module.js';

export { instantiate } from './instantiate.js';
export type { EmittedModule } from './module.js';
export { printModules, type GeneratedFile } from './print-modules.js';

export function emit(program: Program): EmittedModule[] {
  const { blueprint } = program;
  const { rules, tables } = rulesModules(program);
  return [indexModule(blueprint), typesModule(blueprint), blueprintModule(blueprint), tables, rules];
}
