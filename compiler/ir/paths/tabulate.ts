/** Writes the moves of a route as tables. */
import { lookup } from '../build.js';
import type { Expr, Path } from '../nodes.js';
import { some } from '../traverse.js';
import { fanOut } from './relation.js';
import { FRAME_SHIFT, type Geometry, type Move, type Route } from './route.js';

export interface TableSource {
  readonly geometry: Geometry;
  readonly route: Route;
  readonly frame: Expr;
  readonly name: string;
  readonly keepsOrder: boolean;
}

/** Where a move leads from a state: a `lookup` that may give 0 if it never forks, or else a `listed` set. */
export function targetsOf(source: TableSource, move: Move, state: Expr): Expr {
  const { geometry, route } = source;
  const stateCount = move.fromPose ? route.poseCount : geometry.topology.cells.length + 1;
  const rowsIn = (frame: number): number[][] =>
    Array.from({ length: stateCount }, (_, from) => {
      const targets = (move.relation.get((frame << FRAME_SHIFT) | from) ?? []).map(
        (target) => target & ~(-1 << FRAME_SHIFT),
      );
      return source.keepsOrder ? targets : targets.sort((a, b) => a - b);
    });

  const byFrame = new Map(route.frames.map((frame) => [frame, rowsIn(frame)]));
  const [first, ...others] = byFrame.values();
  const isShared = others.every((rows) => rows.every((row, from) => haveSameOrder(row, first[from])));
  const sets = isShared ? first : geometry.frames.flatMap((_, frame) => byFrame.get(frame) ?? rowsIn(frame));
  const extents = isShared ? [stateCount] : [geometry.frames.length, stateCount];
  const index = isShared ? [state] : [source.frame, state];

  const name = `${source.name}_${move.fromPose ? 'onward' : move.toPose ? 'starts' : 'steps'}`;
  const type = move.toPose ? 'number' : 'cell';
  if (fanOut(move.relation) > 1)
    return { op: 'listed', type: { of: type }, table: { name, extents, sets }, index };
  return lookup({ name, extents, values: sets.map((targets) => targets[0] ?? 0) }, type, ...index);
}

function haveSameOrder(left: readonly number[], right: readonly number[]): boolean {
  return left.length === right.length && left.every((value, index) => value === right[index]);
}

/** A name for the path's tables, after the headings of its first step. */
export function nameOfPath({ topology }: Geometry, path: Path): string {
  let headings: readonly string[] = [];
  some(path, (node) => node.op === 'step' && (headings = node.headings).length > 0);
  const groups = [
    ...Object.entries(topology.relativeGroups),
    ...Object.entries(topology.groups),
    ...topology.directions.map((direction): [string, string[]] => [direction, [direction]]),
  ];
  const group = groups.find(
    ([, members]) =>
      members.length === headings.length && members.every((member) => headings.includes(member)),
  );
  return group?.[0] ?? (headings.every((heading) => topology.directions.includes(heading)) ? 'path' : 'leap');
}
