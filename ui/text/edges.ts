/** A board of squares with room between its cells, for what stands on edges and corners. */
import { padStart, widest } from './width.js';
import type { Row } from './rows.js';

/** What stands on the site at a compass point of a cell: '' for nothing, or undefined if there is no such site. */
export type Beside = (cell: string, way: string) => string | undefined;

const FILE_AND_RANK = /^(\p{L}+)(\d+)$/u;

/** Undefined unless the cells are squares that are named by file and rank. */
export function linesWithEdges(rows: readonly Row[], beside: Beside): string[] | undefined {
  const tiles = rows.flat().filter((tile) => tile !== null);
  const isSquare = ({ name }: { name: string }): boolean =>
    FILE_AND_RANK.test(name) && ['n', 'e', 's', 'w'].every((way) => beside(name, way) !== undefined);
  if (!tiles.every(isSquare) || rows.some((row) => row.length !== rows[0].length)) return undefined;
  const partOf = (line: Row, part: 1 | 2): string =>
    FILE_AND_RANK.exec(line.find(Boolean)?.name ?? '')?.[part] ?? '';
  const files = rows[0].map((_, x) =>
    partOf(
      rows.map((row) => row[x]),
      1,
    ),
  );
  const ranks = rows.map((row) => partOf(row, 2));

  /** Cells lie at odd places of a grid of twice the size. */
  const textAt = (x: number, y: number): string => {
    if (x % 2 === 1 && y % 2 === 1) return rows[y >> 1][x >> 1]?.text ?? '';
    for (const [dy, upright] of [
      [1, 'n'],
      [-1, 's'],
      [0, ''],
    ] as const)
      for (const [dx, level] of [
        [1, 'w'],
        [-1, 'e'],
        [0, ''],
      ] as const) {
        const tile = (rows[(y + dy - 1) / 2] as Row | undefined)?.[(x + dx - 1) / 2];
        if (tile) return beside(tile.name, upright + level) ?? '';
      }
    return '';
  };
  const grid = Array.from({ length: 2 * rows.length + 1 }, (_, y) =>
    Array.from({ length: 2 * files.length + 1 }, (__, x) => textAt(x, y)),
  );
  const width = widest([...files, ...grid.flat()]);
  const line = (label: string, texts: readonly string[]): string =>
    [padStart(label, widest(ranks)), ...texts.map((text) => padStart(text, width))].join(' ').trimEnd();
  return [
    ...grid.map((texts, y) => line(y % 2 === 1 ? ranks[y >> 1] : '', texts)),
    line(
      '',
      files.flatMap((file) => ['', file]),
    ),
  ];
}
