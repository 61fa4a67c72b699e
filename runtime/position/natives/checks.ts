/** The checks that rules make on values. Each passes its first argument on, or throws for the rule that it is given. */
import { RuleError, type RuleErrorCode } from '../../errors.js';

/** @host */
export function fail(problem: string, rule: string, code?: RuleErrorCode): never {
  throw new RuleError(problem, rule, code);
}

export function within(value: number, min: number, max: number, what: string, rule: string): number {
  return value >= min && value <= max ? value : outOfRange(value, min, max, what, rule);
}

/** @host */
export function outOfRange(value: number, min: number, max: number, what: string, rule: string): never {
  return fail(`${what} would be ${value}, outside its range ${min}..${max}.`, rule, 'out-of-range');
}

/** Passes on anything but `none`. */
export function present(value: number, problem: string, rule: string): number {
  return value !== 0 ? value : fail(problem, rule, 'missing-value');
}

/** Passes on anything but zero. */
export function divisor(value: number, rule: string): number {
  return value !== 0 ? value : fail('A number is divided by zero.', rule, 'division-by-zero');
}
