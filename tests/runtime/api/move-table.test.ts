import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MoveTable } from '../../../runtime/api/move-table.js';

it('finds what a Map would, move 0 among them, however it has grown', () => {
  const moves = fc.uniqueArray(fc.nat(), { minLength: 200, maxLength: 1500, size: 'max' });
  const agrees = fc.property(moves, ([absent, ...others]) => {
    const present = [...new Set([0, ...others])].filter((move) => move !== absent);
    const table = new MoveTable();
    present.forEach((move, i) => table.add(move, i + 1));
    expect(present.map((move) => table.get(move))).toEqual(present.map((_, i) => i + 1));
    expect(table.get(absent)).toBe(0);
  });
  fc.assert(agrees, { seed: 1, numRuns: 10 });
});
