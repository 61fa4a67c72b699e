/** Checks effects: one statement, or a list of statements and `if`, `for` and `while` maps. */
import { badValue, missingKey, unusedValue, wrongType, wrongUse } from '../diagnostics/catalogue/check.js';
import {
  and,
  assign,
  cast,
  constant,
  declare,
  FALSE,
  fold,
  isSet,
  local,
  loop,
  native,
  not,
  returns,
  run,
  runNative,
  text,
  TRUE,
  when,
} from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import type { MapNode, Node } from '../1-parse/read/tree.js';
import { checkAssignment } from './assignment.js';
import { coerce, isNested } from './coerce.js';
import { callOf, check, checkNode, checkValue, syntaxOf } from './expression.js';
import { failBinder, openLoop, splitBinder } from './loops.js';
import { meaningsOf } from './names.js';
import { noteEffect, withName, type Scope } from './scope.js';
import { mayBeSecret } from './secrecy.js';
import { describe, innerType, unify, UNKNOWN } from './types.js';
import { get, isDamaged, itemsOf } from '../1-parse/read/nodes.js';
import { checkMatch, isMatch } from './match.js';
import { askNodes, checkAsk } from './questions.js';
import { boundsOf } from './bounds.js';
import { isPassable, notePassable } from './passing.js';
import { noteNamedCards } from './looking.js';

export function checkEffects(scope: Scope, node: Node | undefined): Statement[] {
  return checkItems({ ...scope, effects: 'real' }, itemsOf(node));
}

function checkItems(scope: Scope, nodes: readonly Node[]): Statement[] {
  const statements: Statement[] = [];
  let inner = scope;
  for (const [i, item] of nodes.entries()) {
    if (item.kind === 'map' && item.entries.has('ask'))
      return [
        ...statements,
        ...checkAsk(inner, item, (answered) => checkItems(answered, nodes.slice(i + 1))),
      ];
    if (item.kind === 'list' || item.kind === 'map') {
      statements.push(...(item.kind === 'list' ? checkEffects(inner, item) : checkControl(inner, item)));
      continue;
    }
    const syntax = syntaxOf(scope.ctx, item);
    if (syntax.form !== 'let') {
      statements.push(...checkStatement(inner, syntax));
      continue;
    }
    const mutable = nodes.slice(i + 1).some((later) => assigns(inner, later, syntax.name.text));
    const variable = checkLet(inner, syntax, mutable, statements);
    inner = withName(inner, variable.name, local(variable));
  }
  return statements;
}

/** Whether some statement in a node assigns a name. The text is enough, as a false alarm is harmless. */
function assigns(scope: Scope, node: Node, name: string): boolean {
  scope.ctx.spend(node.span);
  if (node.kind === 'scalar')
    return node.text
      .split(name)
      .slice(1)
      .some((rest) => /^\s*[-+]?=(?!=)/.test(rest));
  if (node.kind === 'map') return [...node.entries.values()].some(({ value }) => assigns(scope, value, name));
  return node.kind === 'list' && node.items.some((item) => assigns(scope, item, name));
}

function checkLet(
  scope: Scope,
  syntax: Syntax & { form: 'let' },
  mutable: boolean,
  statements: Statement[],
): Variable {
  const { ctx } = scope;
  let value = checkValue(scope, syntax.value);
  if (isNested(value))
    value = ctx.fail(wrongType('a value or a plain set', 'a set of sets'), syntax.value.span);
  // `none` and `[]` say nothing of what comes later, and cells are what such a name nearly always collects.
  if (mutable && innerType(value.type) === 'none')
    value = coerce(scope, value, isSet(value.type) ? { of: 'cell' } : 'cell', syntax.span);
  const present = !mutable && value.op === 'local' && value.variable.present;
  const variable: Variable = { name: syntax.name.text, type: value.type, mutable, present };
  if (mayBeSecret(ctx, value)) ctx.tainted.add(variable);
  if (!mutable) noteNamedCards(ctx, variable, value);
  if (isPassable(ctx, value)) notePassable(ctx, variable);
  if (!mutable && value.type === 'number' && askNodes(ctx).length > 0)
    ctx.bounds.set(variable, boundsOf(ctx, value));
  statements.push(declare(variable, value));
  return variable;
}

/** The built-in effect that a statement names, if it is one. */
export function effectOf(scope: Scope, syntax: Syntax): (() => Statement[]) | undefined {
  if (syntax.form !== 'call' && syntax.form !== 'name') return undefined;
  for (const { effect, call, variable } of meaningsOf(
    scope,
    syntax.form === 'call' ? syntax.callee : syntax,
  )) {
    if (effect) return () => effect(callOf(scope, syntax));
    if (call || (syntax.form === 'name' && (variable || scope.locals.has(syntax.name)))) break;
  }
  return undefined;
}

export function checkStatement(scope: Scope, syntax: Syntax): Statement[] {
  if (syntax.form === 'assign') return checkAssignment(scope, syntax);
  if (syntax.form === 'return') return [checkReturn(scope, syntax)];
  const effect = effectOf(scope, syntax);
  if (effect) return effect();
  const body = { ...scope.body, hasEffects: false };
  const value = check({ ...scope, body, effects: scope.effects === 'none' ? 'none' : 'real' }, syntax);
  if (body.hasEffects) noteEffect(scope, callOf(scope, syntax).name, syntax.span);
  else if (value.type !== 'void' && value.type !== 'unknown') scope.ctx.fail(unusedValue(), syntax.span);
  return [run(value)];
}

export function checkReturn(scope: Scope, syntax: Syntax & { form: 'return' }): Statement {
  const { ctx, body } = scope;
  if (scope.effects !== 'real' || (syntax.value && !body.definition)) {
    ctx.fail(wrongUse('return', 'Only a definition can return a value.'), syntax.span);
  }
  const value = syntax.value && checkValue(scope, syntax.value, body.returns);
  const type = value?.type ?? 'void';
  const both = unify(body.returns ?? 'unknown', type);
  if (!both && body.returns)
    ctx.fail(
      wrongType(
        `${describe(body.returns)}, as it returns elsewhere`,
        describe(type),
        'Return the same sort of value everywhere.',
      ),
      syntax.span,
    );
  body.returns = both ?? body.returns;
  return returns(both ? value : UNKNOWN);
}

function checkWhile(scope: Scope, node: MapNode, head: Node): Statement[] {
  const test = checkNode({ ...scope, effects: 'none' }, head, 'boolean');
  const body = [
    runNative('spend', text(scope.ctx.site(scope.rule, head.span))),
    ...checkEffects(scope, get(node, 'do')),
  ];
  const onCycle = get(node, 'cycle');
  if (!onCycle) return [loop(test, body)];

  const id: Variable = { name: 'loop', type: 'number' };
  const cycles: Variable = { name: 'cycles', type: 'boolean', mutable: true };
  const mix = (sofar: Expr, value: Expr): Expr => native('mix', 'number', sofar, cast(value, 'number'));
  const changing = [...scope.locals.values()].flatMap((value) =>
    typeof value === 'object' && value.op === 'local' && value.variable.mutable ? value : [],
  );
  const salt = changing.reduce(
    (sofar, value) =>
      mix(sofar, isSet(value.type) ? fold('sum', value, (member) => mix(constant(1), member)) : value),
    local(id),
  );
  return [
    declare(id, native('openLoop', 'number')),
    declare(cycles, FALSE),
    loop(and(not(local(cycles)), test), [
      when(native('recurs', 'boolean', salt), [assign(cycles, TRUE)], body),
    ]),
    when(local(cycles), checkEffects(scope, onCycle)),
  ];
}

const CONTROLS = [
  { key: 'if', needs: 'then', allows: ['else'] },
  { key: 'for', needs: 'do', allows: [] as string[] },
  { key: 'while', needs: 'do', allows: ['cycle'] },
];

function checkControl(scope: Scope, node: MapNode): Statement[] {
  const { ctx } = scope;
  if (isMatch(node)) return checkMatch(scope, node, (body) => checkEffects(scope, body));
  const control = CONTROLS.find(({ key }) => node.entries.has(key));
  const head = control && get(node, control.key);
  if (!control || !head) {
    if (!isDamaged(node))
      ctx.fail(missingKey('A map among effects', '"if", "for" or "while"', 'if: x > 0'), node.span);
    return [];
  }
  const keys = [control.key, control.needs, ...control.allows];
  const stray = [...node.entries.values()].find(
    ({ key, value }) => !keys.includes(key.text) && value.kind !== 'broken',
  );
  if (stray)
    ctx.fail(
      badValue(
        `"${stray.key.text}" does not go with "${control.key}".`,
        `Use ${keys.join(', ')}, or start a new list item.`,
      ),
      stray.key.span,
    );
  else if (!node.entries.has(control.needs) && !isDamaged(node))
    ctx.fail(missingKey(`"${control.key}"`, `"${control.needs}"`, `${control.needs}: again`), node.span);

  if (control.key === 'if') {
    return [
      when(
        checkNode(scope, head, 'boolean'),
        checkEffects(scope, get(node, 'then')),
        checkEffects(scope, get(node, 'else')),
      ),
    ];
  }
  if (control.key === 'while') return checkWhile(scope, node, head);
  const syntax = syntaxOf(ctx, head);
  const binder = splitBinder(syntax);
  if (!binder) {
    failBinder(scope, 'for', 'for: cell in friend', syntax);
    return [];
  }
  const {
    set,
    binds,
    scope: inner,
  } = openLoop(scope, binder.name, checkValue(scope, binder.source), head.span);
  return [{ op: 'for', binds, set, body: checkEffects(inner, get(node, 'do')) }];
}
