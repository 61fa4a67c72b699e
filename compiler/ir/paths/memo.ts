/** Many rules share the steps of a path and differ in its tests, so work on the steps is done once. */
import type { Path } from '../nodes.js';
import type { Geometry } from './route.js';

const byFrames = new WeakMap<object, WeakMap<object, Map<string, unknown>>>();

export function onceForBoard<T>({ topology, frames }: Geometry, key: string, work: () => T): T {
  const byTopology = byFrames.get(frames) ?? new WeakMap<object, Map<string, unknown>>();
  const known = byTopology.get(topology) ?? new Map<string, unknown>();
  byFrames.set(frames, byTopology.set(topology, known));
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as T;
}

/** The same text for paths that differ only in what they test. */
export function skeletonOf(path: Path): string {
  switch (path.op) {
    case 'test':
      return 'test';
    case 'sequence':
    case 'either':
      return `${path.op}(${path.parts.map(skeletonOf).join()})`;
    case 'repeat':
      return `repeat(${skeletonOf(path.body)})`;
    default:
      return JSON.stringify(path);
  }
}

export type Test = Extract<Path, { op: 'test' }>;

/** In the order in which they are written. */
export function testsOf(path: Path): Test[] {
  if (path.op === 'test') return [path];
  if (path.op === 'repeat') return testsOf(path.body);
  return 'parts' in path ? path.parts.flatMap(testsOf) : [];
}

/** A copy in which no two tests are the same object. */
export function withOwnTests(path: Path): Path {
  if (path.op === 'repeat') return { ...path, body: withOwnTests(path.body) };
  return 'parts' in path ? { ...path, parts: path.parts.map(withOwnTests) } : { ...path };
}
