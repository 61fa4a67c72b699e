/** Finds the rays on which one position can hold two different routes to one cell. */
import type { Pose } from '../../../runtime/index.js';
import { mayRepeatCell } from '../../ir/paths/analyse.js';
import { ACCEPT, posesAfterStep } from '../../ir/paths/automaton.js';
import type { Context } from '../context.js';
import type { Ray } from '../model.js';
import { LIMITS } from '../../limits.js';
import { Survey } from './survey.js';
import { ANY_CONTENT, seatingsOf, type Seating } from './tests.js';

/** One way along a path, with the contents that it needs each cell to have. */
interface Route {
  readonly needs: ReadonlyMap<number, number>;
  readonly taken: readonly number[];
  readonly stepped: readonly number[];
}

export interface Forks {
  /** Two routes to one cell can take different pieces. */
  readonly taken: boolean;
  /** They can pass different cells. */
  readonly passed: boolean;
  /** There are too many routes to list. */
  readonly wanders: boolean;
}

const NO_FORKS: Forks = { taken: false, passed: false, wanders: false };

export function forksOf(ctx: Context, ray: Ray): Forks {
  const known = ctx.memo('forks', () => new Map<Ray, Forks>());
  if (!known.has(ray)) known.set(ray, findForks(ctx, ray));
  return known.get(ray)!;
}

/** Whether both rays can lead from one cell to one other in the same position. */
export function raysMeet(ctx: Context, first: Ray, second: Ray): boolean {
  if (ctx.reporter.hasErrors || !mayRepeatCell(ctx.board.geometry, [first.path, second.path])) return false;
  return startsOf(ctx).some(([seating, from]) => {
    const [ours, theirs] = [first, second].map((ray) => routesFrom(ctx, ray, seating, from));
    if (!ours || !theirs) return true;
    return [...ours].some(([end, routes]) =>
      routes.some((route) => theirs.get(end)?.some((other) => areCompatible(route, other))),
    );
  });
}

function findForks(ctx: Context, ray: Ray): Forks {
  // Routes that take at different steps of one line have the same poses, so they do not count as repeats.
  if (ctx.reporter.hasErrors || (!ray.takes && !mayRepeatCell(ctx.board.geometry, [ray.path])))
    return NO_FORKS;
  let [taken, passed] = [false, false];
  for (const [seating, from] of startsOf(ctx)) {
    const byEnd = routesFrom(ctx, ray, seating, from);
    if (!byEnd) return { taken: ray.takes, passed: false, wanders: true };
    for (const routes of byEnd.values()) {
      routes.forEach((route, i) => {
        for (const other of routes.slice(0, i).filter((it) => areCompatible(route, it))) {
          taken ||= !haveSameCells(route.taken, other.taken);
          passed ||= !haveSameCells(route.stepped.slice(0, -1), other.stepped.slice(0, -1));
        }
      });
    }
  }
  return { taken, passed, wanders: false };
}

function startsOf(ctx: Context): [Seating, number][] {
  return seatingsOf(ctx).flatMap((seating) =>
    ctx.names.cell.map((_, i): [Seating, number] => [seating, i + 1]),
  );
}

const haveSameCells = (a: readonly number[], b: readonly number[]): boolean =>
  a.every((cell) => b.includes(cell)) && b.every((cell) => a.includes(cell));

function areCompatible(a: Route, b: Route): boolean {
  for (const [cell, contents] of a.needs)
    if ((contents & (b.needs.get(cell) ?? ANY_CONTENT)) === 0) return false;
  return true;
}

/** By the cell where they end. Undefined if there are too many. */
function routesFrom(
  ctx: Context,
  ray: Ray,
  seating: Seating,
  from: number,
): Map<number, Route[]> | undefined {
  const survey = Survey.of(ctx, ray);
  const { states, start } = survey.automaton;
  const byEnd = new Map<number, Route[]>();
  const open = new Set<string>();
  let [routes, steps] = [0, 0];

  const needing = (route: Route, cell: number, contents: number): Route | undefined => {
    // A ray's tests and its landing differ on what its start holds.
    if (cell === from) return contents === 0 ? undefined : route;
    const left = (route.needs.get(cell) ?? ANY_CONTENT) & contents;
    return left === 0 ? undefined : { ...route, needs: new Map(route.needs).set(cell, left) };
  };
  const isSpent = (): boolean => routes > LIMITS.listedRoutes || steps > 20 * LIMITS.listedRoutes;
  const follow = (frame: number, state: number, at: Pose, route: Route | undefined): void => {
    if (!route || isSpent()) return;
    const key = `${state} ${at.cell} ${at.heading} ${route.taken.length}`;
    if (open.has(key)) return;
    // A route is followed by recursion, so its length counts many times over.
    steps += open.size > LIMITS.listedRoutes ? Infinity : 1;
    const { path, next } = states[state];
    if (state === ACCEPT) {
      const landed = needing(route, at.cell, survey.landing(seating, from, at.cell).may);
      if (landed) byEnd.set(at.cell, [...(byEnd.get(at.cell) ?? []), landed]);
      routes += Number(landed !== undefined);
      return;
    }
    open.add(key);
    if (path?.op === 'step' || path?.op === 'turn') {
      for (const pose of posesAfterStep(ctx.board.geometry, path, frame, at))
        follow(frame, next[0], pose, { ...route, stepped: [...route.stepped, pose.cell] });
    } else if (path?.op === 'take') {
      follow(frame, next[0], at, { ...route, taken: [...new Set([...route.taken, at.cell])] });
    } else {
      const test = survey.tests[state];
      const onward = test ? needing(route, at.cell, test(seating, from, at.cell).may) : route;
      for (const following of next) follow(frame, following, at, onward);
    }
    open.delete(key);
  };
  if (survey.mayStart(seating, from))
    for (const frame of survey.framesFor(seating))
      follow(frame, start, { cell: from, heading: '' }, { needs: new Map(), taken: [], stepped: [] });
  return isSpent() ? undefined : byEnd;
}
