import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadBundled } from './table.js';

// A second reading of the moves, which walks forwards from each stack where the spec searches for each goal.
const MAP = ['FWWD', 'FTMWW', 'WFTTFF', 'CMDMFDC', 'WTFFTF', 'WTWFD', 'TTFF'];
const ROWS = MAP.map((row, y) => [...row].map((_, x) => `${Math.max(-3, -y) + x},${y - 3}`));
const TERRAIN = new Map(ROWS.flatMap((row, y) => row.map((cell, x) => [cell, MAP[y][x]] as const)));
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const [HOME, ABROAD] = ['-3,0', '3,0'];

const step = (cell: string, way: number[]): string =>
  cell
    .split(',')
    .map((n, axis) => Number(n) + way[axis])
    .join();
const around = (cell: string): string[] =>
  STEPS.map((way) => step(cell, way)).filter((next) => TERRAIN.has(next));

/** Red's units count upwards and Blue's downwards. A biohazard is 0. */
type Board = ReadonlyMap<string, number>;

/** By landing cell, the most bases passed. A size of 0 is a nuke. */
function landings(board: Board, from: string, size: number): Map<string, number> {
  const units = (cell: string): number => board.get(cell) ?? 0;
  const isHub = (cell: string): boolean =>
    cell !== ABROAD && (units(cell) >= 3 || (cell === HOME && units(cell) >= 0));
  const best = new Map<string, number>();
  const land = (cell: string, passed: string[], stops = passed): boolean => {
    if (cell === from || stops.includes(cell) || !TERRAIN.has(cell)) return false;
    best.set(
      cell,
      Math.max(best.get(cell) ?? 0, new Set(passed.filter((it) => it !== from && units(it) >= 4)).size),
    );
    return true;
  };
  const walk = (at: string, passed: string[], ground?: string): void => {
    for (const next of around(at).filter((cell) => land(cell, passed) && cell !== ABROAD)) {
      const terrain = TERRAIN.get(next)!;
      const isOpen = isHub(next) || (!board.has(next) && !'WD'.includes(terrain));
      if (isOpen && (next === HOME || ground === 'C' || ground === terrain))
        walk(next, [...passed, next], ground === 'C' ? terrain : ground);
    }
  };
  const shoot = (at: string, way: number[], passed: string[]): void => {
    if (passed.length > 0 || isHub(at) ? !land(at, passed) : !TERRAIN.has(at)) return;
    if (!isHub(at) && (units(at) === 0 || units(at) < -Math.max(1, size))) return;
    for (const next of isHub(at) ? STEPS : [way]) shoot(step(at, next), next, [...passed, at]);
  };
  const isPeak = (cell: string): boolean =>
    TERRAIN.get(cell) === 'M' && board.get(cell) !== 0 && units(cell) < 4;
  const fly = (at: string, passed: string[], stops: string[]): void => {
    for (const over of around(at).filter((cell) => !isPeak(cell) && ![-1, -2].includes(units(cell))))
      for (const next of around(over).filter(
        (cell) => cell !== at && !around(at).includes(cell) && !isPeak(cell),
      ))
        if (land(next, [...passed, over], stops) && isHub(next))
          fly(next, [...passed, over, next], [...stops, next]);
  };
  if (size === 1) walk(from, [], TERRAIN.get(from));
  else if (size === 3) fly(from, [], []);
  else for (const way of STEPS) shoot(step(from, way), way, []);
  return best;
}

function movesOf(board: Board): string[] {
  const units = (cell: string): number => board.get(cell) ?? 0;
  const isLegal = (from: string, to: string, size: number, bases: number): boolean => {
    const defence = -units(to) + around(to).filter((cell) => units(cell) <= -4).length;
    if (board.get(to) === 0) return false;
    if (size === 0) {
      if (to === HOME || around(from).includes(to) || (TERRAIN.get(to) === 'W' && !board.has(to)))
        return false;
      return units(to) >= 0 || 2 + bases > defence;
    }
    if (units(to) >= 0) return units(to) + size <= 9;
    const support = around(to).reduce(
      (sum, cell) => sum + Math.max(0, units(cell)) - (cell === from ? size : 0),
      0,
    );
    return !(size === 2 && TERRAIN.get(from) === 'T') && size + support + bases > defence;
  };
  return [...board.keys()].flatMap((from) =>
    [0, 1, 2, 3]
      .filter((size) => units(from) >= (size || 4))
      .flatMap((size) =>
        [...landings(board, from, size)]
          .filter(([to, bases]) => isLegal(from, to, size, bases))
          .map(([to]) => (size === 0 ? `nuke ${from} ${to} 1` : `move ${from} ${to} ${size}`)),
      ),
  );
}

function positionOf(board: Board): string {
  const symbolOf = (cell: string): string => (board.has(cell) ? 'sXS'[Math.sign(board.get(cell)!) + 1] : '.');
  const stacks = [...board]
    .filter(([, units]) => units !== 0)
    .map(([cell, units]) => `units[${cell}]=${Math.abs(units)}`);
  return [ROWS.map((row) => row.map(symbolOf).join('')).join('/'), 'red', `released=${HOME}`, ...stacks].join(
    ' ',
  );
}

test('the moves of Nukes agree with a second reading of its rules', async () => {
  const game = await loadBundled('nukes');
  const stack = fc.tuple(
    fc.constantFrom(...TERRAIN.keys()),
    fc.constantFrom(-4, -3, -2, -1, 0, 1, 2, 3, 3, 4, 4, 8),
  );
  const agrees = fc.property(fc.array(stack, { minLength: 6, maxLength: 22, size: 'max' }), (stacks) => {
    const board = new Map<string, number>(stacks);
    const state = game.parsePosition(positionOf(board));
    fc.pre(!game.outcome(state));
    const moves = game
      .actions(state, { playerId: 0 })
      .filter(({ name }) => name === 'move' || name === 'nuke');
    expect(moves.map(game.formatAction).sort()).toEqual(movesOf(board).sort());
  });
  fc.assert(agrees, { seed: 1, numRuns: 60 });
});
