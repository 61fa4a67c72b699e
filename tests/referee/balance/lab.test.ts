import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { balance } from '../../../referee/balance/balance.js';
import { comparisonOf } from '../../../referee/balance/compare.js';
import { csvOf } from '../../../referee/balance/csv.js';
import { htmlOf } from '../../../referee/balance/html.js';
import { LocalRun } from '../../../referee/balance/local-run.js';
import { mergeSamples } from '../../../referee/balance/record.js';
import { balanceReport } from '../../../referee/balance/report.js';
import { labSettings } from '../../../referee/balance/settings.js';
import { cautiousZ, difference, wilson } from '../../../referee/balance/statistics.js';
import { verdictsOf } from '../../../referee/balance/verdicts.js';
import { loadBundled } from '../../specs/table.js';
import { contest, stakes } from './games.js';

const RANDOM = { bots: ['random'], skillGames: 0, experiments: false };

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

  it('leave every question open without the experiments', async () => {
    const report = await run({ head_start: 4, bonus: 5 });
    expect(report.fairness.verdict).toBe('unclear');
    expect(report.strategies[0]).toMatchObject({ name: 'hurl', isDominant: false, isSuspect: true });
    expect(report.verdicts.join()).not.toMatch(/fair|favours|dominant/);
    expect(report.firstPlayerAdvantage).toBeNull();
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
    const { seats } = balance(game, { ...RANDOM, bots: ['greedy', 'random'], games: 300 });
    for (const { winInterval } of seats) expectWithin(winInterval, 1 / 3);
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
    expect(report).toMatchObject({ repeated: 99, effectiveGames: 1 });
    expect(report.verdicts[0]).toMatch(/99 of 100 games repeat/);
    expect(report.verdicts[1]).toMatch(/favours seat_0. The solver shows/);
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

describe('games that repeat', () => {
  const sample = async (game, bots) => balance(await game, { bots, games: 200, skillGames: 0 });

  it('all count where a die decides them', async () => {
    const report = await sample(stakes({ folds: false }), ['level-1']);
    expect(report).toMatchObject({ repeated: 194, effectiveGames: 200, fairness: { favoured: [1] } });
    expect(report.verdicts.join()).not.toContain('repeat');
  });

  it('count once where the bots leave the die alone', async () => {
    const report = await sample(stakes({ prize: -2, more: 'payoff: score' }), ['greedy']);
    expect(report).toMatchObject({ effectiveGames: 1 });
    expect(report.verdicts[0]).toMatch(/199 of 200 games repeat/);
  });

  /** Either of two waits lets the second seat win, or else draw. */
  const tiny = load(`
seats: 2
topology: { type: tableau }
actions:
  wait: { if: me.index == 0, choose: { n: 1..2 } }
  strike: { if: me.index == 1, do: finish(struck) }
  spare: { if: me.index == 1, do: finish(even) }
end:
  even: { draw: true }
  struck: { win: me }
`);

  it('count once each where bots that search play the same few', async () => {
    expect(await sample(tiny, ['greedy'])).toMatchObject({ repeated: 198, effectiveGames: 2 });
  });

  it('all count where a random bot takes part', async () => {
    expect(await sample(tiny, ['greedy', 'random'])).toMatchObject({ effectiveGames: 200 });
  });
});

describe('scores', () => {
  const gambling = async (spec, games) =>
    balance(await stakes({ folds: false, ...spec }), { ...RANDOM, games, experiments: true });

  it('decide fairness where they are the payoff', async () => {
    // One win in six, worth 50/6 - 5/6 a game.
    const rarePrize = { prize: 50, stake: 1 };
    expect((await gambling(rarePrize, 300)).fairness.favoured).toEqual([1]);
    const report = await gambling({ ...rarePrize, more: 'payoff: score' }, 300);
    expect(report.fairness.favoured).toEqual([0]);
    expectWithin(report.seats[0].score.interval, 7.5);
    const lowest = await gambling({ ...rarePrize, more: 'payoff: score', best: 'lowest' }, 300);
    expect(lowest.fairness.favoured).toEqual([1]);
  });

  it('make a game fair at odds of five to one', async () => {
    const report = await gambling({ prize: 5, stake: 1, more: 'payoff: score' }, 3000);
    expect(report.fairness.verdict).toBe('fair');
  });

  it('are reported only where the spec has them', async () => {
    const csv = async (game) =>
      csvOf([{ label: 'run', report: balance(await game, { ...RANDOM, games: 5 }) }]);
    expect(await csv(contest)).toContain('Scores,left scores');
    expect(await csv(loadBundled('tic-tac-toe'))).not.toContain('Scores');
  });
});

describe('one side', () => {
  it('has a rate of success for each bot, and no question of fairness', async () => {
    // Both seats must pick the 2, which random play does once in four games.
    const game = await load(`
seats: { min: 2, max: 2, teams: 0 }
topology: { type: tableau }
state:
  right: { range: 0..2 }
actions:
  name: { choose: { n: 1..2 }, do: { if: n == 2, then: right += 1, else: finish(lost) } }
end:
  won: { when: right == 2, win: seats }
  lost: { lose: seats }
`);
    const bots = ['greedy', 'random'];
    const report = balance(game, { bots, games: 400, experiments: false, skill: bots, skillGames: 400 });
    expect(report).toMatchObject({ drawRate: 0, fairness: null, firstPlayerAdvantage: null });
    expect(report.everyoneLost.rate + report.seats[0].winRate).toBeCloseTo(1, 9);
    expect([report.bots[0].wins, report.skill.strong]).toMatchObject([{ rate: 1 }, { rate: 1 }]);
    expectWithin(report.bots[1].wins.interval, 0.25);
    expectWithin(report.skill.weak.interval, 0.25);
    expect(csvOf([{ label: 'run', report }])).toMatch(/everyone wins.*\r\n.*everyone loses/);
  });

  it('has no verdict on skill from a few rare wins', async () => {
    const report = balance(await contest, { ...RANDOM, games: 1 });
    const rate = (count, of) => ({ count, of, rate: count / of, interval: wilson(count / of, of) });
    const verdict = (strong, weak) =>
      verdictsOf({ ...report, skill: { strong, weak, edge: difference(strong, weak) } })
        .map(({ text }) => text)
        .join();
    expect(verdict(rate(1, 20), rate(2, 20))).not.toContain('Skill');
    expect(verdict(rate(20, 200), rate(150, 200))).not.toContain('Skill');
    expect(verdict(rate(500, 1000), rate(500, 1000))).toContain('Skill matters little');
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
    const parts = [3, 1, 2].map((index) => {
      const run = new LocalRun(game, settings, { shard: { index, count: 3 } });
      run.work(Infinity);
      return JSON.parse(JSON.stringify(run.programme.sample));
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
    expect(() => balance(game, { bots: ['alphabeta'], players: 3 })).toThrow(/has 3. Use mcts/);
  });

  it.each([
    [{ bots: ['clever'] }, /no bot "clever"/],
    [{ bots: ['alphabeta'] }, /Use mcts/],
    [{ seconds: 0 }, /seconds is above 0/],
    [{ games: 0 }, /games is a whole number/],
    [{ players: 3 }, /cannot seat 3/],
  ])('refuses %j', async (settings, message) => {
    const game = await contest;
    expect(() => balance(game, settings)).toThrow(message);
  });
});
