import type { AnyNode, Expr, Program, Statement, Type, Variable } from '../../ir/nodes.js';
import type { Hazards } from './hazards.js';

/** What to do with each member of a set. */
export interface Consumer {
  readonly binds: Variable;
  /** Already flat. */
  readonly body: readonly Statement[];
  /** Whether it matters that no member comes twice, and that members come in the set's order. */
  readonly distinct: boolean;
  readonly ordered: boolean;
}

/** A flat expression, and the flat statements that must run just before it. */
export interface Hoisted {
  readonly before: readonly Statement[];
  readonly value: Expr;
}

/**
 * Flattens one function. In flat code every expression is a plain JavaScript expression, every set value is a
 * scratch set, and `for` runs only over a `range`, a `listed`, an `indexed`, a `masked` or a local.
 */
export interface Flattener {
  readonly program: Program;
  readonly hazards: Hazards;
  block(statements: readonly Statement[]): Statement[];
  value(expr: Expr): Expr;
  hoist(expr: Expr): Hoisted;
  /** An `if` around branches that are already flat. */
  guarded(test: Expr, then: readonly Statement[], otherwise?: readonly Statement[]): Statement[];
  /** Feeds a consumer as the members are found. */
  each(set: Expr, consumer: Consumer): Statement[];
  /** As `each`, but through a snapshot if `work`, from which the consumer's body was made, could change the set. */
  over(set: Expr, consumer: Consumer, work: readonly AnyNode[]): Statement[];
  /** Moves flat statements to a function of their own, and gives the call. */
  outline(role: string, returns: Type, body: readonly Statement[]): Expr;
}
