/**
 * The groups of linked pieces, and the empty cells that they touch. A group keeps the count, the sum and the sum of
 * squares of those cells, once for each link, which tell at once whether they are all one cell.
 */
export class Groups {
  /** By cell: the cell that stands for its group, or 0. */
  readonly roots: Int32Array;
  readonly sizes: Int32Array;
  private readonly counts: Int32Array;
  private readonly sums: Int32Array;
  private readonly squares: Float64Array;
  /** Each group is a circular list. */
  private readonly next: Int32Array;
  readonly degree: number;
  /** By cell, `degree` apiece and padded with 0. */
  readonly links: Int32Array;

  /** `owners` is by cell, with 0 for an empty one and neither that nor a seat for cell 0. */
  constructor(
    links: readonly (readonly number[])[],
    private readonly owners: Uint8Array,
  ) {
    [this.roots, this.sizes, this.counts, this.sums, this.next] = [0, 0, 0, 0, 0].map(
      () => new Int32Array(owners.length),
    );
    this.squares = new Float64Array(owners.length);
    this.degree = Math.max(0, ...links.map(({ length }) => length));
    this.links = new Int32Array(owners.length * this.degree);
    links.forEach((own, cell) => this.links.set(own, cell * this.degree));
  }

  rebuild(): void {
    const { owners } = this;
    this.roots.fill(0);
    for (let cell = 1; cell < owners.length; cell++) if (owners[cell] !== 0) this.join(cell);
  }

  /** A piece has come onto a cell that was empty. */
  add(cell: number): void {
    const { links, degree, roots } = this;
    for (let at = cell * degree; at < (cell + 1) * degree; at++)
      if (roots[links[at]] !== 0) this.touch(roots[links[at]], cell, -1);
    this.join(cell);
  }

  /** The only empty cell that a group touches, or 0. */
  lastLiberty(root: number): number {
    const count = this.counts[root];
    const sum = this.sums[root];
    return count > 0 && count * this.squares[root] === sum * sum ? sum / count : 0;
  }

  /** The size of the group that a piece would make here if that touched at most one empty cell, and otherwise 0. */
  crampedSize(cell: number, seat: number): number {
    const { links, degree, roots, owners } = this;
    let count = 0;
    let sum = 0;
    let squares = 0;
    let size = 1;
    for (let first = cell * degree, at = first; at < first + degree; at++) {
      const other = links[at];
      if (owners[other] !== 0 && owners[other] !== seat) continue;
      const root = roots[other];
      const sign = root === 0 ? 1 : -1;
      const touched = root === 0 ? other : cell;
      count += sign;
      sum += sign * touched;
      squares += sign * touched * touched;
      let isNew = root !== 0;
      for (let earlier = first; earlier < at; earlier++) if (roots[links[earlier]] === root) isNew = false;
      if (!isNew) continue;
      count += this.counts[root];
      sum += this.sums[root];
      squares += this.squares[root];
      size += this.sizes[root];
    }
    return count * squares === sum * sum ? size : 0;
  }

  private touch(root: number, cell: number, sign: number): void {
    this.counts[root] += sign;
    this.sums[root] += sign * cell;
    this.squares[root] += sign * cell * cell;
  }

  private join(cell: number): void {
    const { links, degree, roots, owners, sizes } = this;
    roots[cell] = this.next[cell] = cell;
    sizes[cell] = 1;
    this.counts[cell] = this.sums[cell] = this.squares[cell] = 0;
    for (let at = cell * degree; at < (cell + 1) * degree; at++) {
      const other = links[at];
      const own = roots[cell];
      const theirs = roots[other];
      if (owners[other] === 0) this.touch(own, other, 1);
      else if (owners[other] !== owners[cell] || theirs === 0 || theirs === own) continue;
      else if (sizes[own] > sizes[theirs]) this.merge(own, theirs);
      else this.merge(theirs, own);
    }
  }

  private merge(root: number, other: number): void {
    const { next, roots } = this;
    for (let cell = other; roots[cell] !== root; cell = next[cell]) roots[cell] = root;
    const after = next[root];
    next[root] = next[other];
    next[other] = after;
    this.sizes[root] += this.sizes[other];
    this.counts[root] += this.counts[other];
    this.sums[root] += this.sums[other];
    this.squares[root] += this.squares[other];
  }
}
