/** A tree-walking interpreter, which defines the meaning of every IR node. Sets are immutable arrays. */
import type { MutablePosition } from '../../runtime/index.js';
import { hasNone, memberType } from './build.js';
import { foldMembers, operate } from './evaluate-operators.js';
import { followPath, type Walker } from './evaluate-paths.js';
import type { Native } from './natives.js';
import type { Expr, IrFunction, Path, Program, Statement, Store, Variable } from './nodes.js';
import { speltOut } from './spell-board.js';

export type Value = number | string | readonly number[];
export type Scope = Map<Variable, Value>;
type Of<Op extends string> = Extract<Expr | Statement, { op: Op }>;

/** The interpreter's environment. A member throws if what is asked for is not available in it. */
export interface Environment {
  readonly functions: ReadonlyMap<string, IrFunction>;
  position(): MutablePosition;
  /** Whether the board grows, so that the order of cells is not that of their numbers. */
  readonly grows?: boolean;
  /** The value of a store that is known without a position. */
  known?(store: Store): number | undefined;
  geometry(): Pick<Program, 'topology' | 'frames'>;
  native(name: Native, args: readonly Value[]): number;
  /** Counts work against the step limit. */
  charge(steps: number): void;
}

const distinct = (members: readonly number[]): number[] => [...new Set(members)];
const inCellOrder = (cells: readonly number[]): number[] => distinct(cells).sort((a, b) => a - b);

const spellings = new WeakMap<Expr, Expr>();

function fromTo(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let number = from; number <= to; number++) numbers.push(number);
  return numbers;
}

/** Evaluates the nodes of one call of one function. */
export class Evaluation {
  constructor(
    private readonly env: Environment,
    private readonly scope: Scope,
  ) {}

  static call(env: Environment, name: string, args: readonly Value[]): Value {
    const callee = env.functions.get(name);
    if (!callee) throw new Error(`The IR has no function ${name}.`);
    const scope: Scope = new Map(callee.params.map((param, i) => [param, args[i]]));
    return new Evaluation(env, scope).block(callee.body) ?? 0;
  }

  value(expr: Expr): Value {
    this.env.charge(1);
    switch (expr.op) {
      case 'const':
      case 'text':
        return expr.value;
      case 'local': {
        const value = this.scope.get(expr.variable);
        if (value === undefined) throw new Error(`The IR variable ${expr.variable.name} has no value.`);
        return value;
      }
      case 'read':
        return (
          this.env.known?.(expr.store) ??
          this.env.position().s[expr.store.slot + this.offset(expr.store.extents, expr.index)]
        );
      case 'lookup':
        return expr.table.values[this.offset(expr.table.extents, expr.index)];
      case 'not':
        return Number(!this.holds(expr.value));
      case 'cast':
        return expr.type === 'boolean' ? Number(this.holds(expr.value)) : this.value(expr.value);
      case 'binary':
        if (expr.operator === 'and') return Number(this.holds(expr.left) && this.holds(expr.right));
        if (expr.operator === 'or') return Number(this.holds(expr.left) || this.holds(expr.right));
        return operate(expr.operator, this.number(expr.left), this.number(expr.right));
      case 'cond':
        return this.value(this.holds(expr.test) ? expr.then : expr.else);
      case 'let':
        return this.given(expr.binds, this.value(expr.value)).value(expr.body);
      case 'call':
        return Evaluation.call(this.env, expr.name, this.values(expr.args));
      case 'native':
        return this.env.native(expr.name, this.values(expr.args));
      case 'kindAt':
        return this.pieceAt(this.number(expr.cell)).kind;
      case 'ownerAt':
        return this.pieceAt(this.number(expr.cell)).owner;
      case 'is':
        return Number(this.is(expr));
      case 'line':
      case 'group':
        return this.value(spellings.get(expr) ?? spellings.set(expr, speltOut(expr)!).get(expr)!);
      case 'word': {
        const { bitboards, layout } = this.env.position();
        return bitboards[this.number(expr.row) * layout.stride + expr.half];
      }
      case 'halves':
      case 'wide':
      case 'masked':
        throw new Error('The evaluator has no 64-bit words.');
      case 'has':
        return Number(this.set(expr.set).includes(this.number(expr.item)));
      case 'fold':
        return foldMembers(expr.fold, this.set(expr.set), (it) =>
          this.given(expr.binds, it).number(expr.body),
        );
      case 'nth':
        return this.set(expr.set)[this.number(expr.index)] ?? 0;
      case 'suppose':
        return this.env.position().undoing(() => {
          this.block(expr.effects);
          return this.value(expr.value);
        });
      default:
        return this.members(expr);
    }
  }

  private members(expr: Expr): readonly number[] {
    switch (expr.op) {
      case 'items': {
        const members = distinct(expr.items.map((item) => this.number(item)));
        return hasNone(memberType(expr)) ? members.filter((member) => member !== 0) : members;
      }
      case 'range': {
        const [from, to] = [this.number(expr.from), this.number(expr.to)];
        this.env.charge(Math.max(0, to - from));
        return fromTo(from, to);
      }
      case 'listed':
        return expr.table.sets[this.offset(expr.table.extents, expr.index)];
      case 'filter':
        return this.set(expr.set).filter((it) => this.given(expr.binds, it).holds(expr.test));
      case 'union':
        return distinct(expr.sets.flatMap((part) => this.set(part)));
      case 'gather':
        return distinct(this.set(expr.set).flatMap((it) => this.given(expr.binds, it).set(expr.body)));
      case 'chain':
        return this.chain(expr);
      case 'flood':
        return this.flood(expr);
      case 'walk':
        return this.walk(expr);
      case 'trace': {
        const [start, end] = [this.number(expr.start), this.number(expr.end)];
        const way = this.ways(expr.path, start, this.number(expr.frame)).find(({ cell }) => cell === end);
        return way ? distinct(expr.cells === 'taken' ? way.taken : way.stepped.slice(0, -1)) : [];
      }
      case 'indexed':
        return this.indexed(this.number(expr.row));
      default:
        throw new Error(`The IR node ${expr.op} is no set.`);
    }
  }

  /** Runs statements, and gives the value of a `return` if one is met. */
  private block(statements: readonly Statement[]): Value | undefined {
    for (const statement of statements) {
      const result = this.run(statement);
      if (result !== undefined) return result;
    }
    return undefined;
  }

  private run(statement: Statement): Value | undefined {
    switch (statement.op) {
      case 'declare':
        return void this.scope.set(statement.binds, this.value(statement.value));
      case 'assign':
        return void this.scope.set(statement.variable, this.value(statement.value));
      case 'write': {
        const { store } = statement;
        const slot = store.slot + this.offset(store.extents, statement.index);
        const value = this.number(statement.value);
        const p = this.env.position();
        return void (store.isBoard ? p.place(slot, value) : p.write(slot, value));
      }
      case 'do':
        return void this.value(statement.value);
      case 'if':
        return this.block(this.holds(statement.test) ? statement.then : statement.else);
      case 'while':
        while (this.holds(statement.test)) {
          const result = this.block(statement.body);
          if (result !== undefined) return result;
        }
        return undefined;
      case 'for':
        return this.each(statement, this.set(statement.set));
      case 'rays':
        return this.rays(statement);
      case 'return':
        return statement.value ? this.value(statement.value) : 0;
    }
  }

  private each(loop: Pick<Of<'for'>, 'binds' | 'body'>, members: readonly number[]): Value | undefined {
    for (const member of members) {
      const result = this.given(loop.binds, member).block(loop.body);
      if (result !== undefined) return result;
    }
    return undefined;
  }

  private rays(rays: Of<'rays'>): Value | undefined {
    const [start, frame] = [this.number(rays.start), this.number(rays.frame)];
    const served: number[] = [];
    for (const branch of rays.branches) {
      const ends = this.ends(branch.path, start, frame).filter((cell) => !served.includes(cell));
      served.push(...ends);
      const result = this.each(branch, ends);
      if (result !== undefined) return result;
    }
    return undefined;
  }

  private chain({ binds, start, next, test }: Of<'chain'>): number[] {
    const members = new Set<number>();
    let member = this.number(start);
    while (!(member === 0 && hasNone(binds.type)) && !members.has(member)) {
      if (!this.given(binds, member).holds(test)) break;
      members.add(member);
      member = this.number(next);
    }
    return [...members];
  }

  private flood({ binds, start, next, test }: Of<'flood'>): number[] {
    const reached = new Set([this.number(start)]);
    const members: number[] = [];
    for (const cell of reached) {
      if (cell === 0 || !this.given(binds, cell).holds(test)) continue;
      members.push(cell);
      for (const neighbour of this.set(next)) reached.add(neighbour);
    }
    if (!this.env.grows) return inCellOrder(members);
    const sorted = Int32Array.from(members);
    this.env.position().growth!.sortMembers(sorted, sorted.length);
    return [...sorted];
  }

  private walk(walk: Of<'walk'>): number[] {
    const [start, frame] = [this.number(walk.start), this.number(walk.frame)];
    if (!walk.backward) return this.ends(walk.path, start, frame);
    return this.cells().filter((cell) => this.ends(walk.path, cell, frame).includes(start));
  }

  private ends(path: Path, start: number, frame: number): number[] {
    return inCellOrder(this.ways(path, start, frame).map(({ cell }) => cell));
  }

  private ways(path: Path, start: number, frame: number): Walker[] {
    const { topology, frames } = this.env.geometry();
    const passes = ({ binds, test }: Extract<Path, { op: 'test' }>, cell: number): boolean =>
      this.given(binds, cell).holds(test);
    return followPath({ topology, frame: (heading) => frames[frame](heading), passes }, path, start);
  }

  private is({ cell, what, seat, kinds }: Of<'is'>): boolean {
    const { kind, owner } = this.pieceAt(this.number(cell));
    // The enemy that `attacked` supposes has an owner and no kind.
    const isEmpty = kind === 0 && owner === 0;
    if (what === 'empty' || isEmpty) return what === 'empty' && isEmpty;
    if (kinds && !kinds.some((wanted) => this.number(wanted) === kind)) return false;
    if (what === 'occupied' || !seat) return true;
    return what === 'owned' ? owner === this.number(seat) : owner !== 0 && owner !== this.number(seat);
  }

  /** Reads the board, so that the index itself is under test too. */
  private indexed(row: number): number[] {
    const { s, descriptor } = this.env.position();
    const owner = row - ((descriptor.names.kind.length + 1) << descriptor.ownerBits);
    return this.cells().filter((cell) => (owner < 0 ? s[cell] === row : this.pieceAt(cell).owner === owner));
  }

  private pieceAt(cell: number): { kind: number; owner: number } {
    const { s, descriptor } = this.env.position();
    return { kind: s[cell] >> descriptor.ownerBits, owner: s[cell] % (1 << descriptor.ownerBits) };
  }

  private cells(): number[] {
    return fromTo(1, this.env.geometry().topology.cells.length);
  }

  private offset(extents: readonly number[], index: readonly Expr[]): number {
    return index.reduce((offset, part, axis) => {
      const at = this.number(part);
      if (at >= 0 && at < extents[axis]) return offset * extents[axis] + at;
      throw new Error(`The IR index ${at} is outside an axis of ${extents[axis]} entries.`);
    }, 0);
  }

  private given(variable: Variable, value: Value): this {
    this.scope.set(variable, value);
    return this;
  }

  private values(exprs: readonly Expr[]): Value[] {
    return exprs.map((expr) => this.value(expr));
  }

  private number(expr: Expr): number {
    return this.value(expr) as number;
  }

  private holds(expr: Expr): boolean {
    return this.value(expr) !== 0;
  }

  private set(expr: Expr): readonly number[] {
    return this.value(expr) as readonly number[];
  }
}
