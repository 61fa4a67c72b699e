import { describe, expect, it } from 'vitest';
import { load } from '../../../compiler/index.js';
import { balance } from '../../../referee/lab/balance.js';
import { comparisonOf } from '../../../referee/lab/compare.js';
import { csvOf } from '../../../referee/lab/csv.js';
import { htmlOf } from '../../../referee/lab/html.js';
import { Sampler } from '../../../referee/lab/play.js';
import { mergeSamples } from '../../../referee/lab/record.js';
import { balanceReport } from '../../../referee/lab/report.js';
import { labSettings } from '../../../referee/lab/settings.js';
import { cautiousZ, difference, wilson } from '../../../referee/lab/statistics.js';
import { loadBundled } from '../../specs/table.js';

const RANDOM = { bots: ['random'], skillGames: 0 };

/** Both seats throw at once, five times. */
const contest = load(`
name: =Contest <b>
seats: [left, right]
topology: { type: tableau }
options:
  head_start: { default: 0, range: 0..9 }
  bonus: { default: 0, range: 0..9 }
dice:
  die: { faces: 1..6 }
state:
  total: { per: seat, range: 0..99 }
  throws: { per: seat, range: 0..5 }
setup:
  do: total[left] = options.head_start
define:
  add(extra):
    - total[me] += roll(die) + extra
    - throws[me] += 1
phases:
  throwing:
    turn: all
    actions:
      lob: { do: add(0) }
      hurl: { do: add(options.bonus) }
score: total[me]
end:
  thrown: { when: "throws[left] == 5", win: highest score }
`);

function expectWithin([low, high], exact) {
  expect(exact).toBeGreaterThan(low);
  expect(exact).toBeLessThan(high);
}

describe('intervals', () => {
  // The figures are the worked examples of Newcombe's two papers in Statistics in Medicine 17 (1998).
  it('are Wilson’s and Newcombe’s', () => {
    const rounded = (interval) => interval.map((bound) => Number(bound.toFixed(4)));
    const rate = (count, size) => ({ rate: count / size, interval: wilson(count / size, size) });
    expect(rounded(wilson(81 / 263, 263))).toEqual([0.2553, 0.3662]);
    expect(rounded(wilson(0, 20))).toEqual([0, 0.1611]);
    expect(rounded(difference(rate(56, 70), rate(48, 80)))).toEqual([0.0524, 0.3339]);
    expect(cautiousZ(1)).toBeCloseTo(2.576, 2);
  });
});

// The exact returns are from walking the whole trees of OpenSpiel's games (commit 112b7770).
describe('random play agrees with the exact figures', () => {
  it('in tic-tac-toe', async () => {
    const report = balance(await loadBundled('tic-tac-toe'), { ...RANDOM, games: 3000 });
    expectWithin(report.firstPlayerAdvantage.interval, 0.296825397);
    expect(report.seats[0].winRate + report.seats[1].winRate + report.drawRate).toBeCloseTo(1, 9);
    expect(report.fairness).toMatchObject({ verdict: 'unfair', favoured: [0] });
    expect(report.length).toMatchObject({ least: 5, most: 9 });
    expect(report.cells.b2).toBeGreaterThan(0);
  });

  it('in Kuhn poker', async () => {
    const report = balance(await loadBundled('kuhn-poker'), { ...RANDOM, games: 3000 });
    expectWithin(report.seats[0].score.interval, 0.125);
    expect(report.seats[0].score.interval[0]).toBeGreaterThan(0);
  });
});

describe('verdicts', () => {
  const run = async (options, games = 400) => balance(await contest, { ...RANDOM, games, options });

  it('call a symmetric game fair, and find nothing dominant in it', async () => {
    const report = await run({}, 2500);
    expect(report.fairness.verdict).toBe('fair');
    expect(report.strategies.filter(({ isDominant }) => isDominant)).toEqual([]);
    expect(report.firstPlayerAdvantage).toBeNull();
  });

  it('withhold judgement on a small sample', async () => {
    expect((await run({}, 20)).fairness.verdict).toBe('unclear');
  });

  it('flag a planted head start', async () => {
    const report = await run({ head_start: 4 });
    expect(report.fairness).toEqual({ verdict: 'unfair', favoured: [0], disfavoured: [1] });
    expect(report.verdicts.join()).toContain('favours left');
  });

  it('flag a planted dominant action', async () => {
    const report = await run({ bonus: 5 });
    expect(report.strategies[0]).toMatchObject({ kind: 'action', name: 'hurl', isDominant: true });
    expect(report.strategies.some(({ name, isDominant }) => name === 'lob' && isDominant)).toBe(false);
  });

  it('only suspect an action that the stronger of two bots favours', async () => {
    const report = balance(await contest, {
      bots: ['greedy', 'random'],
      games: 60,
      skillGames: 0,
      options: { bonus: 9 },
    });
    expect(report.strategies[0]).toMatchObject({ name: 'hurl', isDominant: false, isSuspect: true });
    expect(report.verdicts.join()).toContain('"hurl" may be dominant');
  });

  it('flag a dominant action that every bot finds', async () => {
    const verdicts = async (bonus) =>
      balance(await contest, {
        bots: ['greedy'],
        games: 30,
        skillGames: 0,
        options: { bonus },
      }).verdicts.join();
    expect(await verdicts(9)).toContain('"hurl" may be dominant: the bots take 100.0% of their chances');
    expect(await verdicts(0)).not.toContain('dominant');
  });

  it('do not blame a seat for its bot, where the bots do not divide the seats', async () => {
    const game = await load(`
seats: 3
topology: { type: tableau }
dice:
  die: { faces: 1..50 }
state:
  bid: { per: seat, range: 0..2000 }
phases:
  bidding:
    turn: all
    actions:
      take: { choose: { size: 1..20 }, do: "bid[me] = 50 * size + roll(die)" }
score: bid[me]
end:
  shown: { when: "all(s in seats, bid[s] > 0)", win: highest score }
`);
    const report = balance(game, { bots: ['greedy', 'random'], games: 300, skillGames: 0 });
    expect(report.fairness.verdict).toBe('unclear');
  });

  it('tell a game of skill from one of luck', async () => {
    const game = await contest;
    const skilled = (bonus, skillGames) =>
      balance(game, {
        ...RANDOM,
        games: 1,
        skill: ['greedy', 'random'],
        skillGames,
        options: { bonus },
      }).verdicts.at(-1);
    expect(skilled(9, 60)).toMatch(/^Skill matters a great deal/);
    expect(skilled(0, 800)).toMatch(/^Skill matters little/);
  });

  it('do not take identical games for a sample', async () => {
    const game = await load(`
seats: 2
topology: { type: tableau }
actions:
  wait: { do: finish(even) }
  strike: { do: finish(struck) }
end:
  even: { draw: true }
  struck: { win: me }
`);
    const report = balance(game, { bots: ['greedy'], games: 100, skillGames: 0 });
    expect(report).toMatchObject({ repeated: 99, effectiveGames: 1, fairness: { verdict: 'unclear' } });
    expect(report.verdicts[0]).toMatch(/99 of 100 games repeat/);
    expect(report.verdicts[1]).toMatch(/^Every game went to seat_0, but too few/);
  });

  it('count games that were cut off apart', async () => {
    const report = balance(await loadBundled('tic-tac-toe'), { ...RANDOM, games: 200, maxMoves: 5 });
    expect(report.finished + report.cutOff).toBe(200);
    // Only the first seat has had three moves.
    expect(report.seats.map(({ winRate }) => winRate)).toEqual([1, 0]);
  });

  it('compare option values', async () => {
    const runs = [
      { label: 'level', report: await run({}) },
      { label: 'tilted', report: await run({ head_start: 6 }) },
    ];
    expect(comparisonOf(runs)).toEqual([
      expect.stringMatching(/^From level to tilted: left wins \d/),
      'The most even in these games was level.',
    ]);
  });
});

describe('a run', () => {
  it('rotates the bots, and gives one report however it is split', async () => {
    const game = await contest;
    const settings = labSettings({
      bots: ['greedy', 'random'],
      games: 6,
      skill: ['greedy', 'random'],
      skillGames: 2,
    });
    const parts = [
      [7, 0, 3],
      [1, 2, 4, 5, 6],
    ].map((indices) => {
      const sampler = new Sampler(game, settings);
      indices.forEach((index) => sampler.play(index));
      return JSON.parse(JSON.stringify(sampler.sample()));
    });
    const merged = mergeSamples(parts);
    expect(merged.records.slice(0, 2).map(({ bots }) => bots.join())).toEqual([
      'greedy,random',
      'random,greedy',
    ]);
    expect(JSON.stringify(balanceReport(merged))).toBe(JSON.stringify(balance(game, settings)));
    expect(balanceReport(parts[0]).complete).toBe(false);
  });

  it('keeps a spec’s text inert in HTML and CSV', async () => {
    const report = balance(await contest, { ...RANDOM, games: 4 });
    const runs = [{ label: report.name, report }];
    expect(htmlOf(runs)).not.toContain('<b>');
    expect(csvOf(runs).split('\r\n')[1]).toBe("'=Contest <b>,Sample,games,4,,");
  });

  it('refuses alphabeta at a table of three before any game', async () => {
    const game = await load(`
seats: { names: [a, b, c], counts: [2, 3] }
topology: { type: tableau }
actions:
  strike: { do: finish(struck) }
end:
  struck: { win: me }
`);
    expect(() => new Sampler(game, labSettings({ bots: ['alphabeta'], players: 3 }))).toThrow(
      /has 3. Use mcts/,
    );
  });

  it.each([
    [{ bots: ['clever'] }, /no bot "clever"/],
    [{ bots: ['alphabeta'] }, /Use mcts/],
    [{ games: 0 }, /games is a whole number/],
    [{ players: 3 }, /cannot seat 3/],
  ])('refuses %j', async (settings, message) => {
    const game = await contest;
    expect(() => balance(game, settings)).toThrow(message);
  });
});
