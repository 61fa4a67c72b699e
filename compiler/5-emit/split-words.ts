/** JavaScript has no 64-bit words, so each becomes its two halves, less whatever is known to be 0. */
import { bitboardLayoutOf } from '../../runtime/index.js';
import {
  binary,
  cond,
  constant,
  declare,
  equal,
  isPresent,
  local,
  memberType,
  native,
  sharing,
} from '../ir/build.js';
import type { AnyNode, Expr, IrFunction, Program, Statement, Variable } from '../ir/nodes.js';
import { mapChildren, mentions, some } from '../ir/traverse.js';
import { domainSize } from '../ir/bounds.js';

type Halves = readonly [low: Expr, high: Expr];
type Wide = Extract<Expr, { op: 'wide' }>;

const [NONE, ALL] = [constant(0), constant(-1)];
const isWide = (node: AnyNode): boolean => 'type' in node && node.type === 'bits';

const isUniform = ([low, high]: Halves): boolean =>
  low.op === 'const' && high.op === 'const' && low.value === high.value;

export function splitWords(program: Program): Program {
  const splitter = new Splitter(program);
  const split = (fn: IrFunction): IrFunction => {
    if (!some(fn.body, isWide) && !fn.params.some(({ type }) => type === 'bits')) return fn;
    const params = fn.params.flatMap((param) => (param.type === 'bits' ? splitter.parameters(param) : param));
    return {
      ...fn,
      params,
      body: fn.body.flatMap((statement) => splitter.visit(statement) as Statement | Statement[]),
    };
  };
  return { ...program, functions: new Map([...program.functions].map(([name, fn]) => [name, split(fn)])) };
}

class Splitter {
  private readonly variables = new Map<Variable, Halves>();
  /** The bits of each new variable that may be set. */
  private readonly bounds = new Map<Variable, number>();

  /** How many halves a word may fill. */
  private readonly count: number;

  constructor(private readonly program: Program) {
    this.count = program.hasWideSets || bitboardLayoutOf(program.descriptor).words > 1 ? 2 : 1;
  }

  parameters(variable: Variable): Variable[] {
    const [low, high] = ['low', 'high'].map((half): Variable => ({
      ...variable,
      name: `${variable.name}_${half}`,
      type: 'number',
    }));
    this.variables.set(variable, [local(low), local(high)]);
    return [low, high];
  }

  /** A word among the arguments of a call becomes two. */
  readonly visit = (node: AnyNode): AnyNode | AnyNode[] => {
    if (isWide(node)) return [...this.halves(node as Expr)];
    if (node.op === 'wide') return this.query(node);
    if (node.op === 'masked')
      return {
        ...node,
        words: node.words.flatMap((word) => this.halves(word)).slice(0, this.halvesIn(node)),
      };
    if (node.op === 'declare' && node.binds.type === 'bits')
      return this.bind(node.binds, this.halves(node.value)).map(([half, value]) => declare(half, value));
    if (node.op === 'assign' && node.variable.type === 'bits')
      return this.assign(node.variable, this.halves(node.value));
    if (node.op !== 'let' || node.binds.type !== 'bits') return mapChildren(node, this.visit);
    const bound = this.bind(node.binds, this.halves(node.value));
    return bound.reduceRight(
      (body, [binds, value]) => ({ ...node, binds, value, body }),
      this.visit(node.body) as Expr,
    );
  };

  private halvesIn(set: Expr): number {
    return Math.ceil((domainSize(memberType(set), this.program.descriptor) ?? 64) / 32);
  }

  /** The variables to declare, with their values. A half needs none if it is a constant, or the same as the other. */
  private bind(variable: Variable, [low, high]: Halves): [Variable, Expr][] {
    const made: [Variable, Expr][] = [];
    const named = (name: string, value: Expr): Expr => {
      if (value.op === 'const' && !variable.mutable) return value;
      const half: Variable = { ...variable, name, type: 'number' };
      if (!variable.mutable) this.bounds.set(half, this.boundOf(value));
      made.push([half, value]);
      return local(half);
    };
    const isOne = this.count === 1 || (low === high && !variable.mutable);
    const first = named(isOne ? variable.name : `${variable.name}_low`, low);
    const second = this.count === 1 ? NONE : isOne ? first : named(`${variable.name}_high`, high);
    this.variables.set(variable, [first, second]);
    return made;
  }

  private assign(variable: Variable, [low, high]: Halves): Statement[] {
    const [first, second] = this.variables.get(variable)!;
    const set = (half: Expr, value: Expr): Statement[] =>
      half.op === 'local' && !(value.op === 'local' && value.variable === half.variable)
        ? [{ op: 'assign', variable: half.variable, value }]
        : [];
    if (first.op !== 'local' || !mentions(high, first.variable))
      return [...set(first, low), ...set(second, high)];
    const held: Variable = { name: `new_${first.variable.name}`, type: 'number' };
    return [declare(held, low), ...set(second, high), ...set(first, local(held))];
  }

  private query({ operator, args: [word, rank] }: Wide): Expr {
    const [low, high] = this.halves(word);
    const count = (half: Expr): Expr => native('bitCount', 'number', half);
    const lowest = (half: Expr): Expr => native('lowestBit', 'number', half);
    const hasHigh = this.boundOf(high) !== 0;
    if (operator === 'anyBit') return isPresent(this.either(low, high));
    if (operator === 'bitCount') return hasHigh ? binary('+', count(low), count(high)) : count(low);
    if (operator === 'nthBit') return native('nthBit', 'number', low, high, this.visit(rank) as Expr);
    return hasHigh ? cond(isPresent(low), lowest(low), binary('+', constant(32), lowest(high))) : lowest(low);
  }

  /** Only the bits of `needed` in each half have to be right. */
  private halves(word: Expr, needed: readonly number[] = [-1, -1]): Halves {
    const [low, high] = this.computed(word, needed);
    // The bits past the board are undefined.
    return [low, this.count === 1 ? NONE : high];
  }

  private computed(word: Expr, needed: readonly number[]): Halves {
    const plain = (expr: Expr): Expr => this.visit(expr) as Expr;
    const pair = (make: (i: number) => Expr): Halves => [make(0), make(1)];
    if (word.op === 'halves') return [plain(word.low), plain(word.high)];
    if (word.op === 'local') return this.variables.get(word.variable)!;
    if (word.op === 'cond') {
      const [then, otherwise] = [this.halves(word.then, needed), this.halves(word.else, needed)];
      const halves = pair((i) => cond(plain(word.test), then[i], otherwise[i]));
      return [then, otherwise].every(isUniform) ? [halves[0], halves[0]] : halves;
    }
    if (word.op !== 'wide') throw new Error(`The IR node ${word.op} cannot be a word of a bitboard.`);
    const {
      operator,
      args: [first, second],
    } = word;
    if (operator === '&' || operator === '|') {
      const right = this.halves(second, needed);
      const left = this.halves(
        first,
        operator === '&' ? needed.map((bits, i) => bits & this.boundOf(right[i])) : needed,
      );
      return pair((i) => (operator === '&' ? this.both(left[i], right[i]) : this.either(left[i], right[i])));
    }
    if (operator === 'single') {
      const index = plain(first);
      return pair((i) =>
        cond(equal(binary('>>', index, constant(5)), constant(i)), binary('<<', constant(1), index), NONE),
      );
    }
    const [low, high] = this.halves(first, operator === '~' ? needed : undefined);
    switch (operator) {
      case '~':
        return [inverse(low), inverse(high)];
      case 'throughLowest':
        return [throughLowest(low), this.both(throughLowest(high), allIfNone(low))];
      case 'fromHighest':
        return [this.both(fromHighest(low), allIfNone(high)), fromHighest(high)];
      case 'withoutLowest':
        return [withoutLowest(low), cond(isPresent(low), high, withoutLowest(high))];
      default: {
        const by = second.op === 'const' ? second.value : 0;
        return pair((i) => this.shifted([low, high], 32 * i + (operator === '<<' ? -by : by), needed[i]));
      }
    }
  }

  /** The 32 bits from some place on. */
  private shifted(halves: Halves, from: number, needed: number): Expr {
    const [lower = NONE, upper = NONE] = [halves[from >> 5], halves[(from >> 5) + 1]];
    const part = (half: Expr, operator: '>>>' | '<<', by: number): Expr => {
      const moved = binary(operator, half, constant(by));
      return (this.boundOf(moved) & needed) === 0 ? NONE : moved;
    };
    return (from & 31) === 0
      ? lower
      : this.either(part(lower, '>>>', from & 31), part(upper, '<<', 32 - (from & 31)));
  }

  private boundOf(half: Expr): number {
    if (half.op === 'const') return half.value;
    if (half.op === 'local') return this.bounds.get(half.variable) ?? -1;
    if (half.op !== 'binary') return -1;
    const { operator, left, right } = half;
    if (operator === '&') return this.boundOf(left) & this.boundOf(right);
    if (operator === '|') return this.boundOf(left) | this.boundOf(right);
    if (operator === '<<' && right.op === 'const') return this.boundOf(left) << right.value;
    return operator === '>>>' && right.op === 'const' ? this.boundOf(left) >>> right.value : -1;
  }

  private both(a: Expr, b: Expr): Expr {
    const [boundA, boundB] = [this.boundOf(a), this.boundOf(b)];
    if ((boundA & boundB) === 0) return NONE;
    if (a.op === 'const') return b.op === 'const' ? constant(a.value & b.value) : this.both(b, a);
    return b.op === 'const' && (boundA & ~boundB) === 0 ? a : binary('&', a, b);
  }

  private either(a: Expr, b: Expr): Expr {
    if (this.boundOf(a) === 0) return b;
    return this.boundOf(b) === 0 ? a : binary('|', a, b);
  }
}

function inverse(half: Expr): Expr {
  return half.op === 'const' ? constant(~half.value) : binary('^', half, ALL);
}

const lessOne = (half: Expr): Expr => binary('-', half, constant(1));
const withoutLowest = (half: Expr): Expr => sharing(half, 'bits', (bits) => binary('&', bits, lessOne(bits)));

function throughLowest(half: Expr): Expr {
  return half.op === 'const'
    ? constant(half.value ^ (half.value - 1))
    : sharing(half, 'bits', (bits) => binary('^', bits, lessOne(bits)));
}

function fromHighest(half: Expr): Expr {
  if (half.op === 'const') return constant((1 << 31) >> Math.clz32(half.value | 1));
  return binary('>>', constant(1 << 31), native('leadingZeros', 'number', binary('|', half, constant(1))));
}

function allIfNone(half: Expr): Expr {
  if (half.op === 'const') return half.value === 0 ? ALL : NONE;
  return sharing(half, 'bits', (bits) =>
    inverse(binary('>>', binary('|', bits, binary('-', NONE, bits)), constant(31))),
  );
}
