import {
  DOMAINS,
  GROWN_CELLS,
  REGISTERS,
  type Domain,
  type Register,
  type ValueType,
} from '../../runtime/index.js';
import { constant, range, read } from '../ir/build.js';
import type { Expr, Store } from '../ir/nodes.js';
import type { StateVariable } from './model.js';
import { cellList } from '../ir/growth.js';

const REGISTER_TYPES: Partial<Record<Register, ValueType>> = {
  turn: 'seat',
  mover: 'seat',
  phase: 'phase',
  ending: 'ending',
  again: 'boolean',
  turn_skipped: 'boolean',
};

/** The symbol table of one spec: its names and stores, and a cache of what is derived from them. */
export class Symbols {
  readonly names = Object.fromEntries(DOMAINS.map((domain) => [domain, [] as string[]])) as Record<
    Domain,
    string[]
  >;
  readonly registers = Object.fromEntries(
    REGISTERS.map((name): [string, Store] => [
      name,
      { name, type: REGISTER_TYPES[name] ?? 'number', slot: 0, extents: [] },
    ]),
  ) as Record<Register, Store>;
  seatCounts: readonly number[] = [];
  /** Whether the board has no edge. `names.cell` then lists only the cells that a spec can name. */
  grows = false;
  readonly variables: StateVariable[] = [];
  /** The names that edges and corners have from their other cells, in lower case. */
  readonly otherCellNames = new Map<string, number>();
  private readonly memos = new Map<string, unknown>();
  private readonly cellsInLowerCase = new Map<string, number>();
  private readonly ids = new Map<Domain, Map<string, number>>();

  /** A member's number, or 0. A cell's name may be in any letter case. */
  idOf(domain: Domain, name: string): number {
    const names = this.names[domain];
    let ids = this.ids.get(domain);
    if (!ids) this.ids.set(domain, (ids = new Map<string, number>()));
    for (let i = ids.size; i < names.length; i++) ids.set(names[i], i + 1);
    return ids.get(name) ?? (domain === 'cell' ? this.cellInAnyCase(name) : 0);
  }

  private cellInAnyCase(name: string): number {
    const { names, cellsInLowerCase: ids } = this;
    if (ids.size < names.cell.length) names.cell.forEach((cell, i) => ids.set(cell.toLowerCase(), i + 1));
    return ids.get(name.toLowerCase()) ?? this.otherCellNames.get(name.toLowerCase()) ?? 0;
  }

  /** A member's number, after adding it if it is new. */
  intern(domain: Domain, name: string): number {
    return this.idOf(domain, name) || this.names[domain].push(name);
  }

  seatCount(): Expr {
    return this.seatCounts.length === 1 ? constant(this.seatCounts[0]) : read(this.registers.seat_count);
  }

  /** The most members that a domain can have. */
  sizeOf(domain: Domain): number {
    return domain === 'cell' && this.grows ? GROWN_CELLS : this.names[domain].length;
  }

  every(domain: Domain): Expr {
    if (domain === 'cell' && this.grows) return cellList('near');
    return range(
      domain,
      constant(1),
      domain === 'seat' ? this.seatCount() : constant(this.names[domain].length),
    );
  }

  memo<T>(key: string, make: () => T): T {
    if (!this.memos.has(key)) this.memos.set(key, make());
    return this.memos.get(key) as T;
  }

  /** What `memo` has made for a key, if anything has asked for it. */
  recall<T>(key: string): T | undefined {
    return this.memos.get(key) as T | undefined;
  }
}
