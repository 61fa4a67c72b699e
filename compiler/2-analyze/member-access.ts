/** Checks `a.b`. */
import type { ValueType } from '../../runtime/index.js';
import { badValue, wrongUse } from '../diagnostics/catalogue/check.js';
import { binary, cast, constant, kindAt, lookup, native, ownerAt, read } from '../ir/build.js';
import type { Expr, Store, Type } from '../ir/nodes.js';
import type { Name, Syntax } from '../1-parse/syntax/syntax.js';
import { namesOf } from './attribute-sets.js';
import type { Context } from './context.js';
import { parameterMeaning } from './definitions.js';
import { check, checkValue } from './expression.js';
import { coordinateReadsIn } from './mentions.js';
import type { Attribute, StateVariable } from './model.js';
import { isQualified, meaningOf } from './names.js';
import { facingOf, type Scope } from './scope.js';
import { describe, UNKNOWN } from './types.js';
import { membersOf } from './declare/named-sets.js';
import { tileProperties } from './builtins/tiles.js';
import { anchorOf, kindOf } from './shapes/tables.js';

export function checkMember(scope: Scope, syntax: Syntax & { form: 'member' }, hint?: Type): Expr {
  const { target, name } = syntax;
  if (target.form === 'name' && !scope.locals.has(target.name)) {
    if (target.name === 'options') return checkOption(scope.ctx, name);
    if (target.name === 'params') return checkParameter(scope, name);
    const set = target.name === 'names' && scope.ctx.namedSets.get(name.text);
    if (set) return membersOf(set);
    if (target.name === 'last') return checkLast(scope.ctx, name);
  }
  if (isQualified(scope, syntax)) return meaningOf(scope, syntax, 'value', hint)?.() ?? UNKNOWN;
  const value = checkValue(scope, target);
  if (value.type === 'unknown') return UNKNOWN;
  const properties = propertiesOf(scope.ctx, value, facingOf(scope));
  const property = properties.get(name.text);
  if (value.type === 'cell' && Object.hasOwn(scope.ctx.board.topology.coordinates, name.text))
    coordinateReadsIn(scope.ctx).push({ name: name.text, cell: target.span, span: syntax.span, scope });
  if (property) return property();
  if (properties.size > 0)
    return scope.ctx.failUnknown(`property of ${describe(value.type)}`, name.text, name.span, [
      ...properties.keys(),
    ]);
  return scope.ctx.fail(
    wrongUse(
      name.text,
      `Only a cell, kind, card or seat has properties, and this is ${describe(value.type)}.`,
    ),
    name.span,
  );
}

/** `me` is the seat whose side `own_rank` and the like count from. */
export function propertiesOf(
  ctx: Context,
  value: Expr,
  me: Expr = constant(1, 'seat'),
): Map<string, () => Expr> {
  const properties = new Map<string, () => Expr>();
  const addAttributes = (attributes: ReadonlyMap<string, Attribute>, of: Expr): void => {
    for (const [name, { type, values }] of attributes) {
      const table = (): { name: string; extents: number[]; values: number[] } => ({
        name: `${name}_of`,
        extents: [values.length],
        values,
      });
      properties.set(name, () => lookup(ctx.memo(`attribute ${String(of.type)} ${name}`, table), type, of));
    }
  };
  if (value.type === 'seat') properties.set('index', () => binary('-', cast(value, 'number'), constant(1)));
  if (value.type === 'placement') {
    addAttributes(ctx.kindAttributes, kindOf(ctx, value));
    properties.set('kind', () => kindOf(ctx, value)).set('anchor', () => anchorOf(ctx, value));
  }
  if (value.type === 'kind') addAttributes(ctx.kindAttributes, value);
  if (value.type === 'card') {
    properties.set('zone', () => ctx.cards.zoneOf(value)).set('face_up', () => ctx.cards.isFaceUp(value));
    properties
      .set('holder', () => ctx.cards.holderOf(ctx.cards.zoneOf(value)))
      .set('owner', () => ctx.cards.ownerOf(value));
    for (const variable of cardFields(ctx))
      properties.set(bareName(variable), () => read(variable.store, value));
    addAttributes(ctx.cards.attributes, value);
    for (const [name, attribute] of ctx.cards.attributes)
      if (attribute.members) properties.set(name, () => namesOf(ctx, name, attribute, value));
  }
  if (value.type === 'cell') {
    addAttributes(ctx.kindAttributes, kindAt(value));
    for (const name of Object.keys(ctx.board.topology.coordinates)) {
      properties.set(name, () => ctx.board.coordinate(name, value));
      if (!properties.has(`own_${name}`))
        properties.set(`own_${name}`, () => ctx.board.coordinate(name, value, me));
    }
    for (const variable of ctx.variables) {
      if (variable.role === 'field') properties.set(bareName(variable), () => read(variable.store, value));
    }
    properties.set('kind', () => kindAt(value)).set('owner', () => ownerAt(value));
  }
  for (const [name, property] of tileProperties(ctx, value)) properties.set(name, property);
  return properties;
}

function checkOption(ctx: Context, name: Name): Expr {
  const index = ctx.options.findIndex((option) => option.name === name.text);
  if (index < 0)
    return ctx.failUnknown(
      'option',
      name.text,
      name.span,
      ctx.options.map((option) => option.name),
    );
  const { type } = ctx.options[index];
  return type === 'boolean'
    ? cast(native('option', 'number', constant(index)), type)
    : native('option', type, constant(index));
}

function checkParameter(scope: Scope, { text, span }: Name): Expr {
  const { ctx } = scope;
  const { module } = span.file;
  const [meaning] = module === undefined ? [] : parameterMeaning(scope, module, text, span);
  if (meaning?.value) return meaning.value();
  const value = ctx.params.get(text);
  if (typeof value === 'string') return check(scope, { form: 'name', name: value, span });
  if (value !== undefined) {
    return constant(
      Number(value),
      typeof value === 'boolean' ? 'boolean' : Number.isInteger(value) ? 'number' : 'decimal',
    );
  }
  const own = ctx.spec.modules.find((use) => use.name === module)?.params.keys() ?? [];
  return ctx.failUnknown('parameter', text, span, [...own, ...ctx.params.keys()]);
}

/** A part of the last action is kept only if a rule reads it. */
function checkLast(ctx: Context, { text, span }: Name): Expr {
  const type = text === 'action' ? 'action' : (ctx.argumentTypes.get(text) ?? ctx.foresee(text));
  if (type === undefined)
    return ctx.failUnknown('argument of an action', text, span, ['action', ...ctx.argumentTypes.keys()]);
  if (type === 'unknown') {
    // An argument whose own set has an error has no type either.
    if (ctx.reporter.hasErrors) return UNKNOWN;
    return ctx.fail(
      badValue(
        `Actions differ in what "${text}" holds, or it depends on itself.`,
        'Keep it in a variable instead.',
      ),
      span,
    );
  }
  return read(
    ctx.memo(`last ${text}`, () => {
      const store: Store = { name: text, type: type as ValueType, slot: 0, extents: [] };
      ctx.variables.push({ store, role: 'last', dimensions: [], compared: false });
      return store;
    }),
  );
}

const bareName = ({ store }: StateVariable): string => store.name.replace(/^.*\./, '');

/** The variables that are one value for each card. */
export function cardFields({ variables }: Context): StateVariable[] {
  return variables.filter(
    ({ role, dimensions, isSet }) =>
      role === 'variable' && !isSet && dimensions.length === 1 && dimensions[0].axis === 'card',
  );
}

export const cardFieldNamed = (ctx: Context, { text }: Name): StateVariable | undefined =>
  cardFields(ctx).findLast((variable) => bareName(variable) === text);

/** The field of pieces that a name means in the file where it stands. */
export function fieldNamed(ctx: Context, { text, span }: Name): StateVariable | undefined {
  const fields = ctx.variables.filter(({ role }) => role === 'field');
  return [`${span.file.module}.${text}`, text]
    .map((name) => fields.find(({ store }) => store.name === name))
    .find(Boolean);
}
