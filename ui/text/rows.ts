/** Lays out rows of cells as lines of text, and shows each cell's name in the way that suits the rows. */
import { padEnd, padStart, widest, widthOf } from './width.js';

export interface Tile {
  readonly name: string;
  readonly text: string;
}

/** Null is a hole. */
export type Row = readonly (Tile | null)[];

const LINE = 78;
const MOST_CAPTIONED_ROWS = 5;
const FILE_AND_RANK = /^(\p{L}+)(\d+)$/u;

const tilesOf = (row: Row): Tile[] => row.filter((tile) => tile !== null);

/** With `staggered`, each row lies half a cell to the right of the one above, as hexagons do. */
export function linesOfRows(rows: readonly Row[], staggered: boolean): string[] {
  const lines =
    withAxes(staggered ? rows : byFile(rows), staggered) ??
    (rows.length <= MOST_CAPTIONED_ROWS && !staggered ? withCaptions(rows) : withKey(rows, staggered));
  return lines.map((line) => line.trimEnd());
}

/** The part of their names that all these cells share, if they do. */
function sharedPart(row: Row, part: 1 | 2): string | undefined {
  const parts = new Set(tilesOf(row).map(({ name }) => FILE_AND_RANK.exec(name)?.[part]));
  return parts.size > 1 ? undefined : parts.size === 0 ? '' : [...parts][0];
}

/** Puts holes into rows of unequal length, so that each file has a column of its own. */
function byFile(rows: readonly Row[]): readonly Row[] {
  if (rows.every((row) => row.length === rows[0].length)) return rows;
  const fileOf = (tile: Tile): string => FILE_AND_RANK.exec(tile.name)?.[1] ?? '';
  const files = [...new Set(tilesOf(rows.flat()).map(fileOf))];
  files.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const spread = rows.map((row) =>
    files.map((file) => tilesOf(row).find((tile) => fileOf(tile) === file) ?? null),
  );
  return tilesOf(spread.flat()).length === tilesOf(rows.flat()).length ? spread : rows;
}

/** For boards named by file and rank. */
function withAxes(rows: readonly Row[], staggered: boolean): string[] | undefined {
  if (rows.some((row) => row.length !== rows[0].length)) return undefined;
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const files = columns.map((column) => sharedPart(column, 1));
  const ranks = rows.map((row) => sharedPart(row, 2));
  if (!files.every((file) => file !== undefined) || !ranks.every((rank) => rank !== undefined)) {
    return undefined;
  }
  const width = widest([...files, ...tilesOf(rows.flat()).map(({ text }) => text)]);
  const line = (index: number, label: string, texts: readonly string[]): string =>
    ' '.repeat(staggered ? Math.round((index * (width + 1)) / 2) : 0) +
    [padStart(label, widest(ranks)), ...texts.map((text) => padStart(text, width))].join(' ');
  return [
    ...rows.map((row, index) =>
      line(
        index,
        ranks[index],
        row.map((tile) => tile?.text ?? ''),
      ),
    ),
    line(rows.length, '', files),
  ];
}

/** For a few long rows, such as pits or a track: each name stands over its cell. */
function withCaptions(rows: readonly Row[]): string[] {
  const width = widest(tilesOf(rows.flat()).flatMap(({ name, text }) => [name, text]));
  const perLine = Math.max(1, Math.floor(LINE / (width + 1)));
  const longest = Math.min(perLine, Math.max(...rows.map((row) => row.length)));
  return rows.flatMap((row) => {
    const indent = ' '.repeat(Math.max(0, ((longest - row.length) * (width + 1)) >> 1));
    const lines: string[] = [];
    for (let start = 0; start < row.length; start += perLine) {
      for (const part of ['name', 'text'] as const) {
        const texts = row.slice(start, start + perLine).map((tile) => padStart(tile?.[part] ?? '', width));
        lines.push(indent + texts.join(' '));
      }
    }
    return lines;
  });
}

/** For any other board: the rows are centred, and each has its names beside it. */
function withKey(rows: readonly Row[], staggered: boolean): string[] {
  const width = widest(tilesOf(rows.flat()).map(({ text }) => text)) | 1;
  const longest = Math.max(...rows.map((row) => row.length));
  const isRhombus = staggered && rows.every((row) => row.length === longest);
  const pictures = rows.map((row, index) => {
    const halfCells = isRhombus ? index : longest - row.length;
    const texts = row.map((tile) => padStart(tile?.text ?? '', width));
    return ' '.repeat((halfCells * (width + 1)) / 2) + texts.join(' ');
  });
  const margin = widest(pictures) + 3;
  const names = rows.map((row) => tilesOf(row).map(({ name }) => name));
  const fits = names.every((list) => margin + widthOf(list.join(' ')) <= LINE);
  return names.map((list, index) => {
    const shown = fits || list.length <= 3 ? list : [list[0], list[1], '…', list[list.length - 1]];
    return padEnd(pictures[index], margin) + shown.join(' ');
  });
}
