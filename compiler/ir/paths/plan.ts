/** Rewrites a route into the equivalent one that is cheapest to run. */
import type { Path } from '../nodes.js';
import { onceForBoard, skeletonOf, testsOf, withOwnTests } from './memo.js';
import {
  areEqual,
  compose,
  courseOf,
  fanOut,
  invert,
  relationOf,
  unite,
  type Course,
  type Relation,
} from './relation.js';
import { cellBitsOf, FRAME_SHIFT, routeOf, type Geometry, type Leg, type Move, type Route } from './route.js';

const MOST_COMPOSED_ENTRIES = 1 << 15;
const MOST_COPIES = 12;
const MOST_ROUTES = 2000;
const ROUNDS_OF_A_REPEAT = 4;

export interface PlanRequest {
  readonly path: Path;
  readonly frames: readonly number[];
  readonly backward?: boolean;
  /** Keeps each step apart, and the routes in their written order. */
  readonly verbatim?: boolean;
}

export function planRoute(geometry: Geometry, request: PlanRequest): Route {
  const { path, frames, backward = false, verbatim = false } = request;
  const key = `plan ${skeletonOf(path)} ${frames.join()} ${backward} ${verbatim}`;
  const model = onceForBoard(geometry, key, () => {
    const own = withOwnTests(path);
    return { tests: testsOf(own), route: planAfresh(geometry, { ...request, path: own }) };
  });
  const tests = testsOf(path);
  const retested = (legs: readonly Leg[]): Leg[] =>
    legs.map((leg) => (leg.op === 'test' ? tests[model.tests.indexOf(leg)] : mapInner(leg, retested)));
  return { ...model.route, legs: retested(model.route.legs) };
}

function planAfresh(geometry: Geometry, { path, frames, backward, verbatim }: PlanRequest): Route {
  const route = routeOf(geometry, path, frames);
  const legs = backward ? reversed(route.legs) : route.legs;
  const headingless = (-1 << FRAME_SHIFT) | ((1 << cellBitsOf(geometry.topology)) - 1);
  return { ...route, legs: limitCopies(verbatim ? legs : shortened(legs, headingless)).legs };
}

/** The course of a `repeat` with this body. */
export function courseOfRounds(body: readonly Leg[]): Course {
  const relations: Relation[] = [];
  for (const leg of body) {
    if (leg.op === 'either' || leg.op === 'repeat') return 'tangles';
    if (leg.op === 'move') relations.push(leg.relation);
  }
  if (relations.length === 0 || relations.some((relation) => fanOut(relation) > 1)) return 'tangles';
  return courseOf(relations.reduce(compose));
}

/** Whether following each route on its own could cost far more than visiting each state once. */
export function multiplies(legs: readonly Leg[]): boolean {
  return routesOf(legs) > MOST_ROUTES;
}

function routesOf(legs: readonly Leg[]): number {
  return legs.reduce((routes, leg) => {
    if (leg.op === 'move') return routes * Math.max(1, fanOut(leg.relation));
    if (leg.op === 'either') return routes * leg.parts.reduce((sum, part) => sum + routesOf(part), 0);
    return leg.op === 'repeat' ? routes * Math.max(ROUNDS_OF_A_REPEAT, routesOf(leg.body)) : routes;
  }, 1);
}

function mapInner(leg: Leg, change: (legs: readonly Leg[]) => readonly Leg[]): Leg {
  if (leg.op === 'either') return { ...leg, parts: leg.parts.map((part) => change(part)) };
  return leg.op === 'repeat' ? { ...leg, body: change(leg.body) } : leg;
}

function reversed(legs: readonly Leg[]): Leg[] {
  return legs.toReversed().map((leg) => {
    if (leg.op !== 'move') return mapInner(leg, reversed);
    const role = leg.role === 'step' ? 'step' : 'lift';
    return { op: 'move', role, relation: invert(leg.relation), fromPose: leg.toPose, toPose: leg.fromPose };
  });
}

function shortened(legs: readonly Leg[], headingless: number): Leg[] {
  const inner = legs
    .filter((leg) => leg.op !== 'take')
    .flatMap((leg) => united(mapInner(leg, (part) => shortened(part, headingless))));
  return composed(rotated(inner, headingless));
}

/** Makes one move of the alternatives that are single moves. */
function united(leg: Leg): readonly Leg[] {
  if (leg.op !== 'either') return [leg];
  const isMove = (part: readonly Leg[]): part is [Move] => part.length === 1 && part[0].op === 'move';
  const moves = leg.parts.filter(isMove).map(([move]) => move);
  let { parts } = leg;
  if (moves.length > 1) {
    const move: Move = { ...moves[0], role: 'step', relation: unite(moves.map(({ relation }) => relation)) };
    parts = [[move], ...parts.filter((part) => !isMove(part))];
  }
  return parts.length === 1 ? parts[0] : [{ op: 'either', parts }];
}

/** Rewrites `(move tests)* move` as `move (tests move)*`, which saves a reversed slide one look-up a round. */
function rotated(legs: readonly Leg[], headingless: number): Leg[] {
  const result = [...legs];
  for (let index = 0; index + 1 < result.length; index++) {
    const [loop, exit] = [result[index], result[index + 1]];
    if (loop.op !== 'repeat' || exit.op !== 'move') continue;
    const [first, ...rest] = loop.body;
    if (first?.op !== 'move' || first.toPose !== first.fromPose || fanOut(first.relation) > 1) continue;
    const after: Move[] = [];
    if (first.toPose && !exit.toPose) {
      const relation = relationOf(invert(first.relation).keys(), (pose) => [pose & headingless]);
      after.push({ op: 'move', role: 'drop', relation, fromPose: true, toPose: false });
    } else if (first.toPose !== exit.toPose) continue;
    if (!areEqual([first, ...after].map(({ relation }) => relation).reduce(compose), exit.relation)) continue;
    result.splice(index, 2, first, { op: 'repeat', body: composed([...rest, first]) }, ...after);
    index++;
  }
  return result;
}

function composed(legs: readonly Leg[]): Leg[] {
  const result: Leg[] = [];
  for (const leg of legs) {
    const last = result.at(-1);
    if (leg.op === 'move' && last?.op === 'move' && isWorthComposing(last, leg)) {
      const relation = compose(last.relation, leg.relation);
      result[result.length - 1] = { ...last, role: 'step', relation, toPose: leg.toPose };
    } else result.push(leg);
  }
  return result;
}

function isWorthComposing(first: Move, second: Move): boolean {
  const entries = first.relation.size * fanOut(first.relation) * fanOut(second.relation);
  return first.role !== 'drop' && entries <= MOST_COMPOSED_ENTRIES;
}

/** What follows an `either` is written once for each part, so a row of them must be joined before it multiplies. */
function limitCopies(legs: readonly Leg[]): { legs: Leg[]; copies: number } {
  let copies = 1;
  const limited = legs.toReversed().map((leg): Leg => {
    if (leg.op !== 'either') return mapInner(leg, (body) => limitCopies(body).legs);
    const parts = leg.parts.map(limitCopies);
    const ends = parts.reduce((sum, part) => sum + part.copies, 0);
    const joined = copies > 1 && copies * ends > MOST_COPIES;
    if (!joined) copies *= ends;
    return { op: 'either', parts: parts.map((part) => part.legs), joined };
  });
  return { legs: limited.reverse(), copies };
}
