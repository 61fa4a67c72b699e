import { describe, expect, test } from 'vitest';
import { load, SPECTATOR } from '../../../exports/index.js';
import { after, expectFairGuesses, HIDDEN, randomStates } from './table.js';

const CODE_BREAKING = `
seats: 1
topology: { type: tableau }
state:
  code: { per: 1..4, range: 1..6, visible: nobody }
  tries: { range: 0..8 }
  guessed: { per: [1..8, 1..4], range: 0..6 }
  placed: { per: 1..8, range: 0..4 }
  shared: { per: 1..8, range: 0..4 }
setup:
  do: { for: i in 1..4, do: 'code[i] = pick(1..6)' }
define:
  in_place(t): count(i in 1..4, guessed[t][i] == code[i])
  in_common(t): sum(c in 1..6, min(count(i in 1..4, code[i] == c), count(i in 1..4, guessed[t][i] == c)))
actions:
  guess:
    do:
      - tries += 1
      - { for: i in 1..4, do: 'guessed[tries][i] = pick(1..6)' }
      - placed[tries] = in_place(tries)
      - shared[tries] = in_common(tries)
invariants:
  honest: all(t in 1..tries, placed[t] == in_place(t) and shared[t] == in_common(t))
end:
  spent: { when: tries == 8, draw: true }
`;

const HIDDEN_FLEET = `
seats: 1
topology: { type: grid, rows: 8, cols: 8 }
state:
  fleet: { type: set of cell, visible: nobody }
  shots: { type: set of cell }
  hits: { type: set of cell }
setup:
  do: { for: i in 1..12, do: fleet += pick(not fleet) }
actions:
  fire:
    choose: { at: not shots }
    do: [shots += at, { if: at in fleet, then: hits += at }]
invariants:
  honest: count(fleet) == 12 and not any(c in shots, (c in hits) != (c in fleet))
end:
  spent: { when: stuck, draw: true }
`;

const MASKED_ARMIES = `
seats: 2
topology: { type: grid, rows: 5, cols: 4 }
pieces:
  man: { symbol: M, moves: { step: orthogonal } }
state:
  power: { per: piece, range: 0..8, visible: owner == viewer or cell.unmasked }
  unmasked: { per: piece, type: boolean }
setup:
  board: mmmm/mmmm/4/MMMM/MMMM
  do:
    for: c in occupied
    do: c.power = pick(1..8 where not any(other in pieces(c.owner), other.power == it))
actions:
  move:
    do:
      - { if: to in enemy, then: from.unmasked = true }
      - move(from, to)
invariants:
  one_of_each: all(s in seats, all(n in 1..8, count(pieces(s) where it.power == n) <= 1))
  all_ranked: all(c in occupied, c.power > 0)
end:
  beaten: { when: stuck, lose: me }
`;

test.each([
  ['a code that eight answers narrow down', CODE_BREAKING, 1, 8],
  ['12 cells of 64, some of them hit', HIDDEN_FLEET, 1, 40],
  ['the powers of masked pieces', MASKED_ARMIES, 2, 24],
])('a guess keeps the invariants of %s', async (_, spec, seats, rounds) => {
  const game = await load(spec);
  for (const seed of [1, 2, 3])
    for (const state of randomStates(game, seats, seed, rounds))
      if (state.round % 4 === 0) expectFairGuesses(game, state);
});

describe('a masked piece', async () => {
  const game = await load(MASKED_ARMIES);
  const start = game.create(['a', 'b'], 1);

  test('shows its field to its owner alone, and its moves to all', () => {
    const state = after(game, start, 'a2a3');
    const { power } = start.board.a2!;
    expect(game.view(state, 0).board.a3).toEqual({ kind: 'man', owner: 0, power, unmasked: false });
    for (const viewer of [1, SPECTATOR] as const) {
      expect(game.view(state, viewer).board.a3).toEqual({
        kind: 'man',
        owner: 0,
        power: HIDDEN,
        unmasked: false,
      });
      expect(game.events(state, viewer)[0].args).toEqual({ from: 'a2', to: 'a3' });
    }
  });

  test('shows it to all once the condition holds', () => {
    const state = after(game, start, 'a2a3; a4a3');
    expect(game.view(state, SPECTATOR).board.a3).toMatchObject({ owner: 1, power: start.board.a4!.power });
  });

  test('is guessed anew for the other seat', () => {
    const guesses = Array.from({ length: 80 }, (_, seed) => game.determinize(start, 1, seed).board.a1!.power);
    expect([...new Set(guesses)].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });
});

describe('what goes into a secret', () => {
  const seenByRival = async (action: string) => {
    const game = await load(`
seats: 2
topology: { type: tableau }
dice: { die: { faces: 1..6 } }
state:
  cup: { per: seat, range: 0..20, visible: owner }
actions:
  act: ${action}
end:
  full: { when: 'cup[mover] > 0', draw: true }
`);
    const start = game.create(['a', 'b'], 1);
    return game.events(game.resolve(start, { 0: game.actions(start, { playerId: 0 })[0] }), 1);
  };

  test('hides each roll in the value', async () => {
    const events = await seenByRival("{ do: 'cup[me] = roll(die) + 2 * roll(die)' }");
    expect(events.filter(({ type }) => type === 'roll').map(({ value }) => value)).toEqual([HIDDEN, HIDDEN]);
  });

  test('hides an argument that says how often', async () => {
    const events = await seenByRival("{ choose: { n: 1..3 }, do: { for: i in 1..n, do: 'cup[me] += 1' } }");
    expect(events[0].args).toEqual({ n: HIDDEN });
  });
});

describe('an argument that arms a masked piece', () => {
  const seenByRival = async (effects: string, more = '') => {
    const game = await load(`
seats: 2
topology: { type: grid, rows: 1, cols: 2 }
pieces: { man: { symbol: M } }
state:
  power: { per: piece, range: 0..9, visible: owner }
actions:
  place:
    choose: { to: empty, strength: 1..3 }
    do: ['put(man, to)', ${effects}]
end:
  full: { when: stuck, draw: true }
${more}`);
    return game.events(after(game, game.create(['a', 'b'], 1), 'place a1 2'), 1);
  };

  test('is hidden in the action and in what is emitted, and its cell is not', async () => {
    const events = await seenByRival("to.power = strength, 'emit(armed, at = to, heavy = strength > 1)'");
    expect(events[0].args).toEqual({ to: 'a1', strength: HIDDEN });
    expect(events.at(-1)).toEqual({ type: 'armed', seat: 0, at: 'a1', heavy: HIDDEN });
  });

  test('is hidden when a trigger reads it from the last action', async () => {
    const events = await seenByRival('', 'on:\n  put: at.power = last.strength');
    expect(events[0].args).toMatchObject({ strength: HIDDEN });
  });
});
