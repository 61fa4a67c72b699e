/** The entry point of the thread that compiles specs. */
import {
  analyse,
  formatDiagnostic,
  plainGame,
  readSpecFile,
  type Analysis,
  type CompileSettings,
} from '../../../compiler/index.js';
import { courseworkOf, type Coursework } from '../../../referee/index.js';
import type { Voice } from '../../../ui/index.js';
import type { Rules } from '../../protocol.js';
import type { StoredSpec } from '../store/store.js';
import { packSpec, unpackSpec } from './stored-spec.js';

export interface Compiled extends Rules {
  readonly engine: string;
  readonly voice: Voice;
  /** With `engine`, all that training needs. */
  readonly coursework: Omit<Coursework, 'engine'>;
}

export interface Packed {
  readonly sources: readonly string[];
  /** Missing if the spec has errors. */
  readonly spec?: StoredSpec;
  readonly problems: string;
}

function problemsOf({ reporter }: Analysis): string {
  const errors = reporter.diagnostics.filter(({ severity }) => severity === 'error');
  return errors.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n\n');
}

export async function pack(settings: CompileSettings & { readonly path: string }): Promise<Packed> {
  const { path, set } = settings;
  const text = readSpecFile(path);
  if (typeof text !== 'string') return { sources: [path], problems: text.message };
  const analysis = await analyse(text, settings);
  const { sources, program } = analysis;
  return { sources, spec: program && packSpec(path, sources, set), problems: problemsOf(analysis) };
}

export async function compile(
  job: Pick<CompileSettings, 'plugins'> & { spec: StoredSpec },
): Promise<Compiled> {
  const { text, remove, ...settings } = unpackSpec(job.spec);
  try {
    const analysis = await analyse(text, { ...settings, plugins: job.plugins });
    const { checked, program, voice, present } = analysis;
    if (!checked || !program || !voice || !present) throw new Error(problemsOf(analysis));
    const { engine, ...coursework } = courseworkOf(checked, program);
    return { engine, coursework, voice, meta: plainGame(program).meta, presentation: present() };
  } finally {
    remove();
  }
}

/** The pool loads a default export as a thread starts. */
export default pack;
