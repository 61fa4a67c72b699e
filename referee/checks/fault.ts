import type { Action, RuleError, RuleErrorCode, Seat } from '../../runtime/index.js';

export const FAULT_KINDS = [
  'crash',
  'listed-action-fails',
  'unlisted-action-accepted',
  'duplicate-action',
  'stuck',
  'resigned-seat-wins',
  'winnable-draw',
  'invariant',
  'range',
  'runaway',
  'too-long',
  'nondeterminism',
  'mutation',
  'json-round-trip',
  'make-unmake',
  'position-string',
  'leak',
  'disagreement',
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Culprit {
  /** The function of the contract in which the fault showed. */
  readonly call: string;
  /** A rule, as `actions.sow (my-game.yaml:12)`, or a key of the spec. */
  readonly rule?: string;
  readonly seat?: Seat;
  readonly action?: Action;
}

/** Thrown by a check. It stops the game. */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
    readonly culprit: Culprit,
  ) {
    super(message);
  }

  /** Like faults have the same key. */
  get key(): string {
    const { call, rule, action } = this.culprit;
    const isAboutAction = action && this.kind !== 'unlisted-action-accepted';
    return `${this.kind} ${rule ?? (isAboutAction ? `${call} ${action.name}` : call)}`;
  }
}

/** The fault that some work throws, if it does. */
export function faultIn(work: () => unknown): Fault | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

const KIND_OF_CODE: Partial<Record<RuleErrorCode, FaultKind>> = {
  runaway: 'runaway',
  'out-of-range': 'range',
};

/** JavaScript's own errors have no code, so a write to a frozen object and a full stack are known by V8's words. */
const FULL_STACK = /call stack/;
const FROZEN = /read only property|not extensible|Cannot delete property/;

/** Sorts what a game's function threw. A game may bring its own runtime, so errors are known by name. */
export function faultOfError(error: unknown, call: string): Fault {
  if (!(error instanceof Error)) return new Fault('crash', `${call} threw ${String(error)}.`, { call });
  if (error.name === 'RuleError') {
    const { problem = error.message, rule, code } = error as Partial<RuleError>;
    return new Fault((code && KIND_OF_CODE[code]) ?? 'crash', problem, { call, rule });
  }
  if (error instanceof TypeError && FROZEN.test(error.message)) {
    return new Fault('mutation', `${call} tried to change its input: ${error.message}`, { call });
  }
  return new Fault(FULL_STACK.test(error.message) ? 'runaway' : 'crash', `${call} threw: ${error.message}`, {
    call,
  });
}
