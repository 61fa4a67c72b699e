/** Reading and assigning the variables of `state`, and naming zones. */
import type { Rule } from '../1-parse/compose/spec.js';
import { badValue, wrongUse } from '../diagnostics/catalogue/check.js';
import {
  constant,
  declare,
  filter,
  forEach,
  has,
  local,
  lookup,
  native,
  read,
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
import { keyName, keysAlong, keyType, namedDimension, rowOf } from './dimensions.js';
import { onAnySite, onSort } from './sites/sorts.js';
import { cellList, isEveryGrownCell } from '../ir/growth.js';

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
  else if (zone.hasPiles) {
    const entry = (index: Syntax): Expr => cards.pileFor(zone, expect(scope, index, 'card'));
    yield { value: () => cards.topsOf(zone), entry, usage: `${name} or ${name}[card]` };
  } else if (typeof per === 'object') {
    const dimension = zone.set ? namedDimension(zone.set) : { axis: per, lowest: Number(per[0]) };
    yield {
      value: () => scope.ctx.fail(wrongUse(name, `Say which, as in ${name}[${per[0]}].`), span),
      entry: (index) => cards.instance(zone, checkIndex(scope, name, dimension, index)),
      usage: `${name}[${keyName(dimension)}]`,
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
  const axes = indexedDimensions(variable).map((dimension) => `[${keyName(dimension)}]`);
  return variable.store.name + axes.join('');
}

function checkIndex(scope: Scope, name: string, dimension: Dimension, index: Syntax): Expr {
  const { ctx } = scope;
  const { set } = dimension;
  const key = expect(scope, index, keyType(dimension));
  if (set && key.op === 'const' && key.value > 0 && !set.ids.includes(key.value)) {
    const problem = `"${name}" has no entry for ${ctx.names.symbol[key.value - 1]}.`;
    ctx.fail(badValue(problem, `Use one of: ${set.members.join(', ')}.`), index.span);
  }
  return rowOf(ctx, dimension, key);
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
  return dimensions.map((dimension, i) => checkIndex(scope, variable.store.name, dimension, indices[i]));
}

/** The members of a variable that is a set. */
export function memberDimension({ dimensions }: StateVariable): Dimension {
  return dimensions[dimensions.length - 1];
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
  const members = memberDimension(variable);
  return filter(keysAlong(scope.ctx, members), (member) =>
    read(variable.store, ...index, rowOf(scope.ctx, members, member)),
  );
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
      write(store, [...index, rowOf(ctx, memberDimension(variable), member)], has(local(members), member)),
    ];
    const every = keysAlong(ctx, memberDimension(variable));
    const touched: Expr = isEveryGrownCell(every)
      ? { op: 'union', type: every.type, sets: [cellList('used'), local(members)] }
      : every;
    return [
      declare(members, memberDimension(variable).sort ? onAnySite(ctx, value) : value),
      forEach(touched, writeEach),
    ];
  }
  const site = text(ctx.site(scope.rule, span));
  if (limits)
    return [write(store, index, native('within', 'number', value, ...limits, text(store.name), site))];
  if (!values) return [write(store, index, onSort(scope, value, variable.holds, `"${store.name}"`, span))];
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
