import { describe, expect, test } from 'vitest';
import { InputError, load, SPECTATOR, type Game, type State } from '../../../exports/index.js';

const NAMES = ['Ada', 'Ben', 'Cy'];

/** Each move is made by the first seat that is waited for, or by the one that it names. */
function after(game: Game, state: State, moves: string): State {
  return moves.split('; ').reduce((now, move) => {
    const [, named, text] = /^(?:(\d): )?(.*)$/.exec(move)!;
    const seat = named === undefined ? game.view(now, SPECTATOR).waiting[0] : Number(named);
    return game.resolve(now, { [seat]: game.parseAction(now, seat, text) });
  }, state);
}

const texts = (game: Game, state: State, playerId: number) =>
  game.actions(state, { playerId }).map(game.formatAction);

describe('a paused effect with secrets', async () => {
  const game = await load(`
seats: 3
topology: { type: tableau }
use: { resign: {} }
decks: { pack: { rank: 1..9 } }
zones:
  stock: { holds: pack, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
  pile: {}
state: { points: { per: seat, range: 0..99 } }
actions:
  higher:
    do:
      - let secret = top(stock).rank
      - ask: { guess: 1..9 }
        prompt: It is {secret}.
      - points[me] += secret
  hide:
    do:
      - ask: { number: 1..9 }
        visible: owner
      - ask: { guess: 1..9 }
        by: next(me)
        prompt: '{me} chose {number}.'
      - points[me] += number
  offer:
    choose: { card: 'hand[me]' }
    do:
      - let worth = card.rank
      - ask: { accept: [true, false] }
        by: next(me)
      - move(card, pile)
      - points[me] += worth
      - again
invariants: { never_paused: 'count(pile) < 9' }
end: { done: { when: 'sum(points) > 50', draw: true } }
`);
  const start = (position: string) => game.parsePosition(`${position} stock=*`, { names: NAMES });
  const outcomes = (state: State, viewer: number, move: string) =>
    new Set(
      Array.from({ length: 40 }, (_, seed) =>
        String(after(game, game.determinize(state, viewer, seed), move).variables.points),
      ),
    );

  test('a guess replaces what was read from an unseen card', () => {
    const state = after(game, start(''), 'higher');
    expect(game.view(state, 0).question).toEqual({ name: 'guess', prompt: 'It is ?.', turn: 0 });
    expect(outcomes(state, 0, 'guess 1').size).toBeGreaterThan(5);
  });

  test('a secret answer is known only to the seat that gave it', () => {
    const [four, seven] = [4, 7].map((number) => after(game, start(''), `hide; number ${number}`));
    expect([0, 1].map((seat) => game.view(four, seat).question?.prompt)).toEqual([
      'Ada chose 4.',
      'Ada chose ?.',
    ]);
    expect(game.determinize(four, 1, 3)).toEqual(game.determinize(seven, 1, 3));
    expect(outcomes(four, 0, 'guess 1')).toEqual(new Set(['4,0,0']));
  });

  test('a remembered card is whichever lies in its place in a guess', () => {
    const [one, other] = ['hand[0]=2,5', 'hand[0]=3,8'].map((hand, i) =>
      after(game, start(hand), `offer ${[2, 8][i]}`),
    );
    expect(game.determinize(one, 1, 3)).toEqual(game.determinize(other, 1, 3));
    const guess = game.determinize(one, 1, 3);
    expect((guess.zones.hand as string[][])[0]).toContain(
      (after(game, guess, 'accept true').zones.pile as string[])[0],
    );
    expect(outcomes(one, 0, 'accept true')).toEqual(new Set(['2,0,0']));
  });

  test('a seat that resigns gives no answer, and the effect goes on', () => {
    const state = after(game, start('hand[0]=2'), 'offer 2; 1: resign');
    expect([state.paused, state.zones.pile, state.turn]).toEqual([undefined, [], 2]);
  });

  test('the turn leaves a seat that resigns while its action waits', () => {
    const state = after(game, start('hand[0]=2'), 'offer 2; 0: resign; accept true');
    expect([state.zones.pile, state.turn]).toEqual([['2'], 1]);
  });

  test('other actions wait', () => {
    const state = after(game, start('hand[0]=2'), 'offer 2');
    expect([texts(game, state, 0), texts(game, state, 1)]).toEqual([
      ['resign'],
      ['accept false', 'accept true', 'resign'],
    ]);
  });

  test.each([
    ['a place that the rules lack', (frames: object[]) => [frames[0], { at: 'nowhere.1', values: {} }]],
    ['no question', (frames: object[]) => frames.slice(1)],
    ['a value of another type', (frames: object[]) => [{ ...frames[0], values: { seats: 'all' } }]],
  ])('a state is refused if its frames have %s', (_, change) => {
    const state = after(game, start('hand[0]=2'), 'offer 2');
    const damaged = {
      ...state,
      paused: { ...state.paused, frames: change([...state.paused!.frames]) },
    } as State;
    expect(() => game.view(damaged, 0)).toThrow(InputError);
  });
});

describe('an action that is tried out', async () => {
  const game = await load(`
extends: chess
amend:
  push:
    action: move
    do:
      if: piece == knight
      then:
        - ask: { swapped: 'pieces(me, [pawn, rook])' }
        - remove(swapped)
`);

  test('is legal if some answer lets it stand, and only such answers are offered', () => {
    const state = after(game, game.parsePosition('4r2k/8/8/8/8/8/P3P3/1N2K3 w - - 0 1'), 'move b1 c3');
    expect(texts(game, state, 0).filter((text) => text.startsWith('swapped'))).toEqual(['swapped a2']);
  });

  test('is illegal if no answer does', () => {
    const state = game.parsePosition('4r2k/8/8/8/8/8/P7/1N2K3 w - - 0 1');
    expect(texts(game, state, 0).filter((text) => text.includes('b1'))).toEqual([]);
  });

  test('counts its answers as one turn with it', () => {
    // 16 pawn moves have 20 replies each, and 4 knight moves have 10 answers.
    expect(game.positionOf(game.create(['w', 'b'], 0)).perft(2)).toBe(16 * 20 + 4 * 10);
  });
});

test('buying only the dearest money takes about 17 turns to four provinces', async () => {
  // The figure is the well-known one for the classic deck-builder's "big money" strategy.
  const game = await load('extends: deck-builder\nend: { sold_out: { when: false } }');
  const games = 150;
  let turns = 0;
  for (let seed = 0; seed < games; seed++) {
    let state = game.create(NAMES.slice(0, 2), seed, undefined, { deeds: 0 });
    for (let provinces = 0; provinces < 4; turns++) {
      const offered = texts(game, state, 0);
      const move =
        ['buy province', 'buy gold', 'buy silver'].find((text) => offered.includes(text)) ?? 'end_turn';
      provinces += Number(move === 'buy province');
      state = after(game, state, `${move}; end_turn`);
    }
  }
  expect(turns / games).toBeCloseTo(17, 0);
});

test('an emitted attribute of a card in hand is told only to those who see the card', async () => {
  const game = await load(`
seats: 2
topology: { type: tableau }
decks: { pack: { rank: 1..2 } }
zones: { hand: { per: seat, holds: pack, visible: owner } }
actions: { mutter: { choose: { card: 'hand[me]' }, do: 'emit(muttered, rank = card.rank)' } }
endless: true
`);
  const state = after(game, game.create(NAMES.slice(0, 2), 0), 'mutter 2');
  expect([0, 1].map((seat) => game.events(state, seat).at(-1)?.rank)).toEqual([2, { hidden: true }]);
});
