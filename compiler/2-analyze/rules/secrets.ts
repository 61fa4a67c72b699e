/** Who sees what. Secret 0 is the zones, each hidden variable has a number after it, and then come the cells and the masked kinds. */
import { badValue } from '../../diagnostics/catalogue/check.js';
import {
  and,
  binary,
  cast,
  cond,
  constant,
  disjuncts,
  equal,
  FALSE,
  filter,
  fold,
  isPresent,
  local,
  or,
  ownerAt,
  returns,
  TRUE,
  when,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import type { Node } from '../../1-parse/read/tree.js';
import type { Context } from '../context.js';
import { isSecret } from '../declare/state.js';
import { seatMask } from '../events.js';
import { checkNode } from '../expression.js';
import type { Zone } from '../model.js';
import { openScope, seatParameter } from '../scope.js';
import { EVERYONE, hasFog, isOthers, mayBeSecret } from '../secrecy.js';
import { entriesOf, get, textOf } from '../../1-parse/read/nodes.js';
import { memberInRow } from '../dimensions.js';
import { askNodes } from '../questions.js';
import { shapesIn } from '../shapes/shapes.js';
import { sitesCovered } from '../shapes/tables.js';
import { placementAt } from '../shapes/effects.js';
import { seesKind } from '../masks.js';

/** The keys under which no effect stands. */
const WORDS = 'about voice look examples values names decks choose label prompt reason initial'.split(' ');

/** Secrets must be known before any effect is checked, so this goes by the text. */
function hasUnseenEffect({ spec: { root, rules, modules } }: Context): boolean {
  const isIn = (node: Node): boolean =>
    node.kind === 'scalar'
      ? /^\s*unseen\s*(\(.*\)\s*)?$/s.test(node.text)
      : node.kind === 'list'
        ? node.items.some(isIn)
        : entriesOf(node).some(({ key, value }) => !WORDS.includes(key.text) && isIn(value));
  const isOwnName = [...rules.define, ...rules.state].some(({ bare }) => bare === 'unseen');
  return !isOwnName && [root, ...modules.map((module) => module.root)].some(isIn);
}

export function declareSecrets(ctx: Context): void {
  // The anchor of a piece that is half in the fog would tell where the rest lies.
  const anchor = hasFog(ctx) ? shapesIn(ctx)?.anchor : undefined;
  const hidden = ctx.variables.filter(
    ({ store, declaration }) => store === anchor || isSecret(get(declaration, 'visible')),
  );
  hidden.forEach((variable, i) => (variable.secret = i + 1));
  const phaseActions = entriesOf(get(ctx.spec.root, 'phases')).flatMap(({ value }) =>
    entriesOf(get(value, 'actions')),
  );
  const rules = [...ctx.spec.rules.dice, ...ctx.spec.rules.actions, ...phaseActions].map(
    ({ value }) => value,
  );
  const others = [...rules, ...askNodes(ctx)].map((node) => get(node, 'visible'));
  ctx.hasSecrets =
    hidden.length > 0 ||
    hasFog(ctx) ||
    ctx.masks !== undefined ||
    hasUnseenEffect(ctx) ||
    [...others, ...ctx.cards.zones.map(({ visible }) => visible)].some(isSecret);
}

/** `indices` names what the secret is kept per. Its seat is `owner`. */
function checkVisible(
  ctx: Context,
  rule: string,
  node: Node | undefined,
  viewer: Expr,
  indices: ReadonlyMap<string, Expr>,
): Expr {
  if (!node || !isSecret(node)) return TRUE;
  if (textOf(node) === 'nobody') return FALSE;
  const owner = indices.get('owner');
  if (textOf(node) === 'owner' || isOthers(ctx, node)) {
    return owner
      ? binary(textOf(node) === 'owner' ? '==' : '!=', viewer, owner)
      : ctx.fail(
          badValue(
            'This has no owner.',
            'Add "per: seat", or choose who sees it by a condition on "viewer".',
          ),
          node.span,
        );
  }
  return checkNode(
    openScope(ctx, rule, viewer, { locals: new Map([...indices, ['viewer', viewer]]) }),
    node,
    'boolean',
  );
}

const indexName = (axis: string): string => (axis === 'seat' ? 'owner' : axis);

/** Runs the case of the declaration that a zone is an instance of. */
export function inEachZone(
  ctx: Context,
  zone: Expr,
  body: (declared: Zone, indices: ReadonlyMap<string, Expr>) => Statement[],
): Statement[] {
  return ctx.cards.zones.flatMap((declared) => {
    const { per, set, first, count } = declared;
    const indices = new Map<string, Expr>();
    if (set) indices.set(set.name, memberInRow(set, binary('-', zone, constant(first - 1))));
    else if (typeof per === 'object' && !declared.hasPiles)
      indices.set('number', binary('-', zone, constant(first - Number(per[0]))));
    else if (typeof per === 'string')
      indices.set(indexName(per), binary('-', zone, constant(first - 1), per));
    const isThis = and(binary('>=', zone, constant(first)), binary('<', zone, constant(first + count)));
    const statements = body(declared, indices);
    return statements.length > 0 ? when(isThis, statements) : [];
  });
}

export function defineSecrets(ctx: Context): string[] {
  const define = (
    name: string,
    about: string,
    body: (viewer: Expr, indices: Expr[]) => Statement[],
  ): string => {
    const params: Variable[] = [
      seatParameter('viewer'),
      { name: 'first', type: 'number' },
      { name: 'second', type: 'number' },
    ];
    const [viewer, ...indices] = params.map(local);
    return ctx.define(ctx.claimName(`sees_${name}`), about, params, 'boolean', body(viewer, indices));
  };
  const zones = define('zone', 'Whether the viewer sees the cards in a zone.', (viewer, [zone]) => [
    ...inEachZone(ctx, zone, ({ name, visible }, indices) => [
      returns(checkVisible(ctx, `zones.${name}`, visible, viewer, indices)),
    ]),
    returns(FALSE),
  ]);
  const seesCell = (viewer: Expr, cell: Expr): Expr => {
    const names = new Map([
      ['cell', cell],
      ['owner', ownerAt(cell)],
    ]);
    return checkVisible(ctx, 'cells', get(get(ctx.spec.root, 'cells'), 'visible'), viewer, names);
  };
  const variables = ctx.variables.flatMap(({ secret, store, declaration, dimensions, isSet, role }) => {
    if (secret !== undefined && store === shapesIn(ctx)?.anchor)
      return define(store.name, 'Whether the viewer sees the whole of a piece.', (viewer, [index]) => {
        const sites = sitesCovered(ctx, placementAt(ctx, cast(index, 'cell')));
        return [returns(fold('all', sites, (site) => seesCell(viewer, site), 'site'))];
      });
    if (secret === undefined || !declaration) return [];
    const rule = `state.${store.name}`;
    return define(store.name, ctx.site(rule, declaration.span), (viewer, index) => {
      const axes = dimensions.slice(0, isSet ? -1 : undefined).slice(0, 2);
      const named = axes.flatMap(({ axis, set, sort }, i): [string, Expr][] =>
        typeof axis === 'string'
          ? [[indexName(sort ?? axis), cast(index[i], axis)]]
          : set
            ? [[set.name, memberInRow(set, index[i])]]
            : [],
      );
      if (role === 'field') named.push(['owner', ownerAt(cast(index[0], 'cell'))]);
      // With two axes of one sort, the first has the name.
      return [
        returns(checkVisible(ctx, rule, get(declaration, 'visible'), viewer, new Map(named.reverse()))),
      ];
    });
  });
  const { masks } = ctx;
  const kinds = masks
    ? [
        define('kind', 'Whether the viewer sees what the piece on a cell is.', (viewer, [cell]) => [
          returns(seesKind(ctx, masks, viewer, cast(cell, 'cell'))),
        ]),
      ]
    : [];
  if (!hasFog(ctx)) return [zones, ...variables, ...kinds];
  const about = 'Whether the viewer sees a cell. With `second`, only for a reason that is no secret.';
  const cells = define('cell', about, (viewer, [index, openly]) => {
    const test = seesCell(viewer, cast(index, 'cell'));
    const open = disjuncts(test).filter((reason) => !mayBeSecret(ctx, reason));
    return [when(isPresent(openly), [returns(or(...open))]), returns(test)];
  });
  return [zones, ...variables, cells, ...kinds];
}

/** Who sees a die fall. Its owner is whoever rolls it. */
export function dieAudience(ctx: Context, die: Expr, roller: Expr): Expr {
  return ctx.spec.rules.dice.reduce((others, { name, value }, i) => {
    const visible = get(value, 'visible');
    if (!isSecret(visible)) return others;
    const seats = filter(
      ctx.every('seat'),
      (viewer) => checkVisible(ctx, `dice.${name}`, visible, viewer, new Map([['owner', roller]])),
      'viewer',
    );
    return cond(equal(die, constant(i + 1, 'die')), seatMask(seats), others);
  }, EVERYONE);
}
