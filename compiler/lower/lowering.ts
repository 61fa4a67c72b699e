import type { Context } from '../check/context.js';
import type { CheckedGame } from '../check/index.js';
import type { Action } from '../check/model.js';
import { call, constant, declare, equal, local, run, when } from '../kernel/build.js';
import type { Expr, Statement, Type, Variable } from '../kernel/nodes.js';
import type { Encoding } from './encoding.js';

/** What the parts of lowering share. */
export interface Lowering {
  readonly ctx: Context;
  readonly game: CheckedGame;
  readonly encoding: Encoding;
  /** The actions that `ensure` or `reject` may refuse. */
  readonly fallible: ReadonlySet<Action>;
  /** Whether any rule calls these effects. */
  readonly uses: Readonly<Record<'again' | 'skip' | 'halt' | 'history' | 'cycles', boolean>>;
}

/** A parameter as `name: type`. Seats and the like are never `none`, unless the name ends in `?`. */
type Parameters = Readonly<Record<string, Type>>;

export function defineFunction(
  ctx: Context,
  name: string,
  about: string,
  parameters: Parameters,
  returns: Type,
  body: (...args: Expr[]) => readonly Statement[],
): string {
  const params = Object.entries(parameters).map(([key, type]): Variable => ({
    name: key.replace('?', ''),
    type,
    present: !key.endsWith('?') && type !== 'number' && type !== 'boolean',
  }));
  return ctx.define(name, about, params, returns, body(...params.map(local)));
}

/** Names a value for the statements that follow. */
export function letting(name: string, value: Expr, body: (value: Expr) => Statement[]): Statement[] {
  const variable = { name, type: value.type };
  return [declare(variable, value), ...body(local(variable))];
}

export const perform = (name: string | undefined, ...args: Expr[]): Statement[] =>
  name ? [run(call(name, 'void', ...args))] : [];

/** Runs the case whose number, counted from `first`, the subject equals. */
export function dispatch(
  subject: Expr,
  first: number,
  cases: readonly (readonly Statement[])[],
): Statement[] {
  return cases.reduceRight<Statement[]>(
    (others, body, i) =>
      body.length === 0 ? others : [when(equal(subject, constant(first + i, subject.type)), body, others)],
    [],
  );
}
