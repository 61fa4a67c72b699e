/** Shapes for layouts. Angles are in turns, clockwise from the right, since y grows downwards. */
import type { Point, Topology } from './contract.js';

export function polar({ x, y }: Point, radius: number, angle: number): Point {
  return { x: x + radius * Math.cos(2 * Math.PI * angle), y: y + radius * Math.sin(2 * Math.PI * angle) };
}

export function polygon(centre: Point, radius: number, sides: number, firstAngle: number): Point[] {
  return Array.from({ length: sides }, (_, corner) => polar(centre, radius, firstAngle + corner / sides));
}

export function square({ x, y }: Point): Point[] {
  return [
    { x: x - 0.5, y: y - 0.5 },
    { x: x + 0.5, y: y - 0.5 },
    { x: x + 0.5, y: y + 0.5 },
    { x: x - 0.5, y: y + 0.5 },
  ];
}

/** One segment for each pair of cells that a step joins. */
export function segments(
  centres: readonly Point[],
  headings: readonly string[],
  step: Topology['step'],
): Point[][] {
  return centres.flatMap((centre, from) => {
    const reached = headings.flatMap((heading) => step(from, heading, false).map(({ cell }) => cell));
    return [...new Set(reached)].filter((to) => to > from).map((to) => [centre, centres[to]]);
  });
}
