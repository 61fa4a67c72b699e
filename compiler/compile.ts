/** Compiles a spec to TypeScript, or runs it in this process. */
import type { Game } from '../runtime/index.js';
import type { Voice } from '../ui/index.js';
import { optimise } from './4-optimize/index.js';
import { printModules, type GeneratedFile } from './5-emit/index.js';
import { tableModule } from './assets/table-module.js';
import { CompileError, type Diagnostic } from './diagnostics/index.js';
import { analyse, type CompileSettings } from './pipeline.js';
import { runnable } from './runnable.js';

export interface BuildSettings extends CompileSettings {
  /** Adds `table.ts`, with the game's `presentation` and `voice`. */
  readonly table?: boolean;
}

export interface Compilation {
  /** The game's id, unless the spec could not be read at all. */
  readonly id: string | undefined;
  /** `index.ts` and its sibling modules. There are none if there is any error. */
  readonly files: GeneratedFile[];
  /** The narration, for `rulewright/chronicle`. No engine holds it. */
  readonly voice?: Voice;
  /** The errors, then the warnings. */
  readonly diagnostics: Diagnostic[];
  /** The files that the result depends on. */
  readonly sources: string[];
}

/** Compiles a spec to TypeScript. A faulty spec gives diagnostics, and does not throw. */
export async function compile(text: string, settings?: BuildSettings): Promise<Compilation> {
  const { spec, program, present, voice, reporter, sources } = await analyse(text, settings);
  const { emitWithWasm } = await import('./5-emit/with-wasm.js');
  const files = program ? await printModules(emitWithWasm(optimise(program))) : [];
  if (settings?.table && present && voice) files.push(tableModule(present(), voice));
  return { id: spec?.id, files, voice, diagnostics: reporter.errorsAndWarnings, sources };
}

/** Compiles a spec and runs it in this process. A faulty spec throws a `CompileError`. */
export async function load(text: string, settings?: CompileSettings): Promise<Game> {
  const { program, reporter } = await analyse(text, settings);
  if (!program) throw new CompileError(reporter.diagnostics);
  return runnable(program);
}
