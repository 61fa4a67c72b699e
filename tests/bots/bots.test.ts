import { describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import { createBot } from '../../exports/bots.js';
import { Determinizations } from '../../bots/search/determinizations.js';
import { InputError } from '../../runtime/errors.js';
import { loadBundled, play, PLAYERS } from '../specs/table.js';

const choice = (game, name, state, seed = 1) =>
  game.formatAction(createBot(game, name).choose(state, state.turn, seed));

describe('tactics', () => {
  it.each(['greedy', 'module', 'mcts:300', 'alphabeta:500', 'level-1'])('%s takes a win', async (name) => {
    const game = await loadBundled('tic-tac-toe');
    expect(choice(game, name, play(game, game.create(PLAYERS, 1), ['a1', 'a2', 'b1', 'b2']))).toBe(
      'place c1',
    );
  });

  it.each(['mcts:1000', 'alphabeta:2000'])('%s blocks a line', async (name) => {
    const game = await loadBundled('tic-tac-toe');
    expect(choice(game, name, play(game, game.create(PLAYERS, 1), ['a1', 'b2', 'b1']))).toBe('place c1');
  });

  it.each([1, 2, 3])('mcts blocks a line with a single playout, from seed %i', async (seed) => {
    const game = await loadBundled('tic-tac-toe');
    const state = play(game, game.create(PLAYERS, 1), ['a1', 'b2', 'b1']);
    expect(choice(game, 'mcts:1', state, seed)).toBe('place c1');
  });

  it('mcts proves a win that random play hides', async () => {
    // Whoever leaves a multiple of four wins.
    const game = await load(`
seats: 2
topology: { type: tableau }
state:
  taken: { range: 0..10 }
actions:
  take: { choose: { amount: 1..3 }, if: taken < 10, do: "taken = min(10, taken + amount)" }
end:
  last: { when: taken == 10, win: mover }
`);
    expect(choice(game, 'mcts:1000000000', game.create(PLAYERS, 1))).toBe('take 2');
  });

  it('mcts measures four litres with jugs of three and five in the known six steps', async () => {
    const game = await load(`
seats: 1
topology: { type: tableau }
state:
  small: { range: 0..3 }
  large: { range: 0..5 }
actions:
  fill_small: { do: small = 3 }
  fill_large: { do: large = 5 }
  drain_small: { do: small = 0 }
  drain_large: { do: large = 0 }
  pour_up: { do: ["let n = min(small, 5 - large)", small -= n, large += n] }
  pour_down: { do: ["let n = min(large, 3 - small)", large -= n, small += n] }
end:
  measured: { when: large == 4, win: me }
`);
    let state = game.create(['a'], 1);
    for (let step = 0; step < 6; step++) state = play(game, state, [choice(game, 'level-2', state)]);
    expect(game.outcome(state).winners).toEqual([0]);
  });

  it('a level passes sooner than fill its own territory', async () => {
    const game = await loadBundled('go-9');
    const walls = [...'123456789'].flatMap((rank) => [`e${rank}`, `f${rank}`]);
    expect(choice(game, 'level-1', play(game, game.create(PLAYERS, 1), walls))).toMatch(/^pass|^place [ghi]/);
  });

  it('mcts does not stall in a lost game', async () => {
    const game = await load(`
seats: 2
topology: { type: tableau }
dice:
  die: { faces: 1..6 }
state:
  hat: { range: 0..1 }
actions:
  fidget: { do: [hat = 1 - hat, again] }
  face: { do: { if: roll(die) > 0, then: finish(doomed) } }
end:
  doomed: { lose: me }
`);
    const state = game.create(PLAYERS, 1);
    expect([1, 2, 3].map((seed) => choice(game, 'level-2', state, seed))).toEqual(['face', 'face', 'face']);
  });

  it('alphabeta does not circle for ever when it is ahead', async () => {
    const game = await load(`
seats: [hare, hound]
topology: { type: tableau }
state:
  lap: { range: 0..9 }
  away: { range: 0..99 }
actions:
  circle: { if: away == 0, do: "lap = if lap == 9 then 0 else lap + 1" }
  press: { if: away > 0 or (me == hare and lap == 0), do: away += 1 }
score: if me == hound then 0 else (if away == 0 then 5 else 4)
end:
  home: { when: away == 99, win: hare }
`);
    expect(choice(game, 'alphabeta:2000', game.create(PLAYERS, 1))).toBe('press');
  });

  it('alphabeta gives up a piece to mate in two', async () => {
    const game = await loadBundled('chess');
    const state = game.parsePosition('r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 1');
    expect(choice(game, 'alphabeta:30000', state)).toBe('move d5 f6');
  });

  it('alphabeta leaves a defended pawn that greedy takes', async () => {
    const game = await loadBundled('chess');
    const state = game.parsePosition('4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1');
    expect(choice(game, 'greedy', state)).toBe('move d1 d5');
    expect(choice(game, 'alphabeta:300', state)).not.toBe('move d1 d5');
  });

  it('mcts weighs the odds of a die', async () => {
    const game = await load(`
seats: 2
topology: { type: tableau }
dice:
  die: { faces: 1..6 }
actions:
  bet:
    choose: { above: 1..5 }
    do:
      if: roll(die) > above
      then: finish(paid)
      else: finish(bust)
end:
  paid: { win: me }
  bust: { lose: me }
`);
    expect(choice(game, 'mcts:2000', game.create(PLAYERS, 1))).toBe('bet 1');
  });

  it('mcts finds the dominant input of a simultaneous round, from any of three seats', async () => {
    const game = await load(`
seats: 3
topology: { type: tableau }
state:
  pick: { per: seat, range: 0..4 }
phases:
  picking:
    turn: all
    actions:
      take:
        choose: { amount: 1..4 }
        do: pick[me] = amount
score: pick[me]
end:
  picked:
    when: all(s in seats, pick[s] > 0)
    win: highest score
`);
    const state = game.create(['a', 'b', 'c'], 1);
    const picks = [0, 1, 2].map((seat) => createBot(game, 'mcts:600').choose(state, seat, seat).args.amount);
    expect(picks).toEqual([4, 4, 4]);
  });
});

describe('a small game with no standing', () => {
  const nim = (heaps, ending) =>
    load(`
seats: 2
topology: { type: tableau }
state:
  heap: { per: 1..4, range: 0..7 }
setup:
  do: [${heaps.map((size, i) => `"heap[${i + 1}] = ${size}"`)}]
actions:
  take:
    choose: { h: 1..4, n: "1..heap[h]" }
    do: heap[h] -= n
end:
  taken: { when: sum(heap) == 0, ${ending} }
`);
  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const nimSum = ({ variables }) => Object.values(variables.heap).reduce((a, b) => a ^ b);

  // By Bouton's theorem, the seat that leaves heaps whose exclusive or is 0 wins.
  it.each([
    ['level-3', [0, 3, 5, 7]],
    ['level-3', [1, 3, 5, 6]],
    ['level-2', [0, 3, 4, 5]],
  ])('%s wins Nim from %j', async (name, heaps) => {
    const game = await nim(heaps, 'win: mover');
    const start = game.create(PLAYERS, 1);
    for (const seed of SEEDS) expect(nimSum(play(game, start, [choice(game, name, start, seed)]))).toBe(0);
  });

  it('level 3 avoids a proved loss', async () => {
    // The first seat's last object only draws, so it has no win, and any other move loses.
    const game = await nim([0, 3, 5, 7], 'win: seats where it.index == 1 and it == mover');
    const start = game.create(PLAYERS, 1);
    for (const seed of SEEDS)
      expect(nimSum(play(game, start, [choice(game, 'level-3', start, seed)]))).toBe(0);
  });
});

describe('shared results', () => {
  const TEAM = '{ min: 2, max: 2, teams: 0 }';
  /** The second seat's pick loses, draws or wins for both. */
  const picking = (seats) =>
    load(`
seats: ${seats}
topology: { type: tableau }
state:
  x: { range: 0..3 }
actions:
  wait: { if: me.index == 0 }
  name: { if: me.index == 1, choose: { n: 1..3 }, do: x = n }
score: 0
end:
  lost: { when: x == 1, lose: seats }
  drawn: { when: x == 2, draw: true }
  won: { when: x == 3, win: seats }
`);

  it('alphabeta takes a shared win from the second seat', async () => {
    const game = await picking('2');
    expect(choice(game, 'alphabeta', play(game, game.create(PLAYERS, 1), ['wait']))).toBe('name 3');
  });

  it('alphabeta refuses a team', async () => {
    const game = await picking(TEAM);
    expect(() => choice(game, 'alphabeta', play(game, game.create(PLAYERS, 1), ['wait']))).toThrow(
      /one team. Use mcts/,
    );
  });

  it.each([TEAM, '2', '1..2'])('a level plays seats: %s by mcts', async (seats) => {
    expect(createBot(await picking(seats), 'level-2').method).toBe('mcts');
  });
});

describe('fairness', () => {
  const NAMES = ['random', 'greedy', 'module', 'mcts:60'];

  it.each(NAMES)('%s chooses alike when the secrets are swapped', async (name) => {
    const game = await loadBundled('goofspiel');
    const state = game.create(PLAYERS, 1);
    for (const seed of [1, 2, 3]) {
      const swapped = game.determinize(state, 0, `other ${seed}`);
      expect(swapped.zones).not.toEqual(state.zones);
      expect(choice(game, name, swapped, seed)).toBe(choice(game, name, state, seed));
    }
  });

  it('mcts searches each guess at a hidden board as it lies', async () => {
    const game = await loadBundled('dark-chess');
    const state = play(game, game.create(PLAYERS, 1), ['e2e4', 'e7e5', 'g1f3', 'b8c6']);
    Determinizations.explore(game, state, 0, 1, (determinizations) => {
      determinizations.next();
      determinizations.rewind();
      const { p } = determinizations.search;
      const indexed = [...p.bitboards];
      p.rebuild();
      expect(indexed).toEqual([...p.bitboards]);
    });
  });

  it.each(NAMES)('%s does not foresee the dice', async (name) => {
    const game = await loadBundled('pig');
    const choices = [1, 2, 3, 4, 5, 6].map((seed) => choice(game, name, game.create(PLAYERS, seed)));
    expect(new Set(choices).size).toBe(1);
  });

  it('varies with its own seed', async () => {
    const game = await loadBundled('connect-four');
    const state = game.create(PLAYERS, 1);
    expect(
      new Set([1, 2, 3, 4, 5, 6].map((seed) => choice(game, 'mcts:10', state, seed))).size,
    ).toBeGreaterThan(1);
  });
});

describe('settings', () => {
  it.each([
    ['chess', 'alphabeta'],
    ['kalah', 'alphabeta'],
    ['go-9', 'mcts'],
    ['pig', 'mcts'],
    ['goofspiel', 'mcts'],
  ])('a level plays %s by %s', async (id, method) => {
    expect(createBot(await loadBundled(id), { level: 2 }).method).toBe(method);
  });

  it('stops by the clock that it is given', async () => {
    const game = await loadBundled('tic-tac-toe');
    let now = 0;
    createBot(game, { method: 'mcts', milliseconds: 5, clock: () => now++ }).choose(
      game.create(PLAYERS, 1),
      0,
      1,
    );
    expect(now).toBe(6);
  });

  it.each([
    ['mtcs', /no bot "mtcs". Choose from random, greedy/],
    ['level-4', /no bot "level-4"/],
    ['alphabeta', /has chance. Use mcts/],
    ['mcts:lots', /not a whole number/],
    ['mcts:0', /from 1 to/],
    ['random:5', /takes no budget/],
    [{ method: 'mcts', milliseconds: 5 }, /needs a clock/],
    [{ method: 'mcts', level: 1 }, /either a method or a level/],
  ])('refuses %j', async (settings, message) => {
    const game = await loadBundled('pig');
    expect(() => createBot(game, settings)).toThrow(InputError);
    expect(() => createBot(game, settings)).toThrow(message);
  });

  it('refuses a seat that has nothing to do', async () => {
    const game = await loadBundled('tic-tac-toe');
    expect(() => createBot(game, 'mcts').choose(game.create(PLAYERS, 1), 1, 1)).toThrow(
      /no action to choose/,
    );
  });
});

describe('a module of named exports', () => {
  // Like `import * as`, this copies no symbol.
  const exportsOf = (game) => Object.fromEntries(Object.entries(game));

  it.each(['greedy', 'mcts:300', 'alphabeta:500', 'level-2'])('%s plays it by its default', async (name) => {
    const game = await loadBundled('tic-tac-toe');
    const state = play(game, game.create(PLAYERS, 1), ['a1', 'a2', 'b1', 'b2']);
    expect(choice({ ...exportsOf(game), default: game }, name, state)).toBe('place c1');
  });

  it('cannot be searched without a compiled default', async () => {
    const game = exportsOf(await loadBundled('tic-tac-toe'));
    expect(() => createBot(game, 'level-2')).toThrow('needs a compiled game');
  });
});
