import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundledSpecs } from '../../compiler/1-parse/compose/index.js';
import { load } from '../../exports/index.js';
import type { Action, Game, State } from '../../runtime/contract.js';
import { perft, type PerftMode } from '../../runtime/position/perft.js';
import { isBuilt } from '../../scripts/stamp.mjs';
import { searchAt } from '../runtime/fixtures/search.js';

export const PLAYERS = ['Ada', 'Ben'];

const bundled = new Map<string, Promise<Game>>();
let isDistCurrent: boolean | undefined;

function loadFile(path: string): Promise<Game> {
  return load(readFileSync(path, 'utf8'), { path });
}

async function openBundled(id: string): Promise<Game> {
  const spec = bundledSpecs().find((candidate) => candidate.id === id);
  if (!spec) throw new Error(`No bundled game has the id ${id}.`);
  if (!(isDistCurrent ??= isBuilt())) return loadFile(spec.path);
  const built = fileURLToPath(new URL(`../../dist/games/${id}.js`, import.meta.url));
  return (await import(/* @vite-ignore */ built)).default;
}

/** The engine that the package ships, or a fresh compile if dist/ is out of date. */
export function loadBundled(id: string): Promise<Game> {
  if (!bundled.has(id)) bundled.set(id, openBundled(id));
  return bundled.get(id)!;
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
  return perft(searchAt(game, state), depth, mode);
}

export function countsTo(game: Game, state: State, depth: number, mode?: PerftMode): number[] {
  return Array.from({ length: depth }, (_, i) => countTree(game, state, i + 1, mode));
}
