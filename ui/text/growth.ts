/** A board that grows as lines of text. Lines of cells that are next to no piece are left out. */
import { pointNamed, type GameDescriptor } from '../../runtime/index.js';
import { padStart, widest } from './width.js';

export function grownLines(
  { names, notation }: GameDescriptor,
  cells: readonly string[],
  textAt: (cell: string) => string,
  isStaggered: boolean,
): string[] {
  const points = (cells.length > 0 ? cells : ['0,0']).map((cell) => pointNamed(cell) ?? [0, 0]);
  const [xs, ys] = [0, 1].map((axis) =>
    [...new Set(points.flatMap((point) => [point[axis] - 1, point[axis], point[axis] + 1]))].sort(
      (a, b) => a - b,
    ),
  );
  const topmost = pointNamed(names.cell[notation.rows[0].find(Boolean)! - 1])!;
  if (topmost[1] > 0) ys.reverse();
  const width = widest([...xs.map(String), ...cells.map(textAt)]) | Number(isStaggered);
  const margin = widest(ys.map(String));
  const line = (index: number, label: string, texts: readonly string[]): string =>
    ' '.repeat(isStaggered ? (index * (width + 1)) / 2 : 0) +
    [padStart(label, margin), ...texts.map((text) => padStart(text, width))].join(' ');
  return [
    ...ys.map((y, index) =>
      line(
        index,
        String(y),
        xs.map((x) => textAt(`${x},${y}`)),
      ),
    ),
    line(ys.length, '', xs.map(String)),
  ];
}
