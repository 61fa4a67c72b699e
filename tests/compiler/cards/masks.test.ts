import { describe, expect, test } from 'vitest';
import { compile, load } from '../../../exports/index.js';
import { SPECTATOR } from '../../../exports/runtime.js';
import { narrate } from '../../../ui/index.js';
import { after, expectFairGuesses, HIDDEN, randomStates, received } from './table.js';

const SPEC = `
seats: [red, blue]
endless: true
topology: { type: grid, rows: 4, cols: 4 }
pieces:
  walker: { masked: true, count: 2, moves: { step: orthogonal } }
  slider: { masked: true, count: 1, moves: { slide: orthogonal } }
  post: { masked: true, count: 1 }
  gem: { masked: true, neutral: true, count: 1 }
  dud: { masked: true, neutral: true, count: 1 }
setup:
  do:
    - { for: s in seats, do: 'deploy(as_seat(s, rank(1)), s)' }
    - deploy(rank(2), none)
actions:
  move:
    do: ['emit(stirred, what = piece)', 'move(from, to)']
  show:
    choose: { at: occupied where not it.unmasked }
    do: ['unmask(at)', 'emit(named, what = at.kind)']
  change:
    choose: { at: friend, into: [walker, slider] }
    do: put(into, at)
  wait: {}
`;

describe('masked kinds', async () => {
  const game = await load(SPEC);
  const at = (rows: string) => game.parsePosition(`${rows} red`);
  const guesses = (state, viewer, cell) =>
    new Set(Array.from({ length: 40 }, (_, seed) => game.determinize(state, viewer, seed).board[cell].kind));

  test('an army is dealt by its counts, and only its owner sees the kinds', () => {
    const state = game.create(['a', 'b'], 3);
    const kindsOf = (owner) =>
      Object.values(state.board).flatMap((piece) => (piece?.owner === owner ? piece.kind : []));
    expect([0, 1, null].map((owner) => kindsOf(owner).sort().join())).toEqual([
      'post,slider,walker,walker',
      'post,slider,walker,walker',
      'dud,gem',
    ]);
    expect(game.view(state, 1).board.a1).toMatchObject({ kind: HIDDEN, owner: 0 });
    expect(game.view(state, 0).board.a1).toMatchObject({ kind: state.board.a1.kind });
  });

  test('two set-ups that are played alike look alike to the rival', () => {
    const moves = 'move a1 a2; wait; change b1 walker; wait; move a2 a3; move a4 a3';
    const [one, other] = ['wwsp/4/4/WSWP', 'wwsp/4/4/SPWW'].map((rows) =>
      moves.split('; ').map((_, i, all) => after(game, at(rows), all.slice(0, i + 1).join(';'))),
    );
    for (const [i, state] of one.entries()) {
      expect(received(game, other[i], 1)).toEqual(received(game, state, 1));
      expect(narrate(game, other[i], 1)).toEqual(narrate(game, state, 1));
      expect(game.determinize(other[i], 1, 5)).toEqual(game.determinize(state, 1, 5));
    }
    expect(game.events(one[2], 1)[0].args).toEqual({ at: 'b1', into: HIDDEN });
    expect(narrate(game, one[5], 1).join(' ')).toContain('takes a piece on a3');
  });

  test('a guess keeps to how each piece has moved', () => {
    const start = at('wwsp/4/4/WSWP');
    expect(guesses(start, 1, 'a1')).toEqual(new Set(['walker', 'slider', 'post']));
    expect(guesses(after(game, start, 'move a1 a2'), 1, 'a2')).toEqual(new Set(['walker', 'slider']));
    const slid = after(game, start, 'move b1 b3');
    expect(guesses(slid, 1, 'b3')).toEqual(new Set(['slider']));
    expect(guesses(slid, 1, 'a1')).toEqual(new Set(['walker', 'post']));
  });

  test('a guess counts the pieces that fell unmasked, and not those that fell masked', () => {
    const start = at('3w/s3/P3/WS1W');
    expect(guesses(after(game, start, 'wait; move a3 a2'), 1, 'a1')).toContain('post');
    const known = after(game, start, 'show a2; move a3 a2');
    expect(known.variables.fallen[0].post).toBe(1);
    expect(guesses(known, 1, 'a1')).toEqual(new Set(['walker', 'slider']));
  });

  test('everyone sees an unmasked piece', () => {
    const state = after(game, at('wwsp/4/4/WSWP'), 'show b1');
    expect(game.events(state, SPECTATOR).slice(1)).toEqual([
      { type: 'unmask', seat: 0, piece: 'slider', owner: 0, at: 'b1' },
      { type: 'named', seat: 0, what: 'slider' },
    ]);
  });

  test('guesses are fair all through a game, also among dark cells', async () => {
    const dark = await load(
      `${SPEC}\ncells: { visible: 'cell.owner == viewer or cell.rank in 2..3' }`.replace(
        'occupied where',
        'friend where',
      ),
    );
    for (const each of [game, dark])
      for (const state of [...randomStates(each, 2, 7, 15)].filter((_, i) => i % 5 === 0))
        expectFairGuesses(each, state);
  });

  test('a masked kind needs a count', async () => {
    const { diagnostics } = await compile(
      SPEC.replace('post: { masked: true, count: 1 }', 'post: { masked: true }'),
    );
    expect(diagnostics).toMatchObject([{ code: 'missing-key', line: 8 }]);
  });
});
