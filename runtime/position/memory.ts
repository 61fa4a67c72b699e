import type { GameDescriptor } from '../descriptor.js';
import { bitCount } from './bits.js';
import type { Groups } from './groups.js';
import { hashKeys } from './hash-keys.js';
import { History } from './history.js';
import { bitboardLayoutOf } from './bitboards.js';
import { doubled } from './scratch.js';

export const FRAME = 8;

/**
 * A position's flat memory, with a trail for undo, a running hash and indexes of where the pieces are.
 * Fields are `declare`d so that they never hold `undefined`, which would cost a check at every read.
 */
export class Memory {
  /** The slots and all that is derived from them, so that one copy saves a position. */
  declare readonly image: Int32Array;
  declare readonly s: Int32Array;
  /** Bit sets of cells, in the order of `BitboardLayout`. */
  declare readonly bits: Int32Array;
  history = new History();
  /** Events that wait for their triggers. */
  queue = new Int32Array(256);
  queueTop = 0;

  /** Pairs of a slot and its old value. It is kept only inside a frame. */
  trail = new Int32Array(1024);
  trailTop = 0;
  frames = new Int32Array(FRAME * 64);
  frameTop = 0;
  /** 1 while the hash and the history are kept. A number is quicker to test than a boolean. */
  declare hashing: number;
  declare readonly hash: Int32Array;
  declare readonly keys: Int32Array;

  declare protected readonly words: number;
  declare protected readonly rowCount: number;
  /** Their number, and then the empty cells in any order. */
  declare protected readonly empties: Int32Array;

  declare private readonly placeInEmpties: Int32Array;
  declare private readonly listsEmpties: boolean;
  declare private readonly isTracking: boolean;
  declare private readonly groups: Groups | null;
  /** By slot, up to the last set that has a row: the number of its bit in `bits`, or 0. */
  declare private readonly bitOfSlot: Int32Array;
  declare private readonly cellCount: number;
  declare private readonly boardEnd: number;
  declare private readonly ownerMask: number;
  declare private readonly ownerRows: number;

  constructor(
    readonly descriptor: GameDescriptor,
    GroupIndex?: typeof Groups,
  ) {
    const { sets = [], empties = false, groups } = descriptor.indexes ?? {};
    const rows = bitboardLayoutOf(descriptor);
    const cells = (this.cellCount = descriptor.names.cell.length);
    const bitWords = rows.count * rows.words;
    const listed = empties ? cells + 1 : 0;
    const image = (this.image = new Int32Array(descriptor.slots + bitWords + 4 + 2 * listed));
    let used = 0;
    const part = (length: number): Int32Array => image.subarray(used, (used += length));
    this.s = part(descriptor.slots);
    this.bits = part(bitWords);
    this.hash = part(4);
    this.empties = part(listed);
    this.placeInEmpties = part(listed);
    this.listsEmpties = empties;
    this.isTracking = empties || groups !== undefined;
    this.keys = hashKeys(descriptor);
    this.hashing = Number(descriptor.remembersPositions);
    this.boardEnd = descriptor.registers;
    this.words = rows.words;
    this.rowCount = rows.count;
    this.ownerMask = (1 << descriptor.ownerBits) - 1;
    this.ownerRows = rows.owners;
    this.groups = groups ? new GroupIndex!(groups, this.s, this.ownerMask) : null;
    this.bitOfSlot = new Int32Array(Math.max(0, ...sets.map((slot) => slot + cells + 1)));
    sets.forEach((slot, set) => {
      for (let i = 0; i < cells; i++)
        this.bitOfSlot[slot + 1 + i] = ((i >> 5) * rows.count + rows.sets + set) * 32 + (i & 31);
    });
  }

  write(slot: number, value: number): void {
    const old = this.s[slot];
    if (old === value) return;
    if (this.frameTop !== 0) this.leaveTrail(slot, old);
    this.s[slot] = value;
    if (this.hashing !== 0) this.addToHash(slot, value - old);
    this.reindexSet(slot, value);
  }

  /** As `write`, for a slot that no hash and no index follows. */
  setUnhashed(slot: number, value: number): void {
    if (this.frameTop !== 0) this.leaveTrail(slot, this.s[slot]);
    this.s[slot] = value;
  }

  /** Writes a piece code, or 0, to a cell. */
  place(cell: number, piece: number): void {
    if (this.hashing !== 0) this.addToHash(cell, piece - this.s[cell]);
    this.placeUnhashed(cell, piece);
  }

  /** As `place`, where nothing reads the hash before it is restored. */
  placeUnhashed(cell: number, piece: number): void {
    const old = this.s[cell];
    if (this.frameTop !== 0) this.leaveTrail(cell, old);
    this.s[cell] = piece;
    this.reindex(cell, old, piece);
  }

  /** How many cells a row of `bits` has. */
  countRow(row: number): number {
    let count = 0;
    for (let word = 0; word < this.words; word++) count += bitCount(this.bits[word * this.rowCount + row]);
    return count;
  }

  /** The flags of `Indexes.groups` that the group on a cell has. */
  groupFlags(cell: number): number {
    return this.groups === null ? 0 : this.groups.flagsAt(cell);
  }

  /** Opens a frame that `restore` goes back to. */
  save(): void {
    const at = this.frameTop;
    if (at === this.frames.length) this.frames = doubled(this.frames);
    const { frames, hash } = this;
    frames[at] = this.trailTop;
    frames[at + 1] = this.queueTop;
    if (this.hashing !== 0) {
      frames[at + 2] = this.history.size;
      frames[at + 3] = hash[0];
      frames[at + 4] = hash[1];
      frames[at + 5] = hash[2];
      frames[at + 6] = hash[3];
    }
    this.frameTop = at + FRAME;
  }

  restore(): void {
    const { s, trail } = this;
    const until = this.frames[this.frameTop - FRAME];
    for (let top = this.trailTop - 2; top >= until; top -= 2) {
      const slot = trail[top];
      if (slot <= this.cellCount) this.reindex(slot, s[slot], trail[top + 1]);
      else this.reindexSet(slot, trail[top + 1]);
      s[slot] = trail[top + 1];
    }
    this.closeFrame();
  }

  /** The rest of `restore`, once the writes are undone. */
  closeFrame(): void {
    const at = (this.frameTop -= FRAME);
    const { frames, hash } = this;
    this.trailTop = frames[at];
    this.queueTop = frames[at + 1];
    if (this.hashing !== 0) {
      this.history.truncate(frames[at + 2]);
      hash[0] = frames[at + 3];
      hash[1] = frames[at + 4];
      hash[2] = frames[at + 5];
      hash[3] = frames[at + 6];
    }
  }

  /** Closes the last frame and keeps its changes. */
  commit(): void {
    this.frameTop -= FRAME;
    if (this.frameTop === 0) this.trailTop = 0;
  }

  /** Runs `work`, and then takes back all that it did, even if it throws. */
  undoing<T>(work: () => T): T {
    const depth = this.frameTop;
    this.save();
    try {
      return work();
    } finally {
      while (this.frameTop > depth) this.restore();
    }
  }

  /** Runs `work`, which takes back all that it does and reads no hash, without keeping the hash or the history. */
  unhashed<T>(work: () => T): T {
    const { hashing } = this;
    this.hashing = 0;
    try {
      return this.undoing(work);
    } finally {
      this.hashing = hashing;
    }
  }

  /** Sets the work in progress aside, for another position's sake. The result takes it up again. */
  suspend(): () => void {
    const { trailTop, frameTop, queueTop, hashing } = this;
    const trail = this.trail.slice(0, trailTop);
    const frames = this.frames.slice(0, frameTop);
    const queue = this.queue.slice(0, queueTop);
    this.hashing = Number(this.descriptor.remembersPositions);
    return () => {
      this.trail.set(trail);
      this.frames.set(frames);
      this.queue.set(queue);
      [this.trailTop, this.frameTop, this.queueTop, this.hashing] = [trailTop, frameTop, queueTop, hashing];
    };
  }

  /** Drops the means to undo. */
  forgetTrail(): void {
    this.trailTop = this.frameTop = this.queueTop = 0;
  }

  /** Rebuilds all that is derived, after `s` was filled directly. */
  rebuild(): void {
    const { s, bits } = this;
    this.forgetTrail();
    this.image.fill(0, s.length);
    for (let i = 0; i < this.cellCount; i++) {
      const plane = (i >> 5) * this.rowCount;
      bits[plane + s[i + 1]] |= 1 << i;
      bits[plane + this.ownerRows + (s[i + 1] & this.ownerMask)] |= 1 << i;
      if (this.listsEmpties && s[i + 1] === 0) this.relist(i + 1, true);
    }
    for (let slot = 0; slot < this.bitOfSlot.length; slot++) this.reindexSet(slot, s[slot]);
    this.groups?.forget();
    if (this.hashing !== 0) this.rehash();
  }

  /** Goes back to a copy of `image`. */
  loadImage(image: Int32Array): void {
    this.image.set(image);
    this.forgetTrail();
    this.groups?.forget();
  }

  /** 53 bits that are equal for the same position. */
  positionHash(): number {
    if (this.hashing === 0) this.rehash();
    const { hash } = this;
    return ((hash[0] + hash[2]) >>> 11) * 2 ** 32 + ((hash[1] + hash[3]) >>> 0);
  }

  remember(): void {
    if (this.hashing !== 0) this.history.push(this.hash);
  }

  repetitions(): number {
    return 1 + this.history.count(this.hash, false);
  }

  boardRepetitions(): number {
    return 1 + this.history.count(this.hash, true);
  }

  cycleLength(): number {
    return this.history.sinceFirst(this.hash);
  }

  growTrail(): void {
    this.trail = doubled(this.trail);
  }

  private leaveTrail(slot: number, old: number): void {
    const top = this.trailTop;
    if (top === this.trail.length) this.growTrail();
    this.trail[top] = slot;
    this.trail[top + 1] = old;
    this.trailTop = top + 2;
  }

  private rehash(): void {
    this.hash.fill(0);
    for (let slot = 1; slot < this.s.length; slot++) this.addToHash(slot, this.s[slot]);
  }

  private addToHash(slot: number, change: number): void {
    const { hash, keys } = this;
    const word = slot < this.boardEnd ? 0 : 2;
    hash[word] += Math.imul(change, keys[slot * 2]);
    hash[word + 1] += Math.imul(change, keys[slot * 2 + 1]);
  }

  private reindex(cell: number, old: number, piece: number): void {
    const { bits, ownerMask } = this;
    const plane = Math.imul((cell - 1) >> 5, this.rowCount);
    const owners = plane + this.ownerRows;
    const bit = 1 << (cell - 1);
    bits[plane + old] ^= bit;
    bits[plane + piece] ^= bit;
    bits[owners + (old & ownerMask)] ^= bit;
    bits[owners + (piece & ownerMask)] ^= bit;
    if (this.isTracking) this.track(cell, old, piece);
  }

  /** Follows a change of a cell in the indexes that only some games have. */
  track(cell: number, old: number, piece: number): void {
    if (this.listsEmpties && (old === 0) !== (piece === 0)) this.relist(cell, piece === 0);
    if (this.groups !== null) this.groups.touch(cell);
  }

  private relist(cell: number, isEmpty: boolean): void {
    const { empties, placeInEmpties } = this;
    const moved = isEmpty ? cell : empties[empties[0]--];
    const place = isEmpty ? ++empties[0] : placeInEmpties[cell];
    empties[place] = moved;
    placeInEmpties[moved] = place;
  }

  /** Follows a write in the row of a set, if the slot is in one. */
  reindexSet(slot: number, value: number): void {
    const bit = slot < this.bitOfSlot.length ? this.bitOfSlot[slot] : 0;
    if (bit === 0) return;
    if (value === 0) this.bits[bit >> 5] &= ~(1 << bit);
    else this.bits[bit >> 5] |= 1 << bit;
  }
}
