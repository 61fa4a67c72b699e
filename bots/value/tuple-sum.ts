/** The total weight of the patterns on a board, as one seat sees it. Only the tuples whose cells changed are read again. */
import { scramble, type GameDescriptor } from '../../runtime/index.js';
import { keyOf, pieceCategory, type Viewpoint } from '../features/slots.js';
import { patternAt, reweigh } from './kernels.js';

export class TupleSum {
  private total = 0;
  private readonly keys: Int32Array;
  /** By tuple: a hash of its pieces, which is 0 if it is empty. */
  private readonly contents: Int32Array;
  private readonly worths: Float32Array;
  private readonly changed: Int32Array;
  private readonly isChanged: Uint8Array;
  private readonly board: Int32Array;
  private readonly pieceKeys: Int32Array;
  /** From `starts[cell]`: pairs of a tuple that has the cell, and the factor of its place there. */
  private readonly members: Int32Array;
  private readonly starts: Int32Array;

  constructor(
    descriptor: GameDescriptor,
    tuples: readonly (readonly number[])[],
    from: Viewpoint,
    salt: number,
    private readonly weights: Float32Array,
  ) {
    const { labels, indices } = pieceCategory(descriptor, from);
    this.pieceKeys = Int32Array.from(indices, (index) => (index < 0 ? 0 : keyOf(labels[index])));
    this.keys = Int32Array.from(tuples.flatMap(([place, shape]) => [place ^ salt, shape ^ salt]));
    this.contents = new Int32Array(tuples.length);
    this.worths = new Float32Array(tuples.length);
    this.changed = new Int32Array(tuples.length);
    this.isChanged = new Uint8Array(tuples.length);
    this.board = new Int32Array(tuples.length === 0 ? 0 : descriptor.names.cell.length + 1);
    const byCell = Array.from(this.board, (): number[] => []);
    tuples.forEach(([, , ...cells], tuple) =>
      cells.forEach((cell, place) => byCell[from.frame?.[cell] ?? cell].push(tuple, scramble(place + 1) | 1)),
    );
    this.members = Int32Array.from(byCell.flat());
    this.starts = new Int32Array(byCell.length + 1);
    byCell.forEach(({ length }, cell) => (this.starts[cell + 1] = this.starts[cell] + length));
  }

  /** With `isStale`, every weight is read again. */
  read(s: Int32Array, isStale: boolean): number {
    const { board, members, starts, contents, changed, isChanged, pieceKeys } = this;
    let count = 0;
    for (let cell = 1; cell < board.length; cell++) {
      if (s[cell] === board[cell]) continue;
      const change = pieceKeys[s[cell]] - pieceKeys[board[cell]];
      board[cell] = s[cell];
      for (let at = starts[cell], end = starts[cell + 1]; at < end; at += 2) {
        const tuple = members[at];
        contents[tuple] += Math.imul(change, members[at + 1]);
        if (isChanged[tuple] === 0) changed[count++] = tuple;
        isChanged[tuple] = 1;
      }
    }
    for (let i = 0; i < count; i++) isChanged[changed[i]] = 0;
    if (isStale) {
      for (count = 0; count < changed.length; count++) changed[count] = count;
      this.worths.fill((this.total = 0));
    }
    return (this.total += reweigh(changed, count, this.keys, contents, this.worths, this.weights));
  }

  /** The places of the weights that the last `read` added up. */
  active(): number[] {
    const { contents, keys } = this;
    const places: number[] = [];
    for (let tuple = 0; tuple < contents.length; tuple++) {
      const held = contents[tuple];
      if (held !== 0) places.push(patternAt(keys[2 * tuple], held), patternAt(keys[2 * tuple + 1], held));
    }
    return places;
  }
}
