/**
 * What must hold of a mix whatever the compiler does. The plain evaluator shares the compiler's idea of the rules, so
 * each property is judged by a twin of the game that lacks the rule in question, or by the board alone.
 */
import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { analyse } from '../../compiler/pipeline.js';
import { simulate } from '../../referee/simulate.js';
import type { Action, Game, State } from '../../runtime/contract.js';
import { Luck } from '../fuzz/luck.js';
import type { Mix, Spec } from './mixes.js';
import { runnable } from '../../compiler/runnable.js';

const LONGEST_GAME = 120;
/** A twin judges one position in so many, and every one in which a royal piece is under attack. */
const JUDGED_ONE_IN = 6;

async function compile(spec: Spec) {
  const { program, checked, reporter } = await analyse(stringify(spec));
  assert(program, reporter.diagnostics.map(({ message }) => message).join('\n'));
  return { game: await runnable(program), board: checked.ctx.board };
}

const without = (spec: Spec, ...modules: string[]): Spec => ({
  ...spec,
  use: Object.fromEntries(Object.entries(spec.use).filter(([name]) => !modules.includes(name))),
});

const turnOf = (game: Game, state: State) => state.names.findIndex((_, seat) => game.needsInput(state, seat));
const movesOf = (game: Game, state: State, seat = turnOf(game, state)) =>
  seat < 0 ? [] : game.actions(state, { playerId: seat }).filter(({ free }) => !free);
const textsOf = (game: Game, actions: readonly Action[]) => actions.map(game.formatAction).sort();
const play = (game: Game, state: State, action: Action) =>
  game.resolve(state, { [turnOf(game, state)]: action });
const capturesIn = (state: State) =>
  state.events.map(({ event }) => event).filter(({ type }) => type === 'capture');

/** The positions of a random game that likes to capture, each with the action played there. */
function* gameOf(game: Game, luck: Luck): Generator<[State, Action | undefined]> {
  let state = game.create(game.meta.seats.names.slice(0, game.meta.seats.min), 1);
  for (let round = 0; round < LONGEST_GAME; round++) {
    const moves = movesOf(game, state);
    const tried = moves.length > 0 ? luck.several(2, 2, () => luck.pick(moves)) : [];
    const action = tried.find((move) => capturesIn(play(game, state, move)).length > 0) ?? tried[0];
    yield [state, action];
    if (!action) return;
    state = play(game, state, action);
  }
}

/** Two actions with the same ends have different results, and each is found again by its text. */
function routesDiffer(game: Game, state: State): number {
  const moves = movesOf(game, state);
  const forked = moves.filter(({ args }) => args.via || args.ray);
  for (const action of forked) {
    assert.deepEqual(game.parseAction(state, turnOf(game, state), game.formatAction(action)), action);
    const others = moves.filter(({ args }) => args.from === action.args.from && args.to === action.args.to);
    const results = new Set(others.map((other) => game.formatPosition(play(game, state, other))));
    assert.equal(results.size, others.length, `${game.formatAction(action)} has a twin`);
    assert(others.length > 1, `${game.formatAction(action)} needs no route`);
  }
  return forked.length;
}

/** Plays the game again with the seats changed over and the board mapped by the frame. */
function mirror(game: Game, cellFor: (cell: string) => string, rounds: [State, Action | undefined][]): void {
  const mapped = ({ name, args }: Action) => ({
    name,
    args: Object.fromEntries(
      Object.entries(args).map(([key, value]) => [
        key,
        Array.isArray(value) ? value.map(cellFor).sort() : cellFor(value),
      ]),
    ),
  });
  const keyOf = ({ name, args }: Action) =>
    JSON.stringify([
      name,
      Object.values(args).map((value) => (Array.isArray(value) ? value.toSorted() : value)),
    ]);
  const [board, turn, ...rest] = game.formatPosition(rounds[0][0]).split(' ');
  let other = game.parsePosition([board, turn === 'w' ? 'b' : 'w', ...rest].join(' '));
  for (const [state, action] of rounds) {
    const expected = movesOf(game, state).map((move) => keyOf(mapped(move)));
    assert.deepEqual(
      movesOf(game, other).map(keyOf).sort(),
      expected.sort(),
      `mirror of ${game.formatPosition(state)}`,
    );
    if (action) other = play(game, other, mapped(action));
  }
}

/** The legal moves are those of the game without check after which the king cannot be taken. */
function checkIsCapture(game: Game, lawless: Game, state: State): void {
  const position = game.formatPosition(state);
  const twin = lawless.parsePosition(position.replace(/ \d\+\d| checks_running=\S+/g, ''));
  const losesKing = (after: State) =>
    movesOf(lawless, after).some((reply) =>
      capturesIn(play(lawless, after, reply)).some(
        ({ victim, owner }) => victim === 'king' && owner === turnOf(game, state),
      ),
    );
  const castles = (after: State) => after.events.some(({ event }) => event.type === 'castled');
  const legal = new Set(
    movesOf(game, state).map((move) =>
      lawless.formatPosition(play(lawless, twin, same(lawless, twin, game, state, move))),
    ),
  );
  for (const move of movesOf(lawless, twin)) {
    const after = play(lawless, twin, move);
    const isLegal = legal.has(lawless.formatPosition(after));
    if (castles(after) && !isLegal) continue;
    assert.equal(isLegal, !losesKing(after), `${lawless.formatAction(move)} in ${position}`);
  }
}

/** The twin's action that has the same result. Its text may differ, since a route is named only among legal ones. */
function same(twin: Game, twinState: State, game: Game, state: State, action: Action): Action {
  const board = JSON.stringify(play(game, state, action).board);
  const found = movesOf(twin, twinState).find(
    (move) =>
      move.args.from === action.args.from &&
      move.args.to === action.args.to &&
      JSON.stringify(play(twin, twinState, move).board) === board,
  );
  assert(
    found,
    `${game.formatAction(action)} is legal only under more rules, in ${game.formatPosition(state)}`,
  );
  return found;
}

/** The legal moves are the captures of the game without compulsion, or all its moves if there is none. */
function capturesAreForced(game: Game, free: Game, state: State): void {
  const twin = free.parsePosition(game.formatPosition(state));
  const moves = movesOf(free, twin);
  const captures = moves.filter((move) => capturesIn(play(free, twin, move)).length > 0);
  const expected = textsOf(free, captures.length > 0 ? captures : moves);
  const found = textsOf(
    free,
    movesOf(game, state).map((move) => same(free, twin, game, state, move)),
  );
  assert.deepEqual(found, expected, game.formatPosition(state));
}

/** The game is over by a line just when the board has one. */
function linesEndTheGame(game: Game, { topology }, state: State): void {
  const ownerOf = (cell: number) => state.board[topology.cells[cell]]?.owner;
  const runs = (cell: number, heading: string) => {
    const run = new Set<number>();
    for (
      let at = cell;
      at !== undefined && !run.has(at) && ownerOf(at) === ownerOf(cell);
      at = topology.step(at, heading, false)[0]?.cell
    )
      run.add(at);
    return run.size;
  };
  const owners = topology.cells.flatMap((_, cell) =>
    ownerOf(cell) !== undefined && topology.groups.all.some((heading) => runs(cell, heading) >= 4)
      ? [ownerOf(cell)]
      : [],
  );
  const outcome = game.outcome(state);
  assert.equal(outcome?.ending === 'in_a_row', owners.length > 0, game.formatPosition(state));
  if (owners.length > 0)
    assert(
      outcome.winners.every((seat) => owners.includes(seat)),
      game.formatPosition(state),
    );
}

/** Throws at the first property that fails. Gives how often each was put to the test. */
export async function judge(
  { family, spec, lava, isSymmetric }: Mix,
  seed: number,
): Promise<Record<string, number>> {
  const luck = new Luck(`play ${seed}`);
  const tried: Record<string, number> = {};
  const count = (property: string, times = 1) => (tried[property] = (tried[property] ?? 0) + times);
  const { game, board } = await compile(spec);
  const isForced = family === 'chess' && spec.use['forced-capture'];
  const free = isForced ? (await compile(without(spec, 'forced-capture'))).game : game;
  const bare = without(spec, 'forced-capture', 'check-count', 'perpetual-check', 'goal');
  const lawless =
    family === 'chess' &&
    (
      await compile({
        ...bare,
        use: { ...bare.use, check: null, 'dead-material': null },
        end: { no_move: { when: 'stuck', draw: true } },
        notation: { algebraic: null },
        voice: null,
      })
    ).game;

  const rounds = [...gameOf(game, luck)];
  for (const [state, action] of rounds) {
    if (family === 'stones') {
      linesEndTheGame(game, board, state);
      count('lines');
    }
    if (!action) continue;
    count('routes', routesDiffer(game, state));
    for (const { args } of movesOf(game, state)) assert(!lava.includes(args.to), `a move ends on ${args.to}`);
    if (!lawless || !(luck.between(1, JUDGED_ONE_IN) === 1 || movesOf(game, state).length < 8)) continue;
    if (isForced) {
      capturesAreForced(game, free, state);
      count('compulsion');
    }
    checkIsCapture(free, lawless, free.parsePosition(game.formatPosition(state)));
    count('check');
  }
  if (isSymmetric) {
    const { cells } = board.topology;
    mirror(
      game,
      (cell) => (cells.includes(cell) ? cells[board.frames[2].cell(cells.indexOf(cell))] : cell),
      rounds,
    );
    count('mirror', rounds.length);
  }

  // The referee holds every game to its position strings, its resignations and its dead positions.
  const report = simulate(game, { games: 4, seed, botMode: 'random', maxMoves: 1500 });
  assert.deepEqual(
    report.problems
      .filter(({ kind }) => kind !== 'too-long')
      .map(({ message, moves }) => `${message} ${moves.join('; ')}`),
    [],
  );
  count('referee', report.games);
  return tried;
}
