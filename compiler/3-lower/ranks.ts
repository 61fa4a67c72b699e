/**
 * Arguments that do not fit in a move as they are. The move then holds the rank of each among the values on offer, as
 * the digits of a mixed-radix number. Such a move has a meaning only in the position in which it was listed.
 */
import type { Domain } from '../../runtime/index.js';
import type { Context } from '../2-analyze/context.js';
import type { Action, Argument } from '../2-analyze/model.js';
import {
  and,
  binary,
  cast,
  cond,
  constant,
  declare,
  equal,
  filter,
  fold,
  forEach,
  has,
  isSet,
  items,
  local,
  not,
  nothingOf,
  range,
  returns,
  runNative,
  text,
  TRUE,
  when,
} from '../ir/build.js';
import { decoderName, SPELL_ENTRY } from '../ir/evaluate.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import { mentions, substitute } from '../ir/traverse.js';
import { LIMITS } from '../limits.js';
import { defineFunction, letting, type Lowering } from './lowering.js';
import { inPlaceOrder, isInPlaceOrder, placeCode } from '../2-analyze/rules/places.js';

/** The arguments bound so far, with `me`. An absent one is undefined. */
export type Values = ReadonlyMap<Variable, Expr | undefined>;

/** The digits so far, and what one step of the next is worth. */
export interface Digits {
  readonly code: Expr;
  readonly scale: Expr;
}

const [ZERO, ONE] = [constant(0), constant(1)];
export const NO_DIGITS: Digits = { code: ZERO, scale: ONE };

const countOf = (set: Expr): Expr => fold('count', set, () => TRUE);

function given(expr: Expr, values: Values): Expr {
  const known = [...values].map(
    ([variable, value]) => [variable, value ?? nothingOf(variable.type)] as const,
  );
  return substitute([expr], new Map(known))[0];
}

function isSorted(set: Expr): boolean {
  if (set.op === 'filter') return isSorted(set.set);
  return set.op === 'let' ? isSorted(set.body) : set.op === 'range';
}

/** The conditions that can be tested once this argument is bound, and no sooner. They keep the digits small. */
function conditionsOn(action: Action, { variable }: Argument): Expr {
  const chosen = action.args.filter(({ set }) => set).map((argument) => argument.variable);
  const readyBefore = (tests: readonly Expr[], first: number): number => {
    const later = [...chosen.slice(first), action.isCapture];
    const waiting = tests.findIndex((test) => later.some((other) => mentions(test, other)));
    return waiting < 0 ? tests.length : waiting;
  };
  const at = chosen.indexOf(variable);
  return and(
    ...action.conditions.flatMap((tests) => tests.slice(readyBefore(tests, at), readyBefore(tests, at + 1))),
  );
}

/** What one argument may be, as a list. Where it may be absent, that is choice 0. */
interface Choices {
  readonly setup: Statement[];
  readonly count: Expr;
  /** How many choices come before the first value. */
  readonly absent: Expr;
  valueAt(index: Expr): Expr;
}

function choicesOf(ctx: Context, action: Action, argument: Argument, values: Values): Choices {
  const { variable, subset, optional, byPlace } = argument;
  const setup: Statement[] = [];
  const hold = (name: string, value: Expr): Expr => {
    if (value.op === 'const') return value;
    const held: Variable = { name, type: value.type };
    setup.push(declare(held, value));
    return local(held);
  };
  const isAsked = argument.when && hold('is_asked', given(argument.when, values));
  const ifAsked = (set: Expr): Expr =>
    isAsked && isSet(set.type) ? cond(isAsked, set, items(set.type.of)) : set;
  const absent = optional ? ONE : isAsked ? cast(not(isAsked), 'number') : ZERO;
  const source = given(argument.set!, values);
  if (subset?.ranking) {
    const { ranking } = subset;
    const offered = hold('offered', ifAsked(source));
    const allowed = given(subset.sizes, values);
    const possible = range('number', ZERO, countOf(offered));
    const sizes = hold(
      'sizes',
      ifAsked(
        allowed.op === 'items' && allowed.items.length === 1
          ? filter(allowed, (size) => has(possible, size), 'size')
          : filter(possible, (size) => has(allowed, size), 'size'),
      ),
    );
    const count = hold('count', ranking.count(offered, sizes));
    return { setup, count, absent, valueAt: (index) => ranking.pick(offered, sizes, index) };
  }
  // The order in which values are offered may be a secret, as that of a deck is, and a rank must not depend on it.
  const needsSorting =
    !(byPlace ? isInPlaceOrder(ctx, argument.set!) : isSorted(source)) &&
    Object.hasOwn(ctx.names, variable.type as string);
  const unsorted = needsSorting ? hold('unsorted', ifAsked(source)) : undefined;
  const inOrder = (set: Expr): Expr =>
    byPlace
      ? inPlaceOrder(ctx, set)
      : filter(ctx.every(variable.type as Domain), (member) => has(set, member));
  const sorted = unsorted ? inOrder(unsorted) : ifAsked(source);
  const test = conditionsOn(action, argument);
  const passes = (member: Expr): Expr => given(test, new Map([...values, [variable, member]]));
  const offered = hold('offered', test === TRUE ? sorted : filter(sorted, passes, variable.name));
  const valueAt = (index: Expr): Expr => ({ op: 'nth', type: variable.type, set: offered, index });
  return { setup, count: hold('count', countOf(offered)), absent, valueAt };
}

/** The loop over one argument. `body` gets its value, or undefined where it is absent. */
export function forEachRanked(
  { ctx, game, encoding }: Lowering,
  { id }: Action,
  argument: Argument,
  values: Values,
  { code, scale }: Digits,
  body: (value: Expr | undefined, digits: Digits) => Statement[],
): Statement[] {
  // The list of compulsory moves has further conditions, and must have the same ranks.
  const action = game.actions[id - 1];
  const { setup, count, absent, valueAt } = choicesOf(ctx, action, argument, values);
  const largest = encoding.largestRank(action);
  const { name } = argument.variable;
  const fault = (problem: string): Statement[] => [
    runNative('fail', text(problem), text(argument.subset?.site ?? action.about), text('runaway')),
  ];
  const tooMany = `There are over ${LIMITS.listedSubsets} combinations to list. Lower "size", or choose one at a time with "again".`;
  const room = binary('quotient', binary('-', constant(largest), code), scale);
  const isLast = action.args.findLast(({ set }) => set) === argument;
  const loops = (radix: Expr, next: Expr): Statement[] => [
    when(
      binary('>', binary('-', radix, ONE), room),
      fault(`There are too many ways to choose "${name}" to list. Split the choice with "again".`),
    ),
    ...(absent === ZERO ? [] : [when(equal(absent, ONE), body(undefined, { code, scale: next }))]),
    forEach(
      range('number', ZERO, binary('-', count, ONE)),
      (index) => {
        const digit = absent === ZERO ? index : binary('+', index, absent);
        const value = { ...argument.variable };
        return letting(
          'code',
          scale === ONE ? digit : binary('+', code, binary('*', digit, scale)),
          (sum) => {
            const inner = body(local(value), { code: sum, scale: next });
            return mentions(inner, value) ? [declare(value, valueAt(index)), ...inner] : inner;
          },
        );
      },
      'rank',
    ),
  ];
  return [
    ...setup,
    ...(argument.subset ? [when(binary('>', count, constant(LIMITS.listedSubsets)), fault(tooMany))] : []),
    ...letting('radix', binary('+', count, absent), (radix) => {
      if (isLast) return loops(radix, scale);
      // Past the largest rank, only a digit of 0 fits.
      const isPast = binary('>', radix, binary('quotient', constant(largest), scale));
      const next = cond(isPast, constant(largest + 1), binary('*', scale, binary('max', radix, ONE)));
      return letting('scale', next, (held) => loops(radix, held));
    }),
  ];
}

/** Declares each ranked argument of a move in turn, and after each runs `visit`, which may return. */
function unranking(
  ctx: Context,
  action: Action,
  known: Values,
  code: Expr,
  visit: (argument: Argument, value: Expr, isAbsent: Expr, known: Values) => Statement[],
): Statement[] {
  const argument = action.args.find(({ variable }) => !known.has(variable));
  if (!argument) return [];
  const { setup, count, absent, valueAt } = choicesOf(ctx, action, argument, known);
  const value = { ...argument.variable };
  // The last digit is all that is left of the code, so its choices need not be counted.
  const isLast = action.args.every(({ variable }) => variable === argument.variable || known.has(variable));
  const isCounting = (it: Statement): boolean => it.op === 'declare' && mentions(count, it.binds);
  return [
    ...setup.filter((it) => !isLast || !isCounting(it)),
    ...letting('radix', isLast ? ONE : binary('max', binary('+', count, absent), ONE), (radix) =>
      letting('rank', binary('-', isLast ? code : binary('%', code, radix), absent), (index) => {
        const isAbsent = binary('<', index, ZERO);
        const shown = visit(argument, local(value), isAbsent, known);
        const next = new Map([...known, [argument.variable, local(value)]]);
        const isDone = shown.at(-1)?.op === 'return' || isLast;
        return [
          declare(
            value,
            absent === ZERO ? valueAt(index) : cond(isAbsent, nothingOf(value.type), valueAt(index)),
          ),
          ...shown,
          ...(isDone
            ? []
            : letting('rest', binary('quotient', code, radix), (rest) =>
                unranking(ctx, action, next, rest, visit),
              )),
        ];
      }),
    ),
  ];
}

export function defineRanks({ ctx, game, encoding, pauses }: Lowering): void {
  const ranked = game.actions.filter((action) => encoding.isRanked(action));
  if (ranked.length === 0) return;
  const parameters = { me: 'seat', move: 'number' } as const;
  const walk = (
    action: Action,
    me: Expr,
    move: Expr,
    visit: Parameters<typeof unranking>[4],
  ): Statement[] => {
    const fixed = action.args.flatMap(({ set, variable }, i) =>
      set ? [] : [{ variable, own: { ...variable }, value: encoding.decode(action, me, move)[i] }],
    );
    const known = new Map([
      [action.me, me],
      ...(pauses?.keptBy(action) ?? []),
      ...fixed.map(({ variable, own }) => [variable, local(own)] as const),
    ]);
    return [
      ...fixed.map(({ own, value }) => declare(own, value)),
      ...letting('code', encoding.ranksIn(action, move), (code) =>
        unranking(ctx, action, known, code, visit),
      ),
    ];
  };
  for (const action of ranked) {
    for (const wanted of action.args.filter(({ set }) => set)) {
      defineFunction(
        ctx,
        decoderName(action.name, wanted.variable.name),
        action.about,
        parameters,
        wanted.variable.type,
        (me, move) =>
          walk(action, me, move, (argument, value) => (argument === wanted ? [returns(value)] : [])),
      );
    }
  }
  const note = (value: Expr): Statement => runNative('record', cast(value, 'number'), constant(-1));
  const spell = (argument: Argument, value: Expr, isAbsent: Expr, known: Values): Statement[] => {
    const { hidden, subset, byPlace, standsApart } = argument;
    const name = (member: Expr): Statement => {
      const place = (): Statement => note(binary('-', ZERO, placeCode(ctx, member)));
      if (standsApart) return when(given(standsApart(member), known), [place()], [note(member)]);
      return byPlace ? place() : note(member);
    };
    const members = subset
      ? [note(countOf(value)), forEach(value, (member) => [name(member)])]
      : [note(ONE), name(value)];
    return hidden ? [] : [when(isAbsent, [note(constant(-1))], members)];
  };
  const about =
    'Logs each ranked argument of a move: how many values it has, or -1 if it is absent, and then those. A place is negated.';
  defineFunction(ctx, SPELL_ENTRY, about, parameters, 'void', (me, move) =>
    ranked.map((action) =>
      when(equal(encoding.actionOf(move), constant(action.id - 1)), walk(action, me, move, spell)),
    ),
  );
}
