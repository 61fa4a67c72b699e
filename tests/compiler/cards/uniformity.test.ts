import { beforeAll, expect, test } from 'vitest';
import { load, type Game, type State } from '../../../exports/index.js';

const SPEC = `
seats: 1
topology: { type: tableau }
dice:
  cube: { faces: 1..6 }
  sticks: { faces: 0..3, weights: [1, 3, 3, 1] }
decks:
  four: { rank: 1..4 }
  pack: { number: 11..62 }
zones:
  small: { holds: four, shuffled: true, visible: nobody }
  large: { holds: pack, shuffled: true }
state:
  pips: { range: 0..6 }
  marks: { range: 0..3 }
define:
  throw():
    - pips = roll(cube)
    - marks = roll(sticks)
setup: { do: throw() }
actions:
  repeat:
    do:
      - throw()
      - shuffle(small)
`;
const SAMPLES = 3000;

let game: Game;
const runs: Record<string, State[]> = {};
beforeAll(async () => {
  game = await load(SPEC);
  runs['consecutive seeds'] = Array.from({ length: SAMPLES }, (_, seed) => game.create(['Ada'], seed));
  let state = game.create(['Ada'], 0);
  runs['one long game'] = Array.from(
    { length: SAMPLES },
    () => (state = game.resolve(state, { 0: { name: 'repeat', args: {} } })),
  );
});

/** Pearson's statistic lies within five standard deviations of its mean. With no `shareOf`, all outcomes are alike. */
function expectSpread<T>(draws: readonly T[], outcomes: number, shareOf = (_: T) => 1 / outcomes): void {
  const counts = new Map<T, number>();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  expect(counts.size).toBe(outcomes);
  const deviations = [...counts].map(
    ([draw, count]) => (count - shareOf(draw) * draws.length) ** 2 / (shareOf(draw) * draws.length),
  );
  expect(deviations.reduce((sum, part) => sum + part)).toBeLessThan(
    outcomes - 1 + 5 * Math.sqrt(2 * (outcomes - 1)),
  );
}

test.each(['consecutive seeds', 'one long game'])('rolls and shuffles are uniform over %s', (name) => {
  const states = runs[name];
  const pips = states.map(({ variables }) => variables.pips);
  expectSpread(pips, 6);
  expectSpread(
    pips.flatMap((face, i) => (i % 2 === 1 ? `${pips[i - 1]} ${face}` : [])),
    36,
  );
  expectSpread(
    states.map(({ variables }) => variables.marks as number),
    4,
    (face) => [1, 3, 3, 1][face] / 8,
  );
  expectSpread(
    states.map(({ zones }) => String(zones.small)),
    24,
  );
});

test('each card of a full pack is as likely at any place, over consecutive seeds', () => {
  const piles = runs['consecutive seeds'].map(({ zones }) => zones.large as string[]);
  for (const place of [0, 25, 51])
    expectSpread(
      piles.map((pile) => pile[place]),
      52,
    );
  expectSpread(
    piles.map((pile) => pile.indexOf('11')),
    52,
  );
});

test('determinize deals uniformly over consecutive seeds', () => {
  const [state] = runs['consecutive seeds'];
  expectSpread(
    Array.from({ length: 1000 }, (_, seed) => String(game.determinize(state, 0, seed).zones.small)),
    24,
  );
});
