/** The make and unmake primitives: every write to a position, and its undo. Generated rules and the runtime share them. */
import { axisSize } from '../descriptor/index.js';
import { pairOf } from './bitboards.js';
import { doubled } from './buffers.js';
import type { PositionHistory } from './history.js';
import type { CellIndexes } from './indexes.js';
import type { MutablePosition } from './mutable-position.js';
import { flipInPair } from './pairs.js';

/** A frame holds the tops of the trail and the queue, the size of the history, and the hash's four words. */
export const FRAME = 8;

/** What the primitives work on. */
export interface Memory {
  /** Pairs of a slot and its old value, for undo. It is written only while a frame is open. */
  trail: Int32Array;
  trailTop: number;
  frames: Int32Array;
  frameTop: number;
  queueTop: number;
  /** 1 while the hash and the history are kept. A number is quicker to test than a boolean. */
  hashing: number;
  readonly history: PositionHistory;
}

export interface Primitives {
  /** Sets a slot other than a cell. */
  readonly write: (slot: number, value: number) => void;
  /** Sets a slot that is in neither the hash nor a bitboard, and logs the old value for undo. */
  readonly setUnhashed: (slot: number, value: number) => void;
  /** Puts a piece code, or 0, on a cell. */
  readonly place: (cell: number, piece: number) => void;
  /** As `place`, for look-ahead that is undone before anything reads the hash. */
  readonly placeUnhashed: (cell: number, piece: number) => void;
  /** Opens a frame. */
  readonly save: () => void;
  /** Undoes all that was done since the last `save`, and closes its frame. */
  readonly restore: () => void;
  /** Closes the last frame and keeps its changes. */
  readonly commit: () => void;
}

export function primitivesOf(p: MutablePosition): Primitives {
  return bindPrimitives(
    p,
    p.s,
    p.bitboards,
    p.hash,
    p.keys ?? p.hash,
    axisSize(p.descriptor, 'cell'),
    p.descriptor.registers,
    p.layout.stride,
    p.layout.owners,
    (1 << p.descriptor.ownerBits) - 1,
    p.descriptor.indexes?.empties || p.descriptor.indexes?.groups ? p.indexes : p.growth,
    p.descriptor.indexes?.sets?.length ? p.indexes : p.growth?.followsVariables ? p.growth : null,
  );
}

/**
 * The arrays and sizes are parameters of a closure, because V8 compiles those in as constants wherever it inlines a
 * primitive. The branches for what a game lacks then cost nothing.
 */
function bindPrimitives(
  memory: Memory,
  s: Int32Array,
  bitboards: Int32Array,
  hash: Int32Array,
  keys: Int32Array,
  cellCount: number,
  /** The slots below this are hashed as the board. */
  boardEnd: number,
  stride: number,
  owners: number,
  ownerMask: number,
  cellIndexes: Pick<CellIndexes, 'changeCell'> | null,
  setIndexes: Pick<CellIndexes, 'changeSlot'> | null,
): Primitives {
  function logOld(slot: number, old: number): void {
    const top = memory.trailTop;
    if (top === memory.trail.length) growTrail();
    const { trail } = memory;
    trail[top] = slot;
    trail[top + 1] = old;
    memory.trailTop = top + 2;
  }

  /** @rare */
  function growTrail(): void {
    memory.trail = doubled(memory.trail);
  }

  function addToHash(word: number, slot: number, change: number): void {
    hash[word] += Math.imul(change, keys[2 * slot]);
    hash[word + 1] += Math.imul(change, keys[2 * slot + 1]);
  }

  function replacePiece(cell: number, old: number, piece: number): void {
    s[cell] = piece;
    flip(cell, old);
    flip(cell, piece);
    if (cellIndexes !== null) cellIndexes.changeCell(cell, old, piece);
  }

  function flip(cell: number, piece: number): void {
    const pair = pairOf(cell, stride);
    flipInPair(bitboards, piece * stride + pair, cell - 1);
    flipInPair(bitboards, (owners + (piece & ownerMask)) * stride + pair, cell - 1);
  }

  function write(slot: number, value: number): void {
    const old = s[slot];
    if (memory.frameTop) {
      if (old === value) return;
      logOld(slot, old);
    }
    if (memory.hashing !== 0) addToHash(slot < boardEnd ? 0 : 2, slot, value - old);
    s[slot] = value;
    if (setIndexes !== null) setIndexes.changeSlot(slot, value);
  }

  function setUnhashed(slot: number, value: number): void {
    if (memory.frameTop) logOld(slot, s[slot]);
    s[slot] = value;
  }

  function place(cell: number, piece: number): void {
    if (memory.hashing !== 0) addToHash(0, cell, piece - s[cell]);
    placeUnhashed(cell, piece);
  }

  function placeUnhashed(cell: number, piece: number): void {
    const old = s[cell];
    if (memory.frameTop) logOld(cell, old);
    // The branch is predicted, so the writes need not wait for the old piece to be read.
    if (piece !== 0 && old === 0) replacePiece(cell, 0, piece);
    else replacePiece(cell, old, piece);
  }

  function save(): void {
    const at = memory.frameTop;
    if (at === memory.frames.length) memory.frames = doubled(memory.frames);
    const { frames } = memory;
    frames[at] = memory.trailTop;
    frames[at + 1] = memory.queueTop;
    if (memory.hashing !== 0) saveHash(frames, at);
    memory.frameTop = at + FRAME;
  }

  function saveHash(frames: Int32Array, at: number): void {
    frames[at + 2] = memory.history.size;
    frames[at + 3] = hash[0];
    frames[at + 4] = hash[1];
    frames[at + 5] = hash[2];
    frames[at + 6] = hash[3];
  }

  function restore(): void {
    const { trail, frames } = memory;
    const at = (memory.frameTop -= FRAME);
    const until = frames[at];
    for (let top = memory.trailTop - 2; top >= until; top -= 2) {
      const slot = trail[top];
      const old = trail[top + 1];
      if (slot <= cellCount) replacePiece(slot, s[slot], old);
      else {
        s[slot] = old;
        if (setIndexes !== null) setIndexes.changeSlot(slot, old);
      }
    }
    memory.trailTop = until;
    memory.queueTop = frames[at + 1];
    if (memory.hashing !== 0) restoreHash(frames, at);
  }

  function restoreHash(frames: Int32Array, at: number): void {
    memory.history.truncate(frames[at + 2]);
    hash[0] = frames[at + 3];
    hash[1] = frames[at + 4];
    hash[2] = frames[at + 5];
    hash[3] = frames[at + 6];
  }

  function commit(): void {
    memory.frameTop -= FRAME;
    if (memory.frameTop === 0) memory.trailTop = 0;
  }

  return { write, setUnhashed, place, placeUnhashed, save, restore, commit };
}
