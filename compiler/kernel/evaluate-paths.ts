/** Paths, followed step by step on the topology itself. */
import type { Pose, Topology } from '../../runtime/topology/contract.js';
import type { Path, Rail, Variable } from './nodes.js';

/** One way along a path. Cells are numbered from 1, and the heading is '' before the first step. */
export interface Walker {
  readonly cell: number;
  readonly heading: string;
  readonly stepped: readonly number[];
  readonly taken: readonly number[];
}

export interface Terrain {
  readonly topology: Topology;
  readonly frame: (heading: string) => string;
  passes(test: Extract<Path, { binds: Variable }>, cell: number): boolean;
}

/** The first way to each pose at which a path can end, in the order in which the path lists them. */
export function followPath(terrain: Terrain, path: Path, start: number): Walker[] {
  return start === 0 ? [] : follow(terrain, path, { cell: start, heading: '', stepped: [], taken: [] });
}

const poseOf = (walker: Walker): string => `${walker.cell} ${walker.heading}`;

/** The walkers whose poses are not in `seen`, which takes those poses in. */
function fresh(walkers: readonly Walker[], seen = new Set<string>()): Walker[] {
  return walkers.filter((walker) => !seen.has(poseOf(walker)) && seen.add(poseOf(walker)));
}

function follow(terrain: Terrain, path: Path, walker: Walker): Walker[] {
  switch (path.op) {
    case 'step':
      return step(terrain, walker, path.headings.map(terrain.frame), path.rail);
    case 'turn': {
      const headings = path.by.flatMap((by) => turned(terrain.topology, walker.heading, by));
      return step(terrain, walker, headings, path.rail);
    }
    case 'test':
      return terrain.passes(path, walker.cell) ? [walker] : [];
    case 'take':
      return [{ ...walker, taken: [...walker.taken, walker.cell] }];
    case 'either':
      return fresh(path.parts.flatMap((part) => follow(terrain, part, walker)));
    case 'sequence':
      return path.parts.reduce(
        (walkers, part) => fresh(walkers.flatMap((next) => follow(terrain, part, next))),
        [walker],
      );
    case 'repeat': {
      const seen = new Set<string>();
      const reached = fresh([walker], seen);
      for (const next of reached) reached.push(...fresh(follow(terrain, path.body, next), seen));
      return reached;
    }
  }
}

export function turned(topology: Topology, heading: string, by: number | 'back'): string[] {
  if (heading === '') return [];
  if (by === 0) return [heading];
  if (by === 'back') return [topology.reverse(heading)];
  const { compass } = topology;
  const point = compass.indexOf(heading);
  return point < 0 ? [] : [compass[(((point + by) % compass.length) + compass.length) % compass.length]];
}

/** Where one step leads from the topology's cell. An arc is a step that only a rail takes. */
export function posesAfter(topology: Topology, cell: number, heading: string, rail: Rail): readonly Pose[] {
  const poses = topology.step(cell, heading, rail !== false);
  if (rail !== 'arc') return poses;
  const plain = topology.step(cell, heading, false);
  return poses.filter(
    (pose) => !plain.some((other) => other.cell === pose.cell && other.heading === pose.heading),
  );
}

function step(
  { topology }: Terrain,
  walker: Walker,
  headings: readonly string[],
  rail: Rail = false,
): Walker[] {
  const poses = headings.flatMap((heading) => posesAfter(topology, walker.cell - 1, heading, rail));
  return fresh(
    poses.map(({ cell, heading }) => ({
      cell: cell + 1,
      heading,
      stepped: [...walker.stepped, cell + 1],
      taken: walker.taken,
    })),
  );
}
