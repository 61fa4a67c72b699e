/** Rewrites a body so that each call that may pause is a statement, and each loop round one keeps its place in variables. */
import { plus } from '../../2-analyze/pause-stores.js';
import {
  assign,
  binary,
  cast,
  declare,
  FALSE,
  filter,
  fold,
  local,
  loop,
  nothingOf,
  TRUE,
} from '../../ir/build.js';
import type { AnyNode, Expr, Statement, Variable } from '../../ir/nodes.js';
import { mapChildren, someChild } from '../../ir/traverse.js';

export type Call = Extract<Expr, { op: 'call' }>;

/** These evaluate every child, once. */
const STRICT: ReadonlySet<string> = new Set([
  'call',
  'native',
  'cast',
  'not',
  'read',
  'lookup',
  'items',
  'range',
  'union',
  'has',
  'nth',
]);

export class Sites {
  constructor(
    private readonly callees: ReadonlySet<string>,
    /** Hears of a call that is made only under a condition or in a loop of an expression. */
    private readonly onBuried: (call: Call) => void,
  ) {}

  isIn = (node: AnyNode): boolean =>
    node.op !== 'suppose' && (this.isCall(node) || someChild(node, this.isIn));

  /** The call of a statement that is a site. */
  callOf(statement: Statement): Call | undefined {
    const isPlain = statement.op === 'do' || statement.op === 'declare';
    return isPlain && this.isCall(statement.value) ? (statement.value as Call) : undefined;
  }

  simplified(block: readonly Statement[]): Statement[] {
    return block.flatMap((statement) => {
      if (!this.isIn(statement)) return statement;
      const before: Statement[] = [];
      const lift = (value: Expr): Expr => this.lifted(value, before);
      if (statement.op === 'while') return { ...statement, body: this.simplified(statement.body) };
      if (statement.op === 'if') {
        const [test, then, otherwise] = [lift(statement.test), statement.then, statement.else];
        return [
          ...before,
          { ...statement, test, then: this.simplified(then), else: this.simplified(otherwise) },
        ];
      }
      if (statement.op === 'for') {
        const [set, body] = [lift(statement.set), this.simplified(statement.body)];
        return [
          ...before,
          ...(body.some(this.isIn) ? asWhile(statement.binds, set, body) : [{ ...statement, set }]),
        ];
      }
      const call = this.callOf(statement);
      const simple = call
        ? ({ ...statement, value: { ...call, args: call.args.map(lift) } } as Statement)
        : mapChildren(statement, (child) => lift(child as Expr));
      return [...before, simple];
    });
  }

  private isCall(node: AnyNode): boolean {
    return node.op === 'call' && this.callees.has(node.name);
  }

  private lifted(value: Expr, before: Statement[]): Expr {
    if (!this.isIn(value)) return value;
    const lift = (child: AnyNode): Expr => this.lifted(child as Expr, before);
    if (value.op === 'let') {
      before.push(declare(value.binds, lift(value.value)));
      return lift(value.body);
    }
    const isLazy = value.op === 'binary' && (value.operator === 'and' || value.operator === 'or');
    if (value.op === 'cond' || isLazy) {
      const [test, then, otherwise] =
        value.op === 'cond'
          ? [value.test, value.then, value.else]
          : value.operator === 'and'
            ? [value.left, value.right, FALSE]
            : [value.left, TRUE, value.right];
      const result: Variable = { name: 'result', type: value.type, mutable: true };
      const branches = { then: [assign(result, then)], else: [assign(result, otherwise)] };
      before.push(
        declare(result, nothingOf(value.type)),
        ...this.simplified([{ op: 'if', test, ...branches }]),
      );
      return local(result);
    }
    if ('set' in value && 'binds' in value && !this.isIn({ ...value, set: TRUE }))
      return { ...value, set: lift(value.set) };
    if (value.op !== 'binary' && !STRICT.has(value.op)) {
      const report = (node: AnyNode): boolean =>
        this.isCall(node) ? (this.onBuried(node as Call), true) : someChild(node, report);
      report(value);
      return nothingOf(value.type);
    }
    const simple = mapChildren(value, lift);
    if (!this.isCall(simple)) return simple;
    const result: Variable = { name: 'result', type: value.type };
    before.push(declare(result, simple));
    return local(result);
  }
}

function asWhile(member: Variable, set: Expr, body: readonly Statement[]): Statement[] {
  if (set.op === 'range') {
    const next: Variable = { name: `next_${member.name}`, type: 'number', mutable: true };
    const last: Variable = { name: `last_${member.name}`, type: 'number' };
    const step = [declare(member, cast(local(next), member.type)), assign(next, plus(local(next), 1))];
    return [
      declare(next, cast(set.from, 'number')),
      declare(last, cast(set.to, 'number')),
      loop(binary('<=', local(next), local(last)), [...step, ...body]),
    ];
  }
  const rest: Variable = { name: `later_${member.name}`, type: set.type, mutable: true };
  const step = [
    declare(
      member,
      fold('first', local(rest), (first) => first),
    ),
    assign(
      rest,
      filter(local(rest), (other) => binary('!=', other, local(member))),
    ),
  ];
  return [
    declare(rest, set),
    loop(
      fold('any', local(rest), () => TRUE),
      [...step, ...body],
    ),
  ];
}
