/** Prints flat statements. */
import type { Expr, Statement, Type } from '../../ir/nodes.js';
import { code, Code, lines, NOTHING, typeOnly } from '../code.js';
import { exits } from '../flatten/queries.js';
import type { Scope } from '../scope.js';
import { typeName, type Expressions } from './expressions.js';
import { printFor } from './loops.js';
import { atLeast, Level, pinsAfter, type Pins } from './printed.js';
import { switchOf, type Switch } from './switches.js';

type Of<Op extends Statement['op']> = Extract<Statement, { op: Op }>;

/** Code, and the pins at its end. They are undefined if the end is never reached. */
interface Flow {
  readonly code: Code;
  readonly pins: Pins | undefined;
}

/** The pins that hold whichever way was taken. */
function merged(ways: readonly (Pins | undefined)[]): Pins | undefined {
  const [first, ...others] = ways.filter((pins) => pins !== undefined);
  return first?.filter((pin) => others.every((pins) => pins.includes(pin)));
}

export class Statements {
  constructor(
    private readonly expressions: Expressions,
    private readonly returns: Type,
  ) {}

  block(statements: readonly Statement[], scope: Scope, entry: Pins): Flow {
    let pins = entry;
    const printed = statements.map((statement) => {
      const flow = this.statement(statement, scope, pins);
      pins = flow.pins ?? pins;
      return flow.code;
    });
    return { code: lines(printed), pins: exits(statements) ? undefined : pins };
  }

  private statement(statement: Statement, scope: Scope, pins: Pins): Flow {
    switch (statement.op) {
      case 'if':
        return this.choice(statement, scope, pins);
      case 'while': {
        const test = this.expressions.boolean(statement.test, pins);
        const body = this.block(statement.body, scope.inner(), pinsAfter(test, true, pins));
        return { code: code`while (${test.code}) {\n${body.code}\n}`, pins: pinsAfter(test, false, pins) };
      }
      case 'for': {
        const inner = scope.inner();
        const { expressions } = this;
        const body = (): Code => this.block(statement.body, inner, pins).code;
        return { code: printFor(statement, { expressions, scope: inner, pins, body }), pins };
      }
      default:
        return { code: code`${this.simple(statement, scope, pins)};`, pins };
    }
  }

  private simple(
    statement: Exclude<Statement, { op: 'if' | 'while' | 'for' }>,
    scope: Scope,
    pins: Pins,
  ): Code {
    const { expressions } = this;
    switch (statement.op) {
      case 'declare':
        return this.declaration(statement, scope, pins);
      case 'assign':
        return this.assignment(statement, pins);
      case 'write': {
        const { store, index, value, skipsHash } = statement;
        const [plain, tracked] = store.isBoard
          ? (['placeUnhashed', 'place'] as const)
          : (['setUnhashed', 'write'] as const);
        const isTracked = expressions.module.isTracked(store) && !(store.isBoard && skipsHash);
        return code`${expressions.module.core.use(isTracked ? tracked : plain)}(${expressions.slot(store, index, pins)}, ${expressions.number(value, pins).code})`;
      }
      case 'do':
        return this.effect(statement.value, pins);
      case 'return':
        return statement.value
          ? code`return ${expressions.as(this.returns, statement.value, pins).code}`
          : code`return`;
      case 'rays':
        throw new Error('The IR node rays was not flattened.');
    }
  }

  private effect(value: Expr, pins: Pins): Code {
    const printed = this.expressions.print(value, pins);
    return ['call', 'native', 'scratch'].includes(value.op)
      ? printed.code
      : code`void ${atLeast(printed, Level.unary)}`;
  }

  private declaration({ binds, value }: Of<'declare'>, scope: Scope, pins: Pins): Code {
    const printed = this.expressions.as(binds.type, value, pins);
    const name = scope.variable(binds.name);
    this.expressions.locals.set(binds, name);
    // Without a written type, TypeScript would keep a literal type, or narrow through the name of a test.
    const isNarrow = printed.isLiteral || printed.pinsIfTrue?.length || printed.pinsIfFalse?.length;
    const needsType = isNarrow && !(binds.mutable && value.op === 'const');
    const type = needsType ? typeOnly(code`: ${typeName(binds.type)}`) : NOTHING;
    return code`${binds.mutable ? code`let` : code`const`} ${name}${type} = ${printed.code}`;
  }

  private assignment({ variable, value }: Of<'assign'>, pins: Pins): Code {
    const name = this.expressions.nameOf(variable);
    const isUpdate =
      value.op === 'binary' &&
      (value.operator === '+' || value.operator === '-') &&
      value.left.op === 'local' &&
      value.left.variable === variable;
    if (!isUpdate) return code`${name} = ${this.expressions.as(variable.type, value, pins).code}`;
    const sign = value.operator === '+' ? code`+` : code`-`;
    if (value.right.op === 'const' && value.right.value === 1) return code`${name}${sign}${sign}`;
    return code`${name} ${sign}= ${this.expressions.number(value.right, pins).code}`;
  }

  private choice(statement: Of<'if'>, scope: Scope, pins: Pins): Flow {
    const chain = switchOf(statement);
    if (chain && !this.expressions.print(chain.subject, pins).isLiteral)
      return this.switch(chain, scope, pins);
    const test = this.expressions.boolean(statement.test, pins);
    const then = this.block(statement.then, scope.inner(), pinsAfter(test, true, pins));
    const otherwise = this.block(statement.else, scope.inner(), pinsAfter(test, false, pins));
    const head = code`if (${test.code}) {\n${then.code}\n}`;
    const after = merged([then.pins, otherwise.pins]);
    if (statement.else.length > 0) {
      const isChain = statement.else.length === 1 && String(otherwise.code).startsWith('if (');
      return {
        code: isChain ? code`${head} else ${otherwise.code}` : code`${head} else {\n${otherwise.code}\n}`,
        pins: after,
      };
    }
    const isOneLine =
      statement.then.length === 1 && ['return', 'do', 'assign', 'write'].includes(statement.then[0].op);
    return { code: isOneLine ? code`if (${test.code}) ${then.code}` : head, pins: after };
  }

  /** The cases are literals, which lets an engine use a jump table. */
  private switch({ subject, cases, otherwise }: Switch, scope: Scope, pins: Pins): Flow {
    const name = this.expressions.nameOf(subject.variable);
    const { constants } = this.expressions.module;
    const printed = cases.map(({ values, body }): Flow => {
      const labels = values.map((value) => {
        const member = value.label ?? constants.memberName(value);
        return code`case ${value.value}${member === undefined ? NOTHING : code` /* ${Code.prose(member)} */`}:`;
      });
      const flow = this.block(body, scope.inner(), [...pins, String(name)]);
      return {
        ...flow,
        code: code`${lines(labels)} {\n${flow.code}${flow.pins ? code`\nbreak;` : NOTHING}\n}`,
      };
    });
    const rest = this.block(otherwise, scope.inner(), pins);
    const clauses = printed.map((flow) => flow.code);
    if (otherwise.length > 0) clauses.push(code`default: {\n${rest.code}\n}`);
    return {
      code: code`switch (${name}) {\n${lines(clauses)}\n}`,
      pins: merged([...printed.map((flow) => flow.pins), rest.pins]),
    };
  }
}
