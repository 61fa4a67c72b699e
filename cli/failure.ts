import type { Diagnostic, Problem } from '../compiler/diagnostics/diagnostic.js';
import { GameError } from '../runtime/errors.js';

export const EXIT = { success: 0, problems: 1, usage: 2 } as const;

/** A problem with a place in a spec, or one that concerns a whole file or the command line. */
export type Finding = Diagnostic | Problem;

const USAGE = 'usage';

export function usageProblem(message: string, mend: string): Problem {
  return { code: USAGE, message, mend };
}

/** Stops the work on one spec, or the whole command if there is only one. */
export class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Words for anything thrown, so that nobody meets a stack trace. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return error.problem;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof GameError) return { code: 'rule-fault', message, mend: 'Mend that rule in the spec.' };
  if (error instanceof Error && 'syscall' in error) {
    return {
      code: 'file-system',
      message,
      mend: 'Check the path, its permissions and the space on its disk.',
    };
  }
  return {
    code: 'internal',
    message: (process.env.RULEWRIGHT_DEBUG && error instanceof Error && error.stack) || message,
    mend: 'This is a fault in Rulewright. Report it with the spec, and the output with RULEWRIGHT_DEBUG=1 set.',
  };
}

export function errorsAmong(findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => !('severity' in finding) || finding.severity === 'error');
}

export function exitCodeOf(...findings: readonly Finding[]): number {
  if (findings.some(({ code }) => code === USAGE)) return EXIT.usage;
  return errorsAmong(findings).length > 0 ? EXIT.problems : EXIT.success;
}
