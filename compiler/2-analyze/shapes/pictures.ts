/** Reads a kind's `shape` or `length` as the sites that it covers, about any origin. */
import type { Point } from '../../../runtime/index.js';
import type { Node, Span } from '../../1-parse/read/tree.js';
import { scalarsOf } from '../../1-parse/read/nodes.js';
import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import { LIMITS } from '../../limits.js';
import type { Context } from '../context.js';
import { sitesIn } from '../sites/declare.js';
import type { Lattice } from './lattice.js';

/** One site of a shape. `like` is a site of the board with the same figure. */
export interface Part {
  readonly at: Point;
  readonly like: number;
}

const ROOT_3 = Math.sqrt(3);

function refuseLarge(ctx: Context, count: number, span: Span): void {
  if (count > LIMITS.shapeCells)
    ctx.abandon(overLimit('The size of a shape', LIMITS.shapeCells, 'Make it smaller.'), span);
}

export function pictured(ctx: Context, { tiling, pitch, figures }: Lattice, node: Node): Part[] {
  const refuse = (problem: string, mend: string): never => ctx.abandon(badValue(problem, mend), node.span);
  const isHex = tiling === 'pointy' || tiling === 'flat';
  const rows = scalarsOf(node).flatMap(({ text }) => text.split(/\r?\n|\//));
  const marks = rows.flatMap((row, y) =>
    [...(isHex ? row : row.replace(/\s/g, ''))].flatMap((mark, x) =>
      /[.\s_·-]/.test(mark) ? [] : [{ mark, x, y }],
    ),
  );
  if (marks.length === 0)
    refuse('This shape has no cell.', 'Write X for a cell and "." for a gap, as in XX./.XX.');
  refuseLarge(ctx, marks.length, node.span);
  const digit = marks.find(({ mark }) => /\d/.test(mark));
  if (digit)
    refuse(
      `A shape is a picture, and "${digit.mark}" draws nothing.`,
      'Write X for each cell and "." for each gap, as in XX./.XX.',
    );
  const isEven = ({ x, y }: Point): boolean => (x + y + marks[0].x + marks[0].y) % 2 === 0;
  if (tiling === 'squares') return marks.map(({ x, y }) => ({ at: { x: x * pitch, y: y * pitch }, like: 0 }));
  if (isHex) {
    const [across, down] = tiling === 'pointy' ? [1 / 2, ROOT_3 / 2] : [ROOT_3 / 2, 1 / 2];
    const points = marks.map(({ x, y }) => ({ x: x * across * pitch, y: y * down * pitch }));
    const isAlone = (a: Point): boolean =>
      !points.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < 1.01 * pitch);
    if (!marks.every(isEven) || (points.length > 1 && points.some(isAlone))) {
      const example = tiling === 'pointy' ? 'a row, as in X.X/.X.' : 'a column, as in X./.X/X.';
      refuse(
        'These hexagons do not fit together.',
        `Draw them as they lie, with one "." between those of ${example}`,
      );
    }
    return points.map((at) => ({ at, like: 0 }));
  }
  if (marks.some((it) => !'AV'.includes(it.mark) || isEven(it) !== (it.mark === marks[0].mark)))
    refuse(
      'These triangles do not fit together.',
      'Write A for an apex up and V for one down, by turns, as in .A./AVA.',
    );
  const side = pitch * ROOT_3;
  return marks.map(({ mark, x, y }) => ({
    at: { x: (x * side) / 2, y: ((y + (mark === 'A' ? 2 / 3 : 1 / 3)) * side * ROOT_3) / 2 },
    like: Math.max(
      0,
      figures.findIndex(
        (it) => it.length === 3 && it.filter((corner) => corner.y < 0).length === (mark === 'A' ? 1 : 2),
      ),
    ),
  }));
}

/** A straight run of edges, with the corners between them. It lies level, if any edge does. */
export function straight(ctx: Context, { figures }: Lattice, length: number, span: Span): Part[] {
  const sites = sitesIn(ctx)!;
  refuseLarge(ctx, 2 * length - 1, span);
  const edges = sites.all('edge');
  const edge = edges.find((site) => Math.abs(figures[site][0].y) < 1e-3) ?? edges[0];
  const [half] = figures[edge];
  return Array.from({ length: 2 * length - 1 }, (_, i) => ({
    at: { x: i * half.x, y: i * half.y },
    like: i % 2 === 0 ? edge : sites.ends[edge][0],
  }));
}
