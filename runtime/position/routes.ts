/** Lists the routes of a path between two cells. The rules supply the steps, as the states of an automaton. */
import { scramble } from '../random.js';
import { doubled } from './buffers.js';

export interface Route {
  readonly taken: readonly number[];
  /** The cells stepped on, the last one too. */
  readonly stepped: readonly number[];
}

/** A list of cells is the index of its last link. Link 0 is the empty list, and `hash` goes by the set of the cells. */
const LINK = { cell: 0, previous: 1, hash: 2, size: 3 } as const;
/** `taken` and `stepped` are lists, and `older` is the walk before it in its bucket. */
const WALK = { state: 0, pose: 1, taken: 2, stepped: 3, bucket: 4, older: 5, size: 6 } as const;
/** The state of a walk that is a whole route. */
const ARRIVED = -1;
const BUCKETS = 4096;
/** What `open` saves of the search round it. */
const SAVED = 4;

/** A test on a route may itself ask for routes, so walks and links lie on stacks, with the innermost search on top. */
export class Routes {
  private walks = new Int32Array(WALK.size * 64);
  private walkTop = 0;
  private links = new Int32Array(LINK.size * 64);
  private linkTop: number = LINK.size;
  /** By bucket, its newest walk. The walk at 0 starts a search, and so is in none. */
  private readonly newest = new Int32Array(BUCKETS);
  private saved = new Int32Array(SAVED * 4);
  private savedTop = 0;
  /** This search's first walk, and the one that it is at. */
  private first = 0;
  private current = 0;
  /** 1 if routes that step on different cells are different routes. */
  private tracksSteps = 0;
  /** The routes of the last search. Each is how many cells it takes, how many it steps on, and then those. */
  private found = new Int32Array(64);
  private foundCount = 0;
  private starts = new Int32Array(16);
  /** A copy of one of those. */
  private chosen = new Int32Array(64);

  constructor(private readonly slots: Int32Array) {}

  /** The route that `pick` chose last. */
  get picked(): Route {
    const [taken, stepped, ...cells] = this.chosen;
    return { taken: cells.slice(0, taken), stepped: cells.slice(taken, taken + stepped) };
  }

  open(state: number, start: number, tracksSteps: number): void {
    if (this.savedTop === this.saved.length) this.saved = doubled(this.saved);
    const { saved, savedTop } = this;
    saved[savedTop] = this.first;
    saved[savedTop + 1] = this.current;
    saved[savedTop + 2] = this.tracksSteps;
    saved[savedTop + 3] = this.linkTop;
    this.savedTop += SAVED;
    this.first = this.walkTop;
    this.current = this.first - WALK.size;
    this.tracksSteps = tracksSteps;
    this.push(state, start, 0, 0, 0);
  }

  /** Takes up the next walk, and gives its state, or -1 if none is left. */
  next(): number {
    for (let at = this.current + WALK.size; at < this.walkTop; at += WALK.size) {
      this.current = at;
      if (this.walks[at + WALK.state] !== ARRIVED) return this.walks[at + WALK.state];
    }
    return -1;
  }

  pose(): number {
    return this.walks[this.current + WALK.pose];
  }

  /** Queues the current walk in another state, after stepping on a cell or taking on one, unless that is 0. */
  goOn(state: number, pose: number, step: number, take: number): void {
    const { linkTop } = this;
    const taken = this.walks[this.current + WALK.taken];
    const stepped = this.walks[this.current + WALK.stepped];
    const nowTaken = take === 0 || this.includes(taken, take) ? taken : this.extended(taken, take);
    if (!this.addIfNew(state, pose, nowTaken, step === 0 ? stepped : this.extended(stepped, step)))
      this.linkTop = linkTop;
  }

  /** The current walk is a whole route. */
  arrive(): void {
    this.addIfNew(ARRIVED, 0, this.walks[this.current + WALK.taken], this.walks[this.current + WALK.stepped]);
  }

  /** Gives the number of routes. */
  close(): number {
    const { walks } = this;
    let end = 0;
    this.foundCount = 0;
    for (let at = this.first; at < this.walkTop; at += WALK.size)
      if (walks[at + WALK.state] === ARRIVED)
        end = this.keep(end, walks[at + WALK.taken], walks[at + WALK.stepped]);
    this.leave();
    return this.foundCount;
  }

  pick(route: number): void {
    this.chosen[0] = this.chosen[1] = 0;
    if (route < 0 || route >= this.foundCount) return;
    const start = this.starts[route];
    const size = 2 + this.found[start] + this.found[start + 1];
    while (this.chosen.length < size) this.chosen = doubled(this.chosen);
    for (let i = 0; i < size; i++) this.chosen[i] = this.found[start + i];
  }

  /** A cell that the picked route takes, or else passes. It is 0 past the last. */
  cell(index: number, isTaken: number): number {
    const { chosen } = this;
    if (isTaken) return index < chosen[0] ? chosen[2 + index] : 0;
    return index < chosen[1] - 1 ? chosen[2 + chosen[0] + index] : 0;
  }

  /** 32 bits of the whole position, to tell whether two routes come to the same. */
  digest(): number {
    const { slots } = this;
    let sofar = 1;
    for (let slot = 0; slot < slots.length; slot++)
      sofar = (Math.imul(sofar ^ (sofar >>> 15) ^ slots[slot], 0x9e3779b1) + 1) | 0;
    return sofar;
  }

  /** Drops what an interrupted search has left. */
  abandon(): void {
    while (this.savedTop > 0) this.leave();
  }

  private leave(): void {
    const { walks, saved } = this;
    for (let at = this.walkTop - WALK.size; at > this.first; at -= WALK.size)
      this.newest[walks[at + WALK.bucket]] = walks[at + WALK.older];
    this.walkTop = this.first;
    const top = (this.savedTop -= SAVED);
    this.first = saved[top];
    this.current = saved[top + 1];
    this.tracksSteps = saved[top + 2];
    this.linkTop = saved[top + 3];
  }

  private push(state: number, pose: number, taken: number, stepped: number, bucket: number): void {
    const at = this.walkTop;
    if (at === this.walks.length) this.walks = doubled(this.walks);
    const { walks } = this;
    walks[at + WALK.state] = state;
    walks[at + WALK.pose] = pose;
    walks[at + WALK.taken] = taken;
    walks[at + WALK.stepped] = stepped;
    walks[at + WALK.bucket] = bucket;
    walks[at + WALK.older] = this.newest[bucket];
    this.walkTop = at + WALK.size;
  }

  private addIfNew(state: number, pose: number, taken: number, stepped: number): boolean {
    const { walks, links } = this;
    const passed = this.passed(stepped);
    const hash =
      scramble(scramble(scramble(state) + pose) + links[taken + LINK.hash]) + links[passed + LINK.hash];
    const bucket = hash & (BUCKETS - 1);
    for (let at = this.newest[bucket]; at > this.first; at = walks[at + WALK.older]) {
      if (walks[at + WALK.state] !== state || walks[at + WALK.pose] !== pose) continue;
      if (
        this.areAlike(walks[at + WALK.taken], taken) &&
        this.areAlike(this.passed(walks[at + WALK.stepped]), passed)
      )
        return false;
    }
    this.push(state, pose, taken, stepped, bucket);
    this.newest[bucket] = this.walkTop - WALK.size;
    return true;
  }

  /** The cells before a walk's last, as far as they tell routes apart. */
  private passed(stepped: number): number {
    return this.tracksSteps !== 0 ? this.links[stepped + LINK.previous] : 0;
  }

  private extended(list: number, cell: number): number {
    const at = this.linkTop;
    if (at === this.links.length) this.links = doubled(this.links);
    const { links } = this;
    links[at + LINK.cell] = cell;
    links[at + LINK.previous] = list;
    links[at + LINK.hash] = links[list + LINK.hash] + (this.includes(list, cell) ? 0 : scramble(cell));
    this.linkTop = at + LINK.size;
    return at;
  }

  private includes(list: number, cell: number): boolean {
    const { links } = this;
    for (let at = list; at !== 0; at = links[at + LINK.previous])
      if (links[at + LINK.cell] === cell) return true;
    return false;
  }

  private isWithin(list: number, other: number): boolean {
    const { links } = this;
    for (let at = list; at !== 0; at = links[at + LINK.previous])
      if (!this.includes(other, links[at + LINK.cell])) return false;
    return true;
  }

  /** Whether two lists hold the same cells, in whatever order. */
  private areAlike(list: number, other: number): boolean {
    if (this.links[list + LINK.hash] !== this.links[other + LINK.hash]) return false;
    return list === other || (this.isWithin(list, other) && this.isWithin(other, list));
  }

  /** Writes a route to `found` from `start` on, and gives where it ends. */
  private keep(start: number, taken: number, stepped: number): number {
    if (this.foundCount === this.starts.length) this.starts = doubled(this.starts);
    this.starts[this.foundCount++] = start;
    const middle = this.spell(taken, start + 2);
    const end = this.spell(stepped, middle);
    this.found[start] = middle - start - 2;
    this.found[start + 1] = end - middle;
    return end;
  }

  private spell(list: number, start: number): number {
    const { links } = this;
    let end = start;
    for (let at = list; at !== 0; at = links[at + LINK.previous]) end++;
    while (this.found.length < end) this.found = doubled(this.found);
    let place = end;
    for (let at = list; at !== 0; at = links[at + LINK.previous]) this.found[--place] = links[at + LINK.cell];
    return end;
  }
}
