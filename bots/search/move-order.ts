/** Which moves of a duel to try first. Seats are numbered from 1. */
import type { Search } from '../../runtime/index.js';
import { isPlain } from '../features/moves.js';

const HISTORY_BITS = 14;
/** Ranks. Those of quiet moves lie below `KILLER`. */
export const CAPTURE = 1e9;
const KILLER = 1e8;
const HINTED = 1e12;

export class MoveOrder {
  /** Whether a move can name a cell with a rival's piece on it. */
  readonly hasVictims: boolean;
  /** Of the last move that `gainOf` was asked about: the victim's cell, and whether it is worth less than its taker. */
  target = 0;
  isRisky = false;
  /** By action: pairs of the shift and the mask of each cell among its arguments. */
  private readonly cells: number[][];
  private readonly values: number[];
  private readonly history = new Float32Array(1 << HISTORY_BITS);
  private readonly killers: Int32Array;

  constructor(
    private readonly search: Search,
    plies: number,
  ) {
    const { actions, names, pieceValues, events } = search.descriptor;
    this.cells = actions.map(({ args }) =>
      args.flatMap((it) => (it.type === 'cell' && isPlain(it) ? [it.shift, 2 ** it.bits - 1] : [])),
    );
    this.values = [0, ...names.kind.map((_, kind) => Math.max(pieceValues?.[kind] ?? 1, 0.5))];
    this.hasVictims =
      events.some(({ type }) => type === 'capture') && this.cells.some(({ length }) => length > 2);
    this.killers = new Int32Array(2 * plies);
  }

  forget(): void {
    this.history.fill(0);
    this.killers.fill(-1);
  }

  /** For a capture a number above 0, by the most valuable victim and then the least valuable taker. */
  gainOf(seat: number, move: number): number {
    const { p, descriptor } = this.search;
    const { ownerBits, actionBits } = descriptor;
    const cells = this.cells[move & ((1 << actionBits) - 1)];
    let victim = 0;
    let taker = 0;
    for (let i = 0; i < cells.length; i += 2) {
      const cell = (move >>> cells[i]) & cells[i + 1];
      const owner = p.s[cell] & ((1 << ownerBits) - 1);
      if (owner === seat) taker = this.values[p.s[cell] >> ownerBits];
      if (owner === seat || owner === 0) continue;
      victim = this.values[p.s[cell] >> ownerBits];
      this.target = cell;
    }
    this.isRisky = victim < taker;
    return victim === 0 ? 0 : victim + 1 / (2 + taker);
  }

  rankOf(seat: number, move: number, hinted: number, ply: number): number {
    if (move === hinted) return HINTED;
    const gain = this.hasVictims ? this.gainOf(seat, move) : 0;
    if (gain > 0) return CAPTURE * (1 + gain);
    if (move === this.killers[2 * ply]) return 2 * KILLER;
    return move === this.killers[2 * ply + 1] ? KILLER : this.history[placeOf(seat, move)];
  }

  isQuiet(rank: number): boolean {
    return rank < KILLER;
  }

  noteCutOff(seat: number, move: number, depth: number, ply: number): void {
    const { killers } = this;
    this.history[placeOf(seat, move)] += depth * depth;
    if (killers[2 * ply] === move) return;
    killers[2 * ply + 1] = killers[2 * ply];
    killers[2 * ply] = move;
  }

  noteFailure(seat: number, move: number, depth: number): void {
    this.history[placeOf(seat, move)] -= depth / 2;
  }
}

const placeOf = (seat: number, move: number): number =>
  Math.imul(2 * move + seat, 0x9e3779b1) >>> (32 - HISTORY_BITS);

/** Swaps the best ranked of the moves from `from` up to `end` into the first place. */
export function bringForward(moves: Int32Array, ranks: Float64Array, from: number, end: number): void {
  let best = from;
  for (let i = from + 1; i < end; i++) if (ranks[i] > ranks[best]) best = i;
  const move = moves[best];
  const rank = ranks[best];
  moves[best] = moves[from];
  ranks[best] = ranks[from];
  moves[from] = move;
  ranks[from] = rank;
}
