import { existsSync, readFileSync } from 'node:fs';
import type { PerftMode } from '../../runtime/position/perft.js';

/** Counts below one position. Lists of moves are joined by spaces. */
export interface Tree {
  readonly name: string;
  /** A position string, or else the moves from the start. */
  readonly position?: string;
  readonly after?: string;
  /** Every legal move there. */
  readonly offers?: string;
  /** From depth 1. */
  readonly counts: readonly number[];
}

/** A whole game. `legal` and `seats` have an entry for each move, and chance has seat -1. */
export interface Recording {
  readonly moves: string;
  readonly legal: string;
  /** Absent where two seats alternate. */
  readonly seats?: string;
  /** By seat: 1 for a win, 0 for a draw and -1 for a loss. */
  readonly result: readonly number[];
  readonly scores?: readonly number[];
  /** The first seat's score less the second's. */
  readonly margin?: number;
  readonly end?: string;
  /** Rows from the top with x and o for the seats and capitals for kings, or else pits, `|` and stores. */
  readonly final?: string;
}

/** What an independent program printed for one game. */
export interface Reference {
  readonly source: string;
  readonly mode: PerftMode;
  /** Its moves are whole turns in the source's own notation, so a test of its own reads them. */
  readonly writesWholeTurns?: boolean;
  readonly trees: readonly Tree[];
  readonly games: readonly Recording[];
}

const fileOf = (id: string): URL => new URL(`fixtures/${id}.json`, import.meta.url);

export function hasReference(id: string): boolean {
  return existsSync(fileOf(id));
}

export function referenceOf(id: string): Reference {
  return JSON.parse(readFileSync(fileOf(id), 'utf8')) as Reference;
}

export function words(text = ''): string[] {
  return text.split(' ').filter((word) => word !== '');
}

/** The actions of a recorded move. A chain of jumps such as `c3-e5-g7` has one for each jump. */
export function stepsOf(move: string): string[] {
  if (!/^[a-z]\d(-[a-z]\d)+$/.test(move)) return [move];
  const cells = move.split('-');
  return cells.slice(1).map((to, i) => `move ${cells[i]} ${to}`);
}
