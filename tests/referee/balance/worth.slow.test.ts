import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { parseLedger, replay } from '../../../match/index.js';
import { balance } from '../../../referee/balance/balance.js';
import { leastSquares, logisticFit } from '../../../referee/balance/experiments/regression.js';
import { htmlOf } from '../../../referee/balance/html.js';
import { verdictsOf } from '../../../referee/balance/verdicts.js';

const study = (game, games) => balance(game, { bots: ['random'], games, skillGames: 0 });
const flagged = ({ members }, verdict) =>
  members.filter((it) => it.verdict === verdict).map(({ name }) => name);

/** Each seat buys twice with the money that a die gives it. A card's points are about its cost. */
const market = (set = {}, more = '') =>
  load(
    `
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
decks:
  wares:
    - { name: husk, cost: 0, points: -6, copies: 4, named: '{name}' }
    - { name: pebble, cost: 0, points: 1, copies: 4, named: '{name}' }
    - { name: twig, cost: 1, points: 2, copies: 4, named: '{name}' }
    - { name: shell, cost: 2, points: 2, copies: 4, named: '{name}' }
    - { name: bead, cost: 2, points: 3, copies: 4, named: '{name}' }
    - { name: comb, cost: 3, points: 3, copies: 4, named: '{name}' }
    - { name: ring, cost: 4, points: 4, copies: 4, named: '{name}' }
    - { name: jewel, cost: 6, points: 12, copies: 4, named: '{name}' }
zones:
  stall: { holds: wares, piles: name }
  bag: { per: seat, ordered: true }
state: { purse: { range: 0..6 } }
on: { turn_start: purse = roll(die) }
actions:
  buy: { choose: { card: stall where it.cost <= purse }, do: 'move(card, bag[me])' }
score: sum(c in bag[me], c.points)
bot: sum(c in bag[me], c.points)
end:
  full: { when: 'all(s in seats, count(bag[s]) == 2)', win: highest score }
${more}`,
    { set },
  );

describe('regression', () => {
  // Anscombe's first set, whose line is 3.00 + 0.500 x, with a standard error of 0.118 in the slope.
  it('gives a published line and its error', () => {
    const xs = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5];
    const ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];
    const fit = leastSquares(
      xs.map((x, i) => ({
        x: new Map([
          [0, 1],
          [1, x],
        ]),
        y: ys[i],
      })),
      2,
      1e-9,
    );
    expect(fit.coefficients[0]).toBeCloseTo(3, 2);
    expect(fit.coefficients[1]).toBeCloseTo(0.5, 3);
    expect(fit.errorAt(new Map([[1, 1]]))).toBeCloseTo(0.118, 3);
  });

  it('gives the log-odds of a share', () => {
    const rows = [1, 1, 1, 0].map((y) => ({ x: new Map([[0, 1]]), y }));
    expect(logisticFit(rows, 1, 1e-9).coefficients[0]).toBeCloseTo(Math.log(3), 5);
  });
});

describe('cards that are chosen', () => {
  it('have no overpowered one where the best is also the dearest, and one that is never useful', async () => {
    const [family] = study(await market(), 100).experiments.worth;
    expect(family.members[0].name).toBe('jewel');
    expect(flagged(family, 'overpowered')).toEqual([]);
    expect(flagged(family, 'never useful')).toContain('husk');
  });

  it('name a planted one, with a game that shows it', async () => {
    const game = await market({ 'twig.points': '20' });
    const report = study(game, 100);
    expect(flagged(report.experiments.worth[0], 'overpowered')).toEqual(['twig']);
    const { text, example } = verdictsOf(report).find((it) => it.text.includes('overpowered'));
    expect(text).toContain('dominant strategy');
    const { state } = replay(game, parseLedger(example));
    expect(state.zones.bag[game.outcome(state).winners[0]].join()).toContain('twig');
    const [, id] = /overpowered.*?href="#([\w-]+)"/.exec(htmlOf([{ label: 'run', report }]));
    expect(htmlOf([{ label: 'run', report }])).toContain(`id="${id}"`);
  });

  it("enter the spec's strategies against the bots", async () => {
    const { experiments } = study(await market({}, 'strategies: { spendthrift: [buy husk] }'), 16);
    expect(experiments.strategies).toMatchObject([
      { name: 'spendthrift', isDominant: false, strengths: [{ result: { mean: 0 } }] },
    ]);
  });
});

it('gives a dealt card its exact worth', async () => {
  // Each of three seats is dealt one of the cards 1 to 6, and scores it. A card adds its number less the mean, 3.5, to its
  // seat, and a third of that to the table's mean.
  const game = await load(`
seats: 3
topology: { type: tableau }
decks: { pack: { number: 1..6, copies: 3 } }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
setup: { do: { for: s in seats, do: 'deal(stock, hand[s])' } }
actions: { show: { do: finish(shown) } }
score: sum(c in hand[me], c.number)
payoff: score
end: { shown: { win: highest score } }
`);
  const [{ members, isDealt }] = study(game, 100).experiments.worth;
  expect([isDealt, members.length]).toEqual([true, 6]);
  for (const { name, worth, verdict } of members) {
    expect(Math.abs(worth.mean - (2 / 3) * (Number(name) - 3.5))).toBeLessThan(0.15);
    expect(verdict).toBeNull();
  }
});

it('values pieces by what they do, whatever the spec says of them', async () => {
  // Each side scores 1 for a peg and 4 for a tower, and a die. No piece ever moves.
  const game = await load(`
seats: 2
topology: { type: grid, rows: 4, cols: 6 }
dice: { die: { faces: 1..12 } }
pieces:
  peg: { symbol: P, value: 5 }
  tower: { symbol: T, value: 1 }
setup: { board: pppppt/pppt2/PPPT2/PPPPPT }
state: { luck: { per: seat, range: 0..12 }, turns: { range: 0..12 } }
actions:
  wait: { do: ['luck[me] = roll(die)', turns += 1] }
  strike: { if: turns > 20, choose: { at: enemy }, do: capture(at) }
score: luck[me] + count(pieces(me, peg)) + 4 * count(pieces(me, tower))
end: { done: { when: turns == 12, win: highest score } }
`);
  const { unit, values } = study(game, 200).experiments.pieces;
  const [low, high] = values.find(({ name }) => name === 'tower').value.interval;
  expect([unit, low < 4, high > 4, high - low < 1.5]).toEqual(['peg', true, true, true]);
});
