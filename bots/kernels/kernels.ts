/**
 * The inner loops of learning and inference, as a WebAssembly module with vector instructions. Each model has one shared
 * memory, and each thread an instance on that.
 */
import { BINARY } from './binary.js';

/** Of an object or an array in the memory. */
export type Address = number;

export interface Memory {
  readonly buffer: ArrayBufferLike;
  grow(pages: number): number;
}

/** The functions are described where assembly/ defines them. */
export interface Exports {
  /** The sizes of the tables: that of the n-tuples, and a policy's for one seat. */
  readonly PATTERN_WEIGHTS: { readonly value: number };
  readonly FEATURES: { readonly value: number };

  newRows(size: number, width: number, keys: Address, weights: Address, visits: Address): Address;
  findRow(rows: Address, key: number): number;
  claimRow(rows: Address, key: number, spread: number): number;

  newTuples(
    count: number,
    weights: Address,
    keys: Address,
    needs: Address,
    members: Address,
    starts: Address,
  ): Address;
  newGauges(
    table: Address,
    count: number,
    values: Address,
    rows: Address,
    firstKind: number,
    ownerBits: number,
    shares: Address,
  ): Address;
  newAccumulator(
    rows: Address,
    outputs: number,
    grows: boolean,
    count: number,
    values: Address,
    keys: Address,
    sorts: Address,
    tuples: Address,
    gauges: Address,
  ): Address;
  refresh(accumulator: Address): void;
  output(accumulator: Address): number;
  mostSampleBytes(accumulator: Address): number;
  writeSample(accumulator: Address, sample: Address): number;
  newDescent(
    rows: Address,
    outputs: number,
    patterns: Address,
    patternVisits: Address,
    isSquashed: boolean,
    boldness: number,
    patternBoldness: number,
  ): Address;
  train(descent: Address, sample: Address, target: number, rate: number): void;

  newShapes(seat: number, ring: number, turns: Address, turnCount: number): Address;
  newSide(shapes: Address, sites: Address, offset: number): Address;
  newBoard(
    cells: number,
    weights: Address,
    first: Address,
    second: Address,
    watchers: Address,
    edges: Address,
    degree: number,
    links: Address,
    given: Address,
  ): Address;
  newPolicy(board: Address, passes: number): Address;
  loadPolicy(policy: Address, seed: number): void;
  rewindPolicy(policy: Address): void;
  propose(policy: Address, seat: number, last: number): number;
  proposeAnother(policy: Address): number;
  writeOdds(policy: Address, seat: number, last: number, odds: Address): void;
  newGradient(policy: Address, visits: Address, temperature: number, mostNotes: number): Address;
  noteChoice(gradient: Address): number;
  noteRefusal(gradient: Address): void;
  reinforce(gradient: Address, from: number, to: number, advantage: number, rate: number): void;
  forgetNotes(gradient: Address): void;
}

declare const atob: (text: string) => string;
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Exports };
};

const PAGE = 1 << 16;
/** Two gigabytes, as the module declares. Only what is written takes up memory. */
const MOST_PAGES = 1 << 15;
const LEAST_GROWTH = 16;
const CACHE_LINE = 64;

let compiled: object | undefined;
const instances = new WeakMap<Memory, Kernels>();

const moduleOf = (): object =>
  (compiled ??= new WebAssembly.Module(Uint8Array.from(atob(BINARY), (char) => char.charCodeAt(0))));

/** False where the host has no WebAssembly with vectors, or a page's policy forbids it. */
export function hasKernels(): boolean {
  try {
    return moduleOf() !== undefined;
  } catch {
    return false;
  }
}

export class Kernels {
  readonly run: Exports;
  private top = 0;
  private end = 0;

  /** This thread's instance on a memory, which by default is new. Its first page holds the module's constants. */
  static on(memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true })): Kernels {
    if (!instances.has(memory)) instances.set(memory, new Kernels(memory));
    return instances.get(memory)!;
  }

  private constructor(readonly memory: Memory) {
    const host = { allocate: (bytes: number): Address => this.allocate(bytes) };
    this.run = new WebAssembly.Instance(moduleOf(), { env: { memory }, host }).exports;
  }

  /** Threads need no lock, since the pages that one of them adds are its own. */
  allocate(bytes: number): Address {
    const size = CACHE_LINE * Math.ceil(bytes / CACHE_LINE);
    if (this.top + size > this.end) {
      const pages = Math.max(LEAST_GROWTH, Math.ceil(size / PAGE));
      this.top = PAGE * this.memory.grow(pages);
      this.end = this.top + PAGE * pages;
    }
    return (this.top += size) - size;
  }

  ints(count: number): Int32Array {
    const address = this.allocate(4 * count);
    return new Int32Array(this.memory.buffer, address, count);
  }

  floats(count: number): Float32Array {
    const address = this.allocate(4 * count);
    return new Float32Array(this.memory.buffer, address, count);
  }

  store(words: readonly number[]): Address {
    const copy = this.ints(words.length);
    copy.set(words);
    return copy.byteOffset;
  }
}
