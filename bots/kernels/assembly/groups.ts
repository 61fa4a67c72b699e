/** The groups of linked pieces, each with its liberties: the empty cells that it touches. Cells are numbered from 1. */
import { Ints, Pointer } from './memory';

export const EMPTY = 0;
/** The owner of cell 0, which stands for any cell off the board. */
export const OFF_BOARD = 3;
/** The count of a group that is being lifted, which no new liberties bring back up to 0. */
const LIFTED = -(1 << 20);

export type Bits = Pointer<u64>;

function bitOf(cell: i32): u64 {
  return (<u64>1) << (cell & 63);
}

@unmanaged
export class Groups {
  cells: i32;
  /** The length of a set of cells. */
  words: i32;
  degree: i32;
  /** By cell, `degree` apiece and padded with 0. */
  links: Ints;
  owners: Ints;
  /** By cell: the cell that stands for its group, or 0. */
  roots: Ints;
  /** Each group is a circular list. */
  next: Ints;
  /** These are by root. */
  sizes: Ints;
  counts: Ints;
  liberties: Bits;
  /** Every root with one liberty, and some cells that were such roots once. */
  endangered: Bits;
  /** The pieces left of groups that have lost some. They may have come apart, so all must be rebuilt. */
  remnants: i32;
  /** What `libertiesAfter` found besides. */
  joinedSize: i32;
  isCapture: bool;

  @inline
  linksOf(cell: i32): Ints {
    return this.links.from(cell * this.degree);
  }

  /** Call it once a cell that was empty has its owner. */
  add(cell: i32): void {
    const links = this.linksOf(cell);
    for (let i = 0; i < this.degree; i++) {
      const root = this.roots[links[i]];
      if (root !== 0) this.setLiberty(root, cell, false);
    }
    this.join(cell);
  }

  /** Call it once a cell has been emptied. */
  lift(cell: i32): void {
    const own = this.roots[cell];
    if (this.counts[own] >= 0) this.remnants += this.sizes[own];
    this.counts[own] = LIFTED;
    this.remnants--;
    this.roots[cell] = 0;
    const links = this.linksOf(cell);
    for (let i = 0; i < this.degree; i++) {
      const root = this.roots[links[i]];
      if (root !== 0) this.setLiberty(root, cell, true);
    }
  }

  rebuild(): void {
    this.remnants = 0;
    this.roots.clear(this.cells + 1);
    for (let cell = 1; cell <= this.cells; cell++) if (this.owners[cell] !== EMPTY) this.join(cell);
  }

  /** The lowest liberty of a group above a cell, or 0. */
  libertyAbove(root: i32, cell: i32): i32 {
    for (let word = cell >> 6; word < this.words; word++) {
      const all = this.liberties[root * this.words + word];
      const bits = word === cell >> 6 ? all & ~((bitOf(cell) << 1) - 1) : all;
      if (bits !== 0) return 64 * word + <i32>ctz(bits);
    }
    return 0;
  }

  @inline
  emptyNeighbours(cell: i32): i32 {
    const links = this.linksOf(cell);
    let count = 0;
    for (let i = 0; i < this.degree; i++) count += i32(this.owners[links[i]] === EMPTY);
    return count;
  }

  /** The liberties of the group that a seat's piece would make here, before any capture. */
  libertiesAfter(cell: i32, seat: i32): i32 {
    const links = this.linksOf(cell);
    let count = 0;
    this.joinedSize = 1;
    this.isCapture = false;
    for (let i = 0; i < this.degree; i++) {
      const root = this.roots[links[i]];
      if (root === 0) continue;
      if (this.owners[root] !== seat) this.isCapture = this.isCapture || this.counts[root] === 1;
      else if (this.isFirstOf(links, i)) this.joinedSize += this.sizes[root];
    }
    for (let word = 0; word < this.words; word++) {
      let bits: u64 = 0;
      for (let i = 0; i < this.degree; i++) {
        const other = links[i];
        const owner = this.owners[other];
        if (owner === seat) bits |= this.liberties[this.roots[other] * this.words + word];
        else if (owner === EMPTY && other >> 6 === word) bits |= bitOf(other);
      }
      count += <i32>popcnt(word === cell >> 6 ? bits & ~bitOf(cell) : bits);
    }
    return count;
  }

  /** Whether no earlier one of a cell's links leads to the same group. */
  @inline
  isFirstOf(links: Ints, index: i32): bool {
    for (let i = 0; i < index; i++) if (this.roots[links[i]] === this.roots[links[index]]) return false;
    return true;
  }

  /** Whether a group has the cell, or is linked to it. */
  touches(root: i32, cell: i32): bool {
    const links = this.linksOf(cell);
    for (let i = 0; i < this.degree; i++) if (this.roots[links[i]] === root) return true;
    return this.roots[cell] === root;
  }

  /** The size of the largest rival group with one liberty that a group touches, or 0. */
  endangeredNeighbour(root: i32): i32 {
    let largest = 0;
    let cell = root;
    do {
      const links = this.linksOf(cell);
      for (let i = 0; i < this.degree; i++) {
        const other = this.roots[links[i]];
        if (other !== 0 && other !== root && this.counts[other] === 1)
          largest = max(largest, this.sizes[other]);
      }
      cell = this.next[cell];
    } while (cell !== root);
    return largest;
  }

  @inline
  private setLiberty(root: i32, cell: i32, isLiberty: bool): void {
    const at = root * this.words + (cell >> 6);
    if (((this.liberties[at] & bitOf(cell)) !== 0) === isLiberty) return;
    this.liberties[at] ^= bitOf(cell);
    this.setCount(root, this.counts[root] + (isLiberty ? 1 : -1));
  }

  @inline
  private setCount(root: i32, count: i32): void {
    this.counts[root] = count;
    if (count === 1) this.endangered[root >> 6] |= bitOf(root);
  }

  private join(cell: i32): void {
    const words = this.words;
    const liberties = this.liberties;
    const links = this.linksOf(cell);
    let root = cell;
    this.roots[cell] = cell;
    this.next[cell] = cell;
    this.sizes[cell] = 1;
    for (let word = 0; word < words; word++) liberties[cell * words + word] = 0;
    for (let i = 0; i < this.degree; i++) {
      const other = links[i];
      const theirs = this.roots[other];
      if (this.owners[other] === EMPTY) liberties[root * words + (other >> 6)] |= bitOf(other);
      else if (this.owners[other] === this.owners[cell] && theirs !== 0 && theirs !== root)
        root = this.sizes[root] > this.sizes[theirs] ? this.merge(root, theirs) : this.merge(theirs, root);
    }
    let count = 0;
    for (let word = 0; word < words; word++) count += <i32>popcnt(liberties[root * words + word]);
    this.setCount(root, count);
  }

  private merge(root: i32, other: i32): i32 {
    const next = this.next;
    for (let cell = other; this.roots[cell] !== root; cell = next[cell]) this.roots[cell] = root;
    const after = next[root];
    next[root] = next[other];
    next[other] = after;
    this.sizes[root] += this.sizes[other];
    for (let word = 0; word < this.words; word++)
      this.liberties[root * this.words + word] |= this.liberties[other * this.words + word];
    return root;
  }
}
