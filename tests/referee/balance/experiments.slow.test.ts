import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { balance } from '../../../referee/balance/balance.js';
import { LocalRun } from '../../../referee/balance/local-run.js';
import { balanceReport } from '../../../referee/balance/report.js';
import { labSettings } from '../../../referee/balance/settings.js';
import { loadBundled } from '../../specs/table.js';
import { contest } from './games.js';

const study = async (game, settings = {}) =>
  balance(await game, { bots: ['random'], games: 100, skillGames: 0, ...settings });
const dominantIn = ({ strategies }) => strategies.filter((it) => it.isDominant).map((it) => it.name);
const OPEN = { verdict: 'unclear', favoured: [], disfavoured: [] };

/** Three seats race to 24 with no luck. The solver takes only two. */
const race = load(`
seats: 3
topology: { type: tableau }
options:
  lead: { default: 0, range: 0..20 }
state:
  gone: { per: seat, range: 0..60 }
setup:
  do: { for: s in seats, do: "gone[s] = if s.index == 2 then options.lead else 0" }
actions:
  run: { choose: { steps: 1..4 }, do: "gone[me] += steps" }
score: gone[me]
end:
  home: { when: "gone[me] >= 24", win: me }
`);

describe('a proof', () => {
  it('calls tic-tac-toe fair, though random play favours the first seat', async () => {
    const report = await study(loadBundled('tic-tac-toe'));
    expect(report.seats[0].winInterval[0]).toBeGreaterThan(report.seats[1].winInterval[1]);
    expect(report.fairness.verdict).toBe('fair');
  });

  // Whoever must move from a multiple of 4 loses.
  it.each([
    [200, 1],
    [201, 0],
  ])('finds who wins a heap of %i, where the bots see an even game', async (size, winner) => {
    const heap = load(`
seats: 2
topology: { type: tableau }
state: { heap: { range: 0..300, initial: ${size} } }
actions:
  take: { choose: { n: 1..3 where it <= heap }, do: heap -= n }
end:
  empty: { when: heap == 0, win: mover }
`);
    expect((await study(heap, { games: 4 })).fairness.favoured).toEqual([winner]);
  });

  // The value is Kuhn's, and the one that OpenSpiel's tests assert.
  it('finds that the opener of Kuhn poker loses 1/18, and no dominant action', async () => {
    const report = await study(loadBundled('kuhn-poker'));
    const [low, high] = report.experiments.seats.proof.bounds;
    expect(low).toBeLessThanOrEqual(-1 / 18);
    expect(high).toBeGreaterThanOrEqual(-1 / 18);
    expect(high - low).toBeLessThan(0.001);
    expect(report.fairness.favoured).toEqual([1]);
    expect(dominantIn(report)).toEqual([]);
  });

  it('does not call a game of stakes fair for its even wins', async () => {
    const report = await study(load('extends: kuhn-poker\npayoff: outcome'), { games: 4 });
    expect(report.fairness).toEqual(OPEN);
    expect(report.verdicts.join()).toContain('payoff: score');
  });

  // Matching pennies. With a for matched heads, 1 for tails and -1 otherwise, the value is (a - 1) / (a + 3).
  it.each([
    [1, 0, 'fair'],
    [5, 0.5, 'unfair'],
  ])('keeps a simultaneous choice sealed, where heads pay %i', async (heads, value, verdict) => {
    const pennies = load(`
seats: [even, odd]
topology: { type: tableau }
state: { coin: { per: seat, range: 0..2 } }
phases:
  showing:
    turn: all
    actions:
      show: { choose: { side: 1..2 }, do: "coin[me] = side" }
define:
  net: if coin[even] != coin[odd] then -1 else if coin[even] == 1 then ${heads} else 1
score: if me == even then net else -net
payoff: score
end:
  shown: { when: "coin[even] > 0", win: highest score }
`);
    const report = await study(pennies, { games: 4 });
    expect(report.experiments.seats.proof.value).toBeCloseTo(value, 2);
    expect(report.fairness.verdict).toBe(verdict);
  });
});

describe('play at rising strengths', () => {
  it('calls a symmetric game fair, and finds nothing dominant in it', async () => {
    const report = await study(contest, { games: 200 });
    expect(report.fairness.verdict).toBe('fair');
    expect(report.experiments.seats.strengths.map(({ bots }) => bots[0])).toEqual([
      'random',
      'level-1',
      'level-2',
    ]);
    expect(dominantIn(report)).toEqual([]);
  });

  it('withholds judgement on a small sample', async () => {
    const report = await study(contest, { games: 20 });
    expect(report.fairness).toEqual(OPEN);
    expect(report.verdicts.join(' ')).toMatch(/open question.* More games/);
  });

  it('finds a head start', async () => {
    const report = await study(contest, { options: { head_start: 4 } });
    expect(report.fairness).toEqual({ verdict: 'unfair', favoured: [0], disfavoured: [1] });
    expect(report.verdicts.join()).toContain('favours left');
  });

  it('finds a head start without luck, which must hold as the bots get stronger', async () => {
    const report = await study(race, { options: { lead: 16 } });
    expect(report.fairness.favoured).toEqual([2]);
  });

  it("yields to the run's own games where they say the opposite", async () => {
    const settings = labSettings({ bots: ['random'], games: 100, skillGames: 0, options: { head_start: 9 } });
    const run = new LocalRun(await contest, settings);
    run.work(Infinity);
    const tilted = run.programme.sample;
    const seats = {
      ...tilted.experiments.seats,
      fairness: { verdict: 'unfair', favoured: [1], disfavoured: [0] },
    };
    expect(balanceReport({ ...tilted, experiments: { seats } }).fairness).toEqual(OPEN);
  });

  // The first seat is proved to win connect four, and has about 53% in Pig.
  it.each(['connect-four', 'pig'])(
    'leaves %s open after a few untrained games, and finds nothing dominant',
    async (id) => {
      const report = await study(loadBundled(id), { games: 16 });
      expect(report.fairness).toEqual(OPEN);
      expect(report.verdicts.join()).not.toMatch(/fair|favours|dominant/);
    },
  );

  it("does not take the levels' poor opening bids at liar's dice for a fault of the game", async () => {
    const report = await study(loadBundled('liars-dice'), { bots: ['level-1'], games: 64 });
    expect(report.fairness).toEqual(OPEN);
    expect(dominantIn(report)).toEqual([]);
  });

  it('keeps the games of a run that is stopped during an experiment', async () => {
    const run = new LocalRun(await contest, labSettings({ games: 20, skillGames: 0 }));
    while (run.programme.stage !== 'seats') run.work(0.01);
    run.stop();
    expect(balanceReport(run.programme.sample)).toMatchObject({ games: 20, complete: false, fairness: OPEN });
  });
});

describe('denying and forcing', () => {
  it.each(['random', 'greedy'])('finds a planted action, though %s plays the run', async (bot) => {
    const report = await study(contest, { bots: [bot], games: 32, options: { bonus: 5 } });
    expect(dominantIn(report)).toEqual(['hurl']);
    expect(report.verdicts.join()).toContain('"hurl" looks dominant');
  });

  it('lets a denied seat choose the best of the rest', async () => {
    const spread = load(`
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..20 } }
state: { total: { per: seat, range: 0..99 } }
actions:
  blunder: { do: "total[me] = 1" }
  good: { do: "total[me] = 30 + roll(die)" }
  better: { do: "total[me] = 32 + roll(die)" }
score: total[me]
end:
  both: { when: "all(s in seats, total[s] > 0)", win: highest score }
`);
    const { experiments } = await study(spread);
    const better = experiments.actions.find(({ kind, name }) => kind === 'action' && name === 'better');
    // Two points behind, a seat takes 162 of 400 pairs of rolls with draws shared out. At random it would take half that.
    expect(better.strengths[0].denied).toBeGreaterThan(0.3);
    expect(better.isDominant).toBe(false);
  });

  it('finds a planted opening', async () => {
    const doors = load(`
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..20 } }
state: { total: { per: seat, range: 0..99 } }
actions:
  enter: { choose: { door: 1..4 }, do: "total[me] = roll(die) + (if door == 3 then 15 else 0)" }
score: total[me]
end:
  both: { when: "all(s in seats, total[s] > 0)", win: highest score }
`);
    expect(dominantIn(await study(doors, { bots: ['level-1'] }))).toEqual(['enter 3']);
  });

  it('does not take an action that is only needed for a dominant one', async () => {
    // Nothing is scored without banking, and a seat that banks at every chance scores half of what it could.
    const banking = load(`
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
state:
  held: { per: seat, range: 0..99 }
  total: { per: seat, range: 0..99 }
  turns: { per: seat, range: 0..6 }
actions:
  dig: { do: ['held[me] += roll(die)', 'turns[me] += 1'] }
  bank: { do: ['total[me] += held[me]', 'held[me] = 0', 'turns[me] += 1'] }
score: total[me]
bot: total[me] + (if turns[me] < 6 then held[me] else 0)
end:
  done: { when: "all(s in seats, turns[s] == 6)", win: highest score }
`);
    const { experiments } = await study(banking, { games: 32 });
    const { isDominant, strengths } = experiments.actions.find(
      ({ kind, name }) => kind === 'action' && name === 'dig',
    );
    expect(strengths[0].denied).toBeLessThan(0.05);
    expect(isDominant).toBe(false);
  });
});
