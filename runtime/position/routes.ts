/** Lists the routes of a path between two cells. The rules supply the steps, as the states of an automaton. */

export interface Route {
  readonly taken: readonly number[];
  /** The cells stepped on, the last one too. */
  readonly stepped: readonly number[];
}

interface Walk extends Route {
  readonly state: number;
  readonly pose: number;
}

interface RouteSearch {
  /** Whether routes that step on different cells are different routes. */
  readonly tracksSteps: boolean;
  readonly queue: Walk[];
  readonly seen: Set<string>;
  readonly found: Map<string, Route>;
  done: number;
}

const keyOf = (cells: readonly number[]): string => [...new Set(cells)].sort().join();

export class Routes {
  /** The route that `pick` chose last. */
  picked: Route = { taken: [], stepped: [] };
  /** A test on a route may itself ask for routes. */
  private readonly searches: RouteSearch[] = [];
  private found: Route[] = [];

  constructor(private readonly slots: Int32Array) {}

  /** @host */
  open(state: number, start: number, tracksSteps: number): void {
    const queue = [{ state, pose: start, taken: [], stepped: [] }];
    this.searches.push({ tracksSteps: tracksSteps !== 0, queue, seen: new Set(), found: new Map(), done: 0 });
  }

  /**
   * Takes up the next walk, and gives its state, or -1 if none is left.
   * @host
   */
  next(): number {
    const search = this.search();
    return search.queue[search.done++]?.state ?? -1;
  }

  /** @host */
  pose(): number {
    return this.walk().pose;
  }

  /**
   * Queues the current walk in another state, after stepping on a cell or taking on one, unless that is 0.
   * @host
   */
  goOn(state: number, pose: number, step: number, take: number): void {
    const { queue, seen, tracksSteps } = this.search();
    const walk = this.walk();
    const taken = take === 0 || walk.taken.includes(take) ? walk.taken : [...walk.taken, take];
    const stepped = step === 0 ? walk.stepped : [...walk.stepped, step];
    const key = `${state} ${pose} ${keyOf(taken)} ${tracksSteps ? keyOf(stepped.slice(0, -1)) : ''}`;
    if (seen.size < seen.add(key).size) queue.push({ state, pose, taken, stepped });
  }

  /**
   * The current walk is a whole route.
   * @host
   */
  arrive(): void {
    const { found, tracksSteps } = this.search();
    const walk = this.walk();
    const key = `${keyOf(walk.taken)} ${tracksSteps ? keyOf(walk.stepped.slice(0, -1)) : ''}`;
    if (!found.has(key)) found.set(key, walk);
  }

  /**
   * Gives the number of routes.
   * @host
   */
  close(): number {
    this.found = [...this.searches.pop()!.found.values()];
    return this.found.length;
  }

  /** @host */
  pick(route: number): void {
    this.picked = this.found[route] ?? { taken: [], stepped: [] };
  }

  /**
   * A cell that the picked route takes, or else passes. It is 0 past the last.
   * @host
   */
  cell(index: number, isTaken: number): number {
    const { taken, stepped } = this.picked;
    return (isTaken ? taken[index] : index < stepped.length - 1 && stepped[index]) || 0;
  }

  /**
   * 32 bits of the whole position, to tell whether two routes come to the same.
   * @host
   */
  digest(): number {
    return (
      this.slots.reduce((sofar, value) => Math.imul(sofar ^ (sofar >>> 15) ^ value, 0x9e3779b1) + 1, 1) | 0
    );
  }

  /** Drops what an interrupted search has left. */
  abandon(): void {
    this.searches.length = 0;
  }

  private search(): RouteSearch {
    return this.searches[this.searches.length - 1];
  }

  private walk(): Walk {
    const { queue, done } = this.search();
    return queue[done - 1];
  }
}
