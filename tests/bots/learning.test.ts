import { readFileSync } from 'node:fs';
import { sha256 } from '@noble/hashes/sha2.js';
import { describe, expect, it } from 'vitest';
import { formatModel, modelInfo } from '../../bots/index.js';
import { expectedShares } from '../../bots/training/course.js';
import { shareOf } from '../../bots/training/trial.js';
import { Dice } from '../../bots/search/dice.js';
import { createBot, createEncoder } from '../../exports/bots.js';
import { load } from '../../exports/index.js';
import { courseworkOfText } from '../../referee/training/train.js';
import { loadBundled, play, PLAYERS } from '../specs/table.js';
import { learn, randomStates } from './learning.js';

/** Whoever takes the last stone wins, so the winning move leaves a multiple of four. */
const HEAP = `
name: Heap
seats: 2
topology: { type: tableau }
state: { heap: { range: 0..15, initial: 15 } }
actions:
  take: { choose: { n: '1..3 where it <= heap' }, do: heap -= n }
end:
  gone: { when: heap == 0, win: mover }
`;

/** The equilibrium plays `high` a quarter of the time. */
const PENNIES = `
name: Pennies
seats: 2
topology: { type: tableau }
state:
  shown: { per: seat, range: 0..2, visible: owner }
actions:
  high: { do: 'shown[me] = 2', visible: nobody }
  low: { do: 'shown[me] = 1', visible: nobody }
define:
  prize: if shown[seats[0]] != shown[seats[1]] then -1 else if shown[seats[0]] == 2 then 5 else 1
score: if me.index == 0 then prize else -prize
payoff: score
end:
  both: { when: 'all(s in seats, shown[s] > 0)', win: highest score }
`;

const heap = await learn(HEAP, 1000);

describe('learning', () => {
  it('finds the winning move with too few positions to search for it', () => {
    const bot = createBot(heap.game, { model: heap.bytes, iterations: 4 });
    const start = heap.game.create(PLAYERS, 1);
    for (const seed of [1, 2, 3]) expect(bot.choose(start, 0, seed).args.n).toBe(3);
  });

  it('mixes its moves as the equilibrium does', async () => {
    const { game, bytes, info } = await learn(PENNIES, 6000);
    const bot = createBot(game, { model: bytes });
    const start = game.create(PLAYERS, 1);
    const highs = Array.from({ length: 400 }, (_, seed) => bot.choose(start, 0, seed)).filter(
      ({ name }) => name === 'high',
    );
    expect(info.method).toBe('regret');
    expect(highs.length / 400).toBeCloseTo(0.25, 1);
  });

  it('starts from the last model after an edit that moves every slot', async () => {
    const edited = HEAP.replace('state: {', 'state: { spare: { per: seat, range: 0..9 },');
    const { game, bytes } = await learn(edited, 0, heap.bytes);
    expect(
      createBot(game, { model: bytes, iterations: 4 }).choose(game.create(PLAYERS, 1), 0, 1).args.n,
    ).toBe(3);
  });

  it('finds the symmetries that the rules have, and no others', async () => {
    const orbits = async (text) => {
      const { tuples } = (await learn(text, 0)).info.survey;
      return new Set(tuples.filter(({ length }) => length === 3).map(([place]) => place)).size;
    };
    expect(await orbits('extends: tic-tac-toe')).toBe(3);
    expect(await orbits('extends: connect-four')).toBe(24);
  });

  it.each([
    ['connect-four', true],
    ['tic-tac-toe', false],
    ['reversi', false],
  ])('marks the open cells only where they open one by one: %s', async (id, hasTargets) => {
    expect((await learn(`extends: ${id}`, 0)).info.survey.hasTargets).toBe(hasTargets);
  });

  it("learns one value where a seat's score is its rival's loss", async () => {
    const areOpposite = async (text) => (await learn(text, 0)).info.survey.scales.areOpposite;
    expect(await areOpposite(PENNIES)).toBe(true);
    expect(await areOpposite(PENNIES.replace('else -prize', 'else 1 - prize'))).toBe(false);
  });

  it('names the rules by their content alone', async () => {
    const digest = async (text) => (await courseworkOfText(text, {})).rules;
    const plain = await digest(HEAP);
    expect(await digest(`# A comment\nabout: Take stones.\n${HEAP}`)).toBe(plain);
    expect(await digest(HEAP.replace('1..3', '1..4'))).not.toBe(plain);
  });

  it('plays untrained at a level that it is not trusted at', () => {
    const model = formatModel({ weights: heap.weights, info: { ...heap.info, trust: [0, 1, 1] } });
    const start = heap.game.create(PLAYERS, 1);
    const choices = (settings) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => createBot(heap.game, settings).choose(start, 0, seed));
    expect(choices({ model, level: 1 })).toEqual(choices('level-1'));
  });

  it('does not trust a lead that fades as the levels rise', () => {
    const shares = (first, second, games = 40, practice = 1000) =>
      expectedShares({ method: 'value', games: practice }, { games, share: first }, { games, share: second });
    expect(shares(0.95, 0.55)[2]).toBeLessThan(0.5);
    expect(shares(0.95, 0.6, 100)[2]).toBeGreaterThan(0.55);
    expect(shares(0.9, 0.9)[2]).toBeGreaterThan(0.75);
    // Where no trial game has finished, it goes by how much the model has played.
    expect(Math.min(...shares(0, 0, 0))).toBeGreaterThan(0.5);
    expect(Math.max(...shares(1, 1, 0, 10))).toBeLessThan(0.5);
    expect([[2, 2, 2, -2], [2, -1, -1], [2, 0], []].map(shareOf)).toEqual([0.75, 0.5, 0.75, 0.5]);
  });
});

describe('a model file', () => {
  const opening =
    (model, game = heap.game) =>
    () =>
      createBot(game, { model });

  it('is refused when damaged, cut short, foreign or from the future', async () => {
    const future = heap.bytes.slice();
    future[16] = 2;
    future.set(sha256(future.subarray(0, -32)), future.length - 32);
    expect(opening(heap.bytes.with(200, heap.bytes[200] ^ 1))).toThrow(/damaged/);
    for (const length of [17, 40, heap.bytes.length - 1])
      expect(opening(heap.bytes.slice(0, length))).toThrow(/cut short/);
    expect(opening(new TextEncoder().encode(HEAP))).toThrow(/no model/);
    expect(opening('heap.model')).toThrow(/bytes of its file/);
    expect(opening(future)).toThrow(/format 2/);
    expect(opening(heap.bytes, await loadBundled('tic-tac-toe'))).toThrow(/the game is "tic-tac-toe"/);
  });

  it('opens from an ArrayBuffer, and from bytes that are not aligned', () => {
    const shifted = Uint8Array.from([0, ...heap.bytes]).subarray(1);
    for (const model of [heap.bytes.slice().buffer, shifted])
      expect(
        createBot(heap.game, { model, iterations: 4 }).choose(heap.game.create(PLAYERS, 1), 0, 1).args.n,
      ).toBe(3);
  });

  it('of format 1 still means what it did', async () => {
    const model = readFileSync('tests/bots/tic-tac-toe.model');
    const game = await loadBundled('tic-tac-toe');
    const bot = createBot(game, { model, iterations: 9 });
    expect(modelInfo(model).game.id).toBe('tic-tac-toe');
    // Only the centre holds the draw against a corner, which nine positions cannot show.
    for (const corner of ['a1', 'a3', 'c1', 'c3'])
      expect(bot.choose(play(game, game.create(PLAYERS, 1), [corner]), 1, 1).args.to).toBe('b2');
  });
});

describe('search with a judge', () => {
  it('meets each roll of two dice once in 36 samples', () => {
    const dice = new Dice();
    const rolls = Array.from(
      { length: 36 },
      (_, sample) => (dice.start(7, sample), `${dice.draw(6)} ${dice.draw(6)}`),
    );
    expect(new Set(rolls).size).toBe(36);
  });

  it('weighs a whole turn against the mean of a gamble', async () => {
    const choice = async (prize) => {
      const game = await load(`
seats: 1
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
state: { purse: { range: -9..99 }, paid: { type: boolean }, done: { type: boolean } }
actions:
  gamble: { if: not paid, do: ['purse = 2 * roll(die)', done = true] }
  invest: { if: not paid, do: [purse = -5, paid = true, again] }
  waste: { if: paid, do: done = true }
  collect: { if: paid, do: [purse = ${prize}, done = true] }
score: purse
payoff: score
end: { over: { when: done, win: highest score } }
`);
      return createBot(game, { evaluate: () => -5 }).choose(game.create(['a'], 1), 0, 1).name;
    };
    expect([await choice(6), await choice(8)]).toEqual(['gamble', 'invest']);
  });

  it('at level 3 finds the end of a turn that the replies favour, whichever action leads to it', async () => {
    const game = await load(`
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
state: { first: { range: 0..2 }, second: { range: 0..2 }, face: { range: 0..6 }, done: { type: boolean } }
actions:
  open: { if: first == 0, choose: { n: 1..2 }, do: [first = n, again] }
  close: { if: first > 0 and second == 0, choose: { n: 1..2 }, do: second = n }
  throw: { if: second > 0 and face == 0, do: [face = roll(die), again] }
  reply: { if: face > 0, do: done = true }
end:
  over: { when: done, win: 'seats[if face <= (if first == 1 then 3 else 5 * second - 5) then 0 else 1]' }
`);
    const start = game.create(PLAYERS, 1);
    const { labels } = createEncoder(game, start);
    // By this, 2 and then 1 is best, but it always loses. Only 2 and then 2 beats opening with 1.
    const evaluate = (seen) => 0.02 * seen[labels.indexOf('first')] - 0.01 * seen[labels.indexOf('second')];
    const bot = createBot(game, { evaluate, level: 3 });
    const opening = bot.choose(start, 0, 1);
    const closing = bot.choose(game.resolve(start, { 0: opening }), 0, 1);
    expect([opening.args.n, closing.args.n]).toEqual([2, 2]);
  });

  it('follows an outside evaluator, and refuses one that gives no number', () => {
    const { game } = heap;
    const start = game.create(PLAYERS, 1);
    const at = createEncoder(game, start).labels.indexOf('heap');
    const evaluate = (observation) => (observation[at] === 13 ? -0.9 : 0.9);
    expect(createBot(game, { evaluate, iterations: 4 }).choose(start, 0, 1).args.n).toBe(2);
    expect(() => createBot(game, { evaluate: async () => 0 }).choose(start, 0, 1)).toThrow(/finite number/);
  });
});

describe('an encoder', () => {
  it.each(['kuhn-poker', 'liars-dice', 'fireworks'])(
    'of %s shows no secret, and numbers each action once',
    async (id) => {
      const game = await loadBundled(id);
      const states = randomStates(game, 12);
      const encoder = createEncoder(game, states[0]);
      expect(new Set(states.map((state) => encoder.observe(state, 0).join())).size).toBe(states.length);
      for (const state of states) {
        const seat = state.turn;
        expect(encoder.observe(game.determinize(state, seat, state.round), seat)).toEqual(
          encoder.observe(state, seat),
        );
        const actions = game.actions(state, { playerId: seat }).filter(({ free }) => !free);
        const numbers = actions.map((action) => encoder.numberOf(state, seat, action));
        expect([...encoder.mask(state, seat)].flatMap((on, number) => (on ? [number] : []))).toEqual(
          numbers.toSorted((a, b) => a - b),
        );
        expect(numbers.map((number) => encoder.actionOf(state, seat, number))).toEqual(actions);
      }
    },
  );
});
