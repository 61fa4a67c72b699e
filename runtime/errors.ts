import type { Seat } from './contract.js';

/** The base of every error that a game throws on purpose. */
export class GameError extends Error {
  override name = 'GameError';
}

/** An input was refused. Nothing has changed. */
export class IllegalActionError extends GameError {
  override name = 'IllegalActionError';

  constructor(
    /** In the player's words, as `validate` gives it. */
    readonly reason: string,
    readonly seat: Seat | null,
  ) {
    super(reason);
  }
}

/** A state, position string, option, seed or seat that this game cannot take. */
export class InputError extends GameError {
  override name = 'InputError';
}

/** The spec is at fault: a value left its range, a rule ran away, or the like. */
export class RuleError extends GameError {
  override name = 'RuleError';

  constructor(
    readonly problem: string,
    /** The rule to blame, as `actions.sow (my-game.yaml:12)`. */
    readonly rule: string,
  ) {
    super(`${problem} The rule is ${rule}.`);
  }
}

const LONGEST_QUOTE = 60;

/** Shows a caller's value in a message, escaped and cut short. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}
