/** The n-tuples of a board: its cells, the runs along its lines, and small neighbourhoods. */
import type { GameDescriptor } from '../../runtime/index.js';
import { cellsOf, pointKey, ringsOf, type Geometry } from './geometry.js';
import { keyOf } from './slots.js';

/** Its contents are the sum, over its inputs, of the key of each one's value times its factor. */
export interface Tuple {
  readonly keys: readonly number[];
  readonly slots: readonly number[];
  readonly factors: readonly number[];
  /** As the kernels' `needs`. */
  readonly needs: number;
}

/** By the most things that a cell can hold. A tuple with more than some thousands of patterns would never be learnt. */
const SHAPES = [
  { states: 3, runs: [6, 4], hasRings: true, hasBlocks: false },
  { states: 5, runs: [4, 2], hasRings: false, hasBlocks: true },
  { states: 9, runs: [3, 2], hasRings: false, hasBlocks: false },
  { states: Infinity, runs: [2], hasRings: false, hasBlocks: false },
];

/** Among many kinds that capture each other, pairs of cells learn more noise than knowledge in the time there is. */
const MIXED_ARMIES = { above: 9, runs: [], hasRings: false, hasBlocks: false };

/** The runs of a length in one direction. A line that is shorter, but not by half, is taken whole. */
function runsAlong(next: readonly number[], length: number): number[][] {
  const followers = new Set(next);
  return [...next.keys()].slice(1).flatMap((start) => {
    const run = [start];
    for (let at = next[start]; at !== 0 && run.length < length && !run.includes(at); at = next[at])
      run.push(at);
    return run.length === length || (2 * run.length > length && !followers.has(start)) ? [run] : [];
  });
}

/** As `Survey.tuples`. Tuples that a symmetry maps onto each other share their keys, and so their weights. */
export function tuplesOf(
  { names }: GameDescriptor,
  seats: number,
  geometry: Geometry,
  symmetries: readonly (readonly number[])[],
  hasArmies: boolean,
): number[][] {
  if (names.kind.length === 0) return [];
  const states = 1 + seats * names.kind.length;
  const { runs, hasRings, hasBlocks } =
    hasArmies && states > MIXED_ARMIES.above ? MIXED_ARMIES : SHAPES.find((it) => states <= it.states)!;
  const { centres, steps } = geometry;
  const cells = cellsOf(geometry);
  const rings = ringsOf(geometry);
  const around = (cell: number, count: number): number[] => [
    cell,
    ...rings[cell].slice(0, count).filter(Boolean),
  ];
  const wanted = [
    ...cells.map((cell) => [cell]),
    ...runs.flatMap((length) => steps.flatMap((next) => runsAlong(next, length))),
    ...(hasRings ? cells.map((cell) => around(cell, 8)) : []),
    ...(hasBlocks ? cells.map((cell) => around(cell, 3)).filter(({ length }) => length === 4) : []),
  ];
  const tuples = new Map<string, number[]>();
  const setOf = (tuple: readonly number[]): string => tuple.toSorted().join();
  for (const tuple of wanted) {
    if (tuples.has(setOf(tuple))) continue;
    const { x, y } = centres[tuple[0]];
    const place = keyOf(tuple.map((cell) => names.cell[cell - 1]).join());
    const shape = keyOf(tuple.map((cell) => pointKey(centres[cell].x - x, centres[cell].y - y)).join(' '));
    for (const image of symmetries.map((map) => tuple.map((cell) => map[cell])))
      if (!tuples.has(setOf(image))) tuples.set(setOf(image), [place, shape, ...image]);
  }
  return [...tuples.values()];
}
