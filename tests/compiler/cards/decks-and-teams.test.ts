import { beforeAll, describe, expect, test } from 'vitest';
import { compile, load, SPECTATOR, type Game, type State } from '../../../exports/index.js';
import { internalsOf } from '../../../runtime/api/internals.js';
import { after, expectFairGuesses, HIDDEN, randomStates } from './table.js';

const SPEC = `
seats:
  names: [north, east, south, west]
  teams: if options.pairs then me.index % 2 else me.index
options:
  pairs: { default: true }
  most: { default: 2, range: 1..50 }
topology: { type: track, positions: 2 }
decks:
  pack:
    - rank: [9..10, J]
      suit: { H: hearts, S: spades }
      named: '{rank}{suit}'
      derive:
        colour: if suit == hearts then red else black
    - named: joker
      copies: 2
  bones:
    low: 0..1
    high: 0..1
    where: low <= high
    copies: 1 + low
    derive: { pips: low + high }
zones:
  stock: { holds: [pack, bones], shuffled: true, visible: nobody }
  pile:
    per: cell
    visible: viewer in team(north) or cell == first(cells)
    lacks: cards where it.colour == red
state:
  points: { per: seat, range: 0..9 }
  hunch: { range: 0..options.most, visible: nobody }
  marked: { per: card, type: boolean }
actions:
  stack:
    choose: { at: cells }
    if: any(stock where it.colour != red)
    do: move(last(stock where it.colour != red), pile[at])
  mark:
    choose: { card: "pile[first(cells)] where not marked[it]" }
    do: marked[card] = true
  deal_too_many:
    if: options.most == 50
    do: deal(stock, pile[first(cells)], 13)
  name:
    choose: { suit: [hearts, spades] }
    do: points[me] = count(partners) + 2 * count(rivals)
  concede:
    do: finish(conceded)
score: points[me]
end:
  conceded: { lose: mover }
`;

let game: Game;
beforeAll(async () => {
  game = await load(SPEC);
});

const create = (options = {}): State => game.create(game.meta.seats.names, 1, undefined, options);

describe('decks', () => {
  test('are unions of parts, with copies, conditions and derived attributes', () => {
    const { names, cards } = internalsOf(game).descriptor;
    expect(names.card.join(' ')).toBe('9H 9S 10H 10S JH JS joker joker#2 0-0 0-1 1-1 1-1#2');
    expect(cards?.attributes?.rank.slice(0, 7)).toEqual([9, 9, 10, 10, 11, 11, 0]);
    expect(cards?.attributes?.colour.slice(4, 7)).toEqual(['red', 'black', null]);
    expect(cards?.attributes?.pips.slice(8)).toEqual([0, 1, 2, 2]);
  });

  test('lend their short forms to named values', () => {
    expect(game.parseAction(create(), 0, 'name-H').args).toEqual({ suit: 'hearts' });
  });

  test.each([
    ["'{rank}{suit}'", "'{rnak}'", 13, /rank/],
    ["'{rank}{suit}'", "'{rank}'", 13, /cannot be called/],
    ['copies: 2', 'copies: 5000', 16, /number of cards/],
    ['1 + low', 'low - 1', 22, /-1 copies/],
    ['low + high', 'set(low)', 23, /a set of/],
    ['per: cell', 'holds: [bonez]\n    per: cell', 27, /bones/],
  ])('refuse %s written as %s, once', async (right, wrong, line, text) => {
    const { diagnostics } = await compile(SPEC.replace(right, wrong));
    expect(diagnostics[0]).toMatchObject({ line });
    expect(JSON.stringify(diagnostics[0])).toMatch(text);
    expect(diagnostics).toHaveLength(1);
  });
});

describe('zones', () => {
  test('dealing from an empty one is an error with its line', () => {
    expect(() => after(game, create({ most: 50 }), 'deal_too_many')).toThrow(/no card left to deal.*:44\)/s);
  });

  test('kept per cell, each has its own visibility, and a variable may be kept per card', () => {
    const state = after(game, game.parsePosition('stock=9S,JS'), 'stack 0; stack 1; mark JS');
    expect(game.view(state, 2).zones.pile).toEqual({ 0: ['JS'], 1: ['9S'] });
    expect(game.view(state, 1).zones.pile).toEqual({ 0: ['JS'], 1: [HIDDEN] });
    expect(game.view(state, 1).variables.marked).toMatchObject({ JS: true, '9S': false });
    expect(game.parsePosition(game.formatPosition(state))).toMatchObject({
      zones: state.zones,
      variables: state.variables,
    });
  });
});

describe('determinize', () => {
  test('mixes the decks of one pile, keeps out what a zone lacks, and draws from the range in play', () => {
    const state = after(game, create(), 'stack 1');
    const guesses = Array.from({ length: 100 }, (_, seed) => game.determinize(state, 1, seed));
    const stacked = guesses.map(({ zones }) => (zones.pile as Record<string, string[]>)[1][0].split('#')[0]);
    expect(new Set(stacked)).toEqual(new Set(['9S', '10S', 'JS', 'joker', '0-0', '0-1', '1-1']));
    expect(new Set(guesses.map(({ variables }) => variables.hunch))).toEqual(new Set([0, 1, 2]));
  });

  test('is fair all through random games', () => {
    for (const seed of [1, 2, 3])
      for (const state of randomStates(game, 4, seed, 10)) expectFairGuesses(game, state);
  });
});

describe('teams', () => {
  test('follow the options, and show in meta and views', () => {
    expect(game.meta.hasTeams).toBe(true);
    expect(game.view(structuredClone(create()), SPECTATOR).teams).toEqual([
      [0, 2],
      [1, 3],
    ]);
    expect(game.view(create({ pairs: false }), 0).teams).toEqual([[0], [1], [2], [3]]);
  });

  test('win, lose and rank together, and are not rivals', () => {
    const { winners, ranking, scores } = game.outcome(
      after(game, create(), 'name hearts; name hearts; concede'),
    )!;
    expect({ winners, ranking, scores }).toEqual({
      winners: [1, 3],
      ranking: [
        [1, 3],
        [0, 2],
      ],
      scores: [5, 5, 0, 0],
    });
    expect(game.outcome(after(game, create({ pairs: false }), 'concede'))?.winners).toEqual([1, 2, 3]);
  });
});
