import type { Diagnostic, Problem } from '../compiler/index.js';

export { Failure, problemOf } from '../compiler/index.js';

export const EXIT = { success: 0, problems: 1, usage: 2 } as const;

/** A problem with a place in a spec, or one that concerns a whole file or the command line. */
export type Finding = Diagnostic | Problem;

const USAGE = 'usage';

export function usageProblem(message: string, mend: string): Problem {
  return { code: USAGE, message, mend };
}

export function errorsAmong(findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => !('severity' in finding) || finding.severity === 'error');
}

export function exitCodeOf(...findings: readonly Finding[]): number {
  if (findings.some(({ code }) => code === USAGE)) return EXIT.usage;
  return errorsAmong(findings).length > 0 ? EXIT.problems : EXIT.success;
}
