import {
  binary,
  constant,
  filter,
  fold,
  gather,
  has,
  isSet,
  items,
  memberType,
  range,
  read,
  sharing,
  TRUE,
} from '../../ir/build.js';
import type { Expr, Fold, Type, Variable } from '../../ir/nodes.js';
import { substitute } from '../../ir/traverse.js';
import type { Syntax } from '../../1-parse/syntax/syntax.js';
import { asSet, coerce, isNested, minusOne, nestedLength, unifyAll } from '../coerce.js';
import { checkSet, checkValue, expect } from '../expression.js';
import { failBinder, openLoop, splitBinder } from '../loops.js';
import { mergingSetsIn } from '../mentions.js';
import type { Call } from '../names.js';
import { bestOf, checkNumeric } from '../operators.js';
import type { Scope } from '../scope.js';
import { UNKNOWN } from '../types.js';
import { indexedDimensions, indexedName } from '../variables.js';
import type { Builtin, Builtins } from './arguments.js';
import { stillSeated } from '../forfeits.js';
import { keysAlong } from '../dimensions.js';
import { purseAt } from '../amounts.js';

interface Over {
  readonly binds: Variable;
  readonly set: Expr;
  readonly body: Expr;
}

/** All the cells, seats or the like for which a variable is kept, if the syntax names such a variable. */
function keysOf(scope: Scope, syntax: Call['args'][number]): Expr | undefined {
  const { variable } = syntax.form === 'name' ? (indexedName(scope, syntax).meaning ?? {}) : {};
  const dimensions = variable ? indexedDimensions(variable) : [];
  return dimensions.length === 1 ? keysAlong(scope.ctx, dimensions[0]) : undefined;
}

/** Whether a written list may hold a value twice, as dice or pegs do. Cells and cards are things, and count once. */
function mayRepeat({ form }: Syntax, set: Expr): boolean {
  const type = memberType(set);
  if (form !== 'list' || set.op !== 'items' || (type !== 'number' && type !== 'symbol')) return false;
  const fixed = new Set(set.items.flatMap((item) => (item.op === 'const' ? [item.value] : [])));
  return set.items.length > Math.max(1, fixed.size);
}

const isEach = (syntax: Syntax): boolean =>
  syntax.form === 'call' && syntax.callee.form === 'name' && syntax.callee.name === 'each';

function noteMerging({ ctx }: Scope, { span }: Syntax): void {
  mergingSetsIn(ctx).set(`${span.file.path} ${span.start}`, span);
}

/** Checks `name(x in set, body)`, or for a variable's entries `name(variable, set)` or `name(variable)`. */
function checkOver({ scope, name, args }: Call, wanted: 'boolean' | 'numeric' | 'any'): Over | undefined {
  const [head, tail = head] = args;
  const { variable } = head.form === 'name' ? (indexedName(scope, head).meaning ?? {}) : {};
  const isEntries = variable !== undefined && indexedDimensions(variable).length === 1;
  const binder = isEntries ? { name: 'it', source: tail } : splitBinder(head);
  if (!binder) return void failBinder(scope, name, `${name}(x in set, …)`, head);
  const syntax = isEntries
    ? ({
        form: 'index',
        span: head.span,
        target: head,
        index: { form: 'name', name: 'it', span: tail.span },
      } as const)
    : tail;
  const whole = (args.length === 1 && keysOf(scope, head)) || checkValue(scope, binder.source);
  // Totals are of things that are still there, whoever owned them.
  const source = isEntries || name === 'sum' || name === 'each' ? whole : stillSeated(scope.ctx, whole);
  if ((name === 'sum' || name === 'count') && isSet(source.type) && mayRepeat(binder.source, source))
    noteMerging(scope, binder.source);
  const { set, binds, scope: opened } = openLoop(scope, binder.name, source, head.span);
  // Only a sum visits every member exactly once, so only it may roll dice.
  const inner = name === 'sum' ? opened : { ...opened, effects: 'none' as const };
  const body =
    wanted === 'boolean'
      ? expect(inner, syntax, wanted)
      : wanted === 'numeric'
        ? checkNumeric(inner, syntax)
        : checkValue(inner, syntax);
  return { binds, set, body };
}

function folded(kind: Fold, over: Over | undefined, type?: Type): Expr {
  return over ? { op: 'fold', type: type ?? over.body.type, fold: kind, ...over } : UNKNOWN;
}

function testing(kind: 'any' | 'all' | 'count'): Builtin {
  return {
    usage: kind === 'all' ? 'all(x in set, condition)' : `${kind}(set) or ${kind}(x in set, condition)`,
    arity: [kind === 'all' ? 2 : 1, 2],
    call(call) {
      const { scope, args } = call;
      if (args.length === 2)
        return folded(kind, checkOver(call, 'boolean'), kind === 'count' ? 'number' : 'boolean');
      const source = checkValue(scope, args[0]);
      if (source.type === 'boolean') {
        failBinder(scope, kind, `${kind}(x in set, condition)`, args[0]);
        return UNKNOWN;
      }
      const size =
        source.type === 'zone'
          ? scope.ctx.cards.sizeOf(source)
          : isNested(source)
            ? nestedLength(source)
            : undefined;
      if (size) return kind === 'count' ? size : binary('>', size, constant(0));
      return fold(kind, asSet(scope, source), () => TRUE);
    },
  };
}

function measuring(kind: 'sum' | 'min' | 'max'): Builtin {
  return {
    usage: `${kind}(x in set, value), ${kind}(variable, set) or ${kind}(${kind === 'sum' ? 'numbers' : 'a, b'})`,
    arity: [1, kind === 'sum' ? 2 : Infinity],
    call(call) {
      const { scope, args } = call;
      if (args.length === 1 && keysOf(scope, args[0])) return folded(kind, checkOver(call, 'numeric'));
      const purse = args.length === 1 && purseAt(scope, args[0]);
      if (purse) {
        const rows = range('number', constant(1), constant(purse.set.members.length));
        return fold(kind, rows, (row) => read(purse.variable.store, ...purse.rows, row), 'row');
      }
      if (args.length === 1) {
        const numbers = coerce(scope, checkSet(scope, args[0]), { of: 'number' }, args[0].span);
        if (kind === 'sum' && (isEach(args[0]) || mayRepeat(args[0], numbers))) noteMerging(scope, args[0]);
        return fold(kind, numbers, (member) => member);
      }
      const { variable } = args[0].form === 'name' ? (indexedName(scope, args[0]).meaning ?? {}) : {};
      const isLoop =
        args.length === 2 && (splitBinder(args[0]) || (variable && indexedDimensions(variable).length === 1));
      if (isLoop || kind === 'sum') return folded(kind, checkOver(call, 'numeric'));
      const values = unifyAll(
        scope,
        args.map((arg) => checkNumeric(scope, arg)),
        args.map((arg) => arg.span),
      );
      return values.reduce((left, right) => binary(kind, left, right, left.type));
    },
  };
}

/** So many members from one end of a set, in the set's order. */
function endOf(kind: 'first' | 'last', set: Expr, wanted: Expr): Expr {
  const type = memberType(set);
  const size = fold('count', set, () => TRUE);
  const places =
    kind === 'first'
      ? range('number', constant(0), minusOne(binary('min', wanted, size)))
      : range('number', binary('max', constant(0), binary('-', size, wanted)), minusOne(size));
  const members = gather(places, (index) => items(type, { op: 'nth', type, set, index }), 'place');
  // As a filter, numbers keep the bounds that a choice among them needs.
  return type === 'number' ? filter(set, (member) => has(members, member)) : members;
}

function picking(kind: 'first' | 'last', name: string): Builtin {
  const whole = name === 'top' ? 'zone' : 'set';
  return {
    usage: `${name}(${whole}) or ${name}(${whole}, count)`,
    arity: [1, 2],
    call({ scope: outer, args: [arg, count] }) {
      // With a count, the arguments are read many times.
      const scope = count ? { ...outer, effects: 'none' as const } : outer;
      const source = checkValue(scope, arg);
      if (source.type === 'zone' && kind === 'last' && !count) return scope.ctx.cards.topOf(source);
      const set = isNested(source) ? coerce(scope, source, { of: 'cell' }, arg.span) : asSet(scope, source);
      if (memberType(set) === 'unknown') return UNKNOWN;
      return count ? endOf(kind, set, expect(scope, count, 'number')) : fold(kind, set, (member) => member);
    },
  };
}

export function setBuiltins(): Builtins {
  return {
    any: testing('any'),
    all: testing('all'),
    count: testing('count'),
    sum: measuring('sum'),
    min: measuring('min'),
    max: measuring('max'),
    first: picking('first', 'first'),
    last: {
      ...picking('last', 'last'),
      usage: 'last(set), last(set, count), or last.to for a part of the last action',
    },
    top: picking('last', 'top'),
    set: {
      usage: 'set(a, b, …)',
      arity: [0, Infinity],
      call({ scope, args, hint }) {
        const values = unifyAll(
          scope,
          args.map((arg) => checkValue(scope, arg, hint)),
          args.map((arg) => arg.span),
        );
        const type = values[0]?.type ?? 'none';
        return isSet(type) ? { op: 'union', type, sets: values } : items(type, ...values);
      },
    },
    each: {
      usage: 'each(x in set, value)',
      arity: [2, 2],
      call(call) {
        const over = checkOver(call, 'any');
        if (!over) return UNKNOWN;
        const plain =
          isNested(over.body) || over.body.type === 'decimal'
            ? coerce(call.scope, over.body, 'number', call.args[1].span)
            : over.body;
        const body = isSet(plain.type) ? plain : items(plain.type, plain);
        return { op: 'gather', type: body.type, ...over, body };
      },
    },
    best: {
      usage: 'best(x in set, value)',
      arity: [2, 2],
      call(call) {
        const over = checkOver(call, 'numeric');
        if (!over) return UNKNOWN;
        return bestOf(
          over.set,
          'max',
          (member) => substitute([over.body], new Map([[over.binds, member]]))[0],
        );
      },
    },
    abs: {
      usage: 'abs(number)',
      arity: [1, 1],
      call: ({ scope, args }) =>
        sharing(checkNumeric(scope, args[0]), 'value', (value) =>
          binary('max', value, binary('-', constant(0), value, value.type), value.type),
        ),
    },
  };
}
