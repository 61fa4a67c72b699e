import { beforeAll, describe, expect, it } from 'vitest';
import { load } from '../../exports/index.js';
import type { Game, Piece, State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/api/internals.js';
import { referenceOf, stepsOf, words, type Recording } from './reference.js';
import { countTree, loadBundled, offered, play, PLAYERS } from './table.js';

/** From the recordings' words for how a game stopped to the specs' endings. */
const ENDINGS: Record<string, string> = {
  majority: 'majority',
  'cannot feed': 'starved',
  repetition: 'cycle',
  'no pieces': 'no_move',
  blocked: 'no_move',
  'board full': 'no_placement',
  'neither side can move': 'no_placement',
  'two passes': 'all_passed',
};

interface Ply {
  readonly text: string;
  readonly legal: number;
  readonly seat: number;
}

function pliesOf({ moves, legal, seats }: Recording): Ply[] {
  const counts = words(legal).map(Number);
  const actors = words(seats).map(Number);
  return words(moves).map((text, i) => ({ text, legal: counts[i], seat: actors.at(i) ?? i % 2 }));
}

/** The values of the plies such as `die-4` that chance made. */
function drawsOf(plies: readonly Ply[]): string[] {
  return plies.filter(({ seat }) => seat < 0).map(({ text }) => text.split('-')[1]);
}

function waiting(game: Game, state: State): number[] {
  return [0, 1].filter((seat) => game.needsInput(state, seat));
}

function letterOf(piece: Piece | null): string {
  if (!piece) return '.';
  const letter = piece.owner === 0 ? 'x' : 'o';
  return piece.kind === 'king' ? letter.toUpperCase() : letter;
}

function pictureOf(game: Game, state: State): string {
  const { names, notation } = internalsOf(game).descriptor;
  const seeds = state.variables.seeds as Record<string, number> | undefined;
  if (seeds) {
    const counts = names.cell.map((cell) => seeds[cell]);
    return [...counts.slice(0, -2), '|', ...counts.slice(-2)].join(' ');
  }
  const rows = notation.rows.map((row) => row.map((cell) => letterOf(state.board[names.cell[cell - 1]])));
  return rows.map((row) => row.join('')).join('/');
}

function expectResult(game: Game, state: State, { result, scores, margin, end }: Recording): void {
  const outcome = game.outcome(state);
  expect(outcome?.winners).toEqual([0, 1].filter((seat) => result[seat] === 1));
  if (scores) expect(outcome?.scores).toEqual(scores);
  if (margin !== undefined) expect(outcome && outcome.scores[0] - outcome.scores[1]).toBe(margin);
  if (end) expect(outcome?.ending).toBe(ENDINGS[end]);
  expect(waiting(game, state)).toEqual([]);
}

function replayTurns(game: Game, recording: Recording, countLegal: (state: State) => number): State {
  return pliesOf(recording).reduce(
    (state, { text, legal, seat }, i) => {
      const seen = { waiting: waiting(game, state), legal: countLegal(state) };
      expect(seen, `before move ${i + 1}, ${text}`).toEqual({ waiting: [seat], legal });
      const next = play(game, state, stepsOf(text));
      expect(game.invariants(next)).toEqual([]);
      return next;
    },
    game.create(PLAYERS, 1),
  );
}

function describeGames(id: string, replay: (game: Game, recording: Recording) => State): void {
  describe(id, () => {
    let game: Game;
    beforeAll(async () => {
      game = await loadBundled(id);
    });
    it.each(referenceOf(id).games)('replays recorded game %#', (recording) => {
      expectResult(game, replay(game, recording), recording);
    });
  });
}

for (const id of ['tic-tac-toe', 'connect-four', 'oware', 'english-draughts', 'reversi', 'go-9'] as const) {
  const { mode } = referenceOf(id);
  describeGames(id, (game, recording) => {
    const end = replayTurns(game, recording, (state) =>
      mode === 'actions' ? offered(game, state).length : countTree(game, state, 1, mode),
    );
    expect(pictureOf(game, end)).toBe(recording.final);
    return end;
  });
}

describeGames('kalah', (game, recording) => replayTurns(game, recording, (s) => offered(game, s).length));

it('reaches the recorded Kalah boards, which come before the sweep', async () => {
  const unswept = await load('extends: kalah\nend:\n  bare: { do: null }\n');
  for (const { moves, final } of referenceOf('kalah').games) {
    expect(pictureOf(unswept, play(unswept, unswept.create(PLAYERS, 1), words(moves)))).toBe(final);
  }
});

describeGames('pig', (game, recording) => {
  const plies = pliesOf(recording);
  const script = { rolls: drawsOf(plies).map(Number), deals: [] };
  let state = game.create(PLAYERS, 1);
  plies.forEach(({ text, legal, seat }, i) => {
    if (seat < 0) return;
    expect(waiting(game, state)).toEqual([seat]);
    expect(offered(game, state)).toHaveLength(legal);
    // One branch for holding, and one for each face.
    if (text === 'roll') expect(countTree(game, state, 1)).toBe(1 + plies[i + 1].legal);
    state = internalsOf(game).resolveScripted(state, { [seat]: game.parseAction(state, seat, text) }, script);
  });
  expect(script.rolls).toEqual([]);
  return state;
});

describeGames('goofspiel', (game, recording) => {
  const plies = pliesOf(recording);
  let state = internalsOf(game).createScripted(PLAYERS, 1, undefined, { rolls: [], deals: drawsOf(plies) });
  for (let i = 0; i < plies.length; i += 3) {
    const [prize, ...bids] = plies.slice(i, i + 3);
    expect(state.zones.prizes).toHaveLength(prize.legal - 1);
    expect(game.view(state, 0).zones.prize).toEqual(drawsOf([prize]));
    expect(waiting(game, state)).toEqual([0, 1]);
    const inputs = bids.map(({ text, legal, seat }) => {
      expect(game.actions(state, { playerId: seat })).toHaveLength(legal);
      return [seat, game.parseAction(state, seat, text.replace('-', ' '))] as const;
    });
    state = game.resolve(state, Object.fromEntries(inputs));
    expect(game.invariants(state)).toEqual([]);
  }
  return state;
});
