/** Questions about paths that hold for every frame and every position. */
import type { Path } from '../nodes.js';
import { onceForBoard, skeletonOf } from './memo.js';
import { courseOfRounds, multiplies, planRoute } from './plan.js';
import { imageOf } from './relation.js';
import { FRAME_SHIFT, routeOf, type Geometry, type Leg } from './route.js';

const MOST_STATES_TRIED = 2_000_000;

/** Whether the path expands to plain loops, with no scratch set and every route walked on its own. */
export function isLinear(geometry: Geometry, path: Path, backward = false): boolean {
  return onceForBoard(geometry, `linear ${skeletonOf(path)} ${backward}`, () =>
    areLinear(planRoute(geometry, { path, backward, frames: [...geometry.frames.keys()] }).legs),
  );
}

function areLinear(legs: readonly Leg[]): boolean {
  return (
    !multiplies(legs) &&
    legs.every((leg) => {
      if (leg.op === 'either') return !leg.joined && leg.parts.every(areLinear);
      return leg.op !== 'repeat' || courseOfRounds(leg.body) !== 'tangles';
    })
  );
}

/** Whether two routes from one start can end on one cell if every test passes. True when unsure. */
export function mayRepeatCell(geometry: Geometry, paths: readonly Path[]): boolean {
  return onceForBoard(geometry, `repeats ${paths.map(skeletonOf).join()}`, () => routesMeet(geometry, paths));
}

/** By frame and then by cell: the cells from which a path leads there if all its tests pass, in rising order. */
export function originsOf(geometry: Geometry, path: Path): readonly (readonly number[])[][] {
  return onceForBoard(geometry, `origins ${skeletonOf(path)}`, () => {
    const frames = [...geometry.frames.keys()];
    const { legs } = planRoute(geometry, { path, backward: true, frames });
    const cells = [0, ...geometry.topology.cells.map((_, cell) => cell + 1)];
    return frames.map((frame) => {
      const layer = frame << FRAME_SHIFT;
      return cells.map((cell) =>
        cell === 0
          ? []
          : endsOf(legs, [layer | cell])
              .map((end) => end - layer)
              .sort((a, b) => a - b),
      );
    });
  });
}

function endsOf(legs: readonly Leg[], starts: readonly number[]): readonly number[] {
  return legs.reduce((states, leg) => {
    if (leg.op === 'move') return [...new Set(imageOf(leg.relation, states))];
    if (leg.op === 'either') return [...new Set(leg.parts.flatMap((part) => endsOf(part, states)))];
    if (leg.op !== 'repeat') return states;
    const seen = new Set<number>();
    for (
      let round = states;
      round.length > 0;
      round = endsOf(leg.body, round).filter((it) => !seen.has(it))
    ) {
      for (const state of round) seen.add(state);
    }
    return [...seen];
  }, starts);
}

function routesMeet(geometry: Geometry, paths: readonly Path[]): boolean {
  const frames = [...geometry.frames.keys()];
  const { legs } = routeOf(geometry, { op: 'either', parts: paths }, frames);
  let budget = MOST_STATES_TRIED;

  /** The states in which the legs end, or undefined once two routes have met. */
  const follow = (stretch: readonly Leg[], starts: readonly number[]): readonly number[] | undefined => {
    let states: readonly number[] | undefined = starts;
    for (const leg of stretch) {
      if (leg.op === 'test' || leg.op === 'take') continue;
      states = pass(leg, states);
      if (!states || (budget -= states.length) < 0 || new Set(states).size < states.length) return undefined;
    }
    return states;
  };

  const pass = (leg: Leg, states: readonly number[]): readonly number[] | undefined => {
    if (leg.op === 'move') return imageOf(leg.relation, states);
    if (leg.op === 'either') {
      const ends = leg.parts.map((part) => follow(part, states));
      return ends.every((end) => end !== undefined) ? ends.flat() : undefined;
    }
    const seen = new Set<number>();
    for (let round: typeof states | undefined = states; leg.op === 'repeat' && round.length > 0;) {
      if (round.some((state) => seen.has(state))) return undefined;
      for (const state of round) seen.add(state);
      round = follow(leg.body, round);
      if (!round) return undefined;
    }
    return [...seen];
  };

  return frames.some((frame) =>
    geometry.topology.cells.some((_, cell) => !follow(legs, [(frame << FRAME_SHIFT) | (cell + 1)])),
  );
}
