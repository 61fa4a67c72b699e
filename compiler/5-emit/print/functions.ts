/** Prints a flat function as a function that has the position in scope. */
import { binary, constant, isSet, local, returns } from '../../ir/build.js';
import type { IrFunction, Statement } from '../../ir/nodes.js';
import { mentions } from '../../ir/traverse.js';
import { scratch } from '../../ir/paths/scratch.js';
import { code, lines, type Code } from '../code.js';
import { prune } from '../flatten/prune.js';
import { exits, hasEffect } from '../flatten/queries.js';
import { documented, type Declaration } from '../module.js';
import type { Scope } from '../scope.js';
import { Expressions, offsetOf, typeName } from './expressions.js';
import type { GameNames } from './names.js';
import { Statements } from './statements.js';

export function printFunction(definition: IrFunction, names: GameNames): Declaration {
  const expressions = new Expressions(names);
  const scope = names.scope.inner();
  const statements = completed(definition);
  const parameters = definition.params.map((param) => {
    const paramName = mentions(statements, param) ? scope.variable(param.name) : scope.unused(param.name);
    expressions.locals.set(param, paramName);
    return { name: String(paramName), type: String(typeName(param.type)) };
  });
  const body = definition.memo
    ? { code: remembering(definition, definition.memo, expressions, scope) }
    : new Statements(expressions, definition.returns).block(statements, scope, []);
  return {
    kind: 'Function',
    ...documented(definition),
    name: String(names.functions.get(definition.name)!.name),
    parameters,
    returnType: String(typeName(definition.returns)),
    statements: [String(body.code)],
  };
}

/** The body is one `return` of a value from 0 up. The table holds it plus 1, and 0 until it is first asked for. */
function remembering(
  fn: IrFunction,
  extents: readonly number[],
  expressions: Expressions,
  scope: Scope,
): Code {
  const [statement] = fn.body;
  if (statement.op !== 'return' || !statement.value)
    throw new Error(`The IR function ${fn.name} has no value.`);
  const size = extents.reduce((product, extent) => product * extent, 1);
  const table = expressions.module.tables.blank(`${fn.name}_memo`, size);
  const at = expressions.number(offsetOf(extents, fn.params.map(local)), []).code;
  const known = scope.variable('known');
  return lines([
    code`const ${known} = (${table}[${at}] ||= ${expressions.number(binary('+', statement.value, constant(1)), []).code});`,
    fn.returns === 'boolean' ? code`return ${known} > 1;` : code`return ${known} - 1;`,
  ]);
}

/** An IR function that runs off its end gives 0, or the empty set. */
export function completed({ body, returns: type }: IrFunction): readonly Statement[] {
  const last = body.at(-1);
  if (type === 'void')
    return withoutIdleReturns(last?.op === 'return' && !last.value ? body.slice(0, -1) : body);
  return exits(body) ? body : [...body, returns(isSet(type) ? scratch('take', type) : constant(0, type))];
}

/** Drops each `if (test) return;` that nothing follows, and then what only its test read. */
function withoutIdleReturns(body: readonly Statement[]): readonly Statement[] {
  const last = body.at(-1);
  const isIdle =
    last?.op === 'if' &&
    last.else.length === 0 &&
    last.then[0]?.op === 'return' &&
    !last.then[0].value &&
    !hasEffect(last.test);
  return isIdle ? withoutIdleReturns(prune(body.slice(0, -1))) : body;
}
