/** One spec on trial, and the search for what is to blame when it fails. */
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import type { Program } from '../../compiler/ir/nodes.js';
import { PASS_NAMES } from '../../compiler/4-optimize/index.js';
import { analyse } from '../../compiler/pipeline.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { BRIEF, compare, THOROUGH, type Coverage, type Depth } from './compare.js';
import { allowing, impatient } from './oracle.js';
import type { Section } from './specs/index.js';
import { plainGame, runnable } from '../../compiler/runnable.js';

/** How hard one spec is tried. */
export interface Effort {
  readonly depth: Depth;
  /** In milliseconds of CPU. Some random rules are very slow on the evaluator, so play stops after this long. */
  readonly patience: number;
  /** Whether an engine without any pass is a second reference. It is much quicker, so it reaches rarer positions. */
  readonly goesFurther: boolean;
}

export const EFFORTS = {
  thorough: { depth: THOROUGH, patience: 300, goesFurther: true },
  brief: { depth: BRIEF, patience: 10, goesFurther: false },
} as const satisfies Record<string, Effort>;

/** The evaluator's first moves may take so many times its patience. */
const SLACK = 12;

export type Verdict =
  | {
      readonly kind: 'agreed';
      readonly changedBy: ReadonlySet<string>;
      readonly coverage: Coverage;
      readonly further?: Coverage;
    }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'failed'; readonly error: unknown };

export const textOf = (spec: Section): string => stringify(spec, { lineWidth: 0 });

const isSame = (before: Program, after: Program): boolean =>
  isDeepStrictEqual([before.functions, before.descriptor], [after.functions, after.descriptor]);

export async function trial(
  spec: Section,
  seed: number,
  { depth, patience, goesFurther }: Effort = EFFORTS.thorough,
  without: readonly string[] = [],
): Promise<Verdict> {
  try {
    const { program, reporter } = await analyse(textOf(spec), { path: 'random.yaml' });
    if (!program) return { kind: 'refused', reason: reporter.diagnostics[0].message };
    const changedBy = new Set<string>();
    const observe = (pass: string, before: Program, after: Program): void => {
      if (!changedBy.has(pass) && !isSame(before, after)) changedBy.add(pass);
    };
    const fast = await runnable(program, { without, observe });
    if (!internalsOf(fast).searchesInWasm()) throw new Error('The host refuses the WebAssembly.');
    const coverage = compare(
      impatient(plainGame(program, allowing(patience * SLACK)), patience),
      fast,
      seed,
      depth,
    );
    if (!goesFurther) return { kind: 'agreed', changedBy, coverage };
    const unoptimised = await runnable(program, { without: PASS_NAMES, wasm: false });
    const further = compare(impatient(unoptimised, patience), fast, -1 - seed, depth);
    return { kind: 'agreed', changedBy, coverage, further };
  } catch (error) {
    return { kind: 'failed', error };
  }
}

/** It has more time, so that a failure near the end of the time comes again. */
export const retrial = (
  spec: Section,
  seed: number,
  effort: Effort,
  without?: readonly string[],
): Promise<Verdict> => trial(spec, seed, { ...effort, patience: effort.patience + 300 }, without);

const fails = async (...args: Parameters<typeof retrial>): Promise<boolean> =>
  (await retrial(...args)).kind === 'failed';

/** The last pass whose removal, with those after it, cures a failure. None does if the fault lies elsewhere. */
export async function culpritOf(spec: Section, seed: number, effort: Effort): Promise<string | undefined> {
  if (await fails(spec, seed, effort, PASS_NAMES)) return undefined;
  let [sound, faulty] = [0, PASS_NAMES.length];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    if (await fails(spec, seed, effort, PASS_NAMES.slice(middle))) faulty = middle;
    else sound = middle;
  }
  return PASS_NAMES[sound];
}

/** Leaves out each part of a spec that its failure does not need, from the outside in. */
export async function shrink(spec: Section, seed: number, effort: Effort): Promise<Section> {
  const smaller = structuredClone(spec);
  const prune = async (section: unknown, depth: number): Promise<void> => {
    if (typeof section !== 'object' || section === null || Array.isArray(section) || depth === 0) return;
    const parts = section as Section;
    for (const [key, value] of Object.entries(parts).reverse()) {
      parts[key] = undefined;
      if (await fails(smaller, seed, effort)) continue;
      parts[key] = value;
      if (key !== 'topology') await prune(value, depth - 1);
    }
  };
  await prune(smaller, 4);
  return smaller;
}
