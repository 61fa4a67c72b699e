import { expect, it } from 'vitest';
import { balance } from '../../../referee/balance/balance.js';
import { learn } from '../../bots/learning.js';

// The first seat wins the 21 of 36 pairs of rolls in which it is not behind.
const HIGH_ROLL = `
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
state: { rolled: { per: seat, range: 0..6 } }
actions:
  toss: { do: 'rolled[me] = roll(die)' }
  pitch: { do: 'rolled[me] = roll(die)' }
score: 2 * rolled[me] - me.index
end:
  done: { when: 'all(s in seats, rolled[s] > 0)', win: highest score }`;

it('takes the luck of the dice out of a seat’s share, and adds no bias', async () => {
  const { game, bytes } = await learn(HIGH_ROLL, 3000);
  const { overall } = balance(game, { model: bytes, games: 30, skillGames: 0 }).experiments.seats;
  const [low, high] = overall.seats[0].interval;
  expect(low).toBeLessThan(21 / 36);
  expect(high).toBeGreaterThan(21 / 36);
  const plainWidth = 2 * 1.96 * Math.sqrt(((21 / 36) * (15 / 36)) / overall.games);
  expect(high - low).toBeLessThan(plainWidth / 2);
});
