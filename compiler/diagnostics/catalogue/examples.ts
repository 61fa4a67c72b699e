/** Examples that do not hold. */
import type { Problem } from '../diagnostic.js';
import { suggestion } from '../suggest.js';
import { quote, series } from '../wording.js';

const MEND_EITHER = 'Mend the rules, or the example if the rules are right.';

/** An example has no `expect`, or an empty one. */
export const emptyExample = (example: string): Problem => ({
  code: 'example-expects-nothing',
  message: `The example ${quote(example)} expects nothing.`,
  mend: 'Add what should hold at its end, such as `expect: { over: false }`.',
});

/** The engine refuses its start or a move, or it ends in the middle of a joint round. */
export const refusedExample = (example: string, what: string, reason: string): Problem => ({
  code: 'example-refused',
  message: `The example ${quote(example)} cannot ${what}. ${reason}`,
  mend: MEND_EITHER,
});

/** After one of its moves, one of the spec's `invariants` is false. */
export const brokenInvariant = (example: string, broken: readonly string[]): Problem => ({
  code: 'example-breaks-invariant',
  message: `The example ${quote(example)} breaks an invariant here: ${broken.join(' ')}`,
  mend: 'Mend the rule that breaks it, or give the example a position in which it holds.',
});

/** It leaves some of its `rolls` or `deals` unused. */
export const unusedChance = (example: string, key: string, left: readonly string[]): Problem => ({
  code: 'example-unused-chance',
  message: `The example ${quote(example)} ends with ${series(left, 'and')} of its ${quote(key)} unused.`,
  mend: 'Remove what is left over, or add the moves that draw it.',
});

/** It expects something that does not hold. */
export const unmetExpectation = (example: string, what: string, wanted: string, found: string): Problem => ({
  code: 'example-failed',
  message: `The example ${quote(example)} expects ${what} to be ${wanted}, but ${found}.`,
  mend: MEND_EITHER,
});

/** It names a cell or a variable that does not exist, or misspells an action under `illegal`. */
export const unknownInExample = (
  example: string,
  what: string,
  name: string,
  known: readonly string[],
): Problem => ({
  code: 'example-unknown-name',
  message: `The example ${quote(example)} names the ${what} ${quote(name)}, and there is none.`,
  mend: suggestion(name, known),
});
