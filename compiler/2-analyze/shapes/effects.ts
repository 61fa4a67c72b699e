/** Puts, moves and finds pieces that cover several sites. Each site holds the piece's code and all its fields. */
import type { Span } from '../../1-parse/read/tree.js';
import {
  and,
  binary,
  call,
  cond,
  constant,
  declare,
  equal,
  filter,
  fold,
  forEach,
  gather,
  has,
  isPresent,
  kindAt,
  local,
  not,
  or,
  read,
  returns,
  run,
  sharing,
  truth,
  when,
  write,
} from '../../ir/build.js';
import type { Expr, Statement, Store, Type, Variable } from '../../ir/nodes.js';
import type { Context } from '../context.js';
import { hold, required } from '../guarded.js';
import { HELPERS } from '../model.js';
import type { Scope } from '../scope.js';
import { placementsOf } from './search.js';
import { shapesIn } from './shapes.js';
import {
  anchorOf,
  entry,
  kindOf,
  offsetsOf,
  placementOf,
  poseOf,
  posesOf,
  siteAt,
  sitesCovered,
  spotOf,
  suits,
} from './tables.js';
import { sitesIn } from '../sites/declare.js';
import { endsOf } from '../sites/relations.js';
import { fitting } from '../sites/sorts.js';

const NOWHERE = constant(0, 'placement');

/** Calls a function that is defined on first use. */
function helper(
  ctx: Context,
  [name, about]: readonly [string, string],
  type: Type,
  args: Readonly<Record<string, Expr>>,
  body: (...params: Expr[]) => Statement[],
): Expr {
  const claimed = ctx.memo(`shape helper ${name}`, () => {
    const params = Object.entries(args).map(([key, value]): Variable => ({ name: key, type: value.type }));
    return ctx.define(ctx.claimName(name), about, params, type, body(...params.map(local)));
  });
  return call(claimed, type, ...Object.values(args));
}

const anchorAt = (ctx: Context, site: Expr): Expr => read(shapesIn(ctx)!.anchor, site);

function storesOf(ctx: Context): Store[] {
  return [ctx.board.store, ...ctx.variables.filter(({ role }) => role === 'field').map(({ store }) => store)];
}

export function isShapedKind(ctx: Context, kind: Expr): Expr {
  const { isShaped } = shapesIn(ctx)!;
  if (kind.op === 'const') return truth(isShaped[kind.value - 1]);
  return entry(ctx, 'is_shaped', 'boolean', () => [0, ...isShaped.map(Number)], kind);
}

/** The pose on an anchor, or `none` if it would leave the board or some site fails the test. */
function fitted(
  ctx: Context,
  pose: Expr,
  anchor: Expr,
  test = (site: Expr): Expr => has(ctx.board.inPlay(ctx.every('cell')), site),
): Expr {
  const fits = fold(
    'all',
    offsetsOf(ctx, pose),
    (offset) => test(siteAt(ctx, spotOf(ctx, anchor), offset)),
    'offset',
  );
  return cond(
    and(isPresent(anchor), suits(ctx, pose, anchor), fits),
    placementOf(ctx, pose, anchor),
    NOWHERE,
  );
}

/** How the piece on a site lies, or `none`. */
export function placementAt(ctx: Context, at: Expr): Expr {
  return helper(ctx, ['placement_at', 'How the piece on a site lies.'], 'placement', { site: at }, (site) => {
    const statements: Statement[] = [];
    const anchor = hold(
      statements,
      cond(isPresent(anchorAt(ctx, site)), anchorAt(ctx, site), site),
      'anchor',
    );
    const isOwn = (other: Expr): Expr => or(equal(other, site), equal(anchorAt(ctx, other), anchor));
    const attempt = (pose: Expr): Statement[] => {
      const placement: Variable = { name: 'placement', type: 'placement' };
      return [
        declare(placement, fitted(ctx, pose, anchor, isOwn)),
        when(isPresent(local(placement)), [returns(local(placement))]),
      ];
    };
    return [...statements, forEach(posesOf(ctx, kindAt(site)), attempt, 'pose'), returns(NOWHERE)];
  });
}

/** The placement of the piece on `from` once that site of it has slid to `to`, or `none` if it would leave the board. */
export function slid(ctx: Context, start: Expr, end: Expr): Expr {
  const about = 'Where a piece lies once one of its sites has slid to another.';
  return helper(ctx, ['placement_after', about], 'placement', { from: start, to: end }, (from, to) => {
    const statements: Statement[] = [];
    const old = hold(statements, placementAt(ctx, from), 'old');
    const offset = binary('-', spotOf(ctx, anchorOf(ctx, old)), spotOf(ctx, from));
    const anchor = hold(statements, siteAt(ctx, spotOf(ctx, to), offset), 'anchor');
    return [...statements, returns(cond(isPresent(old), fitted(ctx, poseOf(ctx, old), anchor), NOWHERE))];
  });
}

/** Leaves of a piece only what stands on one site, as a piece with no shape. The plain effects then apply. */
export function shrink(ctx: Context, at: Expr): Statement {
  const about = 'Clears all of a shaped piece but one site.';
  const shrinking = helper(ctx, ['shrink_piece', about], 'void', { site: at }, (site) => {
    const statements: Statement[] = [];
    const old = hold(statements, placementAt(ctx, site), 'old');
    const others = filter(sitesCovered(ctx, old), (other) => not(equal(other, site)), 'other');
    return [
      ...statements,
      forEach(
        others,
        (other) => storesOf(ctx).map((store) => write(store, [other], constant(0, store.type))),
        'other',
      ),
      write(shapesIn(ctx)!.anchor, [site], constant(0, 'cell')),
    ];
  });
  return when(isPresent(anchorAt(ctx, at)), [run(shrinking)]);
}

/** The inverse: the piece on a site grows to fill a placement, in place of whatever is there. */
function spread(ctx: Context, at: Expr, where: Expr): Statement {
  const about = 'Spreads the piece on a site over a placement.';
  return run(
    helper(ctx, ['spread_piece', about], 'void', { site: at, placement: where }, (site, placement) => {
      const others = filter(sitesCovered(ctx, placement), (other) => not(equal(other, site)), 'other');
      const copy = (other: Expr): Statement[] =>
        storesOf(ctx).map((store) => write(store, [other], read(store, site)));
      return [
        when(not(isShapedKind(ctx, kindAt(site))), [returns()]),
        forEach(others, (other) => [shrink(ctx, other)], 'other'),
        write(shapesIn(ctx)!.anchor, [site], anchorOf(ctx, placement)),
        forEach(others, copy, 'other'),
      ];
    }),
  );
}

/** The placement, or a fault if it is `none` or another kind's. */
function placementFor(scope: Scope, kind: Expr, placement: Expr, span: Span): Expr {
  const own = sharing(placement, 'placement', (it) => cond(equal(kindOf(scope.ctx, it), kind), it, NOWHERE));
  return required(scope, own, "These cells do not have the piece's shape.", span);
}

/** The placement of a kind that is just these sites, or `none`. */
function matching(ctx: Context, kind: Expr, sites: Expr): Expr {
  return sharing(sites, 'sites', (given) => {
    const isWhole = (it: Expr): Expr =>
      fold('all', given, (site) => has(sitesCovered(ctx, it), site), 'site');
    // A long piece on edges is named without the corners between them.
    const corners = sitesIn(ctx) ? [gather(given, (edge) => endsOf(ctx, edge), 'edge')] : [];
    const room: Expr = { op: 'union', type: given.type, sets: [given, ...corners] };
    return fold(
      'first',
      filter(placementsOf(ctx, kind, room), isWhole, 'placement'),
      (it) => it,
      'placement',
    );
  });
}

/** `put`, where the place is a placement, the set of its sites, or the anchor of the shape as it was drawn. */
export function putShape(scope: Scope, kind: Expr, place: Expr, owner: Expr, span: Span): Statement[] {
  const { ctx } = scope;
  const statements: Statement[] = [];
  let given = place;
  if (place.type === 'cell') {
    const anchor = hold(statements, place, 'anchor');
    const poses = filter(posesOf(ctx, kind), (pose) => suits(ctx, pose, anchor), 'pose');
    const pose = hold(
      statements,
      fold('first', poses, (it) => it, 'pose'),
      'pose',
    );
    given = required(scope, fitted(ctx, pose, anchor), 'The piece does not fit on the board there.', span);
  } else if (place.type !== 'placement') given = matching(ctx, kind, place);
  const placement = hold(statements, placementFor(scope, kind, given, span), 'placement');
  const anchor = hold(statements, anchorOf(ctx, placement), 'anchor', true);
  return [
    ...statements,
    run(call(HELPERS.put, 'void', scope.me, kind, anchor, owner)),
    spread(ctx, anchor, placement),
  ];
}

/** `move` in a game with shapes. The piece slides so that `from` comes to a site, or it takes up a placement. */
export function moveShape(scope: Scope, start: Expr, place: Expr, span: Span): Statement[] {
  const { ctx, me: mover } = scope;
  const statements: Statement[] = [];
  const relay = (end: Expr, where: Expr): Statement =>
    run(
      helper(
        ctx,
        ['move_shape', 'Moves a piece whole, and captures all that it comes to cover.'],
        'void',
        { me: mover, from: start, to: end, placement: where },
        (me, from, to, placement) => [
          shrink(ctx, from),
          forEach(
            sitesCovered(ctx, placement),
            (site) => [when(not(equal(site, from)), [run(call(HELPERS.capture, 'void', me, site))])],
            'site',
          ),
          run(call(HELPERS.move, 'void', me, from, to)),
          spread(ctx, to, placement),
        ],
      ),
    );
  if (place.type !== 'cell') {
    const given = place.type === 'placement' ? place : matching(ctx, kindAt(start), place);
    const placement = hold(statements, placementFor(scope, kindAt(start), given, span), 'placement');
    return [...statements, relay(anchorOf(ctx, placement), placement)];
  }
  const to = hold(statements, place, 'to', true);
  const placement = required(scope, slid(ctx, start, to), 'The piece does not fit on the board there.', span);
  const plain = run(call(HELPERS.move, 'void', mover, start, fitting(scope, kindAt(start), to, span)));
  return [...statements, when(isPresent(anchorAt(ctx, start)), [relay(to, placement)], [plain])];
}

/** The site, or a fault if the piece there has a shape. */
export function unshaped(scope: Scope, site: Expr, problem: string, span: Span): Expr {
  if (!shapesIn(scope.ctx)) return site;
  const plain = sharing(site, 'site', (at) =>
    cond(isPresent(anchorAt(scope.ctx, at)), constant(0, 'cell'), at),
  );
  return required(scope, plain, problem, span);
}

/** Runs an assignment for every site of the piece on one. */
export function onWholePiece(ctx: Context, site: Expr, change: (site: Expr) => Statement[]): Statement[] {
  return shapesIn(ctx) ? [forEach(sitesCovered(ctx, placementAt(ctx, site)), change, 'site')] : change(site);
}
