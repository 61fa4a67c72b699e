import type { GroupsInfo } from '../descriptor/index.js';
import { lowestBit } from './bits.js';

/**
 * The connected groups of each owner's pieces, as a union-find. It is updated lazily, on a query, so it needs no
 * undo log: a new piece joins its neighbours, and the group of a removed piece is rebuilt.
 */
export class Groups {
  /** By cell: the owner plus 1 under which it is in a group, or 0. */
  declare private readonly colours: Int32Array;
  declare private readonly leaders: Int32Array;
  /** The members of a group form a ring. */
  declare private readonly rings: Int32Array;
  /** By leader. */
  declare private readonly sizes: Int32Array;
  declare private readonly flags: Int32Array;
  declare private readonly bitboards: Int32Array;
  /** The links from its members to empty cells. A liberty may so count twice, which leaves it simple to keep. */
  declare private readonly liberties: Int32Array;
  /** The cells that may have changed, each at most once. */
  declare private readonly stale: Int32Array;
  declare private readonly isStale: Int32Array;
  private staleCount = 0;

  constructor(
    private readonly info: GroupsInfo,
    private readonly board: Int32Array,
    private readonly ownerMask: number,
  ) {
    const byCell = (): Int32Array => new Int32Array(info.flags.length);
    this.colours = byCell();
    this.leaders = byCell();
    this.rings = byCell();
    this.sizes = byCell();
    this.flags = byCell();
    this.bitboards = new Int32Array(info.flags.length * info.words);
    this.liberties = byCell();
    this.stale = byCell();
    this.isStale = byCell();
  }

  touch(cell: number): void {
    if (this.isStale[cell] !== 0) return;
    this.isStale[cell] = 1;
    this.stale[this.staleCount++] = cell;
  }

  /** Starts again, after the board was filled directly. */
  forget(): void {
    this.colours.fill(0);
    for (let cell = 1; cell < this.colours.length; cell++) if (this.board[cell] !== 0) this.touch(cell);
  }

  /** The flags of the group on a cell, or 0 if there is no piece. */
  flagsAt(cell: number): number {
    if (this.staleCount > 0) this.catchUp();
    return this.colours[cell] === 0 ? 0 : this.flags[this.leaders[cell]];
  }

  /** The cell that stands for the group on a cell, or 0 if there is no piece. */
  leaderAt(cell: number): number {
    if (this.staleCount > 0) this.catchUp();
    return this.colours[cell] === 0 ? 0 : this.leaders[cell];
  }

  /** Whether there is a piece on a cell, and its group touches an empty one. It needs `GroupsInfo.liberties`. */
  breathesAt(cell: number): boolean {
    if (this.board[cell] === 0) return false;
    const { info, board } = this;
    let open = 0;
    for (let i = 0; i < info.degree; i++) {
      const other = info.neighbours[cell * info.degree + i];
      open |= ((board[other] - 1) & -other) >>> 31;
    }
    if (open !== 0) return true;
    // A move that is only tried would join groups that must then be rebuilt, so the newest piece waits.
    const newest = this.staleCount > 0 ? this.stale[this.staleCount - 1] : 0;
    const colour = this.colourOf(cell);
    const waits = board[newest] !== 0 && this.colours[newest] === 0;
    if (!waits || (newest !== cell && this.colourOf(newest) === colour))
      return this.liberties[this.leaderAt(cell)] > 0;
    if (--this.staleCount > 0) this.catchUp();
    this.stale[this.staleCount++] = newest;
    if (newest !== cell) return this.breathesWithout(this.leaders[cell], newest);
    for (let i = 0; i < info.degree; i++) {
      const other = info.neighbours[cell * info.degree + i];
      if (this.colours[other] === colour && this.breathesWithout(this.leaders[other], cell)) return true;
    }
    return false;
  }

  wordOf(leader: number, word: number): number {
    return this.bitboards[leader * this.info.words + word];
  }

  /** Whether a group has a liberty besides one cell. */
  private breathesWithout(leader: number, cell: number): boolean {
    const { colours, leaders, info } = this;
    let left = this.liberties[leader];
    if (left > info.degree) return true;
    for (let i = 0; i < info.degree; i++) {
      const other = info.neighbours[cell * info.degree + i];
      left -= (((leaders[other] ^ leader) - 1) & -colours[other]) >>> 31;
    }
    return left > 0;
  }

  private colourOf(cell: number): number {
    const piece = this.board[cell];
    return piece === 0 ? 0 : (piece & this.ownerMask) + 1;
  }

  private catchUp(): void {
    const { stale, colours } = this;
    for (let i = 0; i < this.staleCount; i++) {
      if (colours[stale[i]] !== 0 && colours[stale[i]] !== this.colourOf(stale[i])) this.dissolve(stale[i]);
    }
    while (this.staleCount > 0) {
      const cell = stale[--this.staleCount];
      this.isStale[cell] = 0;
      if (colours[cell] === 0 && this.board[cell] !== 0) this.add(cell);
    }
  }

  private dissolve(first: number): void {
    for (let cell = first; this.colours[cell] !== 0; cell = this.rings[cell]) {
      this.colours[cell] = 0;
      this.touch(cell);
      if (this.info.liberties) this.creditNeighbours(cell, 1);
    }
  }

  private add(cell: number): void {
    const { colours, leaders, info } = this;
    const colour = (colours[cell] = this.colourOf(cell));
    leaders[cell] = this.rings[cell] = cell;
    this.sizes[cell] = 1;
    for (let word = 0; word < info.words; word++)
      this.bitboards[cell * info.words + word] = word === (cell - 1) >> 5 ? 1 << (cell - 1) : 0;
    this.flags[cell] = info.flags[cell];
    if (info.liberties) this.liberties[cell] = this.creditNeighbours(cell, -1);
    for (let first = 0; first < info.degree; first += 32) {
      // The neighbours of one colour are found without a branch, which could not be predicted.
      const start = cell * info.degree + first;
      let alike = 0;
      for (let i = Math.min(32, info.degree - first) - 1; i >= 0; i--)
        alike = (alike << 1) | (((colours[info.neighbours[start + i]] ^ colour) - 1) >>> 31);
      for (; alike !== 0; alike &= alike - 1) {
        const leader = leaders[info.neighbours[start + lowestBit(alike)]];
        if (leader !== leaders[cell]) this.join(leaders[cell], leader);
      }
    }
  }

  /** Changes the liberties of the groups next to a cell, and gives how many of its neighbours are in none. */
  private creditNeighbours(cell: number, change: number): number {
    const { colours, leaders, liberties, info } = this;
    let open = 0;
    for (let i = 0; i < info.degree; i++) {
      const other = info.neighbours[cell * info.degree + i];
      const isHeld = -colours[other] >> 31;
      liberties[leaders[other] & isHeld] += change;
      open += (~isHeld & -other) >>> 31;
    }
    return open;
  }

  private join(first: number, second: number): void {
    const { leaders, rings, sizes } = this;
    const large = sizes[first] > sizes[second] ? first : second;
    const small = first + second - large;
    for (let cell = small; leaders[cell] !== large; cell = rings[cell]) leaders[cell] = large;
    const next = rings[large];
    rings[large] = rings[small];
    rings[small] = next;
    sizes[large] += sizes[small];
    const { words } = this.info;
    for (let word = 0; word < words; word++) this.bitboards[large * words + word] |= this.wordOf(small, word);
    this.flags[large] |= this.flags[small];
    if (this.info.liberties) this.liberties[large] += this.liberties[small];
  }
}
