/** The problems of boards that grow, stacks and tiles. */
import type { Problem } from '../diagnostic.js';

/** Something needs a board with a size, and this one grows. */
export const needsSize = (what: string, mend: string): Problem => ({
  code: 'needs-size',
  message: `A board that grows cannot have ${what}.`,
  mend,
});

/** A rule speaks of stacks or of tiles' sides in a game that has none. */
export const notDeclared = (name: string, what: string, mend: string): Problem => ({
  code: 'not-declared',
  message: `"${name}" is for a game with ${what}.`,
  mend,
});
