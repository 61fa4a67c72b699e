import { describe, expect, it } from 'vitest';
import { ArmiesJudge } from '../../bots/armies/judge.js';
import { createBot } from '../../exports/bots.js';
import { internalsOf } from '../../runtime/index.js';
import { learn } from './learning.js';

const { game, bytes, info, weights } = await learn('extends: chess', 150);

const judged = (position) =>
  internalsOf(game).withSearch(game.parsePosition(position), (search) => {
    const judge = new ArmiesJudge(search, { info, weights });
    judge.refresh();
    return { value: judge.advantage(search.count(search.turn())), isInCheck: judge.isInCheck };
  });

const choice = (position, iterations = 4000) => {
  const state = game.parsePosition(position);
  const { from, to } = createBot(game, { model: bytes, iterations }).choose(state, state.turn, 1).args;
  return from + to;
};

describe('a survey of armies', () => {
  it('finds the leaders and the infantry, and the ranks from the first seat', async () => {
    expect(info.survey.armies).toMatchObject({ leaders: ['king', 'king'], infantry: ['pawn', 'pawn'] });
    expect(info.survey.armies.ranks[info.survey.cells.indexOf('c2') + 1]).toBe(1);
    expect((await learn('extends: horde', 0)).info.survey.armies.leaders).toEqual([null, 'king']);
  });

  it('takes the cheapest kind for the infantry where no kind is commonest', async () => {
    expect((await learn('extends: minishogi', 0)).info.survey.armies.infantry).toEqual(['pawn', 'pawn']);
  });

  it('leaves an army of one kind to the n-tuples', async () => {
    const { survey } = (await learn('extends: breakthrough', 0)).info;
    expect([survey.armies, survey.tuples.length > 0]).toEqual([undefined, true]);
  });
});

describe('the judge of armies', () => {
  it('gives a position and its mirror with the colours swapped the same value', () => {
    const { value } = judged('2r3k1/5pp1/p3p2p/1p1n4/3P4/P1N2Q1P/1P3PP1/6K1 w - - 0 1');
    expect(judged('6k1/1p3pp1/p1n2q1p/3p4/1P1N4/P3P2P/5PP1/2R3K1 b - - 0 1').value).toBeCloseTo(value, 4);
    expect(value).toBeGreaterThan(0);
  });

  it('knows a check that leaves many moves', () => {
    expect(judged('4r1k1/8/8/8/8/8/8/4K3 w - - 0 1').isInCheck).toBe(true);
    expect(judged('3r2k1/8/8/8/8/8/8/4K3 w - - 0 1').isInCheck).toBe(false);
  });
});

describe('the search of captures', () => {
  it.each([
    ['forks king and queen', 'q3k3/pp4pp/8/3N4/8/8/PP4PP/4K3 w - - 0 1', 'd5c7'],
    ['gives up the queen for a smothered mate', '4r2k/6pp/7N/3Q4/8/8/5PPP/6K1 w - - 0 1', 'd5g8'],
  ])('%s', (_, position, move) => expect(choice(position)).toBe(move));

  it('leaves a guarded pawn, even with too few positions for a second ply', () => {
    expect(choice('4k3/pp3ppp/4p3/3p4/8/8/PP3PPP/3QK3 w - - 0 1', 5)).not.toBe('d1d5');
  });

  it('chooses alike whatever it searched before', () => {
    const bot = createBot(game, { model: bytes, iterations: 2000 });
    const start = game.create(['a', 'b'], 1);
    const choices = (seeds) => Object.fromEntries(seeds.map((seed) => [seed, bot.choose(start, 0, seed)]));
    expect(choices([1, 2, 3, 4])).toEqual(choices([4, 3, 2, 1]));
  });
});
