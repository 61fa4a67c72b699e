/** Situations that other engines have got wrong. The specs' own examples hold those that need no API. */
import { describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import { SPECTATOR, type Game, type State, type Viewer } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { words } from './reference.js';
import { countsTo, loadBundled, offered, play, PLAYERS } from './table.js';

/** One round in which each waiting seat takes an action that depends only on the round. */
function playRound(game: Game, state: State): State {
  const inputs = [0, 1]
    .filter((seat) => game.needsInput(state, seat))
    .map((seat) => {
      const actions = game.actions(state, { playerId: seat });
      return [seat, actions[(state.round * 7 + seat) % actions.length]] as const;
    });
  return game.resolve(state, Object.fromEntries(inputs));
}

/** What a position string must keep. Copies of a card are interchangeable, so their marks are dropped. */
function positionIn({ turn, phase, board, variables, zones }: State): unknown {
  return { turn, phase, board, variables, zones: JSON.stringify(zones).replace(/#\d+/g, '') };
}

it('lets a castling rook shield its king in atomic chess', async () => {
  const game = await loadBundled('atomic');
  expect(offered(game, game.parsePosition('r3k2R/4K3/8/8/8/8/8/8 b q - 0 1'))).toContain('move e8 c8');
});

it('ends Oware when the empty row cannot be reached', async () => {
  const game = await loadBundled('oware');
  const state = game.parsePosition('3,1,0,0,0,0,0,0,0,0,0,0,21,23 south');
  expect(game.outcome(state)).toMatchObject({ winners: [0], scores: [25, 23] });
});

it('sweeps the other row in Kalah before it scores', async () => {
  const game = await loadBundled('kalah');
  const state = play(game, game.parsePosition('0,0,0,0,0,1,4,4,0,0,0,0,22,17 south'), ['pit-5']);
  expect(state.variables.seeds).toMatchObject({ 'pit-6': 0, 'pit-7': 0, 'store-0': 23, 'store-1': 25 });
  expect(game.outcome(state)?.winners).toEqual([1]);
});

it('follows a chain of captures to its end', async () => {
  const game = await loadBundled('english-draughts');
  const ring = game.parsePosition('7m/8/3m1m2/8/3m1m2/4K3/8/8 b');
  expect(countsTo(game, ring, 1, 'turns')).toEqual([2]);
  const state = play(game, ring, ['e3c5', 'c5e7', 'e7g5', 'g5e3']);
  expect(game.formatPosition(state)).toMatch(/^7m\/8\/8\/8\/8\/4K3\/8\/8 w/);
});

it('refuses a breach of superko to people, bots and searches alike', async () => {
  const game = await loadBundled('go-9');
  const start = game.create(PLAYERS, 1, undefined, { superko: true });
  const played = play(game, start, words('a2 b1 b2 d1 e5 c2 e6 a1 c1'));
  const state = JSON.parse(JSON.stringify(played)) as State;
  const breach = { name: 'place', args: { to: 'b1' } };
  expect(game.validate(state, 1, breach)).toBe('That would repeat an earlier board.');
  expect(() => game.resolve(state, { 1: breach })).toThrow(/repeat an earlier board/);
  expect(offered(game, state)).not.toContain('place b1');
  expect(countsTo(game, state, 1)).toEqual([offered(game, state).length]);
  const actions = game.actions(state, { playerId: 1 });
  expect(game.validate(state, 1, game.bot(state, { playerId: 1, actions, random: () => 0 }))).toBeNull();
});

it('shows nobody the order of the prizes to come in Goofspiel', async () => {
  const game = await loadBundled('goofspiel');
  const received = (seed: number, deals: string, viewer: Viewer): unknown[] => {
    const first = internalsOf(game).createScripted(PLAYERS, seed, {}, { rolls: [], deals: words(deals) });
    return [first, playRound(game, first)].map((state) => [
      game.view(state, viewer),
      game.events(state, viewer),
    ]);
  };
  for (const viewer of [0, 1, SPECTATOR] as const) {
    expect(received(1, '7 2 13 1', viewer)).toEqual(received(2, '7 2 4 9', viewer));
  }
});

it('deals differently from neighbouring seeds', async () => {
  const game = await loadBundled('goofspiel');
  const deals = Array.from({ length: 50 }, (_, seed) =>
    JSON.stringify(game.create(PLAYERS, seed).zones.prizes),
  );
  expect(new Set(deals).size).toBe(50);
});

describe.each([
  'tic-tac-toe',
  'chess',
  'kalah',
  'oware',
  'english-draughts',
  'reversi',
  'go-9',
  'pig',
  'goofspiel',
])('saving %s', (id) => {
  it('brings the whole state back, from JSON and from a position string', async () => {
    const game = await loadBundled(id);
    let state = game.create(PLAYERS, 5);
    while (state.round < 60 && !game.outcome(state)) {
      expect(positionIn(game.parsePosition(game.formatPosition(state)))).toEqual(positionIn(state));
      const next = playRound(game, state);
      expect(playRound(game, JSON.parse(JSON.stringify(state)) as State)).toEqual(next);
      state = next;
    }
    expect(state.round).toBeGreaterThan(4);
  });
});

it('blames a start position that claims castling in a game without it', async () => {
  const spec = [
    'extends: chess',
    'pieces: { rook: null }',
    'use:',
    '  castling: null',
    '  promotion: { to: [queen] }',
    'setup:',
    '  position: 1nbqkbn1/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBN1 w KQkq - 0 1',
  ];
  await expect(load(spec.join('\n'), { path: 'no-rooks.yaml' })).rejects.toThrow(/no-rooks\.yaml:7:[^]*KQkq/);
});

it('names a race whose route leaves a step without a cell', async () => {
  const brokenBy = async (route: string): Promise<string[]> => {
    const game = await load(`
name: Sprint
seats: 2
topology: { type: track, positions: 3 }
routes: { lane: [0, 1, 2] }
dice: { die: { faces: 1..2 } }
use:
  throws: { die: die }
  race: { steps: 3, each: 1, route: '${route}' }
`);
    return [...game.invariants(game.create(PLAYERS, 1))];
  };
  expect(await brokenBy('lane[step - 1]')).toEqual([]);
  expect(await brokenBy('lane[step]')).toEqual([expect.stringContaining('every_step_of_the_route')]);
});
