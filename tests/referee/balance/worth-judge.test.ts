import { expect, it } from 'vitest';
import { WorthJudge } from '../../../referee/balance/experiments/worth-judge.js';

/** The share of turns on which each card can be paid for. */
const REACH = { pebble: 1, twig: 0.8, ring: 0.5, jewel: 0.2 };

/** The bots take the first card of `order` that they can pay for, in 100 turns. */
function favouritesBy(order, reach = REACH) {
  const tallies = order.map((name, rank) => ({
    family: 'buy',
    name,
    takenOver: new Map(
      order.slice(rank + 1).map((other) => [other, 100 * Math.min(reach[name], reach[other])]),
    ),
  }));
  const judge = new WorthJudge(tallies, tallies, 1, ({ name }) => reach[name]);
  return tallies.filter((tally) => judge.isFavourite(tally)).map(({ name }) => name);
}

it('has no favourite where the dearest card is taken first', () => {
  expect(favouritesBy(['jewel', 'ring', 'twig', 'pebble'])).toEqual([]);
  expect(favouritesBy(['jewel', 'pebble', 'ring', 'twig'])).toEqual([]);
});

it.each(['pebble', 'ring'])('finds a %s that is taken over dearer cards', (card) => {
  expect(favouritesBy([...new Set([card, 'jewel', 'ring', 'twig', 'pebble'])])).toEqual([card]);
});

it('finds the card that is always taken where none has a price', () => {
  const free = { pebble: 1, twig: 1, ring: 1, jewel: 1 };
  expect(favouritesBy(['twig', 'jewel', 'ring', 'pebble'], free)).toEqual(['twig']);
});
