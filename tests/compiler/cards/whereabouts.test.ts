import { beforeAll, describe, expect, it } from 'vitest';
import { load } from '../../../exports/index.js';
import { RuleError, SPECTATOR, type Game, type State, type Viewer } from '../../../exports/runtime.js';
import { after, expectFairGuesses, randomStates, received } from './table.js';

const VIEWERS: Viewer[] = [0, 1, SPECTATOR];
const SEEDS = [...Array(60).keys()];

const BUILDER = `
seats: 2
topology: { type: tableau }
decks:
  market: { kind_of: [gem, ore], copies: 2 }
  starter: { kind_of: [mud, rock, sand] }
zones:
  supply: { holds: market }
  library: { per: seat, holds: starter, shuffled: true, visible: nobody }
  hand: { per: seat, visible: owner }
actions:
  buy: { choose: { card: supply }, do: ['move(card, library[me])', 'shuffle(library[me])'] }
  stack: { choose: { card: supply }, do: 'move(card, library[me])' }
  bury: { choose: { card: supply }, do: 'move_under(card, library[me])' }
  draw: { if: 'any(library[me])', do: 'deal(library[me], hand[me])' }
  put_back: { choose: { card: 'hand[me]' }, do: 'move(card, library[me])' }
  give: { choose: { card: 'hand[me]' }, do: 'move(card, hand[rival])' }
  sell: { choose: { card: 'hand[me]' }, do: 'move(card, supply)' }
  burn: { choose: { card: 'hand[me]' }, do: remove(card) }
  peek: { if: 'any(library[me])', do: ['reveal(top(library[me]), me)', 'shuffle(library[me])'] }
  show: { choose: { card: 'hand[me]' }, do: reveal(card) }
  gather: { do: 'move(hand[me], library[me])' }
  wait: {}
endless: true
`;

const faceOf = (card: string): string => card.replace(/#.*/, '');

/** Each place that has this face, as `library[0]:2` or `hand[1]`. */
function placesOf({ zones }: State, face: string): string {
  const { library, hand } = zones as Record<string, string[][]>;
  const inLibraries = library.flatMap((cards, seat) =>
    cards.flatMap((card, at) => (faceOf(card) === face ? `library[${seat}]:${at}` : [])),
  );
  const inHands = hand.flatMap((cards, seat) =>
    cards.flatMap((card) => (faceOf(card) === face ? `hand[${seat}]` : [])),
  );
  return [...inLibraries, ...inHands].join(' ');
}

describe('a guess at a game of deck building', () => {
  let game: Game;
  beforeAll(async () => void (game = await load(BUILDER)));
  const played = (moves: string, seed = 0): State => after(game, game.create(['a', 'b'], seed), moves);
  const guessed = (state: State, viewer: Viewer): string[] =>
    [...new Set(SEEDS.map((seed) => placesOf(game.determinize(state, viewer, seed), 'gem')))].sort();
  const library = (seat: number, size: number): string[] =>
    SEEDS.slice(0, size).map((at) => `library[${seat}]:${at}`);

  it.each(VIEWERS)('by %s keeps a card in the deck that it was shuffled into', (viewer) => {
    expect(guessed(played('buy gem'), viewer)).toEqual(library(0, 4));
  });

  it('has a card that may have been drawn in that deck or that hand', () => {
    expect(guessed(played('buy gem; draw; draw'), 1)).toEqual(['hand[0]', ...library(0, 3)]);
  });

  it('follows a card on top of a deck, or under it', () => {
    expect(guessed(played('stack gem; wait; draw'), 1)).toEqual(['hand[0]']);
    expect(guessed(played('bury gem; wait; draw'), 1)).toEqual(['library[0]:0']);
  });

  it('gives each seat the copy that it bought', () => {
    for (const places of guessed(played('buy gem; buy gem'), SPECTATOR))
      expect(places).toMatch(/^library\[0\]:\d library\[1\]:\d$/);
  });

  it('loses a card that may have been put back unseen', () => {
    const start = played('draw; wait; stack gem; wait; draw; wait');
    expect(guessed(after(game, start, 'put_back gem'), 1)).toEqual(['hand[0]', 'library[0]:2']);
    expect(guessed(after(game, start, 'put_back gem'), 0)).toEqual(['library[0]:2']);
  });

  it('remembers across saving, and opens a state that has no such memory', () => {
    const { whereabouts, ...without } = JSON.parse(JSON.stringify(played('buy gem; buy gem'))) as State;
    expect(guessed({ ...without, whereabouts }, 0)).toEqual(guessed(played('buy gem; buy gem'), 0));
    for (const state of [without, { ...without, whereabouts: ['x;;', null] }])
      expectFairGuesses(game, after(game, state, 'draw'));
  });

  it('remembers the same whether each state is saved or only the last is read', () => {
    for (const seed of SEEDS.slice(0, 8)) {
      let saved = JSON.parse(JSON.stringify(game.create(['a', 'b'], seed))) as State;
      let unread = game.create(['a', 'b'], seed);
      for (let round = 0; round < 40; round++) {
        const actions = game.actions(saved, { playerId: saved.turn });
        const inputs = { [saved.turn]: actions[(seed + round * round) % actions.length] };
        saved = JSON.parse(JSON.stringify(game.resolve(saved, inputs))) as State;
        unread = game.resolve(unread, inputs);
        // A guess has no texts for the other viewers.
        if (round === 20 && seed % 2 === 1)
          [saved, unread] = [saved, unread].map((it) => game.determinize(it, 0, 1));
      }
      expect(structuredClone(unread)).toEqual(saved);
    }
  });

  it('is the same wherever the viewer has been shown the same', () => {
    const guesses = new Map<string, State>();
    let repeats = 0;
    for (const seed of SEEDS) {
      let state = game.create(['a', 'b'], seed);
      const shown = VIEWERS.map(() => '');
      for (const name of [
        'buy gem',
        'draw',
        'draw',
        'peek',
        'draw',
        'give',
        'put_back',
        'draw',
        'burn',
        'gather',
      ]) {
        const actions = game
          .actions(state, { playerId: state.turn })
          .filter((each) => game.formatAction(each).startsWith(name));
        state = game.resolve(state, { [state.turn]: actions[seed % actions.length] });
        VIEWERS.forEach((viewer, i) => {
          shown[i] += JSON.stringify([viewer, received(game, state, viewer)]);
          const guess = game.determinize(state, viewer, 0);
          if (guesses.has(shown[i])) repeats++;
          expect(guess).toEqual(guesses.get(shown[i]) ?? guess);
          guesses.set(shown[i], guess);
        });
      }
    }
    expect(repeats).toBeGreaterThan(1000);
  });

  it('never rules out the truth', () => {
    const facesOf = ({ zones }: State): string => {
      const { library, hand } = zones as Record<string, string[][]>;
      return JSON.stringify([
        library.map((cards) => cards.map(faceOf)[cards.length - 1]),
        hand.map((cards) => cards.map(faceOf).sort()),
      ]);
    };
    for (const seed of SEEDS.slice(0, 12)) {
      for (const state of randomStates(game, 2, seed, 30)) {
        expectFairGuesses(game, state);
        for (const viewer of [0, 1]) {
          let tries = 0;
          while (tries < 20_000 && facesOf(game.determinize(state, viewer, tries)) !== facesOf(state))
            tries++;
          expect(tries).toBeLessThan(20_000);
        }
      }
    }
  });
});

it('a guess remembers what the setup has shown', async () => {
  const game = await load(
    `${BUILDER}setup: { do: ['deal(supply, library[seat_1], 4)', 'shuffle(library[seat_1])'] }`,
  );
  for (const seed of SEEDS.slice(0, 10))
    expect(placesOf(game.determinize(game.create(['a', 'b'], 0), 0, seed), 'gem')).toMatch(
      /^library\[1\]:\d library\[1\]:\d$/,
    );
});

describe('where no guess is found', () => {
  const LOCK = `
seats: 2
topology: { type: tableau }
state: { code: { range: 0..999999999, initial: 123456789, visible: nobody } }
endless: true
`;

  it.each([
    ['invariants.exact', 'actions: { wait: {} }\ninvariants: { exact: "code in [123456789]" }'],
    ['actions.open', 'actions: { wait: {}, open: { if: code == 123456789 } }'],
  ])('determinize names %s, and the game still answers', async (rule, rules) => {
    const game = await load(LOCK + rules);
    const state = game.create(['a', 'b'], 0);
    expect(() => game.determinize(state, 0, 0)).toThrow(RuleError);
    expect(() => game.determinize(state, 0, 0)).toThrow(rule);
    expect(game.validate(state, 0, { name: 'jump', args: {} })).toBe('The rules do not allow that now.');
    expect(after(game, state, 'wait').round).toBe(1);
  });

  it('determinize names a `lacks` that leaves a zone too few cards', async () => {
    const game = await load(BUILDER.replace('visible: nobody', 'visible: nobody, lacks: cards'));
    expect(() => game.determinize(game.create(['a', 'b'], 0), 0, 0)).toThrow('zones.library.lacks');
  });
});
