import type { MemoryLayout } from '../descriptor/index.js';
import { bitboardLayoutOf } from './bitboards.js';
import type { Groups } from './groups.js';
import { flipInPair } from './pairs.js';

/** The indexes that the optimiser asks for in some games: a list of the empty cells, groups, and bitboards of sets. */
export class CellIndexes {
  /** Their number, and then the empty cells in any order. It has no length unless the game asks for it. */
  declare readonly empties: Int32Array;
  declare readonly groups: Groups | null;
  declare private readonly bitboards: Int32Array;
  declare private readonly placeInEmpties: Int32Array;
  declare private readonly listsEmpties: boolean;
  /** By slot, up to the last set that has a bitboard: the number of its bit in `bitboards`, or 0. */
  declare private readonly bitOfSlot: Int32Array;

  /** `storage` is the part of the position's image that holds the list of empty cells. */
  constructor(
    layout: MemoryLayout,
    private readonly s: Int32Array,
    bitboards: Int32Array,
    storage: Int32Array,
    GroupIndex?: typeof Groups,
  ) {
    const { sets = [], groups } = layout.indexes ?? {};
    const { stride, sets: firstSet } = bitboardLayoutOf(layout);
    const cells = layout.names.cell.length;
    this.bitboards = bitboards;
    this.listsEmpties = storage.length > 0;
    this.empties = storage.subarray(0, storage.length / 2);
    this.placeInEmpties = storage.subarray(storage.length / 2);
    this.groups = groups ? new GroupIndex!(groups, s, (1 << layout.ownerBits) - 1) : null;
    this.bitOfSlot = new Int32Array(Math.max(0, ...sets.map((slot) => slot + cells + 1)));
    sets.forEach((slot, set) => {
      for (let i = 0; i < cells; i++) this.bitOfSlot[slot + 1 + i] = (firstSet + set) * stride * 32 + i;
    });
  }

  changeCell(cell: number, old: number, piece: number): void {
    if (this.listsEmpties && (old === 0) !== (piece === 0)) this.relist(cell, piece === 0);
    if (this.groups !== null) this.groups.touch(cell);
  }

  /** Updates the bitboard of a set, if the slot is in one. */
  changeSlot(slot: number, value: number): void {
    const bit = slot < this.bitOfSlot.length ? this.bitOfSlot[slot] : 0;
    if (bit !== 0 && ((this.bitboards[bit >> 5] >> bit) & 1) !== (value === 0 ? 0 : 1))
      flipInPair(this.bitboards, (bit >> 6) << 1, bit);
  }

  /** Fills the zeroed indexes from the slots. */
  rebuild(): void {
    const { s } = this;
    for (let cell = 1; cell < this.empties.length; cell++) if (s[cell] === 0) this.relist(cell, true);
    for (let slot = 0; slot < this.bitOfSlot.length; slot++) this.changeSlot(slot, s[slot]);
    this.groups?.forget();
  }

  private relist(cell: number, isEmpty: boolean): void {
    const { empties, placeInEmpties } = this;
    const moved = isEmpty ? cell : empties[empties[0]--];
    const place = isEmpty ? ++empties[0] : placeInEmpties[cell];
    empties[place] = moved;
    placeInEmpties[moved] = place;
  }
}

/** The flags of `Indexes.groups` that the group on a cell has. */
export function groupFlags(p: { readonly indexes: CellIndexes | null }, cell: number): number {
  return p.indexes!.groups!.flagsAt(cell);
}

export function groupBreathes(p: { readonly indexes: CellIndexes | null }, cell: number): boolean {
  return p.indexes!.groups!.breathesAt(cell);
}

export function groupLeader(p: { readonly indexes: CellIndexes | null }, cell: number): number {
  return p.indexes!.groups!.leaderAt(cell);
}

/** 32 bits of the bitboard of a group. */
export function groupWord(p: { readonly indexes: CellIndexes | null }, leader: number, word: number): number {
  return p.indexes!.groups!.wordOf(leader, word);
}
