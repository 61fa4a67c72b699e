import { describe, expect, test } from 'vitest';
import { load } from '../../../exports/index.js';

describe('a range of seats', () => {
  const seated = (seats: string): string =>
    `seats: ${seats}\ntopology: { type: tableau }\nactions: { rest: {} }\nend: { over: { when: stuck, draw: true } }`;
  test.each([
    ['2..4', [2, 3, 4]],
    ['[1..2, 4]', [1, 2, 4]],
    ['{ names: [a, b, c], counts: 2..3 }', [2, 3]],
  ])('%s is read', async (seats, counts) => {
    expect((await load(seated(seats))).seatsFor()).toEqual(counts);
  });
  test.each([
    ['4..2', /no number of seats/],
    ['0..2', /no number of seats/],
    ['1.5..3', /no number of seats/],
    ['two', /no number of seats/],
    ['2..99999999999', /number of seats is/],
  ])('%s is refused', async (seats, message) => {
    await expect(load(seated(seats))).rejects.toThrow(message);
  });
});
