/** The empty cells that the seat to move may put a piece on. Seats are numbered from 1. */
import type { Search } from '../../runtime/index.js';
import { isPlain } from './moves.js';

export class Targets {
  /** The cells that `find` found come first. */
  readonly cells: Int32Array;
  /** By action: the shift and the mask of its cell, if it names just one. */
  private readonly fields: number[];

  constructor(private readonly search: Search) {
    const { actions, names } = search.descriptor;
    this.cells = new Int32Array(names.cell.length);
    this.fields = actions.flatMap(({ args }) => {
      const [only, ...others] = args.filter(({ type }) => type === 'cell');
      return only && isPlain(only) && others.length === 0 ? [only.shift, 2 ** only.bits - 1] : [0, 0];
    });
  }

  /** Gives how many. The seat has this many moves, and with `areListed` they are the last in the move list. */
  find(seat: number, moves: number, areListed: boolean): number {
    const { search, fields, cells } = this;
    const { moves: list, s } = search.p;
    const mask = (1 << search.descriptor.actionBits) - 1;
    const { size } = list;
    if (!areListed) search.generate(seat);
    let count = 0;
    for (let i = list.size - moves; i < list.size && count < cells.length; i++) {
      const move = list.items[i];
      const cell = (move >>> fields[2 * (move & mask)]) & fields[2 * (move & mask) + 1];
      if (cell !== 0 && s[cell] === 0 && (count === 0 || cell !== cells[count - 1])) cells[count++] = cell;
    }
    list.size = size;
    return count;
  }
}
