/** Problems with levels. */
import type { Problem } from '../diagnostic.js';
import { quote, quoteAll } from '../wording.js';

/** The `file` of `levels` is not a text of levels. */
export const badLevelsPath = (path: string): Problem => ({
  code: 'bad-path',
  message: `${quote(path)} is not a .txt, .sok or .xsb file.`,
  mend: 'Save the levels as plain text, and give its path, such as `./levels.txt`.',
});

/** A key of the legend is not one character. */
export const badSign = (sign: string): Problem => ({
  code: 'bad-level',
  message: `${quote(sign)} cannot stand for a cell.`,
  mend: "Use one character other than a space, in quotes, as in `'#': wall`.",
});

/** A picture holds a character that the legend lacks. */
export const unknownSign = (sign: string, known: readonly string[]): Problem => ({
  code: 'bad-level',
  message: `The legend does not say what ${sign === '\t' ? 'a tab' : quote(sign)} is.`,
  mend: `Add it to \`legend\`, or write a space, \`-\` or one of ${quoteAll(known, 'or')}.`,
});

/** A text holds no picture. */
export const noLevels = (known: readonly string[]): Problem => ({
  code: 'bad-level',
  message: 'There is no picture of a level here.',
  mend: `Draw each as rows of ${quoteAll(known, 'and')}, with an empty line between levels.`,
});

/** A picture has a cell where the topology has none. */
export const levelTooLarge = (width: number, height: number): Problem => ({
  code: 'bad-level',
  message: `This level of ${width} by ${height} does not fit the board.`,
  mend: 'Leave `rows` and `cols` out of the grid, which then fits the levels.',
});

/** The cells of a kind in a picture cannot be parted into pieces of its shape. */
export const brokenShape = (kind: string, signs: readonly string[]): Problem => ({
  code: 'bad-level',
  message: `The cells marked ${signs.join(' or ')} in this level do not make whole pieces of the kind \`${kind}\`.`,
  mend: 'Mark every cell of each piece, or give the kind `turns: true` if it may lie in other ways.',
});

/** A character of a legend stands for several pieces on one cell. */
export const crowdedSign = (sign: string): Problem => ({
  code: 'bad-level',
  message: `The character ${sign} stands for two pieces, and a cell holds one.`,
  mend: 'Keep one kind, and name a set of cells for what lies under it. Or add `stacks: true`.',
});

/** A legend has a piece for edges or corners and no direction in which one lies, or the reverse. */
export const sideless = (word: string): Problem => ({
  code: 'bad-level',
  message: `\`${word}\` gives no piece a place on this character's cell.`,
  mend: 'List a piece for edges or corners with the directions in which it lies, as in `[fence, north, east]`.',
});

/** `check` has tried every way to play a level, and none wins. */
export const unsolvableLevel = (level: string, positions: number): Problem => ({
  code: 'unsolvable-level',
  message: `Level ${level} cannot be won, as a search of all its ${positions} moves shows.`,
  mend: 'Change the level or the rules, or remove it.',
});

/** Warns that `check` gave up on a level, which may or may not be solvable. */
export const unprovenLevel = (level: string, reason: string, mend: string): Problem => ({
  code: 'unproven-level',
  message: `Level ${level} is not proved solvable, since ${reason}.`,
  mend,
});
