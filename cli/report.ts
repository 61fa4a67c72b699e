/** How a command works through several specs and sums them up. */
import { errorsAmong, exitCodeOf, problemOf, type Finding } from './failure.js';
import type { SpecFile } from './specs.js';
import { printJson, printProblem } from './terminal.js';

export interface Checked {
  readonly diagnostics: readonly Finding[];
}

export type SpecReport<Details> = SpecFile & Checked & Partial<Details> & { readonly ok: boolean };

/** Does the work for one spec and prints its problems. Whatever it throws is one of them. */
export async function reportOn<Details>(
  spec: SpecFile,
  work: () => Promise<Checked & Partial<Details>>,
): Promise<SpecReport<Details>> {
  const result = await work().catch((error: unknown) => {
    const problem = problemOf(error);
    const message = problem.message.includes(spec.path)
      ? problem.message
      : `${spec.path}: ${problem.message}`;
    return { diagnostics: [{ ...problem, message }] } as Checked as Checked & Partial<Details>;
  });
  result.diagnostics.forEach(printProblem);
  return { ...spec, ok: errorsAmong(result.diagnostics).length === 0, ...result };
}

/** Sets the exit code, and prints the whole result if JSON is wanted. `problems` belong to no one spec. */
export function conclude(
  specs: readonly Checked[],
  problems: readonly Finding[],
  json: boolean | undefined,
): void {
  const findings = [...problems, ...specs.flatMap(({ diagnostics }) => diagnostics)];
  process.exitCode = exitCodeOf(...findings);
  if (json) printJson({ ok: errorsAmong(findings).length === 0, specs, diagnostics: problems });
}

/** Ends a command that needs a sound spec and was given one with errors. */
export function refuse(diagnostics: readonly Finding[], json: boolean | undefined): void {
  diagnostics.forEach(printProblem);
  process.exitCode = exitCodeOf(...diagnostics);
  if (json) printJson({ ok: false, diagnostics });
}
