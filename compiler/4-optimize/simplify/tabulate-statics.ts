import { and, binary, conjuncts, constant, isSet, local, lookup, read } from '../../ir/build.js';
import { evaluateStatic } from '../../ir/evaluate.js';
import type { AnyNode, Expr, Program, SetTable, Store, Table, Variable } from '../../ir/nodes.js';
import { forEachNode, freeVariables, mapChildren, some } from '../../ir/traverse.js';
import { domainSize, extentOf, mayBe } from '../../ir/bounds.js';
import { Purity } from '../analysis/purity.js';
import { freshName, isExpr, mapFunctions, type NodeOf } from '../analysis/shapes.js';
import { BOARD_QUERIES } from '../../ir/effects.js';
import { NATIVES } from '../../ir/natives.js';
import { registerSlot } from '../../../runtime/index.js';

const MOST_ENTRIES = 2048;
/** With a row of tables for the numbers of seats. */
const MOST_ENTRIES_IN_ALL = 4096;
const MOST_MEMBERS = 8192;
const MOST_STEPS = 2_000_000;
/** Below this cost, a look-up saves too little to be worth a table. */
const LEAST_COST = 8;
const LOOPS = ['fold', 'filter', 'gather', 'chain', 'flood', 'walk', 'trace', 'union', 'has', 'call'];
const COSTS: ReadonlyMap<string, number> = new Map([
  ...LOOPS.map((op): [string, number] => [op, LEAST_COST]),
  ['lookup', 3],
  ['native', 2],
  ['binary', 1],
  ['cond', 1],
]);

/** Turns values and sets that depend on at most two small variables, and on no state but the number of seats, into tables. */
export function tabulateStatics(program: Program): Program {
  const tabulator = new Tabulator(program);
  return mapFunctions(program, (fn) => ({
    ...fn,
    body: fn.body.map((node) => tabulator.visit(node)),
  }));
}

/** Several rules may share a table, so it is named for what it maps, as `cells_by_direction_and_cell`. */
function tableName({ type }: Expr, variables: readonly Variable[]): string {
  const values = isSet(type) ? `${String(type.of)}s` : type === 'boolean' ? 'flag' : type;
  return variables.length === 0
    ? `fixed_${values}`
    : `${values}_by_${variables.map((it) => it.type).join('_and_')}`;
}

function costOf(expr: Expr): number {
  let cost = 0;
  forEachNode(expr, (node) => (cost += COSTS.get(node.op) ?? 0));
  return cost;
}

class Tabulator {
  private readonly purity: Purity;
  private readonly seatCountSlot: number;
  private readonly tables = new Map<string, Table | SetTable>();
  private readonly names = new Set<string>();

  constructor(private readonly program: Program) {
    this.purity = new Purity(program);
    this.seatCountSlot = registerSlot(program.descriptor, 'seat_count');
  }

  /** From the top down, so that each table covers as much as it can. */
  visit<N extends AnyNode>(node: N): N {
    const table = isExpr(node) ? this.tabulate(node) : undefined;
    if (table) return table as N;
    const narrowed = node.op === 'filter' ? this.narrow(node) : undefined;
    return mapChildren((narrowed ?? node) as N, (child) => this.visit(child));
  }

  /** Moves a filter's static tests into a table of its source, if that leaves far fewer members to try. */
  private narrow(filter: NodeOf<'filter'>): Expr | undefined {
    const tests = conjuncts(filter.test);
    const fixed = tests.filter(
      (test) => this.purity.isStatic(test) && freeVariables(test).includes(filter.binds),
    );
    if (fixed.length === 0 || !this.purity.isReadOnly(filter)) return undefined;
    const set = this.tabulate({ ...filter, test: and(...fixed) });
    if (set?.op !== 'listed') return undefined;
    const everyMember = domainSize(filter.binds.type, this.program.descriptor) ?? Infinity;
    if (set.table.sets.some((members) => members.length * 3 > everyMember)) return undefined;
    return { ...filter, set, test: and(...tests.filter((test) => !fixed.includes(test))) };
  }

  private tabulate(expr: Expr): Expr | undefined {
    if (['void', 'text', 'decimal', 'bits'].includes(expr.type as string)) return undefined;
    const seatCount = this.purity.isStatic(expr) ? undefined : this.seatCountIn(expr);
    if (!seatCount && !this.purity.isStatic(expr)) return undefined;
    if (expr.op === 'range' || costOf(expr) < LEAST_COST) return undefined;
    // Emitting makes the tables of a walk, and the evaluator goes backward by brute force.
    if (expr.op === 'walk' || some(expr, (node) => node.op === 'walk' && Boolean(node.backward)))
      return undefined;
    const variables = freeVariables(expr);
    const own = variables.map((variable) => extentOf(local(variable), this.program.descriptor));
    const count = own.reduce((product, extent) => product * extent, 1);
    if (variables.length > 2 || count > MOST_ENTRIES) return undefined;
    const seatCounts = seatCount ? this.program.descriptor.seatCounts : [0];
    const fewest = Math.min(...seatCounts);
    const tables = Math.max(...seatCounts) - fewest + 1;
    if (count * tables > MOST_ENTRIES_IN_ALL) return undefined;
    const entries: (number | number[])[] = [];
    for (let seats = fewest; seats < fewest + tables; seats++) {
      const part = this.entries(expr, variables, own, count, new Map(seatCount ? [[seatCount, seats]] : []));
      if (!part) return undefined;
      entries.push(...part);
    }
    const extents = seatCount ? [tables, ...own] : own;
    const index = [
      ...(seatCount ? [binary('-', read(seatCount), constant(fewest))] : []),
      ...variables.map(local),
    ];
    if (typeof expr.type === 'object') {
      const sets = entries as number[][];
      if (sets.flat().length > MOST_MEMBERS) return undefined;
      return {
        op: 'listed',
        type: expr.type,
        table: this.share(tableName(expr, variables), { extents, sets }),
        index,
      };
    }
    const values = entries as number[];
    if (index.length === 0) return { op: 'const', type: expr.type, value: values[0] };
    return lookup(this.share(tableName(expr, variables), { extents, values }), expr.type, ...index);
  }

  /** The number of seats, if that is all that an expression reads of the position. */
  private seatCountIn(expr: Expr): Store | undefined {
    if (
      some(
        expr,
        (node) =>
          BOARD_QUERIES.has(node.op) || (node.op === 'read' && node.store.slot !== this.seatCountSlot),
      )
    )
      return undefined;
    const { reads, readsBoard, natives } = this.purity.summaries.of(expr);
    const [store, ...others] = reads;
    const isPlain =
      !readsBoard && others.length === 0 && [...natives].every((name) => NATIVES[name] === 'computes');
    return isPlain && store?.slot === this.seatCountSlot && this.purity.isHarmless(expr) ? store : undefined;
  }

  private entries(
    expr: Expr,
    variables: readonly Variable[],
    extents: readonly number[],
    count: number,
    stores: ReadonlyMap<Store, number>,
  ): (number | number[])[] | undefined {
    const { program } = this;
    const entries: (number | number[])[] = [];
    for (let entry = 0; entry < count; entry++) {
      const index = extents.length === 2 ? [Math.floor(entry / extents[1]), entry % extents[1]] : [entry];
      const values = new Map(variables.map((variable, i) => [variable, index[i]]));
      const unreachable = variables.some((variable, i) => !mayBe(variable, index[i]));
      const statics = {
        functions: program.functions,
        geometry: program,
        values,
        stores,
        mostSteps: MOST_STEPS / count,
      };
      const value = unreachable ? (typeof expr.type === 'object' ? [] : 0) : evaluateStatic(expr, statics);
      if (value === undefined || [value].flat().some((number) => (number | 0) !== number)) return undefined;
      entries.push(value);
    }
    return entries;
  }

  private share<T extends Table | SetTable>(wanted: string, content: Omit<T, 'name'>): T {
    const key = JSON.stringify(content);
    const table = this.tables.get(key) ?? ({ name: freshName(wanted, this.names), ...content } as T);
    this.tables.set(key, table);
    this.names.add(table.name);
    return table as T;
  }
}
