import type { Rule } from '../1-parse/compose/spec.js';
import { effectInExpression } from '../diagnostics/catalogue/check.js';
import { local } from '../ir/build.js';
import type { Expr, Statement, Type, Variable } from '../ir/nodes.js';
import type { Span } from '../1-parse/read/tree.js';
import type { Context } from './context.js';

/** What is learnt about the body being checked. */
export interface Body {
  /** Set once it is seen to change the game. */
  hasEffects: boolean;
  /** Only a definition may return a value. */
  readonly definition?: Rule;
  returns?: Type;
}

export interface Scope {
  readonly ctx: Context;
  /** The rule to blame, such as `actions.sow`. */
  readonly rule: string;
  readonly me: Expr;
  /** In a ray, the seat whose frame the piece has, if that may differ from its owner. */
  readonly facing?: Expr;
  /** A function stands for a name that costs something once it is used. */
  readonly locals: ReadonlyMap<string, Expr | (() => Expr)>;
  readonly body: Body;
  /** `supposed` effects are undone, and so cannot stop the action. */
  readonly effects: 'none' | 'supposed' | 'real';
  /** Whether cell names are written for seat 0. */
  readonly framed: boolean;
  /** In an ending's condition, whether the seat due to act is known to be stuck. */
  readonly stuck?: Expr;
  /** In an action's conditions, whether the move captures. */
  readonly isCapture?: Expr;
  /** In a value that is assigned to a secret, who sees that secret, and so any roll in the value. */
  readonly rollAudience?: Expr;
  /** False where a small subset may be numbered, since all the arguments of its action fit in a move. */
  readonly ranksSubsets?: boolean;
  /** Ahead of a definition's own effects, what `cancel` does. */
  readonly cancel?: Statement;
  /** How often the loops round this place may run. */
  readonly rounds: number;
}

export function seatParameter(name = 'me'): Variable {
  return { name, type: 'seat', present: true };
}

export function openScope(ctx: Context, rule: string, me: Expr, settings: Partial<Scope> = {}): Scope {
  const body = { hasEffects: false };
  return { ctx, rule, me, locals: new Map(), body, effects: 'none', framed: false, rounds: 1, ...settings };
}

/** The seat whose frame maps regions, routes and directions here. */
export function facingOf({ facing, me }: Scope): Expr {
  return facing ?? me;
}

export function withName(scope: Scope, name: string, value: Expr | (() => Expr)): Scope {
  return { ...scope, locals: new Map(scope.locals).set(name, value) };
}

const bySeat = new WeakMap<object, (seat: Expr) => Expr>();

/** Adds a name that has a value for each seat, and is read as `name[seat]`. */
export function withSeatIndex(scope: Scope, name: string, entry: (seat: Expr) => Expr): Scope {
  const value = (): Expr => entry(scope.me);
  bySeat.set(value, entry);
  return withName(scope, name, value);
}

export const seatIndexOf = (bound: object): ((seat: Expr) => Expr) | undefined => bySeat.get(bound);

export function withVariables(scope: Scope, variables: readonly Variable[]): Scope {
  return variables.reduce((inner, variable) => withName(inner, variable.name, local(variable)), scope);
}

/** Records that the body changes the game, and objects if it may not. */
export function noteEffect(scope: Scope, name: string, span: Span): void {
  if (scope.effects === 'none') scope.ctx.fail(effectInExpression(name), span);
  if (scope.effects === 'real') scope.body.hasEffects = true;
}
