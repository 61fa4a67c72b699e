/** Numbers the cells of a board that grows as they are reached, so that memory is indexed by cell as on any board. */
import { GROWN_CELLS, linksPerCell, type GrowthInfo } from '../descriptor/index.js';
import { fail } from './natives/checks.js';

const EXTENT = GROWN_CELLS + 1;
const BUCKET_BITS = 13;
/** A sort key holds both coordinates exactly. */
const ROW = 2 ** 26;
const FURTHEST = 9_999_999;
const NAME = /^(0|-?[1-9]\d{0,6}),(0|-?[1-9]\d{0,6})$/;

/** The coordinates in a cell's name, if it is one. */
export function pointNamed(name: unknown): [x: number, y: number] | undefined {
  const match = typeof name === 'string' ? NAME.exec(name) : null;
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/**
 * One assignment of numbers to cells. It only ever gains cells, so what was worked out under it stays true, and the
 * positions of both back ends can share it.
 */
export interface Numbering {
  /** A number, an x and a y for each cell. */
  readonly cells: number[];
  /** With more cells than this, those that are out of use should give their numbers back. */
  readonly limit: number;
}

export class CellNumbers {
  readonly xs = new Int32Array(EXTENT);
  readonly ys = new Int32Array(EXTENT);
  /** The order of cells, row by row, which does not depend on their numbers. */
  readonly keys = new Float64Array(EXTENT);
  /** The links of one cell. */
  declare readonly stride: number;
  /** 0 where the step has not been taken yet. */
  declare readonly links: Int16Array;
  declare numbering: Numbering;
  /** No cell has a higher number. */
  top = 0;
  private count = 0;
  private limit = EXTENT / 2;
  private firstFree = 1;
  private readonly isTaken = new Uint8Array(EXTENT);
  private readonly buckets = new Int16Array(1 << BUCKET_BITS);
  private readonly names = new Array<string | undefined>(EXTENT);
  declare private readonly offsets: Int32Array;

  constructor(
    growth: GrowthInfo,
    private readonly named: readonly string[],
  ) {
    this.offsets = Int32Array.from([0, 0, ...growth.steps, ...growth.margin]);
    this.stride = linksPerCell(growth);
    this.links = new Int16Array(EXTENT * this.stride);
    this.numbering = { cells: [], limit: this.limit };
    for (const name of named) this.idOf(name);
  }

  get isCrowded(): boolean {
    return this.count > this.limit;
  }

  get isFull(): boolean {
    return this.count === GROWN_CELLS;
  }

  /** The cell at the end of one of a cell's links. */
  step(cell: number, link: number): number {
    return this.links[cell * this.stride + link] || this.link(cell, link);
  }

  at(x: number, y: number): number {
    return this.buckets[this.bucketOf(x, y)] || this.add(x, y);
  }

  nameOf(cell: number): string {
    return (this.names[cell] ??= `${this.xs[cell]},${this.ys[cell]}`);
  }

  /** A cell's number, or 0 if this is no name of a cell. */
  idOf(name: unknown): number {
    const point = pointNamed(name);
    return point ? this.at(...point) : 0;
  }

  /** Goes on under a new numbering, in which only these cells and the named ones keep their numbers. */
  keepOnly(kept: Iterable<number>): void {
    const cells = new Set([...this.named.keys()].map((index) => index + 1));
    for (const cell of kept) if (cell !== 0) cells.add(cell);
    this.use({ cells: this.listed(cells), limit: (cells.size + EXTENT) >> 1 });
  }

  /** Takes on a numbering, or the cells that another position has added to this one. */
  use(numbering: Numbering): void {
    if (numbering !== this.numbering) {
      for (const array of [this.isTaken, this.buckets, this.links]) array.fill(0);
      this.names.fill(undefined);
      this.top = this.count = 0;
      this.firstFree = 1;
      this.numbering = numbering;
      this.limit = numbering.limit;
    }
    const { cells } = numbering;
    for (let i = 3 * this.count; i < cells.length; i += 3) this.assign(cells[i], cells[i + 1], cells[i + 2]);
  }

  /** @host */
  private add(x: number, y: number): number {
    this.use(this.numbering);
    const known = this.buckets[this.bucketOf(x, y)];
    if (known !== 0) return known;
    if (this.isFull) fail(`The board has outgrown its ${GROWN_CELLS} cells in play.`, 'topology', 'runaway');
    if (Math.max(Math.abs(x), Math.abs(y)) > FURTHEST)
      fail(`A cell lies more than ${FURTHEST} steps from the origin.`, 'topology', 'runaway');
    while (this.isTaken[this.firstFree] !== 0) this.firstFree++;
    this.numbering.cells.push(this.firstFree, x, y);
    return this.assign(this.firstFree, x, y);
  }

  private listed(cells: Iterable<number>): number[] {
    const list: number[] = [];
    for (const cell of cells) list.push(cell, this.xs[cell], this.ys[cell]);
    return list;
  }

  /** @rare */
  private link(cell: number, link: number): number {
    if (cell === 0 || link === 0) return 0;
    const next = this.at(this.xs[cell] + this.offsets[2 * link], this.ys[cell] + this.offsets[2 * link + 1]);
    return (this.links[cell * this.stride + link] = next);
  }

  private bucketOf(x: number, y: number): number {
    const { buckets, xs, ys } = this;
    let bucket = (Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77)) >>> (32 - BUCKET_BITS);
    for (let cell = buckets[bucket]; cell !== 0 && (xs[cell] !== x || ys[cell] !== y); cell = buckets[bucket])
      bucket = (bucket + 1) & (buckets.length - 1);
    return bucket;
  }

  private assign(cell: number, x: number, y: number): number {
    this.buckets[this.bucketOf(x, y)] = cell;
    this.xs[cell] = x;
    this.ys[cell] = y;
    this.keys[cell] = y * ROW + x;
    this.isTaken[cell] = 1;
    this.count++;
    this.top = Math.max(this.top, cell);
    return cell;
  }
}
