/** Stops a rule that runs away. `MutablePosition.refresh` starts the counts again. */
import type { MutablePosition } from '../mutable-position.js';
import { fail } from './checks.js';

export const RUN_LIMITS = {
  /** Loop rounds, triggers and recursive calls in one action or one listing of actions. */
  steps: 1_000_000,
  depth: 200,
} as const;

export function spend(p: MutablePosition, rule: string): void {
  if (++p.steps > RUN_LIMITS.steps)
    fail(
      `A rule ran away: it passed ${RUN_LIMITS.steps} steps. A "while" that may go round for ever needs "cycle" effects, or a count of its passes if it is slow to come round.`,
      rule,
      'runaway',
    );
}

export function descend(p: MutablePosition, rule: string): void {
  spend(p, rule);
  if (++p.depth > RUN_LIMITS.depth)
    fail(`A rule ran away: it nested ${RUN_LIMITS.depth} deep.`, rule, 'runaway');
}

export function ascend(p: MutablePosition): void {
  p.depth--;
}
