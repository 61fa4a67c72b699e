import { GameError } from '../../runtime/index.js';
import type { Problem } from '../diagnostics/index.js';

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
