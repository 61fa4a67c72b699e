import { expect, it } from 'vitest';
import { Arena } from '../../../referee/balance/arena/arena.js';
import { Lab, Time } from '../../../referee/balance/experiments/lab.js';
import { labSettings } from '../../../referee/balance/settings.js';
import { learn } from '../../bots/learning.js';

const GAMES = 200;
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
  const settings = labSettings({ games: GAMES });
  const arena = new Arena(game, settings, { model: bytes });
  const match = { kind: 'match', series: 'luck', bots: ['random', 'random'], countsLuck: true };
  const trials = Array.from({ length: GAMES }, (_, index) => arena.play({ ...match, index }));
  const [low, high] = new Lab(game, settings, new Time(() => 0, Infinity)).resultOf(trials, () => 0).interval;
  expect(low).toBeLessThan(21 / 36);
  expect(high).toBeGreaterThan(21 / 36);
  const plainWidth = 2 * 1.96 * Math.sqrt(((21 / 36) * (15 / 36)) / GAMES);
  expect(high - low).toBeLessThan(plainWidth / 2);
});
