/** Prints flat expressions. Booleans are real booleans, and are converted wherever they meet a number. */
import { linksPerCell, type MoveList, type natives } from '../../../runtime/index.js';
import type { Native } from '../../ir/natives.js';
import { binary, constant, isSet, not, OPPOSITES, labelled } from '../../ir/build.js';
import type { Expr, Operator, Store, Type, Variable } from '../../ir/nodes.js';
import { code, Code, list } from '../code.js';
import type { GameNames } from './names.js';
import {
  asNumber,
  atLeast,
  comparison,
  element,
  hexadecimal,
  Level,
  numeral,
  pinsAfter,
  primary,
  type Pins,
  type Printed,
} from './printed.js';

type Of<Op extends Expr['op']> = Extract<Expr, { op: Op }>;

const LARGEST_DECIMAL_MASK = 127;

const INFIX: Partial<Record<Operator, readonly [symbol: Code, level: number]>> = {
  '+': [code`+`, Level.sum],
  '-': [code`-`, Level.sum],
  '*': [code`*`, Level.product],
  '/': [code`/`, Level.product],
  '%': [code`%`, Level.product],
  '&': [code`&`, Level.bitAnd],
  '|': [code`|`, Level.bitOr],
  '^': [code`^`, Level.bitXor],
  '>>>': [code`>>>`, Level.shift],
  '<<': [code`<<`, Level.shift],
  '>>': [code`>>`, Level.shift],
  '<': [code`<`, Level.order],
  '<=': [code`<=`, Level.order],
  '>': [code`>`, Level.order],
  '>=': [code`>=`, Level.order],
};

type BooleanMembers<T> = {
  [
    N in Native & keyof T as T[N] extends (...args: never[]) => infer R
      ? boolean extends R
        ? N
        : never
      : never
  ]: true;
};

/** The type makes this list every native that gives a boolean, which must not be compared with 0. */
const BOOLEAN_NATIVES: BooleanMembers<typeof natives & MoveList> = {
  groupBreathes: true,
  defers: true,
  isCutCell: true,
  isDependency: true,
  isInBounds: true,
  recording: true,
  recurs: true,
};

const isComparison = (expr: Expr): boolean => expr.op === 'binary' && expr.operator in OPPOSITES;

export function typeName(type: Type): Code {
  if (isSet(type)) return code`runtime.ScratchSet`;
  if (type === 'text') return code`string`;
  return type === 'boolean' || type === 'void' ? Code.name(type) : code`number`;
}

/** The row-major index. */
export function offsetOf(extents: readonly number[], index: readonly Expr[]): Expr {
  if (index.length === 0) return constant(0);
  return index.reduce((offset, part, axis) => {
    const start = binary('*', offset, constant(extents[axis]));
    return part.op === 'const' && part.value === 0 ? start : binary('+', start, part);
  });
}

export class Expressions {
  readonly locals = new Map<Variable, Code>();

  constructor(readonly module: GameNames) {}

  /** As the type in which a variable, parameter or result is held. */
  as(type: Type, expr: Expr, pins: Pins): Printed {
    return type === 'boolean' ? this.boolean(expr, pins) : this.number(expr, pins);
  }

  /** Sets and texts pass through too. */
  number(expr: Expr, pins: Pins): Printed {
    if (expr.op === 'const' && expr.type === 'boolean') return numeral(expr.value);
    return asNumber(this.print(expr, pins));
  }

  boolean(expr: Expr, pins: Pins): Printed {
    if (expr.op === 'const') return primary(code`${expr.value !== 0}`, true);
    const printed = this.print(expr, pins);
    return printed.isBoolean ? printed : this.comparison(printed, false, numeral(0));
  }

  nameOf(variable: Variable): Code {
    const name = this.locals.get(variable);
    if (!name) throw new Error(`The IR variable ${variable.name} is used outside its scope.`);
    return name;
  }

  position(): Code {
    return this.module.core.use('p');
  }

  bitboards(): Code {
    return this.module.core.use('bitboards');
  }

  /** The index of the first word of a bitboard. */
  startOfRow(row: Expr, pins: Pins): Code {
    const stride = this.number(labelled('words', this.module.layout.stride), pins);
    return code`${atLeast(this.number(row, pins), Level.product)} * ${stride.code}`;
  }

  slot(store: Store, index: readonly Expr[], pins: Pins): Code {
    const offset = this.number(offsetOf(store.extents, index), pins);
    if (store.isBoard) return offset.code;
    const base = this.module.constants.slotOf(store);
    return index.length === 0 ? base : code`${base} + ${atLeast(offset, Level.sum)}`;
  }

  /** As whichever of a number and a boolean comes naturally. */
  print(expr: Expr, pins: Pins): Printed {
    const printed = this.unpinned(expr, pins);
    return pins.includes(String(printed.code)) ? { ...printed, isLiteral: true } : printed;
  }

  private unpinned(expr: Expr, pins: Pins): Printed {
    switch (expr.op) {
      case 'const': {
        if (expr.type === 'boolean') return this.boolean(expr, pins);
        const name = this.module.constants.of(expr);
        return name ? primary(name) : numeral(expr.value);
      }
      case 'text':
        return primary(code`${expr.value}`);
      case 'local':
        return primary(this.nameOf(expr.variable), expr.variable.type === 'boolean');
      case 'read':
        return element(this.module.core.use('s'), this.slot(expr.store, expr.index, pins));
      case 'word': {
        const start = this.startOfRow(expr.row, pins);
        return element(this.bitboards(), expr.half === 0 ? start : code`${start} + ${expr.half}`);
      }
      case 'lookup': {
        const table = this.module.tables.valuesOf(expr.table);
        return element(table, this.number(offsetOf(expr.table.extents, expr.index), pins).code);
      }
      case 'not':
        return this.negation(expr.value, pins);
      case 'cast':
        return this.as(expr.type, expr.value, pins);
      case 'binary':
        return this.binary(expr, pins);
      case 'cond':
        return this.conditional(expr, pins);
      case 'call':
        return this.call(expr, pins);
      case 'native': {
        if (expr.name === 'leadingZeros') return primary(code`Math.clz32(${this.numbers(expr.args, pins)})`);
        const call = this.module.core.call(
          expr.name,
          expr.args.map((arg) => this.number(arg, pins).code),
        );
        if (expr.name === 'stepFrom' && expr.args.every(({ op }) => op === 'local' || op === 'const')) {
          // Most steps have been taken before, and V8 stops inlining calls in a long function.
          const [cell, direction] = expr.args.map((arg) => this.number(arg, pins).code);
          const link = code`${this.module.core.use('cellLinks')}[${cell} * ${linksPerCell(this.module.growth!)} + ${direction}]`;
          return { code: code`${link} || ${call}`, level: Level.or };
        }
        return primary(call, expr.name in BOOLEAN_NATIVES);
      }
      case 'scratch':
        return this.scratch(expr, pins);
      default:
        throw new Error(`The IR node ${expr.op} was not flattened.`);
    }
  }

  private numbers(exprs: readonly Expr[], pins: Pins): Code {
    return list(exprs.map((expr) => this.number(expr, pins).code));
  }

  private negation(test: Expr, pins: Pins): Printed {
    if (test.op === 'const') return primary(code`${test.value === 0}`, true);
    if (test.op === 'not') return this.boolean(test.value, pins);
    const opposite = test.op === 'binary' && OPPOSITES[test.operator];
    if (opposite) return this.binary({ ...test, operator: opposite }, pins);
    const printed = this.print(test, pins);
    if (!printed.isBoolean) return this.comparison(printed, true, numeral(0));
    return {
      code: code`!${atLeast(printed, Level.unary)}`,
      level: Level.unary,
      isBoolean: true,
      pinsIfTrue: printed.pinsIfFalse,
      pinsIfFalse: printed.pinsIfTrue,
    };
  }

  private binary({ operator, left, right }: Of<'binary'>, pins: Pins): Printed {
    if (operator === 'and' || operator === 'or') return this.logical(operator === 'and', left, right, pins);
    if (operator === '==' || operator === '!=') {
      if (left.type === 'boolean' && right.op === 'const' && (right.value === 0 || right.value === 1)) {
        return this.boolean((right.value === 1) === (operator === '==') ? left : not(left), pins);
      }
      if (isComparison(left) && isComparison(right))
        return this.equivalence(left, operator === '==', right, pins);
      return this.comparison(this.number(left, pins), operator === '==', this.number(right, pins));
    }
    if (operator === 'quotient')
      return primary(code`Math.floor(${this.print(binary('/', left, right), pins).code})`);
    if (operator === '^' && right.op === 'const' && right.value === -1)
      return this.prefixed(code`~`, left, pins);
    const infix = INFIX[operator];
    if (!infix) return primary(code`Math.${Code.name(operator)}(${this.numbers([left, right], pins)})`);
    const [symbol, level] = infix;
    const first = this.number(left, pins);
    // TypeScript could read `a < b > c` or `f(a < b, c > (d))` as type arguments.
    const [a, b] = [atLeast(first, level), atLeast(this.operand(operator, right, pins), level + 1)];
    const text =
      operator === '>' && String(b).startsWith('(') ? code`!(${a} <= ${b})` : code`${a} ${symbol} ${b}`;
    return { code: text, level, isBoolean: level === Level.order };
  }

  /** Where TypeScript has narrowed a value to a literal, it is compared with `NONE`, whose type is `number`. */
  private comparison(left: Printed, isEqual: boolean, right: Printed): Printed {
    const needsNone = left.isLiteral && String(right.code) === '0';
    return comparison(left, isEqual, needsNone ? primary(this.module.constants.none()) : right);
  }

  /** Compares the results of two comparisons. */
  private equivalence(left: Expr, isEqual: boolean, right: Expr, pins: Pins): Printed {
    const [a, b] = [left, right].map((side) => atLeast(this.boolean(side, pins), Level.primary));
    return {
      code: code`${a} ${isEqual ? code`===` : code`!==`} ${b}`,
      level: Level.equality,
      isBoolean: true,
    };
  }

  private prefixed(sign: Code, value: Expr, pins: Pins): Printed {
    return { code: code`${sign}${atLeast(this.number(value, pins), Level.unary)}`, level: Level.unary };
  }

  /** A mask reads best in hexadecimal. */
  private operand(operator: Operator, value: Expr, pins: Pins): Printed {
    const isMask = (operator === '&' || operator === '|') && value.op === 'const' && value.type === 'number';
    return isMask && !value.label && Math.abs(value.value) > LARGEST_DECIMAL_MASK
      ? hexadecimal(value.value)
      : this.number(value, pins);
  }

  private logical(isAnd: boolean, left: Expr, right: Expr, pins: Pins): Printed {
    const level = isAnd ? Level.and : Level.or;
    const first = this.boolean(left, pins);
    const second = this.boolean(right, pinsAfter(first, isAnd, pins));
    const both = (outcome: boolean): Pins => pinsAfter(second, outcome, pinsAfter(first, outcome, []));
    return {
      code: code`${atLeast(first, level)} ${isAnd ? code`&&` : code`||`} ${atLeast(second, level)}`,
      level,
      isBoolean: true,
      pinsIfTrue: both(true),
      pinsIfFalse: both(false),
    };
  }

  private conditional(expr: Of<'cond'>, pins: Pins): Printed {
    const test = this.boolean(expr.test, pins);
    const then = this.as(expr.type, expr.then, pinsAfter(test, true, pins));
    const otherwise = this.as(expr.type, expr.else, pinsAfter(test, false, pins));
    return {
      code: code`${atLeast(test, Level.or)} ? ${atLeast(then, Level.or)} : ${otherwise.code}`,
      level: Level.conditional,
      isBoolean: expr.type === 'boolean',
      isLiteral: then.isLiteral && otherwise.isLiteral,
    };
  }

  private call({ name, args }: Of<'call'>, pins: Pins): Printed {
    const callee = this.module.functions.get(name);
    if (!callee) throw new Error(`The IR has no function ${name}.`);
    const { params, returns } = callee.definition;
    const values = args.map((arg, index) => this.as(params[index].type, arg, pins).code);
    return primary(code`${callee.name}(${list(values)})`, returns === 'boolean');
  }

  private scratch({ method, args }: Of<'scratch'>, pins: Pins): Printed {
    if (method === 'take') return primary(code`${this.module.core.use('scratchSet')}(p)`);
    if (method === 'top') return primary(code`${this.position()}.scratchTop`);
    if (method === 'rewind')
      return primary(code`${this.position()}.scratchTop = ${this.numbers(args, pins)}`);
    const set = atLeast(this.print(args[0], pins), Level.primary);
    const rest = this.numbers(args.slice(1), pins);
    if (method === 'count') return primary(code`${set}.size`);
    if (method === 'at') return element(code`${set}.items`, rest);
    return primary(code`${set}.${Code.name(method)}(${rest})`, method === 'add' || method === 'has');
  }
}
