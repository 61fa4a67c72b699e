/** Games of groups on boards too large for the other specs, where the engine keeps liberties from move to move. */
import type { Luck } from '../luck.js';
import type { Section } from './draft.js';

const BOARDS = [
  { type: 'grid', rows: 10, cols: 13 },
  { type: 'grid', rows: 3, cols: 44, wrap: 'ranks' },
  { type: 'grid', rows: 12, cols: 12, wrap: 'both', holes: ['c3'] },
  { type: 'hex', rows: 11, cols: 12 },
];

const BREATHING = [
  'any(c in group(cell), any(n in neighbours(c), n in empty))',
  'any(c in group(cell), any(neighbours(c) and empty))',
  'any(border(group(cell)) and empty)',
];

export function groupSpec(luck: Luck): Section {
  const [a, b, gaps] = [luck.between(1, 9), luck.between(1, 9), luck.between(7, 13)];
  const mixed = `(${a} * file(c) + ${b} * rank(c) + file(c) * rank(c) * rank(c))`;
  const turning = { for: 'c in neighbours(to) where it in enemy and not breathes(it)', do: 'c.owner = me' };
  const capturing = {
    for: 'c in neighbours(to)',
    do: { if: 'c in enemy and not breathes(c)', then: 'capture(group(c))' },
  };
  return {
    seats: { counts: [luck.pick([2, 2, 3])], share_sides: true },
    topology: luck.pick(BOARDS),
    pieces: { stone: {} },
    define: { 'breathes(cell)': luck.pick(BREATHING) },
    setup: {
      do: {
        for: 'c in cells',
        do: {
          if: `${mixed} % ${gaps} > 0`,
          then: `put(stone, c, seats[(${mixed} % 17 + rank(c)) % 5 % count(seats)])`,
        },
      },
    },
    actions: {
      place: {
        choose: { to: 'empty' },
        do: ['put(stone, to)', luck.pick([capturing, capturing, turning])],
        ensure: luck.maybe(0.7, () => 'breathes(to)'),
      },
    },
    score: 'count(c in friend, breathes(c))',
    end: { blocked: { when: 'stuck', win: 'highest score' } },
  };
}
