/** A game with levels is drawn with the cells and marks of the level in play. */
import type { CellPlan, Presentation } from './presentation.js';
import type { Sight } from './stage.js';

const known = new WeakMap<object, Presentation>();

export function atLevel(presentation: Presentation, { options }: Sight): Presentation {
  const { levels, cells, lines, seatings } = presentation;
  const level = levels?.[Number(options?.level ?? 1) - 1];
  if (!level) return presentation;
  const cached = known.get(level);
  if (cached) return cached;
  const planOf = (cell: CellPlan, i: number): CellPlan => {
    const sort = level.cells[i] ?? ' ';
    return sort === ' ' ? { ...cell, shape: 'absent' } : sort === '#' ? { ...cell, isWall: true } : cell;
  };
  const own = cells.map(planOf);
  const gone = new Set(
    own.filter(({ shape }) => shape === 'absent').map(({ centre }) => JSON.stringify(centre)),
  );
  const seated = Object.entries(seatings).map(
    ([count, seating]) => [count, { ...seating, marks: level.marks }] as const,
  );
  const made = {
    ...presentation,
    cells: own,
    lines: lines.filter((line) => !line.some((point) => gone.has(JSON.stringify(point)))),
    seatings: Object.fromEntries(seated),
    levels: undefined,
    level,
  };
  known.set(level, made);
  return made;
}
