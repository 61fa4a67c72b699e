/** The words of the language that are not built-in names. */
import { plain, type Declared } from './symbols.js';

const keywords = (entries: readonly (readonly [string, string, string])[]): Declared[] =>
  entries.map(([name, usage, meaning]) => plain(name, 'keyword', meaning, usage));

export const KEYWORDS = keywords([
  ['if', 'if a then b else c', 'One of two values.'],
  ['then', 'if a then b else c', 'The value when the condition holds.'],
  ['else', 'if a then b else c', 'The value when the condition fails.'],
  ['and', 'a and b', 'Whether both hold, or the members of both sets.'],
  ['or', 'a or b', 'Whether either holds, or the members of either set.'],
  ['not', 'not a', 'Whether it fails, or all that is outside the set.'],
  ['in', 'x in set', 'Whether a value is a member. In a loop it names each member.'],
  ['where', 'set where test', 'The members, each as `it`, for which the test holds.'],
  ['highest', 'highest x', 'The seats for which `x` is highest, with each as `me`.'],
  ['lowest', 'lowest x', 'The seats for which `x` is lowest, with each as `me`.'],
  ['let', 'let x = value', 'Names a value for the rest of the list.'],
  ['return', 'return or return value', 'Leaves a definition.'],
  ['options', 'options.name', 'The options with which the game was created.'],
  ['params', 'params.name', 'The parameters of this module, or of the spec.'],
]);

export const PATH_WORDS = keywords([
  ['ahead', 'ahead', 'One step in the same heading.'],
  ['back', 'back', 'One step in the reverse heading.'],
  ['turn', 'turn(n)', 'One step after turning `n` compass points clockwise.'],
  ['veer', 'veer(n)', 'One step after turning `n` compass points either way.'],
  ['leap', 'leap(a, b)', 'Straight to the cell at that offset, in any orientation.'],
  ['take', 'take', 'Takes the piece on the cell reached.'],
]);
