/** Levels that each take some cells off the board, and start with a few pieces. */
import type { Luck } from '../luck.js';
import type { Draft, Section } from './draft.js';

export function levelsFor({ board, kinds }: Draft, luck: Luck): Section {
  const picture = (): string =>
    board.topology.rows
      .map((row) => row.map((cell) => (cell === null ? '#' : luck.pick([...'-------#g+']))).join(''))
      .join('\n');
  return {
    legend: { g: 'goals', '+': ['goals', luck.pick(kinds)] },
    pictures: { first: picture(), second: picture() },
  };
}
