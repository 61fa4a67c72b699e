import { describe, expect, it } from 'vitest';
import { isDeeplyFrozen } from '../../../runtime/state/json.js';
import { InputError, type State } from '../../../exports/runtime.js';
import { auction } from '../fixtures/auction.js';
import { play, randomGame, viaJson } from '../fixtures/base.js';
import { skirmish } from '../fixtures/skirmish.js';

const board = skirmish();
const cards = auction();
const start = board.create(['Ada', 'Bo'], 1);
const dealt = cards.create(['a', 'b'], 1);

describe.each([
  ['a board game', skirmish, ['a', 'b']],
  ['a card game', auction, ['a', 'b', 'c']],
] as const)('the states of %s', (_title, make, names) => {
  const game = make();
  const games = [1, 2, 3, 4, 5].map((seed) => randomGame(game, game.create(names, seed), seed));

  it('are deeply frozen plain JSON', () => {
    for (const { state } of games.flat()) {
      expect(isDeeplyFrozen(state)).toBe(true);
      expect(JSON.stringify(structuredClone(state))).toBe(JSON.stringify(state));
      expect(viaJson(state)).toEqual(state);
    }
  });

  it('play on the same from a copy, and in any order', () => {
    const other = make();
    for (const steps of games) {
      for (let i = steps.length - 2; i >= 0; i--) {
        const { state, inputs } = steps[i];
        expect(other.resolve(viaJson(state), viaJson(inputs))).toEqual(steps[i + 1].state);
        expect(game.resolve(state, inputs)).toEqual(steps[i + 1].state);
      }
    }
  });

  it('come back from their position strings', () => {
    for (const { state } of games.flat()) {
      const text = game.formatPosition(state);
      const back = game.parsePosition(text, { names });
      expect(game.formatPosition(back)).toBe(text);
      expect([back.board, back.variables, back.turn]).toEqual([state.board, state.variables, state.turn]);
      expect(game.view(back, 0).zones).toEqual(game.view(state, 0).zones);
    }
  });
});

describe('a state', () => {
  it('has the golden form', () => {
    expect(play(board, board.parsePosition('m2/3/2M w', { seed: 1 }), 'c1c2')).toMatchSnapshot();
    expect(JSON.stringify(randomGame(cards, dealt, 1)[1].state, null, 1)).toMatchSnapshot();
  });

  it('shares what a move leaves alone', () => {
    const first = board.create(['Ada', 'Bo'], 1);
    const second = play(board, first, 'a1a2');
    expect(second.variables.spare).toBe(first.variables.spare);
    expect(second.board.c1).toBe(first.board.c1);
  });

  it('has the same board when the game supplies a literal for it', () => {
    const game = skirmish(undefined, undefined, ([a1, b1, c1, a2, b2, c2, a3, b3, c3]) => ({
      a1,
      b1,
      c1,
      a2,
      b2,
      c2,
      a3,
      b3,
      c3,
    }));
    expect(randomGame(game, start, 1)).toEqual(randomGame(board, start, 1));
  });

  it('keeps its own options when games take turns', () => {
    let states = [2, 3].map((patience) => board.parsePosition('m2/3/2M w', { options: { patience } }));
    states[1] = play(board, states[1], 'c1c2', 'a3a2');
    for (const texts of [
      ['c1c2', 'c2c1'],
      ['a3a2', 'a2a3'],
      ['c2c1', 'c1c2'],
      ['a2a3', 'a3a2'],
    ]) {
      states = states.map((state, i) => play(board, state, texts[i]));
    }
    expect(states.map(({ ending }) => ending?.name)).toEqual(['repeated', undefined]);
  });

  it('is read again whenever it could have changed', () => {
    const copy = viaJson(start) as State & { turn: number };
    expect(board.needsInput(copy, 0)).toBe(true);
    copy.turn = 1;
    expect(board.needsInput(Object.freeze(copy), 0)).toBe(false);
    Object.assign(copy.board, { a3: null, c3: null });
    expect(board.formatPosition(copy)).toBe('3/3/G1M b - - 1 spare=true+true');
  });

  it('is never frozen or shared by the engine when it is foreign', () => {
    const copy = viaJson(start);
    expect(play(board, copy, 'a1a2').generator).not.toBe(copy.generator);
    expect([copy.generator, copy.names, copy.options].some(Object.isFrozen)).toBe(false);
  });

  it('gets the initial value of a variable that it lacks', () => {
    expect(play(board, { ...start, variables: {} }, 'a1a2').variables).toEqual({
      spare: [false, false],
      clock: 2,
    });
  });

  it('keeps names such as __proto__ as plain keys', () => {
    expect(Object.entries(dealt.variables).slice(2)).toEqual([
      ['__proto__', []],
      ['constructor', 'calm'],
    ]);
  });

  it.each<[object, string]>([
    [{ format: 3 }, 'has format 3'],
    [{ game: 'other' }, 'of the game "other"'],
    [{ rules: 9 }, 'no rules revision 9'],
    [{ round: -1 }, 'round is -1'],
    [{ generator: [0, 0, 0, 0] }, 'not all zero'],
    [{ turn: 2 }, 'turn is 2'],
    [{ phase: 'constructor' }, 'phase is "constructor"'],
    [{ board: { ...start.board, z9: null } }, 'board has "z9"'],
    [{ board: { ...start.board, a1: undefined } }, 'board.a1 is missing'],
    [{ board: { ...start.board, a1: { kind: 'elf', owner: 0 } } }, 'board.a1.kind is "elf"'],
    [{ variables: { clock: 0 } }, 'variables.clock is 0, and it must be a whole number from 1 to 9999'],
    [{ variables: { spare: [true] } }, 'a list of 2'],
    [{ variables: { clok: 1 } }, 'variables has "clok"'],
    [{ history: 'abc' }, 'history is damaged'],
    [{ ending: { name: 'stuck', winners: [5] } }, 'ending.winners is 5'],
    [{ events: [1] }, 'events'],
  ])('is refused when damaged (%#)', (damage, message) => {
    const call = (): unknown => board.outcome({ ...start, ...damage });
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
    expect(board.formatPosition(start)).toBe('m1g/3/G1M w Ss - 1');
  });

  it('is refused when it is none, or holds a card twice', () => {
    for (const value of [null, undefined, 'x', board.view(start, 0)]) {
      expect(() => skirmish().outcome(value as never)).toThrow('This is not a state');
    }
    expect(() => cards.outcome({ ...dealt, zones: { pile: ['1'], spent: ['1'] } })).toThrow('"1" twice');
  });
});
