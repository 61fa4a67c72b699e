/**
 * The least and the greatest value of every number in a flat program. The IR computes as JavaScript does, so a number
 * may be held in 32 or 64 bits only where it surely fits, and is otherwise a double.
 */
import { DOMAINS, MOST_MOVES, type GameDescriptor } from '../../../../runtime/index.js';
import { isSet } from '../../../ir/build.js';
import type { Native } from '../../../ir/natives.js';
import type { AnyNode, Expr, IrFunction, Type, Variable } from '../../../ir/nodes.js';
import { forEachNode } from '../../../ir/traverse.js';
import { between, combine, EMPTY, INT32, join, spanOf, widened, type Range } from './intervals.js';

const BOOLEAN = between(0, 1);
/** A member of a domain, a cell with a heading, or a piece code. */
const MEMBER = between(0, 2 ** 24);
/** It only has to make a word of a bitboard an `i64`, since no arithmetic is done on one. */
const BITS = between(0, 2 ** 53);
/** No call of a rule runs a loop for this many rounds, which bounds what a running total can reach. */
const MOST_ROUNDS = between(0, 2 ** 30);
/** After this many passes, a range that still grows is rounded outward. */
const EXACT_PASSES = 3;

const COUNT = between(0, 2 * MOST_MOVES);
const NATIVE_RANGES: Partial<Record<Native, Range>> = {
  bitCount: between(0, 32),
  countBitboard: MEMBER,
  offered: COUNT,
  usedCount: MEMBER,
  nearCount: MEMBER,
  queueSize: between(0, 2 ** 30),
  xOf: between(-(2 ** 24), 2 ** 24),
  yOf: between(-(2 ** 24), 2 ** 24),
};

/** The types whose kind does not depend on their values. */
function rangeOfType(type: Type): Range | undefined {
  if (type === 'boolean') return BOOLEAN;
  if (type === 'bits') return BITS;
  if (isSet(type) || type === 'text' || type === 'placement') return INT32;
  return DOMAINS.some((domain) => domain === type) ? MEMBER : undefined;
}

/** What a variable or a function's result can be given, or what can be added to a variable at a time. */
interface Flow {
  readonly into: Map<unknown, Range>;
  readonly key: Variable | string;
  range(): Range;
}

export class Ranges {
  private readonly given = new Map<unknown, Range>();
  private readonly added = new Map<unknown, Range>();
  private readonly tables = new WeakMap<object, Range>();
  private settled: WeakMap<Expr, Range> | undefined;

  /** The runtime may call `entries` with any words. */
  constructor(
    private readonly functions: ReadonlyMap<string, IrFunction>,
    entries: readonly string[],
    private readonly descriptor: GameDescriptor,
  ) {
    for (const name of entries) for (const param of functions.get(name)!.params) this.given.set(param, INT32);
    const flows: Flow[] = [];
    for (const fn of functions.values()) {
      this.given.set(fn.name, between(0, 0));
      forEachNode(fn.body, (node) => flows.push(...this.flowsOf(node, fn)));
    }
    const open = flows.filter(
      ({ key }) => !rangeOfType(typeof key === 'string' ? functions.get(key)!.returns : key.type),
    );
    for (let pass = 0, hasGrown = true; hasGrown; pass++) {
      hasGrown = false;
      for (const { into, key, range } of open) {
        const before = into.get(key) ?? EMPTY;
        const now = join(before, range());
        if (now.least === before.least && now.most === before.most && now.isWhole === before.isWhole)
          continue;
        into.set(key, pass < EXACT_PASSES ? now : widened(before, now));
        hasGrown = true;
      }
    }
    this.settled = new WeakMap();
  }

  ofVariable(variable: Variable): Range {
    const fixed = rangeOfType(variable.type);
    if (fixed) return fixed;
    const [given = EMPTY, added] = [this.given.get(variable), this.added.get(variable)];
    return added ? join(given, combine('+', given, combine('*', added, MOST_ROUNDS))) : given;
  }

  ofResult({ name, returns }: IrFunction): Range {
    return rangeOfType(returns) ?? this.given.get(name)!;
  }

  of(expr: Expr): Range {
    const range = this.settled?.get(expr) ?? this.compute(expr);
    this.settled?.set(expr, range);
    return range;
  }

  private flowsOf(node: AnyNode, fn: IrFunction): Flow[] {
    const flow = (key: Flow['key'], value: Expr): Flow => ({
      into: this.given,
      key,
      range: () => this.of(value),
    });
    switch (node.op) {
      case 'declare':
        return [flow(node.binds, node.value)];
      case 'return':
        return node.value ? [flow(fn.name, node.value)] : [];
      case 'call':
        return node.args.map((arg, i) => flow(this.functions.get(node.name)!.params[i], arg));
      case 'for':
        return [{ into: this.given, key: node.binds, range: () => this.ofMembers(node.set) }];
      case 'assign': {
        const { variable, value } = node;
        if (value.op !== 'binary' || (value.operator !== '+' && value.operator !== '-'))
          return [flow(variable, value)];
        if (value.left.op !== 'local' || value.left.variable !== variable) return [flow(variable, value)];
        return [
          {
            into: this.added,
            key: variable,
            range: () => combine(value.operator, between(0, 0), this.of(value.right)),
          },
        ];
      }
      default:
        return [];
    }
  }

  private ofMembers(set: Expr): Range {
    if (set.op === 'listed') return this.ofTable(set.table, () => set.table.sets.flat());
    if (set.op !== 'range') return set.op === 'indexed' || set.op === 'masked' ? MEMBER : INT32;
    const [from, to] = [this.of(set.from), this.of(set.to)];
    // The variable counts one past the end.
    return from === EMPTY || to === EMPTY ? EMPTY : { ...from, most: Math.max(from.most, to.most + 1) };
  }

  private ofTable(table: object, values: () => readonly number[]): Range {
    if (!this.tables.has(table)) this.tables.set(table, spanOf(values()));
    return this.tables.get(table)!;
  }

  private compute(expr: Expr): Range {
    if (expr.type === 'bits') return BITS;
    switch (expr.op) {
      case 'const':
        return spanOf([expr.value]);
      case 'local':
        return this.ofVariable(expr.variable);
      case 'read':
        if (expr.store.isBoard) return MEMBER;
        return rangeOfType(expr.store.type) ?? (expr.store.range ? spanOf([0, ...expr.store.range]) : INT32);
      case 'lookup':
        return this.ofTable(expr.table, () => expr.table.values);
      case 'wide':
        return expr.operator === 'anyBit' ? BOOLEAN : between(0, 64);
      case 'not':
        return BOOLEAN;
      case 'cast':
        return expr.type === 'boolean' ? BOOLEAN : this.of(expr.value);
      case 'binary':
        return expr.type === 'boolean'
          ? BOOLEAN
          : combine(expr.operator, this.of(expr.left), this.of(expr.right));
      case 'cond':
        return expr.type === 'boolean' ? BOOLEAN : join(this.of(expr.then), this.of(expr.else));
      case 'call':
        return this.ofResult(this.functions.get(expr.name)!);
      case 'native':
        return this.ofNative(expr);
      case 'scratch':
        return expr.method === 'count' || expr.method === 'push'
          ? between(0, 2 ** 28)
          : (rangeOfType(expr.type) ?? INT32);
      default:
        return INT32;
    }
  }

  private ofNative({ name, args, type }: Extract<Expr, { op: 'native' }>): Range {
    switch (name) {
      case 'present':
      case 'divisor':
        return this.of(args[0]);
      case 'within':
        return { ...join(this.of(args[1]), this.of(args[2])), isWhole: this.of(args[0]).isWhole };
      case 'modulo': {
        const divisor = this.of(args[1]);
        return { ...join(between(0, 0), divisor), isWhole: divisor.isWhole && this.of(args[0]).isWhole };
      }
      case 'option': {
        const option = args[0].op === 'const' ? this.descriptor.options[args[0].value] : undefined;
        if (option?.type === 'boolean' || option?.type === 'symbol') return MEMBER;
        return {
          least: option?.min ?? -Infinity,
          most: option?.max ?? Infinity,
          isWhole: option?.type === 'number',
        };
      }
      case 'roll':
        return spanOf(this.descriptor.dice.flatMap(({ faces }) => faces));
      default:
        return NATIVE_RANGES[name] ?? rangeOfType(type) ?? INT32;
    }
  }
}
