import type { Domain, ValueType } from '../../../runtime/index.js';
import type { Rule } from '../../1-parse/compose/spec.js';
import { badValue, missingKey, notConstant, unknownName } from '../../diagnostics/catalogue/check.js';
import { binary, constant, forEach, items, local, range, write } from '../../ir/build.js';
import { summarise } from '../../ir/effects.js';
import { evaluateConstant } from '../../ir/evaluate.js';
import type { Expr, Statement, Store, Variable } from '../../ir/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import { boundsOf } from '../bounds.js';
import type { Context } from '../context.js';
import { checkNode, expect, fixedScope, syntaxOf } from '../expression.js';
import type { Dimension, StateVariable } from '../model.js';
import { indexedDimensions, memberDimension, writeEntry } from '../variables.js';
import { claimValueName } from './names.js';
import { listedValues } from './values.js';
import { flagOf, get, isDamaged, scalarsOf, textOf } from '../../1-parse/read/nodes.js';
import { keyType, namedDimension } from '../dimensions.js';
import { argumentFor, namedSetAt } from './named-sets.js';
import { didYouMean } from '../../diagnostics/suggest.js';
import { sitesIn, sortNamed } from '../sites/declare.js';
import { everyOf } from '../sites/sorts.js';
import { typeOfBag } from './dealt.js';

const AXES = ['seat', 'cell', 'kind', 'card', 'direction', 'edge', 'corner'];
const TYPES = ['number', 'boolean', ...AXES, ...AXES.map((domain) => `set of ${domain}`)];
const INT32 = 2 ** 31 - 1;

export function isSecret(visible: Node | undefined): boolean {
  return visible !== undefined && textOf(visible) !== 'everyone';
}

export function declareVariables(ctx: Context): void {
  for (const rule of ctx.spec.rules.state) {
    claimValueName(ctx, rule.key, 'a variable');
    const variable =
      isDamaged(get(rule.value, 'type')) || rule.value.kind === 'broken' ? undefined : variableOf(ctx, rule);
    if (variable) ctx.variables.push(variable);
  }
}

function variableOf(ctx: Context, { name, key, value: node }: Rule): StateVariable | undefined {
  const implied = typeOfBag(ctx, node);
  const listed = get(node, 'values')
    ? scalarsOf(get(node, 'values')).map(({ text }) => text)
    : implied.values;
  for (const symbol of listed ?? []) ctx.intern('symbol', symbol);
  const [typeNode] = scalarsOf(get(node, 'type'));
  const isNamed = typeNode && !TYPES.includes(typeNode.text);
  const named = isNamed
    ? namedSetAt(ctx, { ...typeNode, text: typeNode.text.replace(/^set of /, '') })
    : undefined;
  if (isNamed && !named) {
    const own = [...ctx.namedSets.keys()].flatMap((set) => [set, `set of ${set}`]);
    const known = [...TYPES, ...own];
    const mend = `Use one of: ${known.join(', ')}. For names such as suits, give \`values\`, or list them under \`names\`.`;
    const near = didYouMean(typeNode.text, known);
    return void (near
      ? ctx.failUnknown('type', typeNode.text, typeNode.span, known)
      : ctx.fail({ ...unknownName('type', typeNode.text, near, undefined), mend }, typeNode.span));
  }
  const values = listed ?? (typeNode?.text.startsWith('set of ') ? undefined : named?.members);
  const written = values ? 'symbol' : (typeNode?.text ?? (implied.isBoolean ? 'boolean' : 'number'));
  const isSet = written.startsWith('set of ');
  const holds = sortNamed(written) === 'cell' ? undefined : sortNamed(written);
  const type = (isSet ? 'boolean' : holds ? 'cell' : written) as ValueType;
  if (type === 'number' && !get(node, 'range') && !implied.range && !isDamaged(node))
    ctx.fail(missingKey(`The number "${key.text}"`, 'a "range"', 'range: 0..100'), key.span);
  const stray = (type !== 'number' && get(node, 'range')) || (listed && typeNode);
  if (stray)
    ctx.fail(
      badValue('A variable has a "type", a "range" of numbers, or "values".', 'Keep just one.'),
      stray.span,
    );

  const axes = scalarsOf(get(node, 'per'));
  const isField = axes.some(({ text }) => text === 'piece');
  const misfit = isField && (axes.length > 1 || isSet ? key : get(node, 'initial'));
  if (misfit)
    ctx.fail(
      badValue(
        'A field of pieces is one plain value that starts at its default.',
        'Use "per: piece" alone, and set it in an effect.',
      ),
      misfit.span,
    );
  const dimensions = axes.flatMap((axis): Dimension[] => {
    // A module knows only cells, and its rules may be given any site.
    const sort = sitesIn(ctx) && (axis.text !== 'cell' || !key.span.file.module) && sortNamed(axis.text);
    if (sort) return [{ axis: 'cell', sort }];
    if (axis.text === 'piece' || AXES.includes(axis.text))
      return [{ axis: isField ? 'cell' : (axis.text as Domain) }];
    const set = namedSetAt(ctx, axis);
    if (set) return [namedDimension(set)];
    if (!axis.text.includes('..')) {
      const word = scalarsOf(argumentFor(ctx, axis)).at(0) ?? axis;
      const known = [...AXES, 'piece', ...ctx.namedSets.keys()];
      return (ctx.failUnknown('thing to keep a variable per', word.text, word.span, known), []);
    }
    const keys = listedValues(ctx, axis, 'a range').map(({ text }) => text);
    return [{ axis: keys, lowest: Number(keys[0]) }];
  });
  if (dimensions.length < axes.length || isDamaged(get(node, 'per'))) return undefined;
  if (isSet && holds) dimensions.push({ axis: 'cell', sort: holds });
  else if (isSet)
    dimensions.push(named ? namedDimension(named) : { axis: written.slice('set of '.length) as Domain });
  const extents = dimensions.map(
    ({ axis }) => (typeof axis === 'string' ? ctx.sizeOf(axis) : axis.length) + 1,
  );
  return {
    store: { name, type, slot: 0, extents, ...(implied.range && { range: implied.range }) },
    limits: implied.range && [constant(implied.range[0]), constant(implied.range[1])],
    role: isField ? 'field' : 'variable',
    dimensions,
    isSet,
    values,
    holds: isSet ? undefined : holds,
    compared: flagOf(get(node, 'compared')) ?? true,
    isFrame: checkFrame(ctx, get(node, 'frame'), isField && type === 'seat'),
    reportedAs: checkReported(ctx, node, name, isField && !isSet),
    tally: flagOf(get(node, 'tally')),
    lastsOneTurn: textOf(get(node, 'lasts')) === 'turn',
    lastsInZone: checkLastsInZone(ctx, node, dimensions),
    declaration: node,
  };
}

function checkLastsInZone(ctx: Context, node: Node, dimensions: readonly Dimension[]): boolean {
  const lasts = get(node, 'lasts');
  if (!lasts || textOf(lasts) !== 'zone') return false;
  if (dimensions[0]?.axis === 'card') return true;
  ctx.fail(
    badValue('Only what is kept for each card can last while it is in a zone.', 'Write "per: card".'),
    lasts.span,
  );
  return false;
}

function checkReported(ctx: Context, node: Node, name: string, isPlainField: boolean): string | undefined {
  const flag = get(node, 'reported');
  if (!flag || !flagOf(flag)) return undefined;
  const bare = name.replace(/^.*\./, '');
  const taken = [
    'type',
    'seat',
    'victim',
    'piece',
    'owner',
    'at',
    ...ctx.variables.map((other) => other.reportedAs),
  ];
  if (!isPlainField || (get(node, 'visible') && textOf(get(node, 'visible')) !== 'everyone')) {
    ctx.fail(
      badValue(
        'Events can report only one value of a piece that everyone sees.',
        'Write "per: piece", with no "visible" and no set.',
      ),
      flag.span,
    );
  } else if (taken.includes(bare))
    ctx.fail(badValue(`Events already have a field "${bare}".`, 'Rename the variable.'), flag.span);
  else return bare;
  return undefined;
}

function checkFrame(ctx: Context, node: Node | undefined, isSeatField: boolean): boolean {
  if (!node || !flagOf(node)) return false;
  if (isSeatField && !ctx.variables.some(({ isFrame }) => isFrame)) return true;
  ctx.fail(
    badValue(
      'Only one variable can hold the frame, and it is a seat for each piece.',
      'Write "per: piece" and "type: seat".',
    ),
    node.span,
  );
  return false;
}

/** Ranges and initial values may use definitions, so they are checked once every name is known. */
export function checkVariables(ctx: Context): void {
  const declared = ctx.variables.filter(({ declaration }) => declaration);
  for (const variable of declared) checkRange(ctx, variable);
  for (const variable of declared) defineReset(ctx, variable);
}

export function requireFixed(ctx: Context, value: Expr, what: string, node: Node): Expr {
  const { reads, readsBoard } = summarise(ctx.functions).of([value]);
  // Nobody has forfeited at the start.
  const fixed = [ctx.registers.seat_count, ctx.registers.revision, ctx.recall<Store>('forfeited')];
  const isFixed = !readsBoard && [...reads].every((store) => fixed.includes(store));
  if (!isFixed) ctx.fail(notConstant(what), node.span);
  const known = evaluateConstant(value, ctx.functions);
  return typeof known === 'number' ? constant(known, value.type) : value;
}

function checkRange(ctx: Context, variable: StateVariable): void {
  const node = get(variable.declaration, 'range');
  if (!node || variable.store.type !== 'number') return;
  const syntax = syntaxOf(ctx, node);
  if (syntax.form !== 'binary' || syntax.operator !== '..') {
    if (syntax.form !== 'broken')
      ctx.fail(badValue('A range is its lowest and highest value.', 'Write it as in 0..100.'), node.span);
    return;
  }
  const scope = fixedScope(ctx, `state.${variable.store.name}`);
  const [low, high] = [syntax.left, syntax.right].map((end) =>
    requireFixed(ctx, expect(scope, end, 'number'), 'A range', node),
  );
  const [min, max] = [boundsOf(ctx, low)[0], boundsOf(ctx, high)[1]];
  if (min > max) ctx.fail(badValue('This range is empty.', 'Put the lower bound first.'), node.span);
  if (variable.role === 'field' && (min > 0 || max < 0))
    ctx.fail(
      badValue(
        "A field's range must hold 0, where it starts.",
        'Widen the range to 0, and give the field its value in `setup.do` or after `put`.',
      ),
      node.span,
    );
  // Memory holds 32 bits, so a wider range would wrap in silence.
  variable.limits = [
    min < -INT32 ? binary('max', low, constant(-INT32)) : low,
    max > INT32 ? binary('min', high, constant(INT32)) : high,
  ];
  Object.assign(variable.store, { range: [Math.max(min, -INT32), Math.min(max, INT32)] });
}

function defineReset(ctx: Context, variable: StateVariable): void {
  const { store, limits, declaration, lastsOneTurn, lastsInZone } = variable;
  const node = get(declaration, 'initial');
  const startsAtZero =
    !node && (!limits || (boundsOf(ctx, limits[0])[1] <= 0 && boundsOf(ctx, limits[1])[0] >= 0));
  if (!declaration || (startsAtZero && !lastsOneTurn && !lastsInZone)) return;
  const rule = `state.${store.name}`;
  const fill = (index: Expr[], me: Expr): Statement[] => {
    const { axis, sort } = indexedDimensions(variable).at(index.length) ?? {};
    if (axis !== undefined) {
      const rows = sort
        ? everyOf(ctx, sort)
        : typeof axis === 'string'
          ? ctx.every(axis)
          : range('number', constant(1), constant(axis.length));
      return [
        forEach(
          rows,
          (row) => fill([...index, row], axis === 'seat' ? row : me),
          typeof axis === 'string' ? axis : 'row',
        ),
      ];
    }
    const scope = { ...fixedScope(ctx, rule), me, framed: true };
    const type = variable.isSet ? { of: keyType(memberDimension(variable)) } : store.type;
    if (node)
      return writeEntry(
        scope,
        variable,
        index,
        requireFixed(ctx, checkNode(scope, node, type), 'An initial value', node),
        node.span,
      );
    if (variable.isSet)
      return writeEntry(scope, variable, index, items(keyType(memberDimension(variable))), declaration.span);
    return [
      write(
        store,
        index,
        limits && !startsAtZero
          ? binary('max', limits[0], binary('min', limits[1], constant(0)))
          : constant(0, type),
      ),
    ];
  };
  if (lastsInZone) {
    const card: Variable = { name: 'card', type: 'card', present: true };
    const body = fill([local(card)], constant(1, 'seat'));
    variable.resetCard = ctx.define(
      ctx.claimName(`reset_${store.name}_of`),
      ctx.site(rule, declaration.span),
      [card],
      'void',
      body,
    );
    if (startsAtZero) return;
  }
  variable.reset = ctx.define(
    ctx.claimName(`reset_${store.name}`),
    ctx.site(rule, declaration.span),
    [],
    'void',
    fill([], constant(1, 'seat')),
  );
}

/** Holds the target of `go` or `turn_to` until the turn ends, which may be several actions later. */
export function pendingVariable(ctx: Context, type: 'phase' | 'seat'): Store {
  return ctx.memo(`pending ${type}`, () => builtinVariable(ctx, `next_${type}`, type, []));
}

/** By seat, whether it has dropped out. */
export function eliminatedVariable(ctx: Context): Store {
  return ctx.memo('eliminated', () => builtinVariable(ctx, 'eliminated', 'boolean', ['seat']));
}

/** A variable that a built-in effect needs, which only the games that use it have. */
export function builtinVariable(
  ctx: Context,
  wanted: string,
  type: ValueType,
  axes: readonly Domain[],
): Store {
  let name = wanted;
  while (ctx.variables.some(({ store }) => store.name === name)) name += '_';
  const store: Store = { name, type, slot: 0, extents: axes.map((axis) => ctx.sizeOf(axis) + 1) };
  ctx.variables.push({ store, role: 'variable', dimensions: axes.map((axis) => ({ axis })), compared: true });
  return store;
}
