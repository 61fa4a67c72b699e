/** What can be said of a ray's tests at compile time, when the cells are known and the position is not. */
import { FALSE, TRUE } from '../../ir/build.js';
import { evaluateStatic } from '../../ir/evaluate.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { CONTENTS, isStatic, simplify, standing, type Content } from '../../ir/simplify.js';
import { freeVariables } from '../../ir/traverse.js';
import type { Context } from '../context.js';

/** One seat at a table of one size. */
export interface Seating {
  readonly seat: number;
  readonly count: number;
  readonly frame: number;
}

export function seatingsOf({ seatCounts, board }: Context): Seating[] {
  const seats = seatCounts.flatMap((count) =>
    Array.from({ length: count }, (_, i) => ({ seat: i + 1, count })),
  );
  return seats.map((one, i) => ({ ...one, frame: board.frames.length > 1 ? i + 1 : 0 }));
}

/** Undefined where it depends on the position. */
export type Verdict = boolean | undefined;

/** A test as a function of the table's size and of the values of some variables. */
export type Decider = (count: number, ...values: number[]) => Verdict;

export function deciderOf(ctx: Context, test: Expr, variables: readonly Variable[]): Decider {
  if (test.op === 'const') return () => test.value !== 0;
  if (isStatic(test, ctx.functions)) return staticDecider(ctx, test, variables);
  if (test.op === 'not') {
    const inner = deciderOf(ctx, test.value, variables);
    return (...given) => {
      const verdict = inner(...given);
      return verdict === undefined ? undefined : !verdict;
    };
  }
  if (test.op !== 'binary' || (test.operator !== 'and' && test.operator !== 'or')) return () => undefined;
  const sides = [test.left, test.right].map((side) => deciderOf(ctx, side, variables));
  const decisive = test.operator === 'or';
  return (...given) => {
    const verdicts = sides.map((side) => side(...given));
    return verdicts.includes(decisive) ? decisive : verdicts.includes(undefined) ? undefined : !decisive;
  };
}

function staticDecider(ctx: Context, test: Expr, variables: readonly Variable[]): Decider {
  const free = freeVariables(test);
  if (!free.every((variable) => variables.includes(variable))) return () => undefined;
  const known = new Map<string, Verdict>();
  return (count, ...given) => {
    const values = new Map(free.map((variable) => [variable, given[variables.indexOf(variable)]]));
    const key = [count, ...values.values()].join();
    if (!known.has(key)) {
      const value = evaluateStatic(test, { ...ctx.statics(count), values });
      known.set(key, value === undefined ? undefined : value !== 0);
    }
    return known.get(key);
  };
}

/** Sets of contents, as bits in the order of `CONTENTS`. */
export const contentBit = (content: Content): number => 1 << CONTENTS.indexOf(content);
export const ANY_CONTENT = (1 << CONTENTS.length) - 1;

/** With which contents of its cell a test can pass, and with which it must. */
export type CellTest = (seating: Seating, from: number, cell: number) => { may: number; must: number };

export function cellTestOf(ctx: Context, test: Expr, me: Variable, from: Variable, cell: Variable): CellTest {
  const at = (variable: Variable): Expr => ({ op: 'local', type: variable.type, variable });
  const rests = CONTENTS.map((content) => simplify(test, ctx.functions, standing(at(cell), content, at(me))));
  const deciders = rests.map((rest) => deciderOf(ctx, rest, [me, from, cell]));
  const decide: CellTest = ({ count, seat }, start, here) => {
    let [may, must] = [0, 0];
    deciders.forEach((decider, i) => {
      const verdict = decider(count, seat, start, here);
      if (verdict !== false) may |= 1 << i;
      if (verdict === true) must |= 1 << i;
    });
    return { may, must };
  };
  if (!rests.every((rest) => rest === TRUE || rest === FALSE)) return decide;
  const always = decide({ count: 0, seat: 0, frame: 0 }, 0, 0);
  return () => always;
}
