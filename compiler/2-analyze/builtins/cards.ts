/** The effects that change who sees a card, and where in a pile it lies. */
import { CARD_NOTES, FACE_UP } from '../../../runtime/index.js';
import {
  binary,
  call,
  constant,
  equal,
  FALSE,
  forEach,
  range,
  read,
  run,
  runNative,
  write,
} from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import { builtinEvent, raise, seatBit, seatMask } from '../events.js';
import { checkValue, expect } from '../expression.js';
import { hold } from '../guarded.js';
import { HELPERS } from '../model.js';
import type { Call } from '../names.js';
import { cardAudience, EVERYONE, noteCardMove } from '../secrecy.js';
import type { Builtins } from './arguments.js';
import { argument, effect, onEach } from './effects.js';
import type { Context } from '../context.js';
import { wrongUse } from '../../diagnostics/catalogue/check.js';
import { checkPerform } from '../card-rules/perform.js';
import { sinking } from '../sinking.js';
import { askNodes } from '../questions.js';

function onEachCard(site: Call, act: (card: Expr) => Statement[]): Statement[] {
  const [cards] = site.args;
  return onEach(site, checkValue(site.scope, cards), 'card', cards.span, act);
}

export function addMark(ctx: Context, card: Expr, mark: Expr): Statement {
  const marks = ctx.cards.marks();
  return write(marks, [card], binary('|', read(marks, card), mark));
}

function announce(ctx: Context, me: Expr, card: Expr, audience: Expr): Statement {
  return raise(ctx, builtinEvent(ctx, 'reveal'), me, [card], [audience]);
}

/** Shows a card to the seats of a bit mask. */
export function revealing(ctx: Context, me: Expr, card: Expr, shown: Expr): Statement[] {
  if (!ctx.hasSecrets) return [announce(ctx, me, card, EVERYONE)];
  ctx.cards.isRemembered = true;
  return [addMark(ctx, card, shown), announce(ctx, me, card, binary('|', shown, cardAudience(ctx, card)))];
}

function checkReveal(site: Call): Statement[] {
  const { scope, args } = site;
  const { ctx, me } = scope;
  const seats = args.length > 1 ? expect(scope, args[1], { of: 'seat' }) : ctx.every('seat');
  const statements: Statement[] = [];
  const shown = ctx.hasSecrets ? hold(statements, seatMask(seats), 'shown_to') : EVERYONE;
  return [...statements, ...onEachCard(site, (card) => revealing(ctx, me, card, shown))];
}

function checkCancel({ scope, span }: Call): Statement[] {
  if (scope.cancel && scope.effects === 'real') return [scope.cancel];
  scope.ctx.fail(
    wrongUse('cancel', 'Write it in a card\'s "before", or in its "react" to a definition or an action.'),
    span,
  );
  return [];
}

function checkMoveUnder(site: Call): Statement[] {
  const { ctx, me } = site.scope;
  const statements: Statement[] = [];
  const zone = hold(statements, argument(site, 1, 'zone'), 'zone', true);
  const cards = checkValue(site.scope, site.args[0]);
  const others = range('number', constant(2), ctx.cards.sizeOf(zone));
  const lift = (): Statement[] => [runNative('transfer', read(ctx.cards.piles, zone, constant(1)), zone)];
  return [
    ...statements,
    ...onEach(site, cards, 'card', site.args[0].span, (card) => [
      ...noteCardMove(ctx, CARD_NOTES.under + (cards.type === 'zone' ? 0 : ctx.cards.endOf(cards))),
      run(call(HELPERS.moveCard, 'void', me, card, zone, FALSE)),
      forEach(others, lift, 'lifted'),
    ]),
  ];
}

function checkMoveInto(site: Call): Statement[] {
  const { scope, args } = site;
  const { ctx, me } = scope;
  const statements: Statement[] = [];
  const zone = hold(statements, argument(site, 1, 'zone'), 'zone', true);
  const depth = hold(statements, expect(scope, args[2], 'number'), 'depth');
  const cards = checkValue(scope, args[0]);
  return [
    ...statements,
    ...onEach(site, cards, 'card', args[0].span, (card) => [
      ...noteCardMove(ctx, ctx.cards.endOf(cards)),
      run(call(HELPERS.moveCard, 'void', me, card, zone, FALSE)),
      sinking(ctx, zone, depth, depth.op === 'const' ? EVERYONE : seatBit(me)),
    ]),
  ];
}

export function cardBuiltins(): Builtins {
  const applies = ({ spec }: Context): boolean => spec.root.entries.has('cards');
  return {
    perform: { ...effect('perform(cards) or perform(cards, seat)', [1, 2], checkPerform), applies },
    cancel: { ...effect('cancel', [0, 0], checkCancel), applies },
    same: {
      usage: 'same(card, card)',
      arity: [2, 2],
      call: ({ scope, args }) => equal(expect(scope, args[0], 'card'), expect(scope, args[1], 'card')),
    },
    move_under: effect('move_under(cards, zone)', [2, 2], checkMoveUnder),
    move_into: effect('move_into(cards, zone, depth)', [3, 3], checkMoveInto),
    has_questions: {
      usage: 'has_questions',
      value: ({ ctx }) => constant(Number(applies(ctx) || askNodes(ctx).length > 0), 'boolean'),
    },
    reveal: effect('reveal(cards) or reveal(cards, seats)', [1, 2], checkReveal),
    turn_up: effect('turn_up(cards)', [1, 1], (site) =>
      onEachCard(site, (card) => [
        addMark(site.scope.ctx, card, constant(FACE_UP)),
        announce(site.scope.ctx, site.scope.me, card, EVERYONE),
      ]),
    ),
    conceal: effect('conceal(cards)', [1, 1], (site) =>
      onEachCard(site, (card) => [write(site.scope.ctx.cards.marks(), [card], constant(0))]),
    ),
  };
}
