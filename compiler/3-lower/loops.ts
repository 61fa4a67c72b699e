/** The loops that go through an action's moves. */
import type { Action, Argument, Ray } from '../2-analyze/model.js';
import { rayForks, routeFunctionsOf } from '../2-analyze/rules/routes.js';
import { applyRay, frameOfRay, walkOf } from '../2-analyze/walks.js';
import {
  and,
  assign,
  binary,
  call,
  cond,
  constant,
  declare,
  equal,
  filter,
  fold,
  forEach,
  has,
  holds,
  items,
  local,
  native,
  not,
  nothingOf,
  or,
  range,
  read,
  TRUE,
  when,
} from '../ir/build.js';
import type { Branch, Expr, Path, Statement, Store, Variable } from '../ir/nodes.js';
import { mentions, rewrite, some, substitute } from '../ir/traverse.js';
import { capturesOf, isCaptureOf } from './captures.js';
import { letting, type Lowering } from './lowering.js';
import { forEachRanked, NO_DIGITS, type Values } from './ranks.js';
import { FEWEST_KINDS_AT_ONCE, hasSharedTree, searchIn } from '../2-analyze/shapes/search.js';
import { kindOf } from '../2-analyze/shapes/tables.js';

/** What to do with each move that passes `if` and `choose`. */
export type Leaf = (me: Expr, move: Expr, args: readonly Expr[]) => Statement[];

export interface LoopSettings {
  /** The value of `is_capture`, if it is given. */
  readonly isCapture?: Expr;
  /** Whether routes that come to the same position are one move. */
  readonly mergesRoutes?: boolean;
}

/** Builds the loops over one action's arguments. Each condition is tested as soon as its arguments are bound. */
export class Loops {
  private readonly held = new Map<Expr, Expr>();

  constructor(
    private readonly lowering: Lowering,
    private readonly action: Action,
    private readonly me: Expr,
    private readonly leaf: Leaf,
    private readonly settings: LoopSettings = {},
  ) {}

  /** The conditions that need no argument, then `body`. */
  start(body: (values: Values) => Statement[]): Statement[] {
    return this.guard((values) => [...this.holdSteadySets(values), ...body(values)]);
  }

  /** A search for placements is given the same sets for each kind, so they are worked out once. */
  private holdSteadySets(values: Values): Statement[] {
    const { args } = this.action;
    const isSteady = (set: Expr): boolean => !args.some(({ variable }) => mentions(set, variable));
    return args.slice(1).flatMap(({ set, when }) => {
      const given = (set && !when && searchIn(this.lowering.ctx, set)?.args.slice(1)) || [];
      return given.filter(isSteady).map((steady) => {
        const variable: Variable = { name: 'sites', type: steady.type };
        const value = this.apply(steady, values);
        this.held.set(steady, local(variable));
        return declare(variable, value);
      });
    });
  }

  /** As `start`, with nothing worked out in advance. */
  guard(body: (values: Values) => Statement[]): Statement[] {
    const { ctx, pauses } = this.lowering;
    const { phase } = this.action;
    const values = new Map([[this.action.me, this.me], ...(pauses?.keptBy(this.action) ?? [])]);
    const inPhase =
      phase === 0 || ctx.names.phase.length === 1
        ? TRUE
        : equal(read(ctx.registers.phase), constant(phase, 'phase'));
    const eliminated = ctx.recall<Store>('eliminated');
    const isPlaying = eliminated ? not(read(eliminated, this.me)) : TRUE;
    return this.guarded(
      and(pauses?.offers(this.action, this.me) ?? TRUE, inPhase, isPlaying, this.dueAfter(values)),
      body(values),
    );
  }

  choose(values: Values, digits = NO_DIGITS): Statement[] {
    const { action } = this;
    const argument = action.args.find(({ variable }) => !values.has(variable));
    if (!argument?.set) return this.finish(values, digits.code);
    if (this.lowering.encoding.isRanked(action))
      return forEachRanked(this.lowering, action, argument, values, digits, (value, next) =>
        this.bind(values, [[argument.variable, value]], (inner) => this.choose(inner, next)),
      );
    const { variable, set, optional, subset } = argument;
    const binds = { ...variable, present: variable.type !== 'number' && variable.type !== 'boolean' };
    const going = (value?: Expr): Statement[] =>
      this.bind(values, [[variable, value]], (inner) => this.choose(inner));
    const search = searchIn(this.lowering.ctx, set);
    const held = search?.with({
      ...search.call,
      args: search.call.args.map((it) => this.held.get(it) ?? it),
    });
    const source = this.apply(held ?? set, values);
    const each: Statement[] = subset
      ? subset.forEach(source, this.apply(subset.sizes, values), going)
      : [{ op: 'for', binds, set: source, body: going(local(binds)), anyOrder: true }];
    const offered = [...(optional ? going() : []), ...(this.placingAnyKind(argument, values, each) ?? each)];
    return argument.when ? [when(this.apply(argument.when, values), offered, going())] : offered;
  }

  /** Where a kind is chosen and then a placement of it, and many kinds are on offer, one search finds those of all. */
  private placingAnyKind(piece: Argument, values: Values, kindByKind: Statement[]): Statement[] | undefined {
    const { action, lowering } = this;
    const { ctx } = lowering;
    const place = action.args.at(action.args.indexOf(piece) + 1);
    const search = place?.set && searchIn(ctx, place.set);
    if (!search || !hasSharedTree(ctx) || [piece, place].some((it) => it.when ?? it.optional ?? it.subset))
      return undefined;
    const [kind, ...sets] = search.args;
    const held = sets.flatMap((set) => this.held.get(set) ?? []);
    if (kind.op !== 'local' || kind.variable !== piece.variable || held.length < sets.length)
      return undefined;
    const all = { ...search.call, args: [constant(ctx.kinds.length + 1), ...held] };
    const placing = (placement: Expr, own: Expr): Statement[] =>
      this.bind(values, [[piece.variable, own]], (inner) => {
        const kept = this.apply(search.with(items('placement', placement)), inner);
        return [
          forEach(
            kept,
            (it) => this.bind(inner, [[place.variable, it]], (last) => this.choose(last)),
            'placement',
          ),
        ];
      });
    return letting('kinds', this.apply(piece.set!, values), (kinds) => {
      const atOnce = forEach(
        all,
        (placement) =>
          letting('kind', kindOf(ctx, placement), (own) => [when(has(kinds, own), placing(placement, own))]),
        'placement',
      );
      const isMany = binary(
        '>=',
        fold('count', kinds, () => TRUE),
        constant(FEWEST_KINDS_AT_ONCE),
      );
      return [when(isMany, [atOnce], kindByKind)];
    });
  }

  /** The moves of all of one kind's pieces. */
  moveKind(kind: number, rays: readonly Ray[]): Statement[] {
    const { action, me } = this;
    const { ctx } = this.lowering;
    const [from, to] = action.args.map(({ variable }) => ({ ...variable }));
    const pieces = filter(
      ctx.every('cell'),
      (cell) => holds(cell, 'owned', me, [constant(kind, 'kind')]),
      'cell',
    );
    const starts: [Variable, Expr][] = [
      [action.args[0].variable, local(from)],
      [action.piece, constant(kind, 'kind')],
    ];
    const body = this.bind(new Map([[action.me, me]]), starts, (values) => {
      if (action.forking.includes(kind)) return this.eachRoute(rays, local(from), values);
      const branches = rays.map((ray): Branch => {
        const binds = { ...to };
        const testOf = (test: Expr): Path[] => {
          const cell = { ...to };
          return test === TRUE
            ? []
            : [{ op: 'test', binds: cell, test: applyRay(ray, test, me, local(from), local(cell)) }];
        };
        const path: Path = {
          op: 'sequence',
          parts: [...testOf(ray.origin), applyRay(ray, ray.path, me, local(from)), ...testOf(ray.landing)],
        };
        const ends: [Variable, Expr][] = [
          [action.args[1].variable, local(binds)],
          [action.ray, constant(ray.id, 'ray')],
          [action.route, constant(0)],
        ];
        return { op: 'branch', binds, path, body: this.bind(values, ends, (inner) => this.choose(inner)) };
      });
      return [{ op: 'rays', start: local(from), frame: frameOfRay(ctx, rays[0], me, local(from)), branches }];
    });
    return [{ op: 'for', binds: from, set: pieces, body, anyOrder: true }];
  }

  /** The moves of one piece that may have several routes to a cell. */
  private eachRoute(rays: readonly Ray[], from: Expr, values: Values): Statement[] {
    const { action, me, lowering } = this;
    const { ctx } = lowering;
    const ends = (ray: Ray): Expr =>
      cond(
        applyRay(ray, ray.origin, me, from),
        filter(walkOf(ctx, ray, me, from), (to) => applyRay(ray, ray.landing, me, from, to), 'to'),
        items('cell'),
      );
    const routesTo = (to: Expr, ray: Ray): Expr => {
      const listed = routeFunctionsOf(ctx).get(ray);
      const forks = listed && rayForks(ctx, ray, listed.cells.passed !== undefined);
      return cond(
        has(ends(ray), to),
        forks ? call(listed.count, 'number', me, from, to) : constant(1),
        constant(0),
      );
    };
    const movesTo = (to: Expr): Statement[] => {
      const counts = rays.map((): Variable => ({ name: 'routes', type: 'number' }));
      const results: Variable = { name: 'results', type: { of: 'number' }, mutable: true };
      const total = counts.map(local).reduce((sum, count) => binary('+', sum, count));
      const merges = this.settings.mergesRoutes && capturesOf(lowering, action).canBeTried;
      const leaf = merges ? this.oncePerResult(results, equal(total, constant(1))) : this.leaf;
      const loops = new Loops(lowering, action, me, leaf, this.settings);
      const follow = (ray: Ray, route: Expr): Statement[] => {
        const way: [Variable, Expr][] = [
          [action.args[1].variable, to],
          [action.ray, constant(ray.id, 'ray')],
          [action.route, route],
        ];
        return this.bind(values, way, (inner) => loops.choose(inner));
      };
      return [
        ...rays.map((ray, i) => declare(counts[i], routesTo(to, ray))),
        ...(merges ? [declare(results, items('number'))] : []),
        ...rays.map((ray, i) => {
          const routes = range('number', constant(0), binary('-', local(counts[i]), constant(1)));
          return forEach(routes, (route) => follow(ray, route), 'route');
        }),
      ];
    };
    return [forEach({ op: 'union', type: { of: 'cell' }, sets: rays.map(ends) }, movesTo, 'to')];
  }

  /** A leaf that skips a move if another with the same arguments gave the same position. */
  private oncePerResult(results: Variable, isAlone: Expr): Leaf {
    return (me, move, args) =>
      letting('move', move, (code) => {
        const stands = equal(call('applyMove', 'number', me, code), constant(0));
        const value = cond(stands, native('routes.digest', 'number'), constant(0));
        const position: Expr = { op: 'suppose', type: 'number', effects: [], value };
        const shown = this.lowering.encoding.withoutRoute(this.action, code);
        return letting(
          'result',
          cond(isAlone, constant(0), native('mix', 'number', shown, position)),
          (result) => [
            when(or(isAlone, not(has(local(results), result))), [
              assign(results, {
                op: 'union',
                type: results.type,
                sets: [local(results), items('number', result)],
              }),
              ...this.leaf(me, code, args),
            ]),
          ],
        );
      });
  }

  /** With every argument bound, only the conditions on `is_capture` are left. */
  private finish(values: Values, ranks: Expr): Statement[] {
    const { action, lowering } = this;
    const given = action.args.map(({ variable }) => values.get(variable));
    const args = action.args.map(({ variable }, i) => given[i] ?? nothingOf(variable.type));
    const asks = mentions(action.conditions.flat(), action.isCapture);
    const isCapture = asks
      ? this.apply(this.settings.isCapture ?? isCaptureOf(lowering, action), values)
      : TRUE;
    return this.bind(values, [[action.isCapture, isCapture]], () =>
      this.leaf(this.me, lowering.encoding.encode(action, given, ranks), args),
    );
  }

  private bind(
    before: Values,
    added: [Variable, Expr | undefined][],
    body: (values: Values) => Statement[],
  ): Statement[] {
    const values = new Map([...before, ...added]);
    return this.guarded(this.dueAfter(values, before), body(values));
  }

  private guarded(test: Expr, body: Statement[]): Statement[] {
    return test === TRUE ? body : [when(test, body)];
  }

  private dueAfter(values: Values, before?: Values): Expr {
    const variables = [...this.action.args.map(({ variable }) => variable), this.action.isCapture];
    const isReady = (test: Expr, bound: Values): boolean =>
      variables.every((variable) => bound.has(variable) || !mentions(test, variable));
    // Conditions keep their order, since an earlier one may guard a later one.
    const readyIn = (tests: readonly Expr[], bound?: Values): number => {
      const waiting = tests.findIndex((test) => !bound || !isReady(test, bound));
      return waiting < 0 ? tests.length : waiting;
    };
    const due = this.action.conditions.flatMap((tests) =>
      tests.slice(readyIn(tests, before), readyIn(tests, values)),
    );
    return and(...due.map((test) => this.apply(test, values)));
  }

  /** An absent argument is `none`. Among one kind's moves, the kind on `from` is known. */
  private apply(expr: Expr, values: Values): Expr {
    const { action } = this;
    const kind = values.get(action.piece);
    const isMovingKind = (node: Expr): boolean =>
      node.op === 'local' && node.variable === action.args[0].variable;
    const canChange = some(expr, (node) => node.op === 'suppose');
    const known =
      kind && !canChange
        ? rewrite(expr, (node) => (node.op === 'kindAt' && isMovingKind(node.cell) ? kind : undefined))
        : expr;
    return substitute(
      [known],
      new Map([...values].map(([variable, value]) => [variable, value ?? nothingOf(variable.type)])),
    )[0];
  }
}
