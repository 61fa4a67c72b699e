import { describe, expect, it } from 'vitest';
import { registerSlot } from '../../../runtime/descriptor/index.js';
import { internalsOf } from '../../../runtime/api/internals.js';
import { IllegalActionError, InputError, RuleError, type Action } from '../../../exports/runtime.js';
import { auction } from '../fixtures/auction.js';
import { play } from '../fixtures/base.js';
import { skirmish } from '../fixtures/skirmish.js';

const board = skirmish();
const cards = auction();
const start = board.create(['Ada', 'Bo'], 1);
const move = (from: string, to: string): Action => ({ name: 'move', args: { from, to } });
const bid = (card: string): Action => ({ name: 'bid', args: { card } });
const RESIGN: Action = { name: 'resign', args: {} };

describe('create', () => {
  it('sets out the picture and runs the setup', () => {
    expect(start.board.a1).toEqual({ kind: 'guard', owner: 0, steps: 0 });
    expect(start.board.b2).toBeNull();
    expect(start).toMatchObject({ rules: 2, round: 0, turn: 0, mover: null, last: { to: null } });
    expect(start.variables).toEqual({ spare: [true, true], clock: 1 });
  });

  it('starts from a position string in place of the setup', () => {
    const game = auction({ start: { position: 'east hand[1]=4' } });
    expect(game.create(['a', 'b'], 1)).toMatchObject({ turn: 1, zones: { pile: [], hand: [[], ['4']] } });
  });

  it('deals by the seed alone', () => {
    expect(cards.create(['a', 'b'], 7)).toEqual(auction().create(['a', 'b'], '7'));
    expect(cards.create(['a', 'b'], 7).zones).not.toEqual(cards.create(['a', 'b'], 8).zones);
  });

  it.each<[() => unknown, string]>([
    [() => board.create(['a'], 1), 'Skirmish seats 2, and the list of names has 1'],
    [() => board.create('ab' as never, 1), 'list of strings'],
    [() => board.create(['a', 'b'], NaN), 'A seed is a number or a string'],
    [() => board.create(['a', 'b'], 1, 3), 'revisions 1 to 2'],
    [() => board.create(['a', 'b'], 1, 1, { patence: 2 }), 'no option "patence". Use patience'],
    [() => board.create(['a', 'b'], 1, 1, { patience: 2.5 }), 'a whole number from 2 up to 9'],
    [() => cards.create(['a', 'b'], 1, 1, { mood: 'toString' }), 'Use calm or so, wild'],
    [() => cards.create(['a', 'b', 'c'], 1, 1, { duel: true }), 'seats 2 with these options'],
    [() => board.actions(start, { playerId: 2 }), 'There is no seat 2'],
  ])('refuses bad settings (%#)', (call, message) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });

  it('reports seats and options', () => {
    expect([cards.seatsFor(), cards.seatsFor({ duel: true })]).toEqual([[2, 3], [2]]);
    expect(cards.meta.seats).toEqual({ min: 2, max: 3, names: ['north', 'east', 'south'] });
    expect(board.meta.options).toEqual({ patience: { type: 'number', default: 3, min: 2, max: 9 } });
  });
});

describe('a round', () => {
  it('moves a piece with its fields, and leaves the old state alone', () => {
    const next = board.resolve(start, { 0: { name: 'move', args: { to: 'a2', from: 'a1' } } });
    expect(next).toMatchObject({ round: 1, turn: 1, mover: 0, last: { to: 'a2' } });
    expect([next.board.a1, next.board.a2]).toEqual([null, { kind: 'guard', owner: 0, steps: 1 }]);
    expect(start.board.a2).toBeNull();
  });

  it('lists free actions last, and for every seat', () => {
    expect(board.actions(start, { playerId: 0 }).at(-1)).toEqual({ ...RESIGN, free: true });
    expect(board.actions(start, { playerId: 1 })).toEqual([{ ...RESIGN, free: true }]);
    expect([board.needsInput(start, 0), board.needsInput(start, 1)]).toEqual([true, false]);
  });

  it('resolves a free action without counting a round', () => {
    const over = board.resolve(start, { 1: RESIGN });
    expect(over.round).toBe(0);
    expect(board.outcome(over)).toEqual({
      winners: [0],
      scores: [1, -1],
      ranking: [[0], [1]],
      reason: 'Resignation',
      ending: 'resigned',
    });
    expect(board.actions(over, { playerId: 0 })).toEqual([]);
    expect(() => board.resolve(over, { 0: RESIGN })).toThrow('The game is over.');
  });

  it('counts repetitions from the history', () => {
    const from = board.parsePosition('m2/3/2M w', { options: { patience: 2 } });
    const drawn = play(board, from, 'c1c2', 'a3a2', 'c2c1', 'a2a3');
    expect(board.outcome(drawn)).toMatchObject({ ending: 'repeated', scores: [0, 0], ranking: [[0, 1]] });
  });

  it.each<[unknown, string]>([
    [{}, 'still needs an action from "Ada" in seat 0'],
    [null, 'where a seat belongs'],
    [move('a1', 'a2'), '"name" where a seat belongs'],
    [{ 2: RESIGN }, '"2" where a seat belongs'],
    [{ 1: move('a3', 'a2') }, 'It is not your turn.'],
    [{ 0: move('a1', 'a2'), 1: RESIGN }, 'resolves alone'],
    [{ 0: 'a1a2' }, 'An action is an object'],
    [{ 0: { name: 'fly', args: {} } }, 'no action named "fly". You can choose'],
    [{ 0: { name: 'move', args: { from: 'a1', to: 'a2', by: 1 } } }, 'does not take "by"'],
    [{ 0: move('a1', 'b1') }, 'Nobody may stand on b1.'],
    [{ 0: move('a1', 'c3') }, 'You cannot play "move a1 c3" now.'],
    [{ 0: { name: 'drop', args: { to: 'b3', kind: 'man' } } }, 'Drop on the second rank.'],
  ])('refuses %j', (inputs, message) => {
    expect(() => board.resolve(start, inputs as never)).toThrow(IllegalActionError);
    expect(() => board.resolve(start, inputs as never)).toThrow(message);
  });

  it('names the action that hides another', () => {
    const state = play(board, start, 'a1a2');
    expect(board.validate(state, 1, move('c3', 'c2'))).toBe('You must capture.');
    expect(board.validate(state, 1, move('a3', 'a2'))).toBeNull();
  });

  it('recovers from a rule that throws halfway through', () => {
    const state = board.parsePosition('m2/3/2M w - - 9999');
    expect(() => play(board, state, 'c1c2')).toThrow(RuleError);
    expect(board.formatPosition(state)).toBe('m2/3/2M w - - 9999');
  });
});

describe('a round of several seats', () => {
  const state = cards.parsePosition('north hand[0]=1,1 hand[1]=5 hand[2]=3');
  const inputs = { 0: bid('1'), 1: bid('5'), 2: bid('3') };

  it('offers two copies of a card once', () => {
    expect(cards.actions(state, { playerId: 0 })).toEqual([bid('1')]);
  });

  it('waits for every seat with an action', () => {
    expect(() => cards.resolve(state, { 0: bid('1'), 2: bid('3') })).toThrow('"east" in seat 1');
  });

  it('takes any seats in an `any` phase', () => {
    const game = auction({ turns: ['any'] });
    expect(game.resolve(state, { 2: bid('3') }).zones.spent).toEqual(['3']);
    expect(game.resolve(state, { 2: bid('3'), 1: bid('5') }).zones.spent).toEqual(['5', '3']);
    expect(() => game.resolve(state, {})).toThrow('at least one action');
  });

  it('follows scripted chance, and ranks from the lowest score', () => {
    const internals = internalsOf(cards);
    const second = internals.resolveScripted(state, inputs, { rolls: [1, 2, 3], deals: [] });
    const over = internals.resolveScripted(second, { 0: bid('1') }, { rolls: [1], deals: [] });
    expect(cards.facts(over)).toMatchObject({ length: 2, tallies: { total: [4, 7, 6] } });
    expect(cards.outcome(over)).toMatchObject({ scores: [4.5, 7.5, 6.5], ranking: [[0], [2], [1]] });
    const dealt = internals.createScripted(['a', 'b'], 1, {}, { rolls: [], deals: ['5', '2', '5'] });
    expect(cards.view(dealt, 0).zones).toMatchObject({ hand: { 0: ['2', '5', '5'] } });
  });

  it('rolls the same dice each time from one state', () => {
    const first = cards.resolve(state, inputs);
    cards.bot(state, { playerId: 1, actions: [bid('5')], random: () => 0 });
    expect(cards.resolve(state, inputs)).toEqual(first);
    expect(first.generator).not.toEqual(state.generator);
  });
});

describe('the bot', () => {
  const choose = (position: string, random = 0): string => {
    const state = board.parsePosition(position);
    const actions = board.actions(state, { playerId: 0 });
    return board.formatAction(board.bot(state, { playerId: 0, actions, random: () => random }));
  };

  it('raises the heuristic, and breaks ties by chance', () => {
    expect(choose('m2/3/2M w')).toBe('move c1 c2');
    const tied = [0, 0.5, 0.99].map((random) => choose('m2/3/2M w S', random));
    expect(tied.sort()).toEqual(['drop c2 guard', 'drop c2 man', 'move c1 c2']);
  });

  it('takes a win and avoids a loss, whatever the heuristic', () => {
    const state = board.parsePosition('m2/3/2M w');
    const { descriptor, p, withRules } = internalsOf(board);
    const [lastTo, ending, winners] = [
      descriptor.slots - 1,
      registerSlot(descriptor, 'ending'),
      registerSlot(descriptor, 'winners'),
    ];
    const choiceWhen = (cell: number, mask: number): Action =>
      withRules({
        checkFinalEndings() {
          if (p.s[lastTo] !== cell) return;
          p.write(ending, 1);
          p.write(winners, mask);
        },
      }).bot(state, { playerId: 0, actions: [move('c1', 'b2'), move('c1', 'c2')], random: () => 0 });
    expect(choiceWhen(5, 1)).toEqual(move('c1', 'b2'));
    expect(choiceWhen(6, 2)).toEqual(move('c1', 'b2'));
  });
});

describe('positionOf', () => {
  it('counts what the pure functions reach', () => {
    const count = (state: typeof start, depth: number): number =>
      depth === 0
        ? 1
        : board
            .actions(state, { playerId: state.turn })
            .filter(({ free }) => !free)
            .reduce(
              (sum, action) => sum + count(board.resolve(state, { [state.turn]: action }), depth - 1),
              0,
            );
    // Four steps that avoid b1, and two kinds to drop on each of three cells.
    expect(board.positionOf(start).perft(1)).toBe(10);
    expect(board.positionOf(start).perft(4)).toBe(count(start, 4));
  });

  it('branches over joint inputs and dice', () => {
    expect(cards.positionOf(cards.parsePosition('north hand[0]=1,2 hand[1]=3,4')).perft(1)).toBe(
      2 * 2 * 3 * 3,
    );
  });

  it('plays the same again after a reset', () => {
    const position = board.positionOf(start);
    const lengths = (): number[] =>
      [1, 2, 3, 4].map((seed) => (position.reset(start), position.playout(seed)));
    const first = lengths();
    expect(position.perft(1)).toBe(0);
    expect(lengths()).toEqual(first);
    position.reset(start);
    expect(position.playout(1, 2)).toBe(2);
    expect(() => position.playout(1, -1)).toThrow(InputError);
  });
});
