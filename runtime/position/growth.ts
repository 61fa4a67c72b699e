/** The cells in play on a board that grows: those that hold something, and those within the margin of one. */
import {
  extentOf,
  GROWN_CELLS,
  registerSlot,
  type GameDescriptor,
  type VariableInfo,
} from '../descriptor/index.js';
import { hashText, scramble } from '../random.js';
import { CellNumbers } from './cell-numbers.js';
import { CutCells } from './cut-cells.js';

const EXTENT = GROWN_CELLS + 1;

/** One entry of a variable for each cell, at `slot + stride * cell`. */
interface Column {
  readonly variable: VariableInfo;
  readonly slot: number;
  readonly stride: number;
  /** For the hash. */
  readonly salt: number;
}

function columnsOf(descriptor: GameDescriptor): Column[] {
  return descriptor.variables.flatMap((variable) => {
    const { axes, slot, name } = variable;
    const axis = axes.indexOf('cell');
    if (axis < 0) return [];
    const stride = extentOf(descriptor, axes.slice(axis + 1));
    return Array.from({ length: extentOf(descriptor, axes) / EXTENT }, (_, i) => ({
      variable,
      slot: slot + Math.floor(i / stride) * stride * EXTENT + (i % stride),
      stride,
      salt: scramble(hashText(name)[0] + i),
    }));
  });
}

/** Cells in their order, which is the same whatever the moves were that led to them. */
export class SortedCells {
  readonly items = new Int32Array(EXTENT);
  size = 0;

  constructor(private readonly keys: Float64Array) {}

  add(cell: number): void {
    const { items, keys } = this;
    const key = keys[cell];
    let at = this.size++;
    for (; at > 0 && keys[items[at - 1]] > key; at--) items[at] = items[at - 1];
    items[at] = cell;
  }

  delete(cell: number): void {
    const { items } = this;
    let held = items[--this.size];
    for (let at = this.size - 1; held !== cell; at--) {
      const next = items[at];
      items[at] = held;
      held = next;
    }
  }
}

/** Its lists catch up when they are read, so they need no undo log, and a move that is only tried costs nothing. */
export class Growth extends CellNumbers {
  private readonly used = new SortedCells(this.keys);
  private readonly near = new SortedCells(this.keys);
  /** By cell: whether it is in `used`, and how many cells that are have it within their margin. */
  private readonly isListed = new Uint8Array(EXTENT);
  private readonly nearness = new Uint8Array(EXTENT);
  /** By cell: whether it holds a piece, and a bit for each of the `adjacent` directions in which its neighbour does. */
  private readonly hasPiece = new Uint8Array(EXTENT);
  private readonly around = new Int32Array(EXTENT);
  declare private readonly adjacent: Int32Array;
  /** By a place in `adjacent`: the bit of the opposite direction. */
  declare private readonly backBits: Int32Array;
  /** By x and y from -1 to 1: the place from 1 in `adjacent` of the direction that leads there. */
  private readonly ways = new Uint8Array(9);
  /** The cells that may have to join or leave `near`, and by cell whether it is there and whether it waits. */
  private readonly waiting = new Int32Array(EXTENT);
  private waitingCount = 0;
  private readonly isNear = new Uint8Array(EXTENT);
  private readonly isWaiting = new Uint8Array(EXTENT);
  private readonly stale = new Int32Array(EXTENT);
  private readonly isStale = new Uint8Array(EXTENT);
  /** -1 once the slots were filled directly. */
  private staleCount = -1;
  /** The lowest and highest value on each axis, unless `hasBounds` is false. */
  declare private readonly bounds: Float64Array;
  private hasBounds = false;
  declare private readonly cutCells: CutCells;
  declare private readonly columns: readonly Column[];
  /** Those that may hold something on a cell with no piece. */
  declare private readonly loose: readonly Column[];
  declare private readonly cellOfSlot: Int16Array;
  declare private readonly firstMargin: number;
  declare private readonly axes: readonly number[];
  declare private readonly origin: number;
  /** The slots that hold a cell and are not kept per cell. */
  declare private readonly cellSlots: readonly number[];
  /** From the registers on: 1 for each of those. */
  declare private readonly holdsCell: Uint8Array;

  constructor(
    private readonly descriptor: GameDescriptor,
    private readonly s: Int32Array,
  ) {
    const { growth, names, variables, registers } = descriptor;
    super(growth!, names.cell);
    this.firstMargin = 1 + growth!.steps.length / 2;
    this.axes = growth!.axes;
    this.bounds = new Float64Array(this.axes.length);
    this.origin = this.at(0, 0);
    this.adjacent = Int32Array.from(growth!.adjacent);
    const vectors = growth!.adjacent.map((id) => growth!.steps.slice(2 * id - 2, 2 * id));
    this.backBits = Int32Array.from(
      vectors,
      ([x, y]) => 1 << vectors.findIndex((it) => it[0] === -x && it[1] === -y),
    );
    vectors.forEach(
      ([x, y], i) => Math.max(Math.abs(x), Math.abs(y)) === 1 && (this.ways[3 * y + x + 4] = i + 1),
    );
    this.cutCells = new CutCells(this, this.around, this.adjacent);
    this.columns = columnsOf(descriptor);
    this.loose = this.columns.filter(({ variable }) => variable.role === 'variable');
    this.cellOfSlot = new Int16Array(this.loose.length > 0 ? registers : 0);
    for (const { slot, stride } of this.loose)
      for (let cell = 1; cell < EXTENT; cell++) this.cellOfSlot[slot + stride * cell] = cell;
    this.cellSlots = variables
      .filter(({ type, axes }) => type === 'cell' && !axes.includes('cell'))
      .flatMap(({ slot, axes }) => Array.from({ length: extentOf(descriptor, axes) }, (_, i) => slot + i));
    this.holdsCell = new Uint8Array(descriptor.slots - registers);
    for (const slot of this.cellSlots) this.holdsCell[slot - registers] = 1;
  }

  /** Whether a write to a variable can bring a cell into play. */
  get followsVariables(): boolean {
    return this.loose.length > 0;
  }

  changeCell(cell: number): void {
    this.cutCells.forget();
    if (this.isStale[cell] !== 0 || this.staleCount < 0) return;
    this.isStale[cell] = 1;
    this.stale[this.staleCount++] = cell;
  }

  changeSlot(slot: number): void {
    if (slot < this.cellOfSlot.length) this.changeCell(this.cellOfSlot[slot]);
  }

  forget(): void {
    this.cutCells.forget();
    this.staleCount = -1;
  }

  /** The cells that hold something. */
  usedCells(): SortedCells {
    if (this.staleCount !== 0) this.catchUp();
    return this.used;
  }

  /** Those and the cells within their margin. On an empty board that is the origin. */
  nearCells(): SortedCells {
    if (this.staleCount !== 0) this.catchUp();
    if (this.waitingCount !== 0) this.listNear();
    return this.near;
  }

  /** A bit for each of the `adjacent` directions in which a cell's neighbour holds a piece. */
  occupiedAround(cell: number): number {
    if (this.staleCount !== 0) this.catchUp();
    return this.around[cell];
  }

  /** The place from 1 in `adjacent` of the direction from one cell to another, or 0. */
  directionTo(from: number, to: number): number {
    const x = this.xs[to] - this.xs[from] + 1;
    const y = this.ys[to] - this.ys[from] + 1;
    return x >>> 0 < 3 && y >>> 0 < 3 && to !== 0 ? this.ways[3 * y + x] : 0;
  }

  /** Whether a piece's group would fall apart without it. */
  isCutCell(cell: number): boolean {
    const around = this.occupiedAround(cell);
    return this.s[cell] !== 0 && (around & (around - 1)) !== 0 && this.cutCells.has(cell);
  }

  /** The cells that hold something in some slots, which may be another position's under the same numbering. */
  cellsUsedIn(s: Int32Array): number[] {
    const cells: number[] = [];
    for (let cell = 1; cell <= this.top; cell++) if (this.holds(s, cell)) cells.push(cell);
    return cells.sort((a, b) => this.keys[a] - this.keys[b]);
  }

  /** Whether a cell is no further out, along any axis, than the furthest cell in play. */
  isInBounds(cell: number): boolean {
    if (this.staleCount !== 0) this.catchUp();
    if (this.nearness[cell] !== 0) return true;
    if (!this.hasBounds) this.measure();
    const { axes, bounds, xs, ys } = this;
    for (let i = 0; i < axes.length; i += 2) {
      const value = axes[i] * xs[cell] + axes[i + 1] * ys[cell];
      if (value < bounds[i] || value > bounds[i + 1]) return false;
    }
    return true;
  }

  /**
   * Takes back the numbers of the cells that neither the position nor these moves name.
   * @host
   */
  collect(moves: Iterable<number> = []): void {
    const { s } = this;
    const used = this.cellsUsedIn(s);
    const kept = [...used, ...this.cellSlots.map((slot) => s[slot])];
    for (const { variable, slot, stride } of this.columns)
      if (variable.type === 'cell') for (const cell of used) kept.push(s[slot + stride * cell]);
    for (const move of moves) this.mapCells(move, (cell) => (kept.push(cell), cell));
    this.keepOnly(kept);
    this.forget();
  }

  /**
   * Puts moves in the order that they would have if the cells were numbered row by row.
   * @host
   */
  sortMoves(items: Int32Array, from: number, to: number): void {
    const moves = items.subarray(from, to);
    const found = new Set<number>();
    for (const move of moves) this.mapCells(move, (cell) => (found.add(cell), cell));
    const cells = [0, ...[...found].sort((a, b) => this.keys[a] - this.keys[b])];
    const places = new Map(cells.map((cell, place) => [cell, place]));
    const ranked = moves.map((move) => this.mapCells(move, (cell) => places.get(cell)!)).sort();
    ranked.forEach((move, i) => (moves[i] = this.mapCells(move, (place) => cells[place])));
  }

  /** Sorts a scratch set. Above a cell's bits, a member may hold a heading. */
  sortMembers(items: Int32Array, size: number): void {
    const { keys } = this;
    // Shell's method, since a typed array's `sort` allocates when it is given a comparison.
    for (let gap = size; gap > 1;) {
      gap = gap < 12 ? 1 : (gap / 3) | 0 | 1;
      for (let i = gap; i < size; i++) {
        const item = items[i];
        const key = keys[item & GROWN_CELLS];
        let at = i;
        for (; at >= gap; at -= gap) {
          const other = items[at - gap];
          const otherKey = keys[other & GROWN_CELLS];
          if (otherKey < key || (otherKey === key && other < item)) break;
          items[at] = other;
        }
        items[at] = item;
      }
    }
  }

  /** Hashes cells by where they lie, since their numbers depend on the moves that led here. */
  rehash(hash: Int32Array, keys: Int32Array): void {
    const { s, descriptor, columns } = this;
    const { items, size } = this.usedCells();
    hash.fill(0);
    for (let i = 0; i < size; i++) {
      this.addToHash(hash, items[i], 0x51ed270b, s[items[i]]);
      for (let at = 0; at < columns.length; at++) {
        const { variable, slot, stride, salt } = columns[at];
        const value = s[slot + stride * items[i]];
        if (value !== 0 && variable.compared)
          this.addToHash(hash, items[i], salt, variable.type === 'cell' ? this.codeOf(value) : value);
      }
    }
    for (let slot = registerSlot(descriptor, 'turn'); slot < s.length; slot++) {
      if (s[slot] === 0) continue;
      const value = this.holdsCell[slot - descriptor.registers] !== 0 ? this.codeOf(s[slot]) : s[slot];
      hash[2] += Math.imul(value, keys[slot * 2]);
      hash[3] += Math.imul(value, keys[slot * 2 + 1]);
    }
  }

  private addToHash(hash: Int32Array, cell: number, salt: number, value: number): void {
    hash[0] += Math.imul(value, scramble(scramble(this.xs[cell] + salt) + this.ys[cell]));
    hash[1] += Math.imul(value, scramble(scramble(this.ys[cell] - salt) ^ this.xs[cell]));
  }

  private codeOf(cell: number): number {
    return scramble(scramble(this.xs[cell] + 1) + this.ys[cell]) | 1;
  }

  private mapCells(move: number, change: (cell: number) => number): number {
    const { actions, actionBits } = this.descriptor;
    let changed = move;
    for (const { type, shift, bits, subset } of actions[move & ((1 << actionBits) - 1)].args) {
      const cell = type === 'cell' && bits > 0 && !subset ? (move >> shift) & GROWN_CELLS : 0;
      if (cell !== 0) changed ^= (cell ^ change(cell)) << shift;
    }
    return changed;
  }

  private holds(s: Int32Array, cell: number): boolean {
    if (s[cell] !== 0) return true;
    const { loose } = this;
    for (let i = 0; i < loose.length; i++) if (s[loose[i].slot + loose[i].stride * cell] !== 0) return true;
    return false;
  }

  private catchUp(): void {
    if (this.staleCount < 0) this.startAfresh();
    const { stale, isStale, isListed, used } = this;
    while (this.staleCount > 0) {
      const cell = stale[--this.staleCount];
      isStale[cell] = 0;
      if ((this.s[cell] !== 0) !== (this.hasPiece[cell] !== 0)) this.tellNeighbours(cell);
      if (this.holds(this.s, cell) === (isListed[cell] !== 0)) continue;
      if (used.size === 0) this.approach(this.origin, -1);
      const change = (isListed[cell] ^= 1) !== 0 ? 1 : -1;
      if (change > 0) used.add(cell);
      else used.delete(cell);
      this.approach(cell, change);
      for (let link = this.firstMargin; link < this.stride; link++)
        this.approach(this.step(cell, link), change);
      if (used.size === 0) this.approach(this.origin, 1);
      this.hasBounds = false;
    }
  }

  private tellNeighbours(cell: number): void {
    const { adjacent, backBits, around } = this;
    this.hasPiece[cell] ^= 1;
    for (let i = 0; i < adjacent.length; i++) around[this.step(cell, adjacent[i])] ^= backBits[i];
  }

  private listNear(): void {
    const { isNear, near } = this;
    while (this.waitingCount > 0) {
      const cell = this.waiting[--this.waitingCount];
      this.isWaiting[cell] = 0;
      if ((this.nearness[cell] !== 0) === (isNear[cell] !== 0)) continue;
      if ((isNear[cell] ^= 1) !== 0) near.add(cell);
      else near.delete(cell);
    }
  }

  /** @rare */
  private startAfresh(): void {
    this.hasPiece.fill(0);
    this.around.fill(0);
    this.isNear.fill(0);
    this.isWaiting.fill(0);
    this.isListed.fill(0);
    this.nearness.fill(0);
    this.isStale.fill(0);
    this.used.size = this.near.size = this.staleCount = this.waitingCount = 0;
    this.hasBounds = false;
    this.approach(this.origin, 1);
    for (let cell = this.top; cell > 0; cell--) if (this.holds(this.s, cell)) this.changeCell(cell);
  }

  private approach(cell: number, change: number): void {
    this.nearness[cell] += change;
    // It is queued without a branch, which could not be predicted.
    this.waiting[this.waitingCount] = cell;
    this.waitingCount += this.isWaiting[cell] ^ 1;
    this.isWaiting[cell] = 1;
  }

  private measure(): void {
    const { axes, bounds, xs, ys } = this;
    const { items, size } = this.nearCells();
    for (let i = 0; i < axes.length; i += 2) {
      bounds[i] = Infinity;
      bounds[i + 1] = -Infinity;
      for (let at = 0; at < size; at++) {
        const value = axes[i] * xs[items[at]] + axes[i + 1] * ys[items[at]];
        bounds[i] = Math.min(bounds[i], value);
        bounds[i + 1] = Math.max(bounds[i + 1], value);
      }
    }
    this.hasBounds = true;
  }
}
