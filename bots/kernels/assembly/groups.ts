/** The groups of linked pieces, each with its liberties: the empty cells that it touches. Cells are numbered from 1. */
import { Ints, Pointer } from './memory';

export const EMPTY = 0;
/** The owner of cell 0, which stands for any cell off the board. */
export const OFF_BOARD = 3;
/** The count of a group that is being lifted, which no new liberties bring back up to 0. */
const LIFTED = -(1 << 20);
/** Smaller groups have two liberties too often to be looked at in every round. */
const LEAST_BESIEGED = 4;

export type Bits = Pointer<u64>;

export function bitOf(cell: i32): u64 {
  return (<u64>1) << (cell & 63);
}

@unmanaged
export class Groups {
  cells: i32;
  /** The length of a set of cells, which is even, so that it is whole vectors. */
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
  /** By cell: the set of it alone. */
  singles: Bits;
  /** The roots with one liberty. */
  endangered: Bits;
  /** The roots of the larger groups with two. */
  besieged: Bits;
  /** The pieces left of groups that have lost some. They may have come apart, so all must be rebuilt. */
  remnants: i32;

  @inline
  linksOf(cell: i32): Ints {
    return this.links.from(cell * this.degree);
  }

  /** Call it once a cell that was empty has its owner. */
  add(cell: i32): void {
    const links = this.linksOf(cell);
    // Root 0 has no liberties, so an empty neighbour needs no test.
    for (let i = 0; i < this.degree; i++) {
      const root = this.roots[links[i]];
      const at = root * this.words + (cell >> 6);
      const had = this.liberties[at] & bitOf(cell);
      this.liberties[at] ^= had;
      this.setCount(root, this.counts[root] - i32(had !== 0));
    }
    this.join(cell);
  }

  /** Call it once a cell has been emptied. */
  lift(cell: i32): void {
    const own = this.roots[cell];
    if (this.counts[own] >= 0) this.remnants += this.sizes[own];
    this.setCount(own, LIFTED);
    this.remnants--;
    this.roots[cell] = 0;
    const links = this.linksOf(cell);
    for (let i = 0; i < this.degree; i++) {
      const root = this.roots[links[i]];
      if (root !== 0) this.addLiberty(root, cell);
    }
  }

  rebuild(): void {
    this.remnants = 0;
    this.roots.clear(this.cells + 1);
    this.endangered.clear(this.words);
    this.besieged.clear(this.words);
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

  /** The liberties of the group that a seat's piece would make here, before any capture. Owners cannot be predicted, so it has no branch on them. */
  libertiesAfter(cell: i32, seat: i32): i32 {
    const links = this.linksOf(cell);
    const words = this.words;
    let count = 0;
    for (let word = 0; word < words; word += 2) {
      let bits = i64x2.splat(0);
      for (let i = 0; i < this.degree; i++) {
        const other = links[i];
        const owner = this.owners[other];
        const root = this.roots[other] & -i32(owner === seat);
        const empty = other & -i32(owner === EMPTY);
        bits = v128.or(bits, v128.load(this.liberties.address(root * words + word)));
        bits = v128.or(bits, v128.load(this.singles.address(empty * words + word)));
      }
      bits = v128.andnot(bits, v128.load(this.singles.address(cell * words + word)));
      count += <i32>(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
    }
    return count;
  }

  /** The size of that group, or 0 if the piece would capture. */
  sizeAfter(cell: i32, seat: i32): i32 {
    const links = this.linksOf(cell);
    let size = 1;
    for (let i = 0; i < this.degree; i++) {
      const root = this.roots[links[i]];
      if (root === 0) continue;
      if (this.owners[root] === seat) size += this.isFirstOf(links, i) ? this.sizes[root] : 0;
      else if (this.counts[root] === 1) return 0;
    }
    return size;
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
    let found = i32(this.roots[cell] === root);
    for (let i = 0; i < this.degree; i++) found |= i32(this.roots[links[i]] === root);
    return found !== 0;
  }

  /** The size of the largest rival group with one liberty that a group touches, or 0. */
  endangeredNeighbour(root: i32): i32 {
    let largest = 0;
    let cell = root;
    do {
      const links = this.linksOf(cell);
      for (let i = 0; i < this.degree; i++) {
        const other = this.roots[links[i]];
        largest = max(largest, this.sizes[other] & -(i32(other !== root) & i32(this.counts[other] === 1)));
      }
      cell = this.next[cell];
    } while (cell !== root);
    return largest;
  }

  @inline
  private addLiberty(root: i32, cell: i32): void {
    const at = root * this.words + (cell >> 6);
    const isNew = (this.liberties[at] & bitOf(cell)) === 0;
    this.liberties[at] |= bitOf(cell);
    this.setCount(root, this.counts[root] + i32(isNew));
  }

  @inline
  private setCount(root: i32, count: i32): void {
    this.counts[root] = count;
    const others = this.endangered[root >> 6] & ~bitOf(root);
    this.endangered[root >> 6] = others | ((<u64>(count === 1)) << (root & 63));
    const isBesieged = (<u64>(count === 2)) & (<u64>(this.sizes[root] >= LEAST_BESIEGED));
    this.besieged[root >> 6] = (this.besieged[root >> 6] & ~bitOf(root)) | (isBesieged << (root & 63));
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
    let friends = 0;
    for (let i = 0; i < this.degree; i++) {
      const other = links[i];
      liberties[cell * words + (other >> 6)] |= (<u64>(this.owners[other] === EMPTY)) << (other & 63);
      friends |= i32(this.owners[other] === this.owners[cell]) << i;
    }
    for (; friends !== 0; friends &= friends - 1) {
      const theirs = this.roots[links[ctz(friends)]];
      if (theirs !== 0 && theirs !== root)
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
    this.setCount(other, 0);
    for (let word = 0; word < this.words; word++)
      this.liberties[root * this.words + word] |= this.liberties[other * this.words + word];
    return root;
  }
}
