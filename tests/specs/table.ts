import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundledSpecs } from '../../compiler/compose/index.js';
import { load } from '../../compiler/index.js';
import type { Action, Game, State } from '../../runtime/contract.js';
import { internalsOf } from '../../runtime/engine/internals.js';
import { perft, type PerftMode } from '../../runtime/position/perft.js';

export const PLAYERS = ['Ada', 'Ben'];

/** The bundled games that have a fixture. */
export const GAME_IDS = [
  'tic-tac-toe',
  'connect-four',
  'chess',
  'kalah',
  'oware',
  'english-draughts',
  'reversi',
  'go-9',
  'pig',
  'goofspiel',
] as const;
export type GameId = (typeof GAME_IDS)[number];

function loadFile(path: string): Promise<Game> {
  return load(readFileSync(path, 'utf8'), { path });
}

export function loadBundled(id: GameId): Promise<Game> {
  const spec = bundledSpecs().find((candidate) => candidate.id === id);
  if (!spec) throw new Error(`No bundled game has the id ${id}.`);
  return loadFile(spec.path);
}

export function loadVariant(id: string): Promise<Game> {
  return loadFile(fileURLToPath(new URL(`variants/${id}.yaml`, import.meta.url)));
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
