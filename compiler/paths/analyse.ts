/** Questions about paths that hold for every frame and every position. */
import type { Path } from '../kernel/nodes.js';
import { courseOfRounds, planRoute } from './plan.js';
import { imageOf } from './relation.js';
import { FRAME_SHIFT, routeOf, type Geometry, type Leg } from './route.js';

const MOST_STATES_TRIED = 2_000_000;

/** Whether the path expands to plain loops, with no scratch set and every route walked on its own. */
export function isLinear(geometry: Geometry, path: Path, backward = false): boolean {
  return areLinear(planRoute(geometry, { path, backward, frames: [...geometry.frames.keys()] }).legs);
}

function areLinear(legs: readonly Leg[]): boolean {
  return legs.every((leg) => {
    if (leg.op === 'either') return !leg.joined && leg.parts.every(areLinear);
    return leg.op !== 'repeat' || courseOfRounds(leg.body) !== 'tangles';
  });
}

/** Whether two routes from one start can end on one cell if every test passes. True when unsure. */
export function mayRepeatCell(geometry: Geometry, paths: readonly Path[]): boolean {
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
