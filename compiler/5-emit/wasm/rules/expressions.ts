/** Turns flat expressions into low ones, each in the narrowest kind that its range allows. */
import { isSet } from '../../../ir/build.js';
import { methodOf, receiverOf, type Native } from '../../../ir/natives.js';
import type { Expr, Store, Type, Variable } from '../../../ir/nodes.js';
import { offsetOf } from '../../print/expressions.js';
import {
  after,
  arithmetic,
  block,
  BYTES,
  call,
  choose,
  compare,
  constant,
  convert,
  entryAt,
  extreme,
  get,
  instruction,
  isComparison,
  load,
  logical,
  nearbyEntry,
  not,
  sharing,
  truthOf,
  unsigned,
  wholeOf,
  wider,
  type Address,
} from '../low/build.js';
import type { Kind, Local, Low } from '../low/nodes.js';
import { joined, wideOperation } from '../low/words.js';
import type { Placed } from '../memory-map.js';
import { held, known, number, preceded, type Value } from '../runtime/values.js';
import { isUnsigned, kindOf } from './intervals.js';
import type { RuleCompiler } from './rule-compiler.js';

type Of<Op extends Expr['op']> = Extract<Expr, { op: Op }>;

/** These take numbers of any size. The others take words. */
const WIDE_NATIVES: readonly string[] = ['within', 'present', 'divisor', 'modulo'];

export class Expressions {
  private readonly locals = new Map<Variable, Local>();

  constructor(private readonly compiler: RuleCompiler) {}

  localOf(variable: Variable, isMutable = variable.mutable): Local {
    if (!this.locals.has(variable))
      this.locals.set(variable, { kind: kindOf(this.compiler.ranges.ofVariable(variable)), isMutable });
    return this.locals.get(variable)!;
  }

  /** As what a variable, parameter or result of a type and kind holds. */
  as(type: Type, kind: Kind, expr: Expr): Low {
    if (type === 'boolean') return this.boolean(expr);
    return kind === 'i32' ? this.word(expr) : convert(this.exact(expr), kind);
  }

  /** Any `i32` but 0 is true. */
  test(expr: Expr): Low {
    return truthOf(this.exact(expr));
  }

  /** The low 32 bits. Sums and products that a double holds exactly may wrap round on the way. */
  word(expr: Expr): Low {
    if (expr.op === 'cast' && expr.type !== 'boolean') return this.word(expr.value);
    if (expr.op === 'binary' && expr.type !== 'boolean' && this.kindOf(expr) !== 'f64') {
      const { operator, left, right } = expr;
      if (operator === '+' || operator === '-' || operator === '*' || operator === '>>>')
        return arithmetic(operator, this.word(left), this.word(right));
    }
    return convert(this.exact(expr), 'i32');
  }

  exact(expr: Expr): Low {
    const made = this.compute(expr);
    if (made.kind === 'f64' && expr.op === 'native' && expr.name === 'option' && this.kindOf(expr) === 'i32')
      return wholeOf(made);
    return made.kind === 'void' ? made : convert(made, this.kindOf(expr));
  }

  /** An entry of an array. The constants that are added to its index go into the address where no rest can be negative. */
  entry({ element, address }: Placed, index: Expr): Address {
    const terms = termsOf(index);
    const others = terms.filter(({ op }) => op !== 'const');
    const fixed = terms.reduce((sum, term) => sum + (term.op === 'const' ? term.value : 0), 0);
    if (fixed < 0 || others.some((term) => this.compiler.ranges.of(term).least < 0))
      return entryAt(element, address, this.word(index));
    const [first = constant(0), ...rest] = others.map((term) => this.word(term));
    return entryAt(
      element,
      address + fixed * BYTES[element],
      rest.reduce((a, b) => arithmetic('+', a, b), first),
    );
  }

  /** Where 32 bits of a bitboard lie. */
  wordAt(row: Expr, half: number): Address {
    const { stride } = this.compiler.search.p.layout;
    const { address } = this.compiler.bitboards;
    // A row is a constant plus a seat or a piece code.
    return nearbyEntry('i32', address + half * BYTES.i32, arithmetic('*', this.word(row), constant(stride)));
  }

  slot({ slot, extents }: Store, index: readonly Expr[]): Low {
    const offset = this.word(offsetOf(extents, index));
    return offset.op === 'const'
      ? constant(slot + Number(offset.value))
      : arithmetic('+', offset, constant(slot));
  }

  /** A set, as the runtime's functions take it. */
  set(expr: Expr): Value {
    return { sort: this.compiler.setSort, code: this.word(expr) };
  }

  private kindOf(expr: Expr): Kind {
    return kindOf(this.compiler.ranges.of(expr));
  }

  private boolean(expr: Expr): Low {
    const { least, most, isWhole } = this.compiler.ranges.of(expr);
    return least >= 0 && most <= 1 && isWhole ? this.word(expr) : not(not(this.test(expr)));
  }

  private compute(expr: Expr): Low {
    const { compiler } = this;
    switch (expr.op) {
      case 'const':
        return constant(expr.value, this.kindOf(expr));
      case 'text':
        return constant(compiler.memory.textOf(expr.value));
      case 'local':
        return get(this.localOf(expr.variable));
      case 'read': {
        const { element, address } = compiler.slots;
        const first = { element, address: address + expr.store.slot * BYTES[element] };
        return load(this.entry(first, offsetOf(expr.store.extents, expr.index)));
      }
      case 'word':
        return load(this.wordAt(expr.row, expr.half));
      case 'lookup':
        return load(
          this.entry(compiler.memory.table(expr.table.values), offsetOf(expr.table.extents, expr.index)),
        );
      case 'halves':
        return this.halves(expr);
      case 'wide':
        return this.wide(expr);
      case 'not':
        return not(this.test(expr.value));
      case 'cast':
        return expr.type === 'boolean' ? this.boolean(expr.value) : this.exact(expr.value);
      case 'binary':
        return this.binary(expr);
      case 'cond': {
        const test = this.test(expr.test);
        const side = (part: Expr): Low =>
          expr.type === 'void' ? block([this.exact(part)]) : this.as(expr.type, this.kindOf(expr), part);
        return test.op === 'const'
          ? side(test.value ? expr.then : expr.else)
          : choose(test, side(expr.then), side(expr.else));
      }
      case 'call': {
        const { params } = compiler.functions.get(expr.name)!;
        const callee = compiler.functionOf(expr.name);
        return call(
          callee,
          expr.args.map((arg, i) => this.as(params[i].type, callee.params[i].kind, arg)),
        );
      }
      case 'native':
        return this.result(expr, this.native(expr));
      case 'scratch':
        return this.result(expr, this.scratch(expr));
      default:
        throw new Error(`The IR node ${expr.op} was not flattened.`);
    }
  }

  private halves({ low, high }: Of<'halves'>): Low {
    if (low.op === 'word' && high.op === 'word')
      return load({ ...this.wordAt(low.row, low.half), element: 'i64' });
    const [first, second] = [this.word(low), this.word(high)];
    // A table holds the halves of a word side by side.
    const isWhole =
      low.op === 'lookup' &&
      high.op === 'lookup' &&
      low.table === high.table &&
      first.op === 'load' &&
      second.op === 'load' &&
      first.element === 'i32' &&
      second.offset === first.offset + BYTES.i32;
    return isWhole
      ? load({ element: 'i64', address: first.address, offset: first.offset })
      : joined(first, second);
  }

  private wide({ operator, args }: Of<'wide'>): Low {
    if (operator === 'nthBit')
      return this.native({ op: 'native', type: 'number', name: 'nthBit', args }).code;
    return wideOperation(
      operator,
      operator === 'single' ? this.word(args[0]) : this.exact(args[0]),
      args[1] && this.exact(args[1]),
    );
  }

  private binary(expr: Of<'binary'>): Low {
    const { operator, left, right } = expr;
    const { ranges, specialiser } = this.compiler;
    if (operator === 'and' || operator === 'or') {
      const first = this.test(left);
      const isDecided = first.op === 'const' && Boolean(first.value) === (operator === 'or');
      return logical(operator, first, isDecided ? first : this.test(right));
    }
    if (isComparison(operator)) return compare(operator, this.exact(left), this.exact(right));
    const kind = this.kindOf(expr);
    switch (operator) {
      case '+':
      case '-':
      case '*':
      case '/':
        return kind === 'i32'
          ? this.word(expr)
          : arithmetic(operator, this.exact(left), this.exact(right), kind);
      case 'min':
      case 'max':
        return extreme(operator, this.exact(left), this.exact(right));
      case 'quotient':
        if (isUnsigned(ranges.of(left)) && isUnsigned(ranges.of(right)))
          return instruction('i32.div_u', 'i32', this.word(left), this.word(right));
        return instruction('f64.floor', 'f64', arithmetic('/', this.exact(left), this.exact(right), 'f64'));
      case '%': {
        const [a, b] = [this.exact(left), this.exact(right)];
        const widest = wider(a.kind, b.kind);
        return widest === 'f64' ? specialiser.host.remainder(a, b) : arithmetic(operator, a, b, widest);
      }
      default: {
        const bits = arithmetic(operator, this.word(left), this.word(right));
        return kind === 'i32' ? bits : unsigned(bits);
      }
    }
  }

  private result(expr: Expr, value: Value): Low {
    const { sort, code } = value;
    if (expr.type === 'void') return block([code]);
    if (sort.is === 'known' && sort.value === undefined) return after([code], constant(0));
    return this.compiler.specialiser.lowering.number(value);
  }

  private native({ name, args }: Of<'native'>): Value {
    const { ranges } = this.compiler;
    // `modulo` adds the divisor to a remainder.
    const isLarge =
      name === 'modulo' && Math.max(-ranges.of(args[1]).least, ranges.of(args[1]).most) >= 2 ** 30;
    const effects: Low[] = [];
    const values = args.flatMap((arg): Value | Value[] => {
      if (arg.type === 'text') return { sort: { is: 'text' }, code: this.word(arg) };
      // The runtime takes a word of a bitboard as its halves. Nothing else in such a call has an effect.
      if (arg.type === 'bits') {
        const { code } = held(number(this.exact(arg)), effects);
        return [false, true].map((isHigh) => ({ sort: { is: 'half', isHigh }, code }));
      }
      const code = WIDE_NATIVES.includes(name) ? this.exact(arg) : this.word(arg);
      return number(isLarge ? convert(code, wider(code.kind, 'i64')) : code);
    });
    return preceded(effects, this.callNative(name, values));
  }

  private callNative(name: Native, values: readonly Value[]): Value {
    const { specialiser, search } = this.compiler;
    const receiver = receiverOf(name);
    const { p, sampler } = search;
    if (receiver === 'pure') return specialiser.call(specialiser.exported(name), values);
    if (receiver === 'function') return specialiser.call(specialiser.exported(name), [known(p), ...values]);
    const owner = { position: p, sampler, moves: p.moves, routes: p.routes }[receiver];
    return specialiser.invoke(known(owner), methodOf(name), values);
  }

  private scratch({ method, args }: Of<'scratch'>): Value {
    const { specialiser, search } = this.compiler;
    if (method === 'take') return specialiser.call(specialiser.exported('scratchSet'), [known(search.p)]);
    if (method === 'top' || method === 'rewind') {
      const top = specialiser.places.field(known(search.p), 'scratchTop');
      return method === 'top' ? top.value : known(undefined, top.write(number(this.word(args[0]))));
    }
    const [set, ...others] = args;
    if (method === 'has' && this.kindOf(others[0]) !== 'i32') {
      // A set holds only words.
      const has = (item: Low): Low =>
        specialiser.invoke(this.set(set), method, [number(convert(item, 'i32'))]).code;
      const isWord = (item: Low): Low => compare('==', item, convert(item, 'i32'));
      return number(sharing([this.exact(others[0])], (item) => logical('and', isWord(item), has(item))));
    }
    const values = others.map((arg) => (isSet(arg.type) ? this.set(arg) : number(this.word(arg))));
    return specialiser.invoke(this.set(set), method, values);
  }
}

const termsOf = (expr: Expr): Expr[] =>
  expr.op === 'binary' && expr.operator === '+' ? [...termsOf(expr.left), ...termsOf(expr.right)] : [expr];
