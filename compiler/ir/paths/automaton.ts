/** A path as a finite automaton, for the questions that need each route and not only where it ends. */
import type { Pose } from '../../../runtime/index.js';
import { posesAfter, turned } from '../evaluate-paths.js';
import type { Path } from '../nodes.js';
import type { Test } from './memo.js';
import type { Geometry } from './route.js';

export type Step = Extract<Path, { op: 'step' | 'turn' }>;

/** A state does its `path`, if it has one, and goes on to each of `next`. */
export interface State {
  readonly path?: Step | Test | { readonly op: 'take' };
  readonly next: number[];
}

export interface Automaton {
  readonly states: readonly State[];
  readonly start: number;
}

/** The state in which every route ends. */
export const ACCEPT = 0;

export function automatonOf(whole: Path): Automaton {
  const states: State[] = [{ next: [] }];
  const add = (state: State): number => states.push(state) - 1;
  const before = (next: number, path: Path): number => {
    switch (path.op) {
      case 'sequence':
        return path.parts.reduceRight(before, next);
      case 'either':
        return add({ next: path.parts.map((part) => before(next, part)) });
      case 'repeat': {
        const loop = add({ next: [next] });
        states[loop].next.push(before(loop, path.body));
        return loop;
      }
      default:
        return add({ path, next: [next] });
    }
  };
  return { start: before(ACCEPT, whole), states };
}

/** Where a step leads. Cells are numbered from 1, and the heading is '' before the first step. */
export function posesAfterStep({ topology, frames }: Geometry, step: Step, frame: number, at: Pose): Pose[] {
  const headings =
    step.op === 'step'
      ? step.headings.map(frames[frame])
      : step.by.flatMap((by) => turned(topology, at.heading, by));
  return headings
    .flatMap((heading) => posesAfter(topology, at.cell - 1, heading, step.rail ?? false))
    .map(({ cell, heading }) => ({ cell: cell + 1, heading }));
}

const steps = new WeakMap<State, Map<number | string, Pose[][]>>();

/** By cell, where a state's step leads in one frame or from one heading. Walks from different cells share these. */
function knownSteps(state: State, key: number | string): Pose[][] {
  const byKey = steps.get(state) ?? new Map<number | string, Pose[][]>();
  if (!byKey.has(key)) steps.set(state, byKey.set(key, []));
  return byKey.get(key)!;
}

/**
 * Visits each state once for each pose in which a walk can be in it, breadth first. `visit` gives false to go no
 * further from there.
 */
export function explore(
  geometry: Geometry,
  { states, start }: Automaton,
  frame: number,
  from: number,
  visit: (state: number, at: Pose) => boolean,
): void {
  const seen = new Map<string, Set<number>>();
  const queue: [number, Pose][] = [];
  const enter = (state: number, at: Pose): void => {
    const keys = seen.get(at.heading) ?? new Set<number>();
    seen.set(at.heading, keys);
    if (keys.size < keys.add(at.cell * states.length + state).size) queue.push([state, at]);
  };
  enter(start, { cell: from, heading: '' });
  for (const [state, at] of queue) {
    if (!visit(state, at)) continue;
    const { path, next } = states[state];
    const isStep = path?.op === 'step' || path?.op === 'turn';
    const known = isStep && knownSteps(states[state], path.op === 'step' ? frame : at.heading);
    const poses = known ? (known[at.cell] ??= posesAfterStep(geometry, path, frame, at)) : [at];
    for (const pose of poses) for (const following of next) enter(following, pose);
  }
}
