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

  wordOf(leader: number, word: number): number {
    return this.bitboards[leader * this.info.words + word];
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
  }
}
