/** Captures that a move shows by naming the cell of a rival's piece. Seats are numbered from 1. */
import type { Search } from '../../runtime/index.js';
import { isPlain } from '../features/moves.js';
import { capturesPieces } from './evaluator.js';

/** A piece with no value is a royal one, or else of little account, and either way taking it is a capture. */
const LEAST_VALUE = 0.5;

export class Victims {
  /** Of the move last read: the pieces, or 0, and the victim's cell. */
  mover = 0;
  victim = 0;
  target = 0;
  /** By piece. */
  readonly values: number[];
  /** By action: the shift and the mask of its first cell, and then of its last. */
  private readonly cells: number[];
  private readonly s: Int32Array;
  private readonly actionMask: number;
  private readonly ownerMask: number;

  constructor({ descriptor, p }: Search) {
    const { actions, names, pieceValues, ownerBits, actionBits } = descriptor;
    this.cells = actions.flatMap(({ args }) => {
      const cells = args.filter((it) => it.type === 'cell' && isPlain(it));
      return [cells[0], cells.at(-1)].flatMap((it) => (it ? [it.shift, 2 ** it.bits - 1] : [0, 0]));
    });
    this.values = Array.from({ length: (names.kind.length + 1) << ownerBits }, (_, piece) =>
      piece === 0 ? 0 : Math.max(pieceValues?.[(piece >> ownerBits) - 1] ?? 1, LEAST_VALUE),
    );
    this.s = p.s;
    this.actionMask = (1 << actionBits) - 1;
    this.ownerMask = capturesPieces({ descriptor }) ? (1 << ownerBits) - 1 : 0;
  }

  /** Gives the victim. */
  read(seat: number, move: number): number {
    const { cells, s, ownerMask } = this;
    const at = 4 * (move & this.actionMask);
    const first = (move >>> cells[at]) & cells[at + 1];
    const last = (move >>> cells[at + 2]) & cells[at + 3];
    const piece = s[first];
    const isOwn = (piece & ownerMask) === seat || (piece & ownerMask) === 0;
    const other = isOwn ? s[last] : piece;
    this.mover = isOwn ? piece : 0;
    this.target = isOwn ? last : first;
    return (this.victim = (other & ownerMask) === seat || (other & ownerMask) === 0 ? 0 : other);
  }

  /** 0 if it names none. */
  firstCell(move: number): number {
    const at = 4 * (move & this.actionMask);
    return (move >>> this.cells[at]) & this.cells[at + 1];
  }

  lastCell(move: number): number {
    const at = 4 * (move & this.actionMask);
    return (move >>> this.cells[at + 2]) & this.cells[at + 3];
  }

  /** How many of some moves end on the victim's cell. */
  countTakers(moves: Int32Array, start: number, end: number): number {
    let count = 0;
    for (let i = start; i < end; i++) count += Number(this.lastCell(moves[i]) === this.target);
    return count;
  }

  /** Counts each of some moves for the piece on its first cell. */
  countMovers(moves: Int32Array, start: number, end: number, counts: number[]): void {
    const { cells, s, actionMask } = this;
    for (let i = start; i < end;) {
      const move = moves[i];
      const at = 4 * (move & actionMask);
      const piece = s[(move >>> cells[at]) & cells[at + 1]];
      // A piece's moves mostly lie together.
      const mask = actionMask | (cells[at + 1] << cells[at]);
      const first = i;
      while (++i < end && ((moves[i] ^ move) & mask) === 0);
      if (piece !== 0) counts[piece] += i - first;
    }
  }

  /** Whether the victim is worth less than its taker. */
  isRisky(): boolean {
    return this.values[this.victim] < this.values[this.mover];
  }

  /** Above 0, by the most valuable victim and then the least valuable taker. */
  rank(): number {
    return this.values[this.victim] + 1 / (2 + this.values[this.mover]);
  }
}
