import type { Topology } from '../../../exports/runtime.js';

export function named(board: Topology, cells: readonly (number | null)[]): string {
  return cells.map((cell) => board.cells[cell ?? -1] ?? '.').join(' ');
}

/** The cells that one step in any of these headings reaches, in the board's order. */
export function reached(board: Topology, cell: string, headings: readonly string[]): string {
  const poses = headings.flatMap((heading) => board.step(board.cells.indexOf(cell), heading, false));
  return named(
    board,
    [...new Set(poses.map((pose) => pose.cell))].sort((a, b) => a - b),
  );
}

/** The cells along a ray, which takes the first way at a fork and stops before it repeats itself. */
export function ray(board: Topology, cell: string, heading: string, rail = false): string {
  const poses = new Map<string, number>();
  let pose = board.step(board.cells.indexOf(cell), heading, rail).at(0);
  while (pose && !poses.has(`${pose.cell} ${pose.heading}`)) {
    poses.set(`${pose.cell} ${pose.heading}`, pose.cell);
    pose = board.step(pose.cell, pose.heading, rail).at(0);
  }
  return named(board, [...poses.values()]);
}

export function edgeCount(board: Topology, headings = board.groups.adjacent): number {
  return (
    board.cells.flatMap((_, cell) => headings.flatMap((heading) => board.step(cell, heading, false))).length /
    2
  );
}
