/** Names the routes of moves that have the same ends and different effects. */
import type { Model } from '../api/model.js';
import type { RouteName } from '../api/parts.js';

export function routeNames(model: Model, seat: number, moves: readonly number[]): RouteName[] {
  const routes = moves.map((move) => {
    const ray = model.rules.traceRoute(seat, move);
    const { taken, stepped } = model.p.routes.picked;
    return { ray, taken, passed: [...new Set(stepped.slice(0, -1))] };
  });
  type Route = (typeof routes)[number];
  const own = (route: Route, among: readonly Route[], way: 'taken' | 'passed'): number[] =>
    route[way].filter((cell) => !among.every((other) => other[way].includes(cell)));
  return routes.map((route) => {
    const takeTheSame = routes.filter(
      (other) =>
        other.taken.length === route.taken.length && other.taken.every((cell) => route.taken.includes(cell)),
    );
    const sameRay = takeTheSame.filter(({ ray }) => ray === route.ray);
    return {
      via: [...own(route, routes, 'taken'), ...own(route, sameRay, 'passed')].map((cell) =>
        model.show('cell', cell),
      ),
      ...(takeTheSame.some(({ ray }) => ray < route.ray) && { ray: model.show('ray', route.ray) }),
    };
  });
}
