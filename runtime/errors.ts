import type { Seat } from './contract.js';

export type IllegalActionCode = 'refused' | 'game-over' | 'missing-input' | 'malformed' | 'ambiguous';

export type InputErrorCode =
  'bad-state' | 'bad-position' | 'bad-setting' | 'bad-seat' | 'bad-topology' | 'other-format' | 'bad-input';

export type RuleErrorCode =
  'out-of-range' | 'missing-value' | 'division-by-zero' | 'runaway' | 'stuck' | 'no-guess' | 'rule-failed';

/** A rule's key in the spec, with its place where that is known. */
export interface RuleLocation {
  readonly rule: string;
  readonly file?: string;
  readonly line?: number;
}

/** The base of every error that a game throws on purpose. */
export class GameError extends Error {
  override name = 'GameError';
  /** What went wrong, for programs. The message is for people, and its wording may change. */
  declare readonly code?: string;
}

/** An input was refused. Nothing has changed. */
export class IllegalActionError extends GameError {
  override name = 'IllegalActionError';

  constructor(
    /** In the player's words, as `validate` gives it. */
    readonly reason: string,
    readonly seat: Seat | null,
    override readonly code: IllegalActionCode = 'refused',
  ) {
    super(reason);
  }
}

/** A state, position string, option, seed or seat that this game cannot take. */
export class InputError extends GameError {
  override name = 'InputError';

  constructor(
    message: string,
    override readonly code: InputErrorCode = 'bad-input',
    /** In a damaged state, the part at fault, as `board.a1.kind`. */
    readonly path?: string,
  ) {
    super(message);
  }
}

/** The spec is at fault: a value left its range, a rule ran away, or the like. */
export class RuleError extends GameError {
  override name = 'RuleError';
  readonly location: RuleLocation;

  constructor(
    readonly problem: string,
    /** The rule to blame, as `actions.sow (my-game.yaml:12)`. */
    readonly rule: string,
    override readonly code: RuleErrorCode = 'rule-failed',
  ) {
    super(`${problem} The rule is ${rule}.`);
    this.location = parseSite(rule);
  }
}

/** Reads the form in which compiled rules name their source: `actions.sow (my-game.yaml:12)`, or a key alone. */
export function parseSite(site: string): RuleLocation {
  // V8 cannot compile a regular expression where a runaway rule has used up the stack.
  const [open, colon] = [site.indexOf(' ('), site.lastIndexOf(':')];
  const line = site.endsWith(')') ? Number(site.slice(colon + 1, -1)) : NaN;
  if (open < 0 || colon < open || !(line > 0)) return { rule: site };
  return { rule: site.slice(0, open), file: site.slice(open + 2, colon), line };
}

const LONGEST_QUOTE = 60;

/** Shows a caller's value in a message, escaped and cut short. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}
