/** Names each edge and corner by a cell that it touches and the way from that cell, as in `e4_n`. */
import type { Point } from '../contract.js';
import { bearing } from './mesh.js';

const WINDS = 'n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw'.split(' ');

/** A bearing that lies midway between two winds is rounded the same way on every cell. */
const windOf = (degrees: number, count: number): string =>
  WINDS[(Math.round((degrees * count) / 360 + 1e-6) % count) * (WINDS.length / count)];

/** The endings of the names of one cell's edges and then its corners. */
export function suffixesOf(centre: Point, edges: readonly Point[], corners: readonly Point[]): string[] {
  const winds = (points: readonly Point[], count: number): string[] =>
    points.map((point) => windOf(bearing(centre, point), count));
  const numbered = (points: readonly Point[], word: string): string[] =>
    points.map((_, i) => `${word}${i + 1}`);
  const choices = [
    [...winds(edges, 8), ...winds(corners, 8)],
    [...winds(edges, 8), ...winds(corners, 16)],
    [...winds(edges, 16), ...winds(corners, 16)],
  ];
  const distinct = choices.find((suffixes) => new Set(suffixes).size === suffixes.length);
  return distinct ?? [...numbered(edges, 'edge'), ...numbered(corners, 'corner')];
}
