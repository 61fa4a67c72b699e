import { expect, it } from 'vitest';
import { Routes } from '../../../runtime/position/routes.js';

/** Every cell from 1 to `size` is a step from every other, and a walk takes the even cells that it steps on. */
function search(routes: Routes, size: number, steps: number, tracksSteps: number, meanwhile = () => {}) {
  routes.open(0, 1, tracksSteps);
  for (let state = routes.next(); state >= 0; state = routes.next()) {
    meanwhile();
    if (state === steps && routes.pose() === 1) routes.arrive();
    for (let cell = 1; cell <= size && state < steps; cell++)
      if (cell !== routes.pose()) routes.goOn(state + 1, cell, cell, cell % 2 === 0 ? cell : 0);
  }
  return Array.from({ length: routes.close() }, (_, route) => (routes.pick(route), routes.picked));
}

/** The same by brute force: the first round trip for each set of cells. */
function roundTrips(size: number, steps: number, tracksSteps: number) {
  let walks: number[][] = [[]];
  for (let step = 0; step < steps; step++)
    walks = walks.flatMap((walk) =>
      Array.from({ length: size }, (_, i) => [...walk, i + 1]).filter(
        (it) => it.at(-1) !== (walk.at(-1) ?? 1),
      ),
    );
  const found = new Map<string, unknown>();
  for (const stepped of walks.filter((walk) => walk.at(-1) === 1)) {
    const taken = [...new Set(stepped.filter((cell) => cell % 2 === 0))];
    const key = [...new Set(tracksSteps ? stepped.slice(0, -1) : taken)].sort().join();
    if (!found.has(key)) found.set(key, { taken, stepped });
  }
  return [...found.values()];
}

it.each([0, 1])(
  'finds one route for each set of cells, also with a search inside (tracking %i)',
  (tracksSteps) => {
    const routes = new Routes(new Int32Array(1));
    expect(search(routes, 7, 5, tracksSteps)).toEqual(roundTrips(7, 5, tracksSteps));
    expect(search(routes, 5, 4, tracksSteps, () => void search(routes, 3, 3, 1))).toEqual(
      roundTrips(5, 4, tracksSteps),
    );
  },
);

it('starts afresh after an interrupted search', () => {
  const routes = new Routes(new Int32Array(1));
  let left = 9;
  const interrupt = () => {
    if (--left === 0) throw new Error('stop');
  };
  expect(() => search(routes, 5, 4, 1, interrupt)).toThrow('stop');
  routes.abandon();
  expect(search(routes, 5, 4, 1)).toEqual(roundTrips(5, 4, 1));
});
