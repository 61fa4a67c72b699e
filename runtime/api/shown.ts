import type { View } from '../contract.js';
import type { StateCache } from '../state/state-cache.js';

/** The spec's `show`. The compiler has made sure that it reads no secret. */
export function shown({ p, model }: StateCache): Pick<View, 'shown'> {
  const { descriptor, rules } = model;
  const ask = (part: number, seat: number, cell: number): number => {
    p.refresh();
    // Adding zero turns a negative zero, which JSON cannot hold, into zero.
    return rules.shown(part, seat + 1, cell) + 0;
  };
  const everyCell = (): number[] => {
    const near = p.growth?.nearCells();
    return near ? [...near.items.subarray(0, near.size)] : model.cells(p);
  };
  const entries = (descriptor.shown ?? []).flatMap(({ name, sort, atEnd }, index) => {
    if (atEnd && p.s[model.slots.ending] === 0) return [];
    const bySeat = model.seats(p).map((seat) => {
      if (sort === 'number') return ask(2 * index + 1, seat, 0);
      const cells = everyCell().filter((cell) => ask(2 * index, seat, cell));
      const nameOf = (cell: number): string => String(model.show('cell', cell));
      return sort === 'figures'
        ? Object.fromEntries(cells.map((cell) => [nameOf(cell), ask(2 * index + 1, seat, cell)]))
        : cells.map(nameOf);
    });
    return sort === 'number' || bySeat.some((cells) => Object.keys(cells).length > 0)
      ? [[name, bySeat] as const]
      : [];
  });
  return entries.length > 0 ? { shown: Object.fromEntries(entries) } : {};
}
