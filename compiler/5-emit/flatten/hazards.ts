/** Finds read-write hazards: where fusing a set into the loop that consumes it would let either see the other's writes. */
import { REGISTERS } from '../../../runtime/index.js';
import { summarise, type Summaries, type Summary } from '../../ir/effects.js';
import type { Native } from '../../ir/natives.js';
import type { AnyNode, Expr, Program, Store } from '../../ir/nodes.js';
import { assignedIn } from '../../ir/renew.js';
import { mentions } from '../../ir/traverse.js';
import { FOLLOW_CELLS } from '../../ir/growth.js';

/** The natives that read the whole position. */
const WHOLE_POSITION = ['repetitions', 'boardRepetitions', 'cycleLength', 'recurs'] as const;

/** A part of the position. A number is the slot of a variable, and `cards` stands for every other store. */
type Resource =
  number | 'board' | 'cards' | 'moves' | 'queue' | 'dependencies' | 'chance' | 'history' | 'log';

const READ_BY: Partial<Record<Native, Resource>> = {
  offered: 'moves',
  moveAt: 'moves',
  queued: 'queue',
  queueSize: 'queue',
  isDependency: 'dependencies',
  roll: 'chance',
  drawLot: 'chance',
  drawFromBag: 'chance',
  shuffle: 'chance',
};

const WRITTEN_BY: Partial<Record<Native, readonly Resource[]>> = {
  offer: ['moves'],
  offerBatch: ['moves'],
  offerEmpties: ['moves'],
  listUntested: ['moves'],
  listBatches: ['moves'],
  onlyCount: ['moves'],
  below: ['chance'],
  keepMove: ['moves'],
  dropMoves: ['moves'],
  enqueue: ['queue'],
  dropQueue: ['queue'],
  dependOn: ['dependencies'],
  dependOnBitboard: ['dependencies'],
  clearDependencies: ['dependencies'],
  record: ['log'],
  announce: ['log'],
  remember: ['history'],
  openLoop: ['history'],
  recurs: ['history'],
  roll: ['chance'],
  drawLot: ['chance'],
  drawFromBag: ['chance'],
  shuffle: ['chance', 'cards'],
  transfer: ['cards'],
};

export class Hazards {
  private readonly summaries: Summaries;
  private readonly variableSlots: ReadonlySet<number>;
  /** Those of the variables that can bring a cell into play on a board that grows. */
  private readonly cellSlots: ReadonlySet<Resource>;

  constructor({ functions, descriptor }: Program) {
    this.summaries = summarise(functions);
    this.cellSlots = new Set(
      descriptor.variables
        .filter(({ role, axes }) => role === 'variable' && axes.includes('cell'))
        .map(({ slot }) => slot),
    );
    this.variableSlots = new Set([
      ...descriptor.variables.map(({ slot }) => slot),
      ...REGISTERS.map((_, index) => descriptor.registers + index),
    ]);
  }

  /** Whether it matters how often, or in which order, the nodes run. */
  acts(nodes: readonly AnyNode[]): boolean {
    return this.writes(this.summaries.of(nodes)).some((resource) => resource !== 'dependencies');
  }

  conflict(set: Expr, work: readonly AnyNode[]): boolean {
    if ([...assignedIn(work)].some((variable) => mentions(set, variable))) return true;
    const [ofSet, ofWork] = [this.summaries.of(set), this.summaries.of(work)];
    return this.disturbs(ofWork, ofSet) || this.disturbs(ofSet, ofWork);
  }

  private disturbs(writer: Summary, reader: Summary): boolean {
    const writes = this.writes(writer);
    if (writes.length === 0) return false;
    if (WHOLE_POSITION.some((name) => reader.natives.has(name))) return true;
    if (
      FOLLOW_CELLS.some((name) => reader.natives.has(name)) &&
      writes.some((resource) => this.cellSlots.has(resource))
    )
      return true;
    const reads = new Set([
      ...[...reader.reads].map((store) => this.resourceOf(store)),
      ...[...reader.natives].map((name) => READ_BY[name]),
    ]);
    return writes.some((resource) => reads.has(resource) || (resource === 'board' && reader.readsBoard));
  }

  private writes({ writes, natives }: Summary): Resource[] {
    return [
      ...[...writes].map((store) => this.resourceOf(store)),
      ...[...natives].flatMap((name) => WRITTEN_BY[name] ?? []),
    ];
  }

  private resourceOf({ isBoard, slot }: Store): Resource {
    if (isBoard) return 'board';
    return this.variableSlots.has(slot) ? slot : 'cards';
  }
}
