import { expect, it } from 'vitest';
import { createBot } from '../../exports/bots.js';
import { Policy } from '../../bots/policy/policy.js';
import { internalsOf } from '../../runtime/index.js';
import { PLAYERS } from '../specs/table.js';
import { learn } from './learning.js';

const { game, bytes, info, weights } = await learn(
  'extends: go-9\nparams: { size: 6 }\nlook: null',
  600,
  undefined,
  'policy',
);

it('keeps the odds that it would work out afresh, through captures', () => {
  internalsOf(game).withSearch(game.create(PLAYERS, 1), (search, load) => {
    const [following, fresh] = [0, 1].map(() => new Policy(search, { info, weights }));
    let last;
    let captures = 0;
    const listener = { played: (_, choice) => (last = choice), refused: () => undefined };
    const pieces = () => search.p.s.slice(1, 37).filter(Boolean).length;
    for (let seed = 0; seed < 20; seed++) {
      load(game.create(PLAYERS, seed));
      following.load(seed);
      for (last = 0; !search.isOver();) {
        const before = pieces();
        following.playOut(last, listener, 1);
        if (pieces() < before) captures++;
        fresh.load(0);
        const expected = fresh.weigh(last);
        following
          .weigh(last)
          .forEach((odds, i) => expect((odds + 1e-9) / (expected[i] + 1e-9)).toBeCloseTo(1, 3));
      }
    }
    expect(captures).toBeGreaterThan(10);
  });
});

it('learns to keep its eyes and pass, so that its games end soon', () => {
  const bot = createBot(game, { model: bytes, level: 1 });
  for (const seed of [1, 2, 3]) {
    let state = game.create(PLAYERS, seed);
    while (!state.ending && state.round < 90)
      state = game.resolve(state, { [state.turn]: bot.choose(state, state.turn, `${seed} ${state.round}`) });
    expect(game.outcome(state)?.ending).toBe('all_passed');
    expect(state.round).toBeGreaterThan(20);
  }
});

it('learns to give up a piece inside a lone eye, sooner than pass', () => {
  const state = game.parsePosition('1B1BBB/BBBBBB/BBBBBB/WWWWWW/WWWWWW/WW2WW b');
  internalsOf(game).withSearch(state, (search) => {
    const policy = new Policy(search, { info, weights });
    policy.load(1);
    const odds = policy.weigh(0);
    const oddsOn = (cell) => odds[info.survey.cells.indexOf(cell) + 1];
    expect(oddsOn('c1') + oddsOn('d1')).toBeGreaterThan(odds[policy.cells + 1]);
  });
});
