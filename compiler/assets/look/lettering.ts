/** The look's own coordinates, for a square grid whose players do not count from the bottom left with letters. */
import { letteringOf, partsOf, type CellPlan, type Presentation } from '../../../ui/index.js';
import { get, scalarsOf, textOf } from '../../1-parse/read/nodes.js';
import type { Look } from './look.js';

/** It gives the cells again, titled by column and row. Any other board keeps its cells' names. */
export function lettered(look: Look, cells: readonly CellPlan[]): Pick<Presentation, 'cells' | 'lettering'> {
  const node = get(look.root, 'coordinates');
  const isSquare = (cell: CellPlan): boolean => (cell.outline?.length ?? 4) === 4 && partsOf(cell).length > 0;
  if (node?.kind !== 'map' || letteringOf(cells) === 'none' || !cells.every(isSquare)) return { cells };
  const corner = textOf(get(node, 'from')) ?? 'bottom_left';
  const [atTop, atRight] = [corner.startsWith('top'), corner.endsWith('right')];
  const counted = (key: string, part: number, distance: (cell: CellPlan) => number): [string, string][] => {
    const written = scalarsOf(get(node, key));
    const inOrder = new Set(
      [...cells].sort((a, b) => distance(a) - distance(b)).map((cell) => partsOf(cell)[part]),
    );
    return [...inOrder].map((name, i) => [name, written.at(i)?.text ?? String(i + 1)]);
  };
  const words = new Map([
    ...counted('columns', 0, ({ centre }) => (atRight ? -centre.x : centre.x)),
    ...counted('rows', 1, ({ centre }) => (atTop ? centre.y : -centre.y)),
  ]);
  const titleOf = (cell: CellPlan): string => {
    const parts = partsOf(cell).map((part) => words.get(part) ?? part);
    return parts.join(/^\d{3,}$/.test(parts.join('')) ? '-' : '');
  };
  return {
    cells: cells.map((cell) => ({ ...cell, title: titleOf(cell) })),
    lettering: { words: Object.fromEntries(words), atTop, atRight },
  };
}
