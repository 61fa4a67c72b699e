import { describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { SPECTATOR } from '../../../exports/runtime.js';
import { MemoryStore, record, replay, review, Table } from '../../../exports/ledger.js';
import { movesText, resultText } from '../../../match/ledger/review.js';
import { gameOf, PLAYS, SETUP, WAGER } from './wager.js';

const RACE = `seats: [hare, tortoise]
topology: { type: tableau }
state: { total: { range: 0..99 } }
actions:
  add:
    choose: { step: 1..3 }
    do: total += step
end: { there: { when: total >= 8, win: mover } }
`;
const raceWith = (from = '', to = '') => load(RACE.replace(from, to), { path: 'race.yaml' });
const plays = ['add 3', 'add 2', 'add 3'].map((action) => ({ action }));
const ledger = record(await raceWith(), { seats: ['Ada', 'Ben'], seed: 1 }, plays);

describe('a review', () => {
  it('of a ledger that the rules agree with is its replay', async () => {
    const game = await raceWith();
    const { replayed, divergence } = review(game, ledger);
    expect([replayed, divergence]).toEqual([replay(game, ledger), undefined]);
  });

  it.each([
    ['1..3', '[1, 3]', { fault: 'refused', round: 1, line: 4, soundLines: 3, move: { action: 'add 2' } }],
    [
      '+= step',
      '+= 3',
      { fault: 'differs', round: 1, line: 5, soundLines: 4, move: { seat: 1 }, ending: undefined },
    ],
    ['>= 8', '>= 9', { fault: 'differs', round: 2, line: 7, soundLines: 6, ending: 'there' }],
    ['>= 8', '>= 5', { fault: 'differs', round: 1, line: 5, soundLines: 4, ending: 'there' }],
    ['0..99', '0..4', { fault: 'refused', round: 1, line: 5, soundLines: 3, move: { line: 4 } }],
  ])('with %s as %s keeps the record, and its mend works', async (from, to, expected) => {
    const game = await raceWith(from, to);
    const found = review(game, ledger);
    expect(found.divergence).toMatchObject({ ...expected, state: { round: expected.round } });
    expect(movesText(game.meta, found, SPECTATOR)).toEqual(['Ada: add 3', 'Ben: add 2', 'Ada: add 3']);
    expect(resultText(found)).toBe('a win for Ada by there, with scores 1, -1');
    const copy = ledger.split('\n').slice(0, expected.soundLines).join('\n');
    expect((await Table.open(game, new MemoryStore(copy))).state.round).toBeGreaterThanOrEqual(
      expected.round,
    );
  });

  it('keeps the record when the start differs, and throws on damage', async () => {
    const game = await raceWith('range:', 'initial: 1, range:');
    expect(review(game, ledger)).toMatchObject({
      moves: { length: 3 },
      divergence: { line: 1, soundLines: 0, state: undefined },
    });
    expect(() => review(game, ledger.replace('\n', '\nnonsense\n'))).toThrow('not valid JSON');
  });

  it("hides the other seats' sealed moves while the game is unfinished", async () => {
    const game = await gameOf(WAGER);
    const found = review(game, record(game, SETUP, PLAYS.slice(0, 2)));
    expect(movesText(game.meta, found, 1)).toEqual(['Ada: (hidden)', 'Ben: bid 2']);
  });
});

describe('an input whose text has grown', () => {
  it.each([
    ['bonus: 0..1', 'step + bonus', 'add 3 0'],
    ['bonus: { from: 1..1, optional: true }', 'if bonus == 1 then step else 0', 'add 3 1'],
  ])('with %s is the action that gives the recorded round', async (argument, gain, first) => {
    const spec = RACE.replace('1..3', `1..3, ${argument}`).replace('+= step', `+= ${gain}`);
    const heard = [];
    const { state } = replay(await load(spec, { path: 'race.yaml' }), ledger, (line) => heard.push(line));
    expect([heard[1].action, state.variables.total, state.ending.winners]).toEqual([first, 8, [0]]);
  });
});
