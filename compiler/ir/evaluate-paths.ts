/** Paths, followed step by step on the topology itself. */
import { sitesOf, type Pose, type Topology } from '../../runtime/index.js';
import type { Path, Rail, Variable } from './nodes.js';

/** One way along a path. Cells are numbered from 1, and the heading is '' before the first step. */
export interface Walker {
  readonly cell: number;
  readonly heading: string;
  readonly stepped: readonly number[];
  readonly taken: readonly number[];
}

export interface PathContext {
  readonly topology: Topology;
  readonly frame: (heading: string) => string;
  passes(test: Extract<Path, { binds: Variable }>, cell: number): boolean;
}

/** The first way to each pose at which a path can end, in the order in which the path lists them. */
export function followPath(context: PathContext, path: Path, start: number): Walker[] {
  return start === 0 ? [] : follow(context, path, [{ cell: start, heading: '', stepped: [], taken: [] }]);
}

const poseOf = (walker: Walker): string => `${walker.cell} ${walker.heading}`;

/** The walkers whose poses are not in `seen`, which takes those poses in. */
function fresh(walkers: readonly Walker[], seen?: Set<string>): Walker[] {
  if (!seen && walkers.length < 2) return [...walkers];
  const poses = seen ?? new Set<string>();
  return walkers.filter((walker) => poses.size < poses.add(poseOf(walker)).size);
}

/** Takes all the walkers along together, so that routes which meet are followed once. */
function follow(context: PathContext, path: Path, walkers: readonly Walker[]): Walker[] {
  if (walkers.length === 0) return [];
  switch (path.op) {
    case 'step': {
      const headings = path.headings.map(context.frame);
      return fresh(stepAll(context, walkers, () => headings, path.rail));
    }
    case 'turn': {
      const headingsOf = ({ heading }: Walker): string[] =>
        path.by.flatMap((by) => turned(context.topology, heading, by));
      return fresh(stepAll(context, walkers, headingsOf, path.rail));
    }
    case 'test':
      return walkers.filter((walker) => context.passes(path, walker.cell));
    case 'take':
      return walkers.map((walker) => ({ ...walker, taken: [...walker.taken, walker.cell] }));
    case 'either':
      return fresh(path.parts.flatMap((part) => follow(context, part, walkers)));
    case 'sequence':
      return path.parts.reduce<Walker[]>((reached, part) => follow(context, part, reached), [...walkers]);
    case 'repeat': {
      const seen = new Set<string>();
      const rounds = [fresh(walkers, seen)];
      for (const round of rounds)
        if (round.length > 0) rounds.push(fresh(follow(context, path.body, round), seen));
      return rounds.flat();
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
  if (rail === 'out') return sitesOf(topology)!.stepOut(cell, heading);
  if (rail === 'in') return sitesOf(topology)!.stepIn(cell, heading);
  const poses = topology.step(cell, heading, rail !== false);
  if (rail !== 'arc') return poses;
  const plain = topology.step(cell, heading, false);
  return poses.filter(
    (pose) => !plain.some((other) => other.cell === pose.cell && other.heading === pose.heading),
  );
}

function stepAll(
  { topology }: PathContext,
  walkers: readonly Walker[],
  headingsOf: (walker: Walker) => readonly string[],
  rail: Rail = false,
): Walker[] {
  const moved: Walker[] = [];
  for (const walker of walkers) {
    const { stepped, taken } = walker;
    for (const way of headingsOf(walker))
      for (const { cell, heading } of posesAfter(topology, walker.cell - 1, way, rail))
        moved.push({ cell: cell + 1, heading, stepped: [...stepped, cell + 1], taken });
  }
  return moved;
}
