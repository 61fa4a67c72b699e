import { CARD_NOTES } from '../../../runtime/index.js';
import { wrongUse } from '../../diagnostics/catalogue/check.js';
import {
  binary,
  call,
  constant,
  FALSE,
  forEach,
  holds,
  isPresent,
  isSet,
  kindAt,
  local,
  memberOf,
  native,
  range,
  read,
  returns,
  run,
  runNative,
  text,
  TRUE,
  when,
  write,
} from '../../ir/build.js';
import type { Expr, Statement, Variable } from '../../ir/nodes.js';
import type { Span } from '../../1-parse/read/tree.js';
import { coerce } from '../coerce.js';
import { eliminatedVariable, pendingVariable } from '../declare/state.js';
import { builtinEvent, checkEmit, raise } from '../events.js';
import { checkValue, expect } from '../expression.js';
import { hold, required } from '../guarded.js';
import { HELPERS } from '../model.js';
import type { Call } from '../names.js';
import { dieAudience } from '../rules/secrets.js';
import { noteEffect, type Scope } from '../scope.js';
import { EVERYONE, noteCardMove } from '../secrecy.js';
import { innerType } from '../types.js';
import { hasArity, type Builtin, type Builtins } from './arguments.js';
import { checkPick } from './pick.js';
import { fitting, noteSorts } from '../sites/sorts.js';
import { checkTakingOut } from './stacks.js';
import { shapesIn } from '../shapes/shapes.js';
import { isShapedKind, moveShape, putShape, unshaped } from '../shapes/effects.js';
import { anchorOf } from '../shapes/tables.js';
import { sitesIn } from '../sites/declare.js';
import { isPassable } from '../passing.js';
import { usualOwner } from '../owners.js';

/** The refusal that `reject` gives. Lowering swaps in the action's own. */
export const REJECTED = 1;

const siteOf = ({ scope, span }: Call): Expr => text(scope.ctx.site(scope.rule, span));
const perform = (name: string, { me }: Scope, ...args: Expr[]): Statement =>
  run(call(name, 'void', me, ...args));

export function argument(
  { scope, args, name }: Call,
  index: number,
  type: 'cell' | 'kind' | 'zone' | 'seat' | 'phase' | 'ending' | 'die',
): Expr {
  return required(
    scope,
    expect(scope, args[index], type),
    `"${name}" was given none for its ${type}.`,
    args[index].span,
  );
}

export function effect(
  usage: string,
  arity: readonly [number, number],
  make: (site: Call) => Statement[],
): Builtin {
  return { usage, arity, effect: (site) => (noteEffect(site.scope, site.name, site.span), make(site)) };
}

/** Acts on each member of a set, or on one value, which may be `none` only if it is a passed answer. */
export function onEach(
  { scope, name }: Call,
  value: Expr,
  type: 'cell' | 'card',
  span: Span,
  act: (member: Expr) => Statement[],
): Statement[] {
  if (isSet(value.type) || value.type === (type === 'card' ? 'zone' : 'placement')) {
    const members = coerce(scope, value, { of: type }, span);
    const binds = memberOf(members, type);
    noteSorts(scope.ctx, binds, members);
    return [{ op: 'for', binds, set: members, body: act(local(binds)) }];
  }
  const statements: Statement[] = [];
  if (isPassable(scope.ctx, value)) {
    const answer = hold(statements, value, type);
    return [...statements, when(isPresent(answer), act(answer))];
  }
  const member = hold(
    statements,
    required(scope, coerce(scope, value, type, span), `"${name}" was given none for its ${type}.`, span),
    type,
    true,
  );
  if (member.op === 'local' && member !== value) noteSorts(scope.ctx, member.variable, value);
  return [...statements, ...act(member)];
}

const isCards = (value: Expr): boolean => value.type === 'zone' || innerType(value.type) === 'card';

function occupiedCell(site: Call, value: Expr, statements: Statement[]): Expr {
  const { scope, span } = site;
  const cell = hold(statements, coerce(scope, value, 'cell', site.args[0].span), 'from');
  statements.push(
    run(required(scope, read(scope.ctx.board.store, cell), 'There is no piece to move.', span)),
  );
  return cell;
}

/** Where a piece with a shape is to go: a cell, a placement or a set of cells. */
function placeAt({ scope, args, name }: Call, index: number): Expr {
  const { span } = args[index];
  const place = checkValue(scope, args[index], 'cell');
  if (place.type === 'placement') return place;
  if (isSet(place.type)) return coerce(scope, place, { of: 'cell' }, span);
  return required(scope, coerce(scope, place, 'cell', span), `"${name}" was given none for its cell.`, span);
}

function checkSwap(site: Call): Statement[] {
  const { scope, args, span } = site;
  const statements: Statement[] = [];
  const problem = 'A piece with a shape cannot be swapped.';
  const cells = [0, 1].map((index) =>
    unshaped(scope, argument(site, index, 'cell'), problem, args[index].span),
  );
  const [first, second] = sitesIn(scope.ctx)
    ? cells.map((cell) => hold(statements, cell, 'site', true))
    : cells;
  for (const [from, to] of sitesIn(scope.ctx)
    ? [
        [first, second],
        [second, first],
      ]
    : [])
    statements.push(when(holds(from, 'occupied'), [run(fitting(scope, kindAt(from), to, span))]));
  return [...statements, perform(HELPERS.swap, scope, first, second)];
}

function checkMove(site: Call): Statement[] {
  const { scope, args } = site;
  const subject = checkValue(scope, args[0]);
  const statements: Statement[] = [];
  if (innerType(subject.type) === 'unknown') return [run(checkValue(scope, args[1]))];
  if (!isCards(subject)) {
    const start = subject.type === 'placement' ? anchorOf(scope.ctx, subject) : subject;
    const from = occupiedCell(site, start, statements);
    if (shapesIn(scope.ctx))
      return [...statements, ...moveShape(scope, from, placeAt(site, 1), args[1].span)];
    const to = fitting(scope, kindAt(from), argument(site, 1, 'cell'), args[1].span);
    return [...statements, perform(HELPERS.move, scope, from, to)];
  }
  const zone = hold(statements, argument(site, 1, 'zone'), 'zone', true);
  const together = subject.type === 'zone' ? TRUE : FALSE;
  return [
    ...statements,
    ...onEach(site, subject, 'card', args[0].span, (card) => [
      ...noteCardMove(scope.ctx, scope.ctx.cards.endOf(subject)),
      perform(HELPERS.moveCard, scope, card, zone, together),
    ]),
  ];
}

function checkPut(site: Call): Statement[] {
  const { scope, args } = site;
  const statements: Statement[] = [];
  const kind = hold(statements, argument(site, 0, 'kind'), 'kind', true);
  const owner = hold(
    statements,
    args.length > 2 ? expect(scope, args[2], 'seat') : usualOwner(scope, kind),
    'owner',
  );
  const { span } = args[1];
  const onCells = (cells: Expr): Statement[] =>
    onEach(site, cells, 'cell', span, (cell) => [
      perform(HELPERS.put, scope, kind, fitting(scope, kind, cell, span), owner),
    ]);
  if (!shapesIn(scope.ctx)) return [...statements, ...onCells(checkValue(scope, args[1], 'cell'))];
  const place = hold(statements, placeAt(site, 1), 'place');
  const isShaped = isShapedKind(scope.ctx, kind);
  const whole = (): Statement[] => putShape(scope, kind, place, owner, span);
  if (isShaped.op === 'const') return [...statements, ...(isShaped.value ? whole() : onCells(place))];
  return [...statements, when(isShaped, whole(), onCells(place))];
}

function checkRemoval(site: Call, helper: string): Statement[] {
  const { scope, args } = site;
  if (args.length > 1) return checkTakingOut(site, helper === HELPERS.capture ? 'capture' : 'remove');
  const subject = checkValue(scope, args[0]);
  if (helper === HELPERS.remove && isCards(subject)) {
    if (scope.ctx.hasSecrets) scope.ctx.cards.marks();
    return onEach(site, subject, 'card', args[0].span, (card) => [
      ...noteCardMove(scope.ctx, scope.ctx.cards.endOf(subject)),
      perform(HELPERS.moveCard, scope, card, constant(0, 'zone'), FALSE),
    ]);
  }
  return onEach(site, subject, 'cell', args[0].span, (cell) => [perform(helper, scope, cell)]);
}

function checkDeal(site: Call): Statement[] {
  const { scope, args, span } = site;
  const statements: Statement[] = [];
  const from = hold(statements, argument(site, 0, 'zone'), 'from', true);
  const to = hold(statements, argument(site, 1, 'zone'), 'to', true);
  const count = args.length > 2 ? hold(statements, expect(scope, args[2], 'number'), 'count') : constant(1);
  const top = required(scope, scope.ctx.cards.topOf(from), 'There is no card left to deal.', span);
  const dealOne = (): Statement[] => [
    runNative('spend', siteOf(site)),
    ...noteCardMove(scope.ctx, CARD_NOTES.fromTop),
    perform(HELPERS.moveCard, scope, top, to, FALSE),
  ];
  return [...statements, forEach(range('number', constant(1), count), dealOne, 'dealt')];
}

function checkRoll(site: Call): Expr {
  const { scope } = site;
  const { ctx } = scope;
  if (!hasArity(site, [1, 1], 'roll(die)')) return constant(0);
  noteEffect(scope, 'roll', site.span);
  const name = ctx.memo('roll', () => {
    const [me, die, audience, value]: Variable[] = [
      { name: 'me', type: 'seat' },
      { name: 'die', type: 'die', present: true },
      { name: 'audience', type: 'number' },
      { name: 'value', type: 'number' },
    ];
    const audiences = [EVERYONE, binary('&', local(audience), dieAudience(ctx, local(die), local(me)))];
    return ctx.define(ctx.claimName('roll_die'), 'Rolls a die.', [me, die, audience], 'number', [
      { op: 'declare', binds: value, value: native('roll', 'number', local(die)) },
      raise(ctx, builtinEvent(ctx, 'roll'), local(me), [local(die), local(value)], audiences),
      returns(local(value)),
    ]);
  });
  return call(name, 'number', scope.me, argument(site, 0, 'die'), scope.rollAudience ?? EVERYONE);
}

/** Stops the action. The refusal register holds a refusal's number, or minus an ending's. */
export function halt({ scope, name, span }: Call, code: Expr): Statement[] {
  if (scope.effects === 'supposed')
    scope.ctx.fail(wrongUse(name, 'It cannot stand directly inside "suppose".'), span);
  return [write(scope.ctx.registers.refusal, [], code), { op: 'return' }];
}

export function effectBuiltins(): Builtins {
  return {
    put: effect('put(kind, cell) or put(kind, cell, seat)', [2, 3], checkPut),
    move: effect('move(from, to) or move(cards, zone)', [2, 2], checkMove),
    swap: effect('swap(cell, cell)', [2, 2], checkSwap),
    capture: effect('capture(cells) or capture(cell, level)', [1, 2], (site) =>
      checkRemoval(site, HELPERS.capture),
    ),
    remove: effect('remove(cells), remove(cell, level) or remove(cards)', [1, 2], (site) =>
      checkRemoval(site, HELPERS.remove),
    ),
    deal: effect('deal(from, to) or deal(from, to, count)', [2, 3], checkDeal),
    shuffle: effect('shuffle(zone)', [1, 1], (site) => {
      const { ctx, me } = site.scope;
      const statements: Statement[] = [];
      const zone = hold(statements, argument(site, 0, 'zone'), 'zone', true);
      return [
        ...statements,
        run(call(HELPERS.forget, 'void', zone)),
        runNative('shuffle', zone),
        raise(ctx, builtinEvent(ctx, 'shuffle'), me, [zone]),
      ];
    }),
    roll: { usage: 'roll(die)', arity: [1, 1], call: checkRoll },
    pick: { usage: 'pick(set) or pick(x in set, weight)', arity: [1, 2], call: checkPick },
    emit: effect('emit(name, field = value, …)', [1, Infinity], checkEmit),
    again: effect('again', [0, 0], ({ scope }) => [write(scope.ctx.registers.again, [], TRUE)]),
    skip: effect('skip', [0, 0], ({ scope }) => [write(scope.ctx.registers.turn_skipped, [], TRUE)]),
    go: effect('go(phase)', [1, 1], (site) => [
      write(pendingVariable(site.scope.ctx, 'phase'), [], argument(site, 0, 'phase')),
    ]),
    turn_to: effect('turn_to(seat)', [1, 1], (site) => [
      write(pendingVariable(site.scope.ctx, 'seat'), [], argument(site, 0, 'seat')),
    ]),
    eliminate: effect('eliminate(seat)', [1, 1], (site) => [
      write(eliminatedVariable(site.scope.ctx), [argument(site, 0, 'seat')], TRUE),
    ]),
    reject: effect('reject', [0, 0], (site) => halt(site, constant(REJECTED))),
    finish: effect('finish(ending)', [1, 1], (site) =>
      halt(site, binary('-', constant(0), argument(site, 0, 'ending'))),
    ),
  };
}
