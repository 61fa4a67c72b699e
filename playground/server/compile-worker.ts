/** The entry point of the threads that compile, so that no spec or plugin can hold up the server. */
import { analyse, Reporter, valueAt, type CompileSettings } from '../../compiler/index.js';
import { complete, diagnose, hover } from '../../integrations/language-server/index.js';
import type { Coursework } from '../../referee/index.js';
import type { MoveDiagram } from '../../ui/index.js';
import type { Action, Seat, State } from '../../runtime/index.js';
import type { Divergence } from '../../match/index.js';
import type { Blame, Bundle, Finding, Thumbnail } from '../protocol.js';
import { blameOf } from './blame.js';
import { bundleOf, isSound, optimisedEngine, thumbnailOf, type SoundAnalysis } from './bundle.js';
import { blameOfDivergence } from './divergence.js';

export interface Input {
  readonly text: string;
  readonly settings: CompileSettings;
}

export interface Compiled {
  readonly findings: readonly Finding[];
  readonly sources: readonly string[];
  readonly bundle?: Bundle;
  readonly hasExamples?: boolean;
}

/** A good build, to be asked about. */
type Built = Input & { readonly key: string };

const MOST_KEPT = 4;
const kept = new Map<string, SoundAnalysis>();

function keep(key: string, analysis: SoundAnalysis): void {
  kept.delete(key);
  kept.set(key, analysis);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
}

async function analysisOf({ key, text, settings }: Built): Promise<SoundAnalysis | undefined> {
  const analysis = kept.get(key) ?? (await analyse(text, settings));
  if (!isSound(analysis)) return undefined;
  keep(key, analysis);
  return analysis;
}

const TASKS = {
  async build({ text, settings }: Input): Promise<Compiled> {
    const analysis = await analyse(text, settings);
    const result = { findings: analysis.reporter.errorsAndWarnings, sources: analysis.sources };
    if (!isSound(analysis)) return result;
    const bundle = bundleOf(analysis, settings.set, true);
    keep(bundle.key, analysis);
    return { ...result, bundle, hasExamples: valueAt(analysis.spec.root, 'examples') !== undefined };
  },

  async failedExamples({ text, settings }: Input): Promise<readonly Finding[]> {
    const { spec, program } = await analyse(text, settings);
    if (!spec || !program) return [];
    const { forExamples, runExamples } = await import('../../referee/index.js');
    const reporter = new Reporter();
    runExamples(spec, await forExamples(spec, program), reporter);
    return reporter.diagnostics;
  },

  async optimised(built: Built): Promise<string | undefined> {
    const analysis = await analysisOf(built);
    return analysis && optimisedEngine(analysis);
  },

  async coursework(built: Built): Promise<Coursework | undefined> {
    const analysis = await analysisOf(built);
    const { courseworkOf } = await import('../../referee/index.js');
    return analysis && courseworkOf(analysis.checked, analysis.program);
  },

  async diagrams(built: Built): Promise<readonly MoveDiagram[]> {
    return (await analysisOf(built))?.present().diagrams ?? [];
  },

  async blame(built: Built, state: State, seat: Seat, action: Action): Promise<Blame | undefined> {
    const analysis = await analysisOf(built);
    return analysis && blameOf(analysis, state, seat, action);
  },

  async blameDivergence(built: Built, divergence: Divergence): Promise<Blame | undefined> {
    const analysis = await analysisOf(built);
    return analysis && blameOfDivergence(analysis, divergence);
  },

  complete,
  diagnose,
  hover,

  async thumbnail({ text, settings }: Input): Promise<Thumbnail | undefined> {
    const analysis = await analyse(text, settings);
    return isSound(analysis) ? thumbnailOf(analysis) : undefined;
  },
};

export type Tasks = typeof TASKS;

export default function work({ task, args }: { task: keyof Tasks; args: unknown[] }): Promise<unknown> {
  return Reflect.apply(TASKS[task], undefined, args) as Promise<unknown>;
}
