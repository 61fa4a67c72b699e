/**
 * Vectorises a predicate on a cell into a bitboard. Each cell is one lane (one bit), and the variable `lane` stands
 * for it. An expression that does not mention `lane` is uniform and is computed once. A cell at a fixed offset from
 * the lane is read by shifting a bitboard.
 */
import {
  assign,
  binary,
  cond,
  constant,
  declare,
  has,
  hasNone,
  local,
  lookup,
  OPPOSITES,
  when,
} from '../../../ir/build.js';
import { evaluateStatic } from '../../../ir/evaluate.js';
import type { AnyNode, Expr, Variable } from '../../../ir/nodes.js';
import { freeVariables, mentions, sizeOf, some, substitute } from '../../../ir/traverse.js';
import { isNeverNone } from '../../../ir/bounds.js';
import { parametersOf } from '../../analysis/pieces.js';
import { isVariable, type NodeOf } from '../../analysis/shapes.js';
import { inlineFunction } from '../../simplify/inline-calls.js';
import { Block } from './block.js';
import { cellsHolding, namedBitboard, occupancyOf } from './contents.js';
import { anyAmong, beyondRun } from './searches.js';
import { Statics } from './statics.js';
import { bailOut, type BitboardContext } from './context.js';
import {
  ALL_BITS,
  complement,
  intersection,
  isVoid,
  NO_BITS,
  shifted,
  union,
  valueOf,
  type Cells,
  type Mask,
} from './words.js';
import { isBuilt, mayPack, membersOf, packed } from './sets.js';
import { comparedCount } from './counts.js';
import { operate } from '../../../ir/evaluate-operators.js';

const MOST_SHIFTS = 4;
const MOST_VALUES = 200;
const MOST_VISITS = 2000;
const LARGEST_INLINED = 200;
const SPELT_OUT: ReadonlySet<string> = new Set(['filter', 'union', 'cond', 'let', 'items', 'range']);
const BUILT: ReadonlySet<string> = new Set(['masked', 'flood', 'group', 'gather']);

export class BitboardBuilder {
  readonly variable: Variable;
  readonly lane: Expr;
  readonly statics: Statics;
  block = new Block();
  private visits = 0;

  constructor(
    readonly context: BitboardContext,
    /** The prefix for the names of its lookup tables. */
    readonly name: string,
  ) {
    this.variable = { name: 'cell', type: context.type, present: hasNone(context.type) };
    this.lane = local(this.variable);
    this.statics = new Statics(context, this.variable);
  }

  varies(nodes: AnyNode | readonly AnyNode[]): boolean {
    return mentions(nodes, this.variable);
  }

  /** Returns a uniform node if it is safe to evaluate speculatively, and bails out otherwise. */
  uniform<N extends AnyNode | readonly AnyNode[]>(nodes: N): N {
    return !this.varies(nodes) && this.context.purity.isHarmless(nodes) ? nodes : bailOut();
  }

  /** The value of a uniform expression, if it is a compile-time constant. */
  known(expr: Expr): number | undefined {
    const { purity, program } = this.context;
    if (expr.op === 'const') return expr.value;
    if (!purity.isStatic(expr) || freeVariables(expr).length > 0) return undefined;
    const value = evaluateStatic(expr, { functions: program.functions, geometry: program });
    return typeof value === 'number' ? value : undefined;
  }

  /** Runs `work` with a block of its own. */
  nested<T>(work: () => T): [Block, T] {
    const outer = this.block;
    const inner = (this.block = new Block(outer));
    try {
      return [inner, work()];
    } finally {
      this.block = outer;
    }
  }

  /** Undefined if the work bails out, and it has then added nothing to the block. */
  tentatively<T>(work: () => T): T | undefined {
    const [block, result] = this.nested(() => this.context.tentatively(work));
    if (result !== undefined) this.block.absorb(block);
    return result;
  }

  /** Substitutes a binding's value into the nodes in its scope. */
  binding<N extends AnyNode>(binds: Variable, value: Expr, scope: readonly N[]): N[] {
    const { purity } = this.context;
    if (binds.mutable || !purity.isHarmless(value)) bailOut();
    if (!this.varies(value) && isBuilt(this.context, value) && mayPack(this.context, binds, value, scope))
      return substitute(scope, new Map([[binds, packed(this, binds.name, value)]]));
    const isKept = !this.varies(value) && typeof value.type !== 'object' && !purity.isStatic(value);
    const own = { ...binds };
    if (isKept) this.block.add(declare(own, value));
    return substitute(scope, new Map([[binds, isKept ? local(own) : value]]));
  }

  /** The cell or pose that lies `offset` from each of some cells. */
  offsetBy(offset: number, cells: Cells, type: Expr['type']): Expr {
    const values = new Array<number>(this.context.cells.length + 1).fill(0);
    for (const cell of cells) values[cell] = cell + offset;
    return lookup({ name: 'offset', extents: [values.length], values }, type, this.lane);
  }

  members(set: Expr): Mask {
    const { everyCell, cells } = this.context;
    return intersection(everyCell, this.where(has(set, this.lane), cells));
  }

  /** The bitboard of the cells that pass a test of `binds`. The test must not mention the lane. */
  passing(binds: Variable, test: Expr): Mask {
    if (this.varies(test)) bailOut();
    return this.where(substitute([test], new Map([[binds, this.lane]]))[0], this.context.cells);
  }

  /** The bitboard of a test. Only the bits of `cells` are defined. */
  where(test: Expr, cells: Cells): Mask {
    if (++this.visits > MOST_VISITS) bailOut();
    if (cells.length === 0) return this.filled(NO_BITS);
    if (test.op === 'not') return complement(this.where(test.value, cells));
    if (test.op === 'binary' && test.operator === 'and')
      return this.choice(test.left, test.right, NO_BITS, cells);
    if (test.op === 'binary' && test.operator === 'or')
      return this.choice(test.left, ALL_BITS, test.right, cells);
    if (test.op === 'cond') return this.choice(test.test, test.then, test.else, cells);
    if (test.op === 'let') return this.where(this.binding(test.binds, test.value, [test.body])[0], cells);
    if (!this.varies(test)) {
      const value = this.known(test);
      if (value !== undefined) return this.filled(value === 0 ? NO_BITS : ALL_BITS);
      return this.filled(this.block.name('every', cond(this.uniform(test), ALL_BITS, NO_BITS)));
    }
    return (
      this.plainly(test, cells) ??
      this.fixed(test, cells) ??
      this.byNumber(test, cells) ??
      this.fromState(test, cells)
    );
  }

  /** A gather: each of `cells` gets the bit of `source` at the cell `at`, or `atNone` where `at` is `none`. */
  at(at: Expr, source: Mask, atNone: boolean, cells: Cells): Mask {
    if (isVariable(at, this.variable)) return source;
    if (at.op === 'let' && at.value.op === 'fold') return beyondRun(this, at, source, atNone, cells);
    if (at.op === 'let')
      return this.at(this.binding(at.binds, at.value, [at.body])[0], source, atNone, cells);
    const classes = this.statics.classesOf(at, cells, true);
    if (classes.size > MOST_SHIFTS) bailOut();
    const named = this.block.nameAll('cells', source);
    const leading = new Set([...classes.values()].flat());
    const parts = [...classes].map(([offset, members]) => {
      const moved = shifted(named, offset, members);
      return members.length === cells.length ? moved : intersection(moved, this.context.maskOf(members));
    });
    return parts.reduce(union, this.context.maskOf(atNone ? cells.filter((cell) => !leading.has(cell)) : []));
  }

  private filled(word: Expr): Mask {
    return this.context.everyCell.map(() => word);
  }

  private choice(test: Expr, then: Expr, otherwise: Expr, cells: Cells): Mask {
    const side = (value: Expr, among: Cells): Mask =>
      value === ALL_BITS || value === NO_BITS ? this.filled(value) : this.where(value, among);
    const isUniform =
      !this.varies(test) && this.known(test) === undefined && this.context.purity.isHarmless(test);
    if (isUniform && this.varies([then, otherwise]) && this.isCostly([then, otherwise])) {
      const result = this.block.vary('passing', this.filled(NO_BITS));
      const [yes, no] = [then, otherwise].map((value) => {
        const [block, mask] = this.nested(() => side(value, cells));
        return isVoid(mask) ? [] : [...block.statements, ...result.map((word, i) => assign(word, mask[i]))];
      });
      this.block.add(when(test, yes, no));
      return result.map(local);
    }
    const tested = this.where(test, cells);
    const [yes, no] = [
      side(then, this.context.within(tested, cells)),
      side(otherwise, this.context.within(complement(tested), cells)),
    ];
    if (otherwise === NO_BITS) return intersection(tested, yes);
    if (then === ALL_BITS) return union(tested, no);
    if (isUniform) return yes.map((word, i) => cond(this.block.name('holds', test), word, no[i]));
    const named = this.block.nameAll('tested', tested);
    return union(intersection(named, yes), intersection(complement(named), no));
  }

  private isCostly(tests: readonly Expr[]): boolean {
    return some(
      tests,
      (node) => (node.op === 'fold' || node.op === 'call') && !this.context.purity.isStatic(node),
    );
  }

  /** Tests of the lane that need no lookup table and do not read the position. */
  private plainly(test: Expr, cells: Cells): Mask | undefined {
    if (test.op === 'has') {
      const { set, item } = test;
      if (SPELT_OUT.has(set.op)) return this.where(has(set, item), cells);
      if (
        BUILT.has(set.op) &&
        !this.varies(set) &&
        (set.op === 'masked' || !this.context.purity.isStatic(set))
      ) {
        if (this.context.type !== 'cell' && !isVariable(item, this.variable)) return undefined;
        if (item.type !== this.context.type) return undefined;
        return this.at(item, membersOf(this, this.uniform(set)), false, cells);
      }
      if (set.op !== 'listed' || !isVariable(item, this.variable) || this.varies(set)) return undefined;
      return this.context.listed(set.table, this.uniform(set.index));
    }
    if (test.op !== 'binary' || (test.operator !== '==' && test.operator !== '!=')) return undefined;
    const [own, other] = this.varies(test.left) ? [test.left, test.right] : [test.right, test.left];
    if (
      !isVariable(own, this.variable) ||
      other.op === 'const' ||
      other.type === 'decimal' ||
      this.varies(other)
    )
      return undefined;
    const single = this.context.only(this.block.name('cell', this.uniform(other)));
    return test.operator === '==' ? single : complement(single);
  }

  private fixed(test: Expr, cells: Cells): Mask | undefined {
    const found = this.statics.listed(test, cells, this.name);
    const mask = found && this.context.listed(found.table, found.index);
    const isAlways =
      mask?.every((word) => valueOf(word) !== undefined) &&
      this.context.within(mask, cells).length === cells.length;
    return isAlways ? this.filled(ALL_BITS) : mask;
  }

  /** A fixed number of the lane, such as its rank, against any other number. The mask is looked up by that one. */
  private byNumber(test: Expr, cells: Cells): Mask | undefined {
    if (
      test.op !== 'binary' ||
      !OPPOSITES[test.operator] ||
      test.left.type !== 'number' ||
      test.right.type !== 'number'
    )
      return undefined;
    const isLeft = this.varies(test.left);
    const [own, other] = isLeft ? [test.left, test.right] : [test.right, test.left];
    if (this.varies(other) || !this.context.purity.isStatic(own)) return undefined;
    const values = this.statics.valuesOf(own, cells).flat();
    // Every number beyond one of these compares as that one does.
    const [least, most] = [Math.min(...values) - 1, Math.max(...values) + 1];
    if (most - least > MOST_VALUES) return undefined;
    const sets = Array.from({ length: most - least + 1 }, (_, at) =>
      cells.filter((__, i) =>
        isLeft
          ? operate(test.operator, values[i], least + at)
          : operate(test.operator, least + at, values[i]),
      ),
    );
    const clamped = binary('max', binary('min', this.uniform(other), constant(most)), constant(least));
    const index = this.block.name('value', binary('-', clamped, constant(least)));
    return this.context.listed({ name: this.name, extents: [sets.length], sets }, [index]);
  }

  private fromState(test: Expr, cells: Cells): Mask {
    const { context, block } = this;
    const { program, purity, layout } = context;
    // Only cells have bitboards in the position.
    if (context.type !== 'cell' && test.op !== 'call') bailOut();
    switch (test.op) {
      case 'is':
        this.uniform(parametersOf(test));
        return this.at(test.cell, cellsHolding(context, block, test), test.what === 'empty', cells);
      case 'read': {
        const { store, index } = test;
        if (store.type !== 'boolean' || index.length !== 1 || index[0].type !== 'cell') return bailOut();
        const row = context.bitboard(constant(context.bitboardOfSet(store)), store);
        return this.at(index[0], namedBitboard(context, block, store.name, row), false, cells);
      }
      case 'native':
        if (test.name !== 'isDependency') return bailOut();
        return this.at(
          test.args[0],
          namedBitboard(context, block, 'dependencies', context.bitboard(constant(layout.dependencies))),
          false,
          cells,
        );
      case 'binary':
        return comparedCount(this, test, cells) ?? this.comparison(test, cells);
      case 'fold':
        return anyAmong(this, test, cells);
      case 'call':
      case 'has': {
        const call = test.op === 'has' ? test.set : test;
        const callee = call.op === 'call' ? program.functions.get(call.name) : undefined;
        if (call.op !== 'call' || !callee || purity.summaries.isRecursive(call.name)) return bailOut();
        const body = (sizeOf(callee.body) <= LARGEST_INLINED && inlineFunction(callee, call)) || bailOut();
        return this.where(test.op === 'has' ? has(body, test.item) : body, cells);
      }
      default:
        return bailOut();
    }
  }

  private comparison({ operator, left, right }: NodeOf<'binary'>, cells: Cells): Mask {
    const [own, other] = this.varies(left) ? [left, right] : [right, left];
    if ((operator !== '==' && operator !== '!=') || (own.op !== 'ownerAt' && own.op !== 'kindAt'))
      return bailOut();
    const { context, block } = this;
    const { cell } = own;
    if (!isNeverNone(this.uniform(other), context.program.descriptor) && !isVariable(cell, this.variable))
      bailOut();
    const source =
      own.op === 'ownerAt'
        ? occupancyOf(context, block, other)
        : cellsHolding(context, block, { op: 'is', type: 'boolean', cell, what: 'occupied', kinds: [other] });
    const same = this.at(cell, source, false, cells);
    return operator === '==' ? same : complement(same);
  }
}
