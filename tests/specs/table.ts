import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { load } from '../../compiler/index.js';
import type { Action, Game, State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/engine/internals.js';
import { perft, type PerftMode } from '../../runtime/position/perft.js';

export const PLAYERS = ['Ada', 'Ben'];

const FAMILIES = {
  'tic-tac-toe': 'alignment',
  'connect-four': 'alignment',
  chess: 'chess',
  kalah: 'mancala',
  oware: 'mancala',
  'english-draughts': 'draughts',
  reversi: 'territory',
  'go-9': 'territory',
  pig: 'dice',
  goofspiel: 'cards',
};
export type GameId = keyof typeof FAMILIES;
export const GAME_IDS = Object.keys(FAMILIES) as GameId[];

async function loadFile(relative: string): Promise<Game> {
  const path = fileURLToPath(new URL(relative, import.meta.url));
  return load(readFileSync(path, 'utf8'), { path });
}

export function loadBundled(id: GameId): Promise<Game> {
  return loadFile(`../../specs/${FAMILIES[id]}/${id}.yaml`);
}

export function loadVariant(id: string): Promise<Game> {
  return loadFile(`variants/${id}.yaml`);
}

export function play(game: Game, start: State, moves: readonly string[]): State {
  return moves.reduce(
    (state, text) => game.resolve(state, { [state.turn]: game.parseAction(state, state.turn, text) }),
    start,
  );
}

/** The legal actions of the seat to move, as sorted text. */
export function offered(game: Game, state: State): string[] {
  return game.actions(state, { playerId: state.turn }).map(game.formatAction).sort();
}

export function move(from: string, to: string): Action {
  return { name: 'move', args: { from, to } };
}

export function countTree(game: Game, state: State, depth: number, mode: PerftMode = 'actions'): number {
  if (mode === 'actions') return game.positionOf(state).perft(depth);
  return perft(internalsOf(game).searchOf(state), depth, mode);
}

export function countsTo(game: Game, state: State, depth: number, mode?: PerftMode): number[] {
  return Array.from({ length: depth }, (_, i) => countTree(game, state, i + 1, mode));
}
