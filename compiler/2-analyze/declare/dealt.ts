/** Variables whose values are drawn from a bag at setup. */
import type { BagInfo } from '../../../runtime/index.js';
import { entriesOf, get, scalarsOf, valueOf } from '../../1-parse/read/nodes.js';
import type { Node, ScalarNode } from '../../1-parse/read/tree.js';
import { badValue, overLimit } from '../../diagnostics/catalogue/check.js';
import {
  assign,
  binary,
  call,
  cast,
  constant,
  declare,
  filter,
  fold,
  forEach,
  has,
  items,
  local,
  loop,
  native,
  not,
  read,
  run,
  TRUE,
  write,
} from '../../ir/build.js';
import { evaluateConstant } from '../../ir/evaluate.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import { some } from '../../ir/traverse.js';
import { LIMITS } from '../../limits.js';
import { boundsOf } from '../bounds.js';
import type { Context } from '../context.js';
import { keysAlong, keyType, rowOf } from '../dimensions.js';
import { checkNode, fixedNumber, fixedScope } from '../expression.js';
import { required } from '../guarded.js';
import type { Dimension, StateVariable } from '../model.js';
import { writesTo } from '../reach.js';
import { defineProcedure } from '../rules/functions.js';
import type { Scope } from '../scope.js';
import { onAnySite, onSort } from '../sites/sorts.js';
import { pictureRows } from './cell-names.js';
import { listedValues } from './values.js';

/** A condition that holds for one deal in a thousand then fails less than once in 10^40 games. */
const MOST_DEALS = 100_000;

/** The values as written: the keys of a map of counts, a list, or a range. */
function writtenIn(ctx: Context, bag: Node): ScalarNode[] {
  return bag.kind === 'map' ? entriesOf(bag).map(({ key }) => key) : listedValues(ctx, bag, 'the bag');
}

const isWhole = ({ text }: ScalarNode): boolean => /^-?\d+$/.test(text);
const isFlag = ({ text }: ScalarNode): boolean => text === 'true' || text === 'false';

/** What a bag says of a variable that gives no type of its own. */
export function typeOfBag(
  ctx: Context,
  node: Node,
): { values?: string[]; range?: [number, number]; isBoolean?: boolean } {
  const bag = get(node, 'dealt');
  if (!bag || get(node, 'type') || get(node, 'values') || get(node, 'range')) return {};
  const written = writtenIn(ctx, bag);
  const numbers = written.map(({ text }) => Number(text));
  if (written.every(isWhole)) return { range: [Math.min(0, ...numbers), Math.max(0, ...numbers)] };
  if (written.every(isFlag)) return { isBoolean: true };
  const names = [...written, ...scalarsOf(get(node, 'initial'))].map(({ text }) => text);
  return { values: [...new Set(names)].filter((name) => name !== 'none') };
}

function rawValue(ctx: Context, { store, values, limits }: StateVariable, node: ScalarNode): number {
  const refuse = (mend: string): number => {
    ctx.fail(badValue(`"${store.name}" cannot hold ${node.text}.`, mend), node.span);
    return 0;
  };
  if (store.type === 'boolean')
    return isFlag(node) ? Number(node.text === 'true') : refuse('Write true or false.');
  if (store.type === 'number') {
    const [low, high] = limits
      ? [boundsOf(ctx, limits[0])[1], boundsOf(ctx, limits[1])[0]]
      : (store.range ?? [0, 0]);
    const number = Number(node.text);
    return isWhole(node) && number >= low && number <= high
      ? number
      : refuse('Write a whole number in its range.');
  }
  if (valueOf(node) === 'none') return 0;
  const known = values ?? ctx.names[store.type];
  return known.includes(node.text)
    ? ctx.idOf(store.type, node.text)
    : refuse(`Use one of: ${known.join(', ')}.`);
}

function contentsOf(ctx: Context, variable: StateVariable, bag: Node): number[] {
  const counts = entriesOf(bag).map(({ value }) => {
    const count = fixedNumber(ctx, value, 'A count in a bag') ?? 0;
    if (count < 0) ctx.fail(badValue('A count cannot be negative.', 'Write 0 or more.'), value.span);
    return Math.max(0, count);
  });
  if (counts.reduce((sum, count) => sum + count, 0) > LIMITS.rangeLength)
    ctx.abandon(overLimit('The size of a bag', LIMITS.rangeLength, 'Put less in it.'), bag.span);
  return writtenIn(ctx, bag).flatMap((node, i) =>
    Array<number>(counts[i] ?? 1).fill(rawValue(ctx, variable, node)),
  );
}

/** Cells are dealt as a picture lists them, so that a script reads as the board does. */
function keysToDeal(scope: Scope, dimension: Dimension, node: Node | undefined): Expr {
  const { ctx } = scope;
  const { axis, sort = 'cell' } = dimension;
  const given = node && checkNode(scope, node, { of: keyType(dimension) });
  if (given?.op === 'items' || axis !== 'cell' || sort !== 'cell')
    return given ? onAnySite(ctx, given) : keysAlong(ctx, dimension);
  const sets = [pictureRows(ctx).flat().filter(Boolean)];
  const table = { name: 'cells_in_reading_order', extents: [1], sets };
  const all = ctx.board.inPlay({ op: 'listed', type: { of: 'cell' }, table, index: [constant(0)] });
  return given ? filter(all, (cell) => has(given, cell), 'cell') : all;
}

function dealing(scope: Scope, variable: StateVariable, bag: Node): Statement[] {
  const { ctx } = scope;
  const { store, declaration, reset, dimensions } = variable;
  const dimension = dimensions.at(0);
  const [places, until] = [get(declaration, 'to'), get(declaration, 'until')];
  const keys = dimension ? keysToDeal(scope, dimension, places) : items('number', constant(1));
  const known = evaluateConstant(keys, ctx.functions);
  const isCounted =
    !reset &&
    !get(ctx.spec.root, 'levels') &&
    dimension &&
    (!places || (typeof dimension.axis === 'string' && known));
  variable.bag = {
    values: contentsOf(ctx, variable, bag),
    ...(isCounted && { isCensus: true, ...(places && { keys: known as number[] }) }),
  };

  const dealt: Variable = { name: 'dealt', type: keys.type };
  const count: Variable = { name: 'count', type: 'number' };
  const place: Variable = { name: 'place', type: 'number', mutable: true };
  const draw = (key: Expr): Statement[] => {
    const span = places?.span ?? bag.span;
    const problem = `${store.name} has no such entry to deal to.`;
    const row =
      dimension && rowOf(ctx, dimension, onSort(scope, key, dimension.sort, `"${store.name}"`, span));
    const index = row ? [required(scope, row, problem, span)] : [];
    const blank = cast(read(store, ...index), 'number');
    const id = constant(ctx.variables.indexOf(variable));
    return [
      write(
        store,
        index,
        cast(native('drawFromBag', 'number', id, local(place), local(count), blank), store.type),
      ),
      assign(place, binary('+', local(place), constant(1))),
    ];
  };
  const once = [
    declare(dealt, keys),
    declare(
      count,
      fold('count', local(dealt), () => TRUE),
    ),
    declare(place, constant(0)),
    forEach(local(dealt), draw, 'key'),
  ];
  if (!until) return once;
  const deal = run(
    call(
      defineProcedure(ctx, scope.rule, bag.span, () => once, `draw_${store.name}`),
      'void',
      scope.me,
    ),
  );
  const clear = (key?: Expr): Statement[] => [
    write(store, dimension && key ? [rowOf(ctx, dimension, key)] : [], constant(0, store.type)),
  ];
  const tries: Variable = { name: 'tries', type: 'number', mutable: true };
  const problem = `"until" did not hold in ${MOST_DEALS} deals of ${store.name}. Loosen it, or deal in "setup.do" with "pick".`;
  const again = [
    run(required(scope, binary('-', constant(MOST_DEALS), local(tries)), problem, until.span)),
    assign(tries, binary('+', local(tries), constant(1))),
    ...(reset
      ? [run(call(reset, 'void'))]
      : dimension
        ? [forEach(keysAlong(ctx, dimension), clear)]
        : clear()),
    deal,
  ];
  return [deal, declare(tries, constant(1)), loop(not(checkNode(scope, until, 'boolean')), again)];
}

function isDealable(
  ctx: Context,
  { declaration, dimensions, isSet, role, lastsOneTurn }: StateVariable,
): boolean {
  const bag = get(declaration, 'dealt');
  const stray = bag
    ? dimensions.length === 0
      ? get(declaration, 'to')
      : undefined
    : (get(declaration, 'to') ?? get(declaration, 'until'));
  if (stray)
    ctx.fail(
      badValue('This belongs to a variable that has "dealt" and "per".', 'Add those, or remove this.'),
      stray.span,
    );
  if (!bag || bag.kind === 'broken') return false;
  if (!isSet && role !== 'field' && dimensions.length <= 1 && !lastsOneTurn) return true;
  const mend =
    'Keep it per one thing, as with "per: cell", with no "lasts". For a set, deal true, as in "dealt: { true: 10 }".';
  ctx.fail(badValue('Only plain values can be dealt, once, along one axis.', mend), bag.span);
  return false;
}

/** The first effects of the setup: each bag is dealt, in the order of the variables. */
export function checkDeals(ctx: Context): Statement[] {
  return ctx.variables
    .filter((variable) => isDealable(ctx, variable))
    .map((variable) => {
      const bag = get(variable.declaration, 'dealt')!;
      const { name } = variable.store;
      const deal = defineProcedure(
        ctx,
        `state.${name}`,
        bag.span,
        (scope) => dealing(scope, variable, bag),
        `deal_${name}`,
      );
      return run(call(deal, 'void', fixedScope(ctx, 'the setup').me));
    });
}

/** A guess may count on the bag only if no other rule writes the variable. */
export function bagInfo(ctx: Context, { bag, store }: StateVariable): BagInfo | undefined {
  if (!bag?.isCensus) return bag;
  const isOwn = ({ about }: { about: string }): boolean => about.startsWith(`state.${store.name} `);
  const isWritten = [...ctx.functions.values()].some((fn) => !isOwn(fn) && some(fn.body, writesTo(store)));
  return isWritten ? { values: bag.values } : bag;
}
