import { describe, expect, it } from 'vitest';
import { IllegalActionError, InputError } from '../../../exports/runtime.js';
import { auction } from '../fixtures/auction.js';
import { play } from '../fixtures/base.js';
import { skirmish } from '../fixtures/skirmish.js';

const board = skirmish();
const cards = auction();
const start = board.create(['Ada', 'Bo'], 1);

describe('action text', () => {
  it('lists the arguments in their declared order', () => {
    expect(board.formatAction({ name: 'move', args: { to: 'a2', from: 'a1' } })).toBe('move a1 a2');
  });

  it.each([
    ['move a1 a2', ['move a1 a2', ' MOVE  a1 A2 ', 'a1a2', 'a1-a2', 'a1xa2', 'a1 a2', 'move a1-a2', 'n1 n4']],
    ['drop b2 guard', ['G@b2', 'b2=G', 'b2g', 'drop g b2', 'b2 guard']],
    ['resign', ['Resign']],
  ])('reads the short forms of %s', (full, forms) => {
    for (const form of forms) expect(board.formatAction(board.parseAction(start, 0, form))).toBe(full);
  });

  it.each([
    [0, 'b2', 'could mean "drop b2 man" or "drop b2 guard"'],
    [0, 'a1b1', 'Nobody may stand on b1.'],
    [0, 'a1c3', 'You cannot play "a1c3" now.'],
    [0, 'move a1', 'One that you can play is "move'],
    [0, 'drop b3 man', 'Drop on the second rank.'],
    [0, '', 'You cannot play ""'],
    [0, 'a'.repeat(5000), 'at most 1000 characters'],
    [1, 'a3a2', 'It is not your turn.'],
  ])('refuses bad text (%#)', (seat, text, message) => {
    expect(() => board.parseAction(start, seat, text)).toThrow(IllegalActionError);
    expect(() => board.parseAction(start, seat, text)).toThrow(message);
  });

  it('does not take a minus sign for a separator', () => {
    const state = cards.parsePosition('north hand[0]=3');
    expect(cards.parseAction(state, 0, '3')).toEqual({ name: 'bid', args: { card: '3' } });
    expect(() => cards.parseAction(state, 0, 'bid -3')).toThrow(IllegalActionError);
  });
});

describe('position strings', () => {
  it('add extras for what the fields leave out', () => {
    expect(board.formatPosition(play(board, start, 'a1a2'))).toBe('m1g/G2/2M b Ss - 2 steps[a2]=1');
  });

  it('may leave out trailing fields, and use dots and seat names', () => {
    const state = board.parsePosition('m../.../..M black');
    expect(board.formatPosition(state)).toBe('m2/3/2M b - - 1');
    expect(state).toMatchObject({ names: ['white', 'black'], mover: 0, round: 0, history: '' });
  });

  it('use the long form where a symbol is missing or would be misread', () => {
    const state = board.parsePosition('(rock:b)2/MM2/(man:white)(man:0)m w');
    expect([state.board.a2?.kind, state.board.a3?.owner]).toEqual(['rock', 1]);
    expect(board.formatPosition(state)).toBe('(rock:black)2/MM2/(man:white)Mm w - - 1');
  });

  it('find the ending of a finished game', () => {
    expect(board.outcome(board.parsePosition('3/3/2M b'))).toMatchObject({ ending: 'stuck', winners: [0] });
  });

  it('hold zones, sets, the seat count and escaped names', () => {
    const text = 'east seats=2 pile=2,1,2 hand[1]=1,5 total=3+0 __proto__=one|three constructor=so%2C%20wild';
    const state = cards.parsePosition(text);
    expect(state.zones).toEqual({ pile: ['2', '1', '2#2'], hand: [[], ['5', '1#2']], spent: [] });
    expect(Object.values(state.variables)).toEqual([[3, 0], [1, 1], ['one', 'three'], 'so, wild']);
    expect(cards.formatPosition(state)).toBe(text);
  });

  it('take the smallest seat count that fits', () => {
    expect(cards.parsePosition('north').names).toEqual(['north', 'east']);
    expect(cards.parsePosition('north total[south]=2').variables.total).toEqual([0, 0, 2]);
    expect(() => cards.parsePosition('north seats=3', { names: ['a', 'b'] })).toThrow('has 3 seats');
  });

  it.each([
    [board, '', 'The position is empty'],
    [board, '3/3', 'needs 3 rows'],
    [board, '3/2/3', 'Row 2 from the top needs 3 cells'],
    [board, '3/3/99999999999M', 'Row 3 from the top needs 3 cells'],
    [board, '3/3/Z2', 'no known piece at "Z2"'],
    [board, '3/3/M2 x', '"x" for turn'],
    [board, '3/3/M2 x', "This game's fields are: board, turn"],
    [board, '3/3/M2 w Q', '"Q" for spares'],
    [board, '3/3/M2 w s', 'does not allow the letter s'],
    [board, '3/3/M2 w - a3', 'no rule for that field'],
    [board, '3/3/M2 w - - 0', 'from 1 to 9999'],
    [board, '3/3/M2 w - - 1 1', 'a field too many'],
    [board, '3/3/M2 w toString=1', 'Write name=value'],
    [board, '3/3/M2 w steps[b2]=1', 'there is no piece'],
    [board, '3/3/M2 w clock[0]=1', 'wrong brackets'],
    [board, '3/'.repeat(100_000), "this game's limit"],
    [cards, 'north seats=9', '"9" for seats'],
    [cards, 'north pile=1,1,1', 'more often than'],
    [cards, 'north pile=7', 'no such card'],
    [cards, 'north pile=%', 'broken escape'],
    [cards, 'north total=1', '2 values'],
  ])('are refused when wrong (%#)', (game, text, message) => {
    expect(() => game.parsePosition(text)).toThrow(InputError);
    expect(() => game.parsePosition(text)).toThrow(message);
  });
});
