import { describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import { simulate } from '../../exports/referee.js';
import { Replay } from '../../referee/replay.js';
import type { Game, Outcome, State } from '../../runtime/contract.js';
import { createBot } from '../../exports/bots.js';
import { playWithResignations } from './resigning.js';

function played(game: Game, moves: string, start: object = { seats: 3 }): State {
  const replay = new Replay(game, start);
  for (const move of moves.split('; ')) replay.play(move);
  return replay.state;
}

const resignable = (id: string): Promise<Game> => load(`extends: ${id}\nuse: { resign: {} }`);

const TABLE = `
seats: [ann, bob, cat]
topology: { type: tableau }
state: { points: { per: seat, range: 0..99 }, turns: { range: 0..99 } }
`;
const TAKE = 'actions: { take: { choose: { n: 0..3 }, do: ["points[me] += n", turns += 1] } }';

async function outcomeOf(rules: string, moves: string, use = ''): Promise<Outcome | null> {
  const game = await load(`${TABLE}use: { resign: {}, ${use} }\n${rules}`);
  return game.outcome(played(game, moves));
}

describe('in rules that were written for a full table', () => {
  const score = 'score: points[me]';

  it.each(['win: highest score', 'win: ann', 'lose: cat', 'win: "seats where points[it] >= 2"'])(
    'a leader that resigns comes last under "%s"',
    async (result) => {
      const rules = `${TAKE}\n${score}\nend: { done: { when: turns == 3, ${result} } }`;
      const outcome = await outcomeOf(rules, 'take 3; ann: resign; take 2; take 1');
      expect(outcome).toMatchObject({ ending: 'done', winners: [1], ranking: [[1], [2], [0]] });
    },
  );

  it('a seat that resigned has no part in a draw', async () => {
    const outcome = await outcomeOf(
      `${TAKE}\nend: { done: { when: turns == 1, win: "highest points[me]" } }`,
      'cat: resign; take 0',
    );
    expect(outcome).toMatchObject({ winners: [], scores: [0, 0, -1], ranking: [[0, 1], [2]] });
  });

  it('a seat that the rules have put out may still win', async () => {
    const rules =
      'actions: { leave: { do: [eliminate(me), turns += 1] } }\nend: { done: { when: turns == 1, win: mover } }';
    expect((await outcomeOf(rules, 'cat: resign; leave'))?.winners).toEqual([0]);
  });

  it('"all" does not wait for a seat that resigned', async () => {
    const rules = `${TAKE}\n${score}\nend: { done: { when: "all(s in seats, points[s] > 0)", win: lowest score } }`;
    expect((await outcomeOf(rules, 'take 2; take 1; resign'))?.winners).toEqual([1]);
  });

  it('rounds are still counted when the last seat has resigned', async () => {
    const rules = `actions: { wait: { do: { if: me == last(seats), then: turns += 1 } } }
end: { done: { when: turns == 1, draw: true } }`;
    expect((await outcomeOf(rules, 'cat: resign; wait; wait'))?.ending).toBe('done');
  });

  it.each(['all', 'any'])(
    'a phase for %s ends when the last seat that it waits for resigns',
    async (turn) => {
      const game = await load(`${TABLE}use: { resign: {} }
phases:
  first: { turn: ${turn}, until: "all(s in seats, s != cat)", actions: { go_on: { if: me == cat } } }
  second: { enter: turn_to(cat), actions: { wait: {} } }`);
      expect(played(game, 'cat: resign')).toMatchObject({ phase: 'second', turn: 0, ending: null });
    },
  );

  it.each([
    ['nobody can act', 'if: "points[me] == 0", do: "points[me] = n"'],
    ['a rule fails', 'do: ["points[me] = n", turns += 1, "points[me] += 0 / (2 - turns)"]'],
  ])('the best score wins if %s without the seat', async (_, effects) => {
    const game = await load(`${TABLE}use: { resign: {} }\n${score}
actions: { take: { choose: { n: 1..3 }, ${effects} } }
end: { done: { when: "min(points) > 0", win: highest score } }`);
    const state = played(game, 'cat: resign; take 3');
    expect(game.outcome(played(game, 'cat: resign; take 2; take 3'))).toMatchObject({
      ending: 'resignation',
      winners: [1],
    });
    expect(createBot(game, 'mcts:50').choose(state, 1, 0).args).toEqual({ n: 3 });
  });

  it('the seats that are left can pass the game out', async () => {
    expect(await outcomeOf(score, 'pass; ann: resign; pass', 'passing: {}')).toBeNull();
    expect((await outcomeOf(score, 'pass; ann: resign; pass; pass', 'passing: {}'))?.ending).toBe(
      'all_passed',
    );
  });

  it('a draw is agreed when the only seat yet to accept resigns', async () => {
    const outcome = await outcomeOf(TAKE, 'ann: offer_draw; bob: accept_draw; cat: resign', 'draw-offer: {}');
    expect(outcome?.ending).toBe('agreement');
  });

  it('a seat that resigns has folded', async () => {
    const rules =
      'score: winnings(me)\nend: { done: { when: bets_are_settled, do: award_pot(contenders), win: highest score } }';
    const outcome = await outcomeOf(rules, 'bet; ann: resign; fold', 'betting: {}');
    expect(outcome).toMatchObject({ winners: [2], scores: [-2, -1, 3] });
  });
});

describe('in bundled games', () => {
  it("a bid in liar's dice belongs to its bidder, and leaves with it", async () => {
    const game = await resignable('liars-dice');
    const start = { seats: 3, rolls: new Array(15).fill(2) };
    expect(game.outcome(played(game, 'bid 1 2; resign; liar', start))?.winners).toEqual([0]);
    expect(() => played(game, 'bid 1 2; seat_0: resign; liar', start)).toThrow('Nobody has bid yet.');
  });

  it('giving up a patience is a loss', async () => {
    const game = await resignable('klondike');
    expect(game.outcome(played(game, 'resign', {}))).toMatchObject({ winners: [], everyoneLost: true });
  });

  it.each([
    ['hearts', 4, 'counted'],
    ['goofspiel', 4, 'hands_spent'],
    ['crazy-eights', 3, 'out'],
  ])('%s reaches its own ending', async (id, seats, ending) => {
    const game = await resignable(id);
    for (const from of [0, 2, 4, 7, 12]) {
      const { outcome } = playWithResignations(game, seats, from, from, 20_000);
      expect(outcome?.ending).toBe(ending);
    }
  });
});

it('the referee finds a seat that resigns and wins', async () => {
  const report = await simulate(
    `${TABLE}
actions: { wait: { do: turns += 1 }, resign: { free: true, if: count(playing) > 1, do: eliminate(me) } }
end: { done: { when: turns == 40, win: ann } }`,
    { games: 30 },
  );
  expect(report.problems).toMatchObject([
    { kind: 'resigned-seat-wins', seat: 0, blame: { rule: 'actions.resign' } },
  ]);
});
