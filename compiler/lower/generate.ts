/** Lists the moves of each action, and answers `can` and `stuck` with the same loops. */
import { FREE_TIER } from '../../runtime/blueprint.js';
import { applyRay, frameOfRay } from '../check/builtins/attacks.js';
import { holds } from '../check/builtins/pieces.js';
import { canName } from '../check/builtins/turns.js';
import { HELPERS, type Action, type Ray } from '../check/model.js';
import {
  and,
  call,
  constant,
  equal,
  FALSE,
  filter,
  local,
  not,
  or,
  read,
  returns,
  runNative,
  TRUE,
  when,
} from '../kernel/build.js';
import type { Branch, Expr, Path, Statement, Store, Variable } from '../kernel/nodes.js';
import { mentions, rewrite, some, substitute } from '../kernel/traverse.js';
import { defineFunction, dispatch, perform, type Lowering } from './lowering.js';

/** What to do with each move that passes `if` and `choose`. */
type Leaf = (me: Expr, move: Expr) => Statement[];

/** The arguments bound so far. An absent one is undefined. */
type Values = ReadonlyMap<Variable, Expr | undefined>;

/** The levels of priority, highest first. */
export function tiersOf(actions: readonly Action[]): number[] {
  return [...new Set(actions.filter(({ free }) => !free).map(({ priority }) => priority))].sort(
    (a, b) => b - a,
  );
}

/** Builds the loops over one action's arguments. Each condition is tested as soon as its arguments are bound. */
class Loops {
  constructor(
    private readonly lowering: Lowering,
    private readonly action: Action,
    private readonly me: Expr,
    private readonly leaf: Leaf,
  ) {}

  /** The conditions that need no argument, then `body`. */
  start(body: (values: Values) => Statement[]): Statement[] {
    const { ctx } = this.lowering;
    const { phase } = this.action;
    const values = new Map([[this.action.me, this.me]]);
    const inPhase =
      phase === 0 || ctx.names.phase.length === 1
        ? TRUE
        : equal(read(ctx.registers.phase), constant(phase, 'phase'));
    const eliminated = ctx.recall<Store>('eliminated');
    const isPlaying = eliminated ? not(read(eliminated, this.me)) : TRUE;
    return this.guarded(and(inPhase, isPlaying, this.dueAfter(values)), body(values));
  }

  choose(values: Values): Statement[] {
    const { action } = this;
    const argument = action.args.find(({ variable }) => !values.has(variable));
    if (!argument?.set)
      return this.leaf(
        this.me,
        this.lowering.encoding.encode(
          action,
          action.args.map(({ variable }) => values.get(variable)),
        ),
      );
    const { variable, set, optional, subset } = argument;
    const binds = { ...variable, present: variable.type !== 'number' && variable.type !== 'boolean' };
    const going = (value?: Expr): Statement[] =>
      this.bind(values, [[variable, value]], (inner) => this.choose(inner));
    const source = this.apply(set, values);
    const each: Statement[] = subset
      ? subset.forEach(source, this.apply(subset.sizes, values), going)
      : [{ op: 'for', binds, set: source, body: going(local(binds)), anyOrder: true }];
    const offered = [...(optional ? going() : []), ...each];
    return argument.when ? [when(this.apply(argument.when, values), offered, going())] : offered;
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
        ];
        return { op: 'branch', binds, path, body: this.bind(values, ends, (inner) => this.choose(inner)) };
      });
      return [{ op: 'rays', start: local(from), frame: frameOfRay(ctx, rays[0], me, local(from)), branches }];
    });
    return [{ op: 'for', binds: from, set: pieces, body, anyOrder: true }];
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
    const isReady = (test: Expr, bound: Values): boolean =>
      this.action.args.every(({ variable }) => bound.has(variable) || !mentions(test, variable));
    // A condition never overtakes one written before it, which may be guarding it.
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
      new Map([...values].map(([variable, value]) => [variable, value ?? constant(0, variable.type)])),
    )[0];
  }
}

/** The body of a function that goes through an action's moves. `perKind` makes and calls the function for one kind. */
function movesOf(
  lowering: Lowering,
  action: Action,
  me: Expr,
  leaf: Leaf,
  perKind: (name: string, about: string, body: (me: Expr) => Statement[]) => Statement[],
): Statement[] {
  const { ctx } = lowering;
  const loops = new Loops(lowering, action, me, leaf);
  if (action.rays.length === 0) return loops.start((values) => loops.choose(values));
  return loops.start(() =>
    [...new Set(action.rays.map(({ kind }) => kind))].flatMap((kind) => {
      const rays = action.rays.filter((ray) => ray.kind === kind);
      const { name, moves, span } = ctx.kinds[kind - 1];
      return perKind(
        `${name}_${action.name}`,
        ctx.site(`pieces.${name}.moves`, moves?.span ?? span),
        (seat) => new Loops(lowering, action, seat, leaf).moveKind(kind, rays),
      );
    }),
  );
}

export function defineGenerators(lowering: Lowering): void {
  const { ctx, game } = lowering;
  const offers = new Map(
    game.actions.map((action) => [
      action,
      defineFunction(ctx, ctx.claimName(`offer_${action.name}`), action.about, { me: 'seat' }, 'void', (me) =>
        movesOf(
          lowering,
          action,
          me,
          (_, move) => [runNative('offer', move)],
          (name, about, body) =>
            perform(
              defineFunction(ctx, ctx.claimName(`offer_${name}`), about, { me: 'seat' }, 'void', body),
              me,
            ),
        ),
      ),
    ]),
  );
  defineFunction(
    ctx,
    'propose',
    'Offers the moves of one tier that pass "if" and "choose".',
    { me: 'seat', tier: 'number' },
    'void',
    (me, tier) => {
      const offer = (test: (action: Action) => boolean): Statement[] =>
        game.actions.filter(test).flatMap((action) => perform(offers.get(action), me));
      const tiers = tiersOf(game.actions).map((level) =>
        offer(({ free, priority }) => !free && priority === level),
      );
      return dispatch(tier, FREE_TIER, [offer(({ free }) => free), ...tiers]);
    },
  );
}

export function defineAbilities(lowering: Lowering, isLegal: string): void {
  const { ctx, game, fallible } = lowering;
  for (const action of game.actions) {
    const leaf: Leaf = (me, move) =>
      fallible.has(action) ? [when(call(isLegal, 'boolean', me, move), [returns(TRUE)])] : [returns(TRUE)];
    defineFunction(ctx, canName(ctx, action.id), action.about, { me: 'seat' }, 'boolean', (me) => [
      ...movesOf(lowering, action, me, leaf, (name, about, body) => {
        const can = defineFunction(
          ctx,
          ctx.claimName(`can_${name}`),
          about,
          { me: 'seat' },
          'boolean',
          (seat) => [...body(seat), returns(FALSE)],
        );
        return [when(call(can, 'boolean', me), [returns(TRUE)])];
      }),
      returns(FALSE),
    ]);
  }
  defineFunction(
    ctx,
    HELPERS.isStuck,
    'Whether a seat has no action, free ones aside.',
    { me: 'seat' },
    'boolean',
    (me) => [
      returns(
        not(
          or(
            ...game.actions
              .filter(({ free }) => !free)
              .map(({ id }) => call(canName(ctx, id), 'boolean', me)),
          ),
        ),
      ),
    ],
  );
}
