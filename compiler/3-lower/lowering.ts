import type { Context } from '../2-analyze/context.js';
import type { CheckedGame } from '../2-analyze/index.js';
import type { Action } from '../2-analyze/model.js';
import { call, declare, local, run } from '../ir/build.js';
import type { Expr, Statement, Store, Type, Variable } from '../ir/nodes.js';
import type { Encoding } from './encoding.js';
import type { Pauses } from './pauses/index.js';

/** What the parts of lowering share. */
export interface Lowering {
  readonly ctx: Context;
  readonly game: CheckedGame;
  readonly encoding: Encoding;
  /** The actions that `ensure` or `reject` may refuse. */
  readonly fallible: ReadonlySet<Action>;
  /** Set if the rules ask questions. */
  pauses?: Pauses;
  /** How many slots the position has so far. */
  slots: number;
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

/** A slot that only look-ahead writes, and that is therefore no part of a state. */
export function transient(lowering: Lowering, name: string, type: Store['type']): Store {
  return { name, type, slot: lowering.slots++, extents: [] };
}

/** Declares a local variable for the statements that follow. */
export function letting(name: string, value: Expr, body: (value: Expr) => Statement[]): Statement[] {
  const variable = { name, type: value.type };
  return [declare(variable, value), ...body(local(variable))];
}

export const perform = (name: string | undefined, ...args: Expr[]): Statement[] =>
  name ? [run(call(name, 'void', ...args))] : [];
