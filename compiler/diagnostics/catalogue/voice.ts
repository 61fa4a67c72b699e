/** Lines of narration that cannot be told, and warnings on those that read badly. */
import type { Problem } from '../diagnostic.js';
import { suggestion } from '../suggest.js';
import { quote } from '../wording.js';

/** A key of `voice` names no event, action or ending of this game. */
export const unknownSubject = (name: string, known: readonly string[]): Problem => ({
  code: 'voice-unknown-subject',
  message: `This game has no event, action or ending ${quote(name)} to narrate.`,
  mend: suggestion(name, known),
});

/** A placeholder or a condition names nothing. */
export const unknownInLine = (name: string, where: string, known: readonly string[]): Problem => ({
  code: 'voice-unknown-name',
  message: `There is no ${quote(name)} ${where}.`,
  mend: suggestion(name, known),
});

/** A placeholder's or a condition's type does not fit. */
export const wrongTypeInLine = (name: string, found: string, wanted: string, mend: string): Problem => ({
  code: 'voice-wrong-type',
  message: `${quote(name)} is ${found}, where ${wanted} is needed.`,
  mend,
});

/** A brace is left open, or a placeholder is malformed. */
export const badPlaceholder = (text: string): Problem => ({
  code: 'voice-syntax',
  message: `${quote(text)} is not a placeholder.`,
  mend: 'Write `{name}`, `{a name}` or `{name|one|many}`. For a plain brace write `{{` or `}}`.',
});

/** A condition is malformed. */
export const badCondition = (text: string): Problem => ({
  code: 'voice-syntax',
  message: `${quote(text)} is not a condition.`,
  mend: 'Write `name` or `name=value`, with no space around the `=`.',
});

/** A warning on how a line reads. */
export const poorStyle = (pattern: string, mend: string): Problem => ({
  code: 'voice-style',
  message: `This line has ${pattern}.`,
  mend,
});

/** A warning that a line speaks of two players in a game for more. */
export const twoSeatWording = (words: string, seats: number): Problem => ({
  code: 'voice-two-seats',
  message: `${quote(words)} speaks of two players, and this game seats up to ${seats}.`,
  mend: 'Name the seats with a placeholder, or write words that are true at any table.',
});
