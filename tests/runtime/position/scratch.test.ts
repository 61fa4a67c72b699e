import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sortRange } from '../../../runtime/position/buffers.js';
import { ScratchSet } from '../../../runtime/position/scratch.js';

const values = fc.array(fc.oneof(fc.integer({ min: -3, max: 400 }), fc.integer()), {
  maxLength: 200,
  size: 'max',
});

it('behaves as a Set, however often it is reused', () => {
  const scratch = new ScratchSet();
  const property = fc.property(values, values, (added, asked) => {
    const model = new Set<number>();
    scratch.size = 0;
    for (const value of added) expect(scratch.add(value)).toBe(model.size < model.add(value).size);
    expect([...scratch.items.subarray(0, scratch.count())]).toEqual([...model]);
    expect(asked.map((value) => scratch.has(value))).toEqual(asked.map((value) => model.has(value)));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('still finds its members after sorting and copying', () => {
  const [scratch, copy] = [new ScratchSet(), new ScratchSet()];
  for (const cell of [9, 200, 4]) scratch.add(cell);
  scratch.sort();
  copy.assign(scratch);
  expect([copy.at(0), copy.at(1), copy.at(2)]).toEqual([4, 9, 200]);
  expect([4, 9, 200, 5].map((cell) => scratch.has(cell))).toEqual([true, true, true, false]);
});

it('sorts a range and nothing round it', () => {
  const property = fc.property(values, (list) => {
    const items = Int32Array.from([7, ...list, -7]);
    sortRange(items, 1, list.length + 1);
    expect([...items]).toEqual([7, ...[...list].sort((a, b) => a - b), -7]);
  });
  fc.assert(property, { seed: 1 });
});
