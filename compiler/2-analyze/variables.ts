/** Reading and assigning the variables of `state`, and naming zones. */
import type { Domain } from '../../runtime/index.js';
import type { Rule } from '../1-parse/compose/spec.js';
import { badValue, wrongUse } from '../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  cond,
  constant,
  declare,
  filter,
  forEach,
  has,
  local,
  lookup,
  native,
  read,
  sharing,
  text,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Variable } from '../ir/nodes.js';
import type { Syntax } from '../1-parse/syntax/syntax.js';
import type { Span } from '../1-parse/read/tree.js';
import { tabulate } from './board.js';
import { expect } from './expression.js';
import type { Dimension, StateVariable } from './model.js';
import { meaningsOf, type Meaning } from './names.js';
import type { Scope } from './scope.js';
import { UNKNOWN } from './types.js';

/** Splits `name[a][b]`. */
export function indexedName(scope: Scope, syntax: Syntax): { meaning?: Meaning; indices: Syntax[] } {
  const indices: Syntax[] = [];
  let target = syntax;
  for (; target.form === 'index'; target = target.target) indices.unshift(target.index);
  const [meaning] = meaningsOf(scope, target);
  return { meaning, indices };
}

export function variableMeaning(scope: Scope, rule: Rule, span: Span): Meaning {
  const own = scope.ctx.variables.find(
    ({ store, role }) => (role === 'variable' || role === 'field') && store.name === rule.name,
  );
  if (!own) return { value: () => UNKNOWN, entry: () => UNKNOWN };
  if (own.role === 'field') return { usage: `cell.${rule.bare}` };
  return { variable: own, value: () => readVariable(scope, own, [], span), usage: usageOf(own) };
}

export function* zoneMeaning(scope: Scope, name: string, span: Span): Generator<Meaning> {
  const { cards } = scope.ctx;
  const zone = cards.zones.find((other) => other.name === name);
  if (!zone) return;
  const { per } = zone;
  if (!per) yield { value: () => constant(zone.first, 'zone') };
  else if (typeof per === 'object') {
    const row = (index: Syntax): Expr =>
      rowOf({ axis: per, lowest: Number(per[0]) }, expect(scope, index, 'number'));
    yield {
      value: () => scope.ctx.fail(wrongUse(name, `Say which, as in ${name}[${per[0]}].`), span),
      entry: (index) => cards.instance(zone, row(index)),
      usage: `${name}[number]`,
    };
  } else {
    const value = (): Expr =>
      scope.ctx.fail(wrongUse(name, `Say whose, as in ${name}[${per === 'seat' ? 'me' : 'cell'}].`), span);
    yield {
      value,
      entry: (index) => cards.instance(zone, expect(scope, index, per)),
      usage: `${name}[${per}]`,
    };
  }
}

/** The axes that an index picks. A set's last axis is its members. */
export function indexedDimensions({ dimensions, isSet }: StateVariable): readonly Dimension[] {
  return isSet ? dimensions.slice(0, -1) : dimensions;
}

function usageOf(variable: StateVariable): string {
  const axes = indexedDimensions(variable).map(
    ({ axis }) => `[${typeof axis === 'string' ? axis : 'number'}]`,
  );
  return variable.store.name + axes.join('');
}

/** The row of an axis for a value, which is 0 if there is none. */
export function rowOf({ axis, lowest = 0 }: Dimension, value: Expr): Expr {
  if (typeof axis === 'string') return value;
  return sharing(value, 'index', (index) => {
    const inside = and(
      binary('>=', index, constant(lowest)),
      binary('<', index, constant(lowest + axis.length)),
    );
    return cond(inside, binary('+', index, constant(1 - lowest)), constant(0));
  });
}

export function checkIndices(
  scope: Scope,
  variable: StateVariable,
  indices: readonly Syntax[],
  span: Span,
): Expr[] | undefined {
  const dimensions = indexedDimensions(variable);
  if (indices.length !== dimensions.length) {
    scope.ctx.fail(wrongUse(variable.store.name, `Write it as ${usageOf(variable)}.`), span);
    return undefined;
  }
  return dimensions.map((dimension, i) =>
    rowOf(
      dimension,
      expect(scope, indices[i], typeof dimension.axis === 'string' ? dimension.axis : 'number'),
    ),
  );
}

export function memberDomain({ dimensions }: StateVariable): Domain {
  return dimensions[dimensions.length - 1].axis as Domain;
}

export function readVariable(
  scope: Scope,
  variable: StateVariable,
  indices: readonly Syntax[],
  span: Span,
): Expr {
  const index = checkIndices(scope, variable, indices, span);
  return index ? readEntry(scope, variable, index) : UNKNOWN;
}

export function readEntry(scope: Scope, variable: StateVariable, index: readonly Expr[]): Expr {
  if (!variable.isSet) return read(variable.store, ...index);
  return filter(scope.ctx.every(memberDomain(variable)), (member) => read(variable.store, ...index, member));
}

/** Writes a value after testing it against the variable's range. No index may be `none`. */
export function writeEntry(
  scope: Scope,
  variable: StateVariable,
  index: Expr[],
  value: Expr,
  span: Span,
): Statement[] {
  const { ctx } = scope;
  const { store, limits, values } = variable;
  if (variable.isSet) {
    const members: Variable = { name: 'members', type: value.type };
    const writeEach = (member: Expr): Statement[] => [
      write(store, [...index, member], has(local(members), member)),
    ];
    return [declare(members, value), forEach(ctx.every(memberDomain(variable)), writeEach)];
  }
  const site = text(ctx.site(scope.rule, span));
  if (limits)
    return [write(store, index, native('within', 'number', value, ...limits, text(store.name), site))];
  if (!values) return [write(store, index, value)];
  const problem = `${store.name} can only be ${values.join(', ')} or none.`;
  if (value.op === 'const') {
    if (value.value > 0 && !values.includes(ctx.names.symbol[value.value - 1]))
      ctx.fail(badValue(problem, 'Add it to "values".'), span);
    return [write(store, index, value)];
  }
  const allowed = ctx.memo(`allowed ${store.name}`, () =>
    tabulate(`${store.name}_allows`, [ctx.names.symbol.length + 1], (id) =>
      Number(id === 0 || values.includes(ctx.names.symbol[id - 1])),
    ),
  );
  const chosen: Variable = { name: 'value', type: 'symbol' };
  const test = native('present', 'number', lookup(allowed, 'number', local(chosen)), text(problem), site);
  return [declare(chosen, value), { op: 'do', value: test }, write(store, index, local(chosen))];
}
