/** What an action captures: by static analysis where its effects are simple, and otherwise by make and unmake. */
import { boardChanges, isAt, mayCapture } from '../2-analyze/board-changes.js';
import { HELPERS, type Action } from '../2-analyze/model.js';
import { bodyOf, draws, leadsTo } from '../2-analyze/reach.js';
import { takenIn, withoutTaking } from '../2-analyze/rule-facts.js';
import { takesName } from '../2-analyze/rules/amendments.js';
import { cellsOnTheWay } from '../2-analyze/rules/routes.js';
import {
  and,
  binary,
  constant,
  equal,
  FALSE,
  fold,
  holds,
  local,
  or,
  read,
  returns,
  TRUE,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Store, Variable } from '../ir/nodes.js';
import { effectsOf } from './apply-move.js';
import { perform, transient, type Lowering } from './lowering.js';

/** The value of `awaitedCapture` that matches a capture on any cell. */
const ANY_CELL = constant(-1);

export interface Captures {
  /** It surely captures a piece on which its ray lands. */
  readonly lands: boolean;
  /** It captures what its ray takes. */
  readonly takes: boolean;
  /** Where else it may capture: on the cell of one argument, anywhere, or nowhere. */
  readonly elsewhere: Variable | boolean;
  /** Its effects draw no chance, and so can be tried out. */
  readonly canBeTried: boolean;
}

/** `ignored` is an event whose triggers do not count. */
export function capturesOf({ ctx }: Lowering, action: Action, ignored?: string): Captures {
  const effects = bodyOf(ctx, action.effects);
  const to = action.rays.length > 0 ? action.args[1].variable : undefined;
  const changes = boardChanges(ctx, withoutTaking(effects)).filter(mayCapture);
  const lands = changes.some(({ at, isCertain }) => isCertain && isAt(at, to));
  const others = changes.filter(({ at }) => !(lands && isAt(at, to)));
  const byTrigger = [...ctx.events.values()].some(
    ({ type, raise, handlers }) =>
      type !== ignored &&
      handlers.some((name) => boardChanges(ctx, bodyOf(ctx, name)).some(mayCapture)) &&
      leadsTo(ctx, effects, (node) => node.op === 'call' && node.name === raise),
  );
  const only = action.args.find(({ variable }) => others.every(({ at }) => isAt(at, variable)));
  return {
    lands,
    takes: to !== undefined && takenIn(effects) !== undefined,
    elsewhere: byTrigger || (others.length > 0 && (only?.variable ?? true)),
    canBeTried: !leadsTo(ctx, effects, draws),
  };
}

/** Holds the cell on which a capture is awaited, and is cleared by that capture. */
function awaitedCapture(lowering: Lowering): Store {
  const { ctx } = lowering;
  return ctx.memo('awaited capture', () => {
    const store = transient(lowering, 'awaited_capture', 'number');
    const capture = ctx.functions.get(HELPERS.capture);
    if (capture) {
      const [ifEmpty, ...rest] = capture.body;
      const isAwaited = or(equal(read(store), local(capture.params[1])), equal(read(store), ANY_CELL));
      const body = [ifEmpty, when(isAwaited, [write(store, [], constant(0))]), ...rest];
      ctx.functions.set(capture.name, { ...capture, body });
    }
    return store;
  });
}

/** Whether some effects capture on a cell, and leave a position of which `then` holds. They are taken back. */
export function wouldCapture(
  lowering: Lowering,
  cell: Expr,
  effects: readonly Statement[],
  then: Expr = TRUE,
): Expr {
  const awaited = awaitedCapture(lowering);
  return {
    op: 'suppose',
    type: 'boolean',
    effects: [write(awaited, [], cell), ...effects],
    value: and(equal(read(awaited), constant(0)), then),
  };
}

/** The value of `is_capture`, in terms of the action's own variables. */
export function isCaptureOf(lowering: Lowering, action: Action): Expr {
  // Whatever a capture sets off, there has been a capture.
  const { lands, takes, elsewhere, canBeTried } = capturesOf(lowering, action, 'capture');
  const args = action.args.map(({ variable }) => local(variable));
  const [from, to] = args;
  const me = local(action.me);
  const taken = (): Expr => cellsOnTheWay(lowering.ctx, action, from, to, 'taken');
  const isOccupied = (cell: Expr): Expr => holds(cell, 'occupied');
  const tried = (): Expr =>
    canBeTried ? wouldCapture(lowering, ANY_CELL, effectsOf(lowering, action, me, args)) : FALSE;
  return or(
    lands ? and(isOccupied(to), binary('!=', from, to)) : FALSE,
    takes ? fold('any', taken(), isOccupied, 'cell') : FALSE,
    typeof elsewhere === 'object'
      ? and(isOccupied(local(elsewhere)), canBeTried ? tried() : TRUE)
      : elsewhere
        ? tried()
        : FALSE,
  );
}

/** Answers `taken` for the actions that have no ray, where an amendment to their public name reads it. */
export function defineTakes(lowering: Lowering): void {
  const { ctx, game } = lowering;
  for (const { id, about, own } of game.actions) {
    if (!own) continue;
    const params = own.params.map((param) => ({ ...param }));
    const effects = ctx.define(
      ctx.claimName(`${takesName(ctx, id)}_by`),
      about,
      own.params,
      'void',
      own.effects,
    );
    const cell: Variable = { name: 'cell', type: 'cell', present: true };
    const tried = perform(effects, ...params.map(local));
    ctx.define(takesName(ctx, id), about, [params[0], cell, ...params.slice(1)], 'boolean', [
      returns(leadsTo(ctx, bodyOf(ctx, effects), draws) ? FALSE : wouldCapture(lowering, local(cell), tried)),
    ]);
  }
}
