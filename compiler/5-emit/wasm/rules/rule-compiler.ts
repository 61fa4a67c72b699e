/** Compiles a game's flat functions to low ones, each when it is first called. */
import type { Search } from '../../../../runtime/index.js';
import { local } from '../../../ir/build.js';
import type { IrFunction, SetTable } from '../../../ir/nodes.js';
import { offsetOf } from '../../print/expressions.js';
import { completed } from '../../print/functions.js';
import {
  arithmetic,
  block,
  BYTES,
  choose,
  constant,
  get,
  load,
  not,
  returning,
  set,
  store,
} from '../low/build.js';
import type { Local, Low, LowFunction } from '../low/nodes.js';
import type { MemoryMap, Placed } from '../memory-map.js';
import type { Specialiser } from '../runtime/specialiser.js';
import type { Sort } from '../runtime/values.js';
import { Expressions } from './expressions.js';
import { kindOf } from './intervals.js';
import type { Ranges } from './ranges.js';
import { Statements } from './statements.js';

export class RuleCompiler {
  readonly slots: Placed;
  readonly bitboards: Placed;
  readonly setSort: Sort;
  private readonly compiled = new Map<string, LowFunction>();
  private readonly setTables = new Map<SetTable, { items: Placed; starts: Placed }>();

  constructor(
    readonly functions: ReadonlyMap<string, IrFunction>,
    readonly ranges: Ranges,
    readonly search: Search,
    readonly specialiser: Specialiser,
    readonly memory: MemoryMap,
  ) {
    const { objects } = specialiser;
    this.slots = objects.placeOf(search.p.s);
    this.bitboards = objects.placeOf(search.p.bitboards);
    this.setSort = { is: 'instance', template: objects.templateOf('ScratchSet')! };
  }

  functionOf(name: string): LowFunction {
    const known = this.compiled.get(name);
    if (known) return known;
    const source = this.functions.get(name)!;
    const expressions = new Expressions(this);
    const result = source.returns === 'void' ? 'void' : kindOf(this.ranges.ofResult(source));
    const fn: LowFunction = {
      name,
      params: source.params.map((param) => expressions.localOf(param)),
      result,
    };
    this.compiled.set(name, fn);
    fn.body = source.memo
      ? this.remembering(source, source.memo, expressions)
      : new Statements(this, expressions, source, result).block(completed(source));
    return fn;
  }

  /** Set `i` runs from `starts[i]` up to `starts[i + 1]`. */
  tablesOf(table: SetTable): { items: Placed; starts: Placed } {
    if (!this.setTables.has(table)) {
      const starts = [0];
      for (const members of table.sets) starts.push(starts[starts.length - 1] + members.length);
      this.setTables.set(table, {
        items: this.memory.table(table.sets.flat()),
        starts: this.memory.table(starts),
      });
    }
    return this.setTables.get(table)!;
  }

  /** The body is one `return` of a value from 0 up. The table holds it plus 1, and 0 until it is first asked for. */
  private remembering(
    { name, params, body: [statement] }: IrFunction,
    extents: readonly number[],
    expressions: Expressions,
  ): Low {
    if (statement.op !== 'return' || !statement.value)
      throw new Error(`The IR function ${name} has no value.`);
    const address = this.memory.reserve(extents.reduce((product, extent) => product * extent, BYTES.u16));
    const at = expressions.entry({ element: 'u16', address }, offsetOf(extents, params.map(local)));
    const known: Local = { kind: 'i32', isMutable: true };
    const find = block([
      set(known, arithmetic('+', expressions.word(statement.value), constant(1))),
      store(at, get(known)),
    ]);
    const { result } = this.compiled.get(name)!;
    const value = arithmetic('-', get(known), constant(1), result === 'void' ? 'i32' : result);
    return block([set(known, load(at)), choose(not(get(known)), find), returning(value)]);
  }
}
