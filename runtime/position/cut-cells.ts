/** The pieces of a board that grows whose group would fall apart without them, by Tarjan's search for cut vertices. */
import { GROWN_CELLS } from '../descriptor/index.js';
import type { CellNumbers } from './cell-numbers.js';
import { lowestBit } from './bits.js';

export class CutCells {
  /** By cell: when the search came to it. Any time up to `start` belongs to an earlier position. */
  private readonly times = new Int32Array(GROWN_CELLS + 1);
  private readonly isCut = new Uint8Array(GROWN_CELLS + 1);
  private start = 0;
  private clock = 0;

  constructor(
    private readonly cells: CellNumbers,
    /** By cell: a bit for each of the `adjacent` directions in which it has a piece beside it. */
    private readonly around: Int32Array,
    private readonly adjacent: Int32Array,
  ) {}

  /** Call it when a cell has changed. */
  forget(): void {
    if (this.clock > 2 ** 30) {
      this.times.fill(0);
      this.clock = 0;
    }
    this.start = this.clock;
  }

  /** One search answers for the whole of the cell's group. */
  has(cell: number): boolean {
    if (this.times[cell] <= this.start) this.search(cell, 1);
    return this.isCut[cell] !== 0;
  }

  /** Gives the earliest time that the cell's subtree has a link to. The root may have one branch that depends on it. */
  private search(cell: number, allowed: number): number {
    const { times, adjacent, cells, start } = this;
    const { links } = cells;
    const first = cell * cells.stride;
    const time = (times[cell] = ++this.clock);
    let earliest = time;
    let dependent = 0;
    for (let ways = this.around[cell]; ways !== 0; ways &= ways - 1) {
      const way = adjacent[lowestBit(ways)];
      const next = links[first + way] || cells.step(cell, way);
      let reached = times[next];
      if (reached <= start && (reached = this.search(next, 0)) >= time) dependent++;
      if (reached < earliest) earliest = reached;
    }
    this.isCut[cell] = dependent > allowed ? 1 : 0;
    return earliest;
  }
}
