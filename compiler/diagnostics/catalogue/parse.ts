/** Problems with the syntax of an expression, a path or a definition's key. */
import { LIMITS } from '../../limits.js';
import type { Problem } from '../diagnostic.js';
import { codePoint, quote } from '../wording.js';

/** A character has no meaning in an expression. */
export const unexpectedCharacter = (character: string): Problem => ({
  code: 'unexpected-character',
  message: `${quote(character)} (U+${codePoint(character)}) has no meaning in an expression.`,
  mend: "Remove it. A name that holds it goes in quotes, as in `cell('pit-2')`.",
});

/** An operator of another language, such as `&&` or `===`. */
export const foreignOperator = (written: string, mend: string): Problem => ({
  code: 'foreign-operator',
  message: `The language has no ${quote(written)} here.`,
  mend,
});

export const curlyQuote = (): Problem => ({
  code: 'curly-quote',
  message: 'This is a curly quote, often left by a word processor.',
  mend: "Type a straight `'` at both ends. To keep curly quotes in a text, put straight ones round them.",
});

export const unclosedString = (): Problem => ({
  code: 'unclosed-string',
  message: 'This quote is never closed.',
  mend: 'Add the same quote at the end of the name.',
});

/** Letters follow digits, or there are more than 15 digits. */
export const badNumber = (text: string): Problem => ({
  code: 'bad-number',
  message: `${quote(text)} is neither a name nor a number that can be held exactly.`,
  mend: "Write a number in at most 15 plain digits. A name that starts with a digit goes in quotes, as in `cell('1a')`.",
});

/** A word or sign does not fit the grammar. */
export const unexpectedToken = (found: string, expected: string, mend?: string): Problem => ({
  code: 'unexpected-token',
  message: `Expected ${expected}, and found ${quote(found)}.`,
  mend: mend ?? `Write ${expected} here, or remove ${quote(found)}.`,
});

/** An expression stops short. */
export const unexpectedEnd = (expected: string, mend?: string): Problem => ({
  code: 'unexpected-end',
  message: `This ends where ${expected} should follow.`,
  mend: mend ?? `Add ${expected}.`,
});

/** `=` stands where `==` is likely meant. */
export const misplacedAssignment = (operator: string): Problem => ({
  code: 'misplaced-assignment',
  message: `${quote(operator)} assigns, and only a statement that starts with a variable or a field can do so.`,
  mend: 'Write `==` to compare. To assign under a condition, use the keys `if:` and `then:`.',
});

/** Comparisons are chained, as in `a < b < c`. */
export const chainedComparison = (): Problem => ({
  code: 'chained-comparison',
  message: 'Comparisons cannot be chained.',
  mend: 'Join two comparisons with `and`, as in `a < b and b < c`, or write `b in 1..6`.',
});

/** A path has a repeat such as `{3,1}`. */
export const backwardRepeat = (min: number, max: number): Problem => ({
  code: 'backward-repeat',
  message: `This asks for at least ${min} repeats and at most ${max}.`,
  mend: `Put the smaller number first: \`{${max},${min}}\`.`,
});

/** A definition names a parameter twice. */
export const duplicateParameter = (name: string): Problem => ({
  code: 'duplicate-parameter',
  message: `Two parameters are named ${quote(name)}.`,
  mend: 'Rename one of them.',
});

/** An expression has too many words and signs. */
export const expressionTooLong = (): Problem => ({
  code: 'expression-too-long',
  message: `This expression is longer than the limit of ${LIMITS.expressionTokens} words and signs.`,
  mend: 'Move parts of it into definitions under `define`.',
});

/** An expression nests or chains too many operations. */
export const expressionTooDeep = (): Problem => ({
  code: 'expression-too-deep',
  message: `This expression nests or chains more operations than the limit of ${LIMITS.expressionDepth}.`,
  mend: 'Move parts of it into definitions under `define`.',
});

/** A Betza string has an unsupported or misplaced letter. */
export const badBetza = (message: string, mend: string): Problem => ({ code: 'bad-betza', message, mend });
