// What is timed for a compiled game. A workload is a function that returns how many units it did.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Enough moves that reading the clock costs nothing beside them. */
const MOVES_PER_BATCH = 5000;
const GAMES_SAMPLED_FOR_TURNS = 60;

export const GAMES = new URL('../dist/games/', import.meta.url);

export const bundled = (id, games = GAMES) => import(new URL(`${id}.js`, games).href);

export const bundledIds = () =>
  (existsSync(GAMES) ? readdirSync(GAMES) : [])
    .filter((file) => file.endsWith('.js'))
    .map((file) => file.slice(0, -'.js'.length));

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
export const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';

export async function loaded(text) {
  const { load } = await import('../dist/index.js');
  return load(text);
}

export const variantText = (id) =>
  readFileSync(fileURLToPath(new URL(`variants/${id}.yaml`, import.meta.url)), 'utf8');

export const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

export function startOf(game) {
  const names = Array.from({ length: game.seatsFor()[0] }, (_, seat) => `seat ${seat}`);
  return game.create(names, 1);
}

export function perft(game, state, depth) {
  const position = game.positionOf(state);
  return () => position.perft(depth);
}

/** Each batch plays new seeds, so that the processor cannot learn the games. */
export function playouts(game, longest) {
  const state = startOf(game);
  const position = game.positionOf(state);
  let seed = 0;
  return () => {
    let moves = 0;
    while (moves < MOVES_PER_BATCH) {
      position.reset(state);
      moves += position.playout(seed++, longest);
    }
    return moves;
  };
}

/** The states of one random game of turns, through `actions` and `resolve`. */
export function playThrough(game, start, longest) {
  const states = [start];
  for (let state = start; states.length <= longest && !state.ending; states.push(state)) {
    state = game.resolve(state, { [state.turn]: pick(game.actions(state, { playerId: state.turn })) });
  }
  return states;
}

export function pureGames(game, longest) {
  const start = startOf(game);
  return () => playThrough(game, start, longest).length - 1;
}

/** As `playouts`, in whole turns. A playout counts actions, so a sample of games gives the turns for each. */
export function playoutTurns(game, longest) {
  const games = Array.from({ length: GAMES_SAMPLED_FOR_TURNS }, () =>
    playThrough(game, startOf(game), longest),
  );
  const endsTurn = games.flatMap((states) =>
    states.slice(1).map((state, i) => state.turn !== states[i].turn || state.ending !== null),
  );
  const share = endsTurn.filter(Boolean).length / endsTurn.length;
  const work = playouts(game, longest);
  return () => work() * share;
}
