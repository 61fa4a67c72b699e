/** The effects that change who sees a card, and where in a pile it lies. */
import { CARD_NOTES, FACE_UP } from '../../../runtime/index.js';
import {
  binary,
  call,
  constant,
  FALSE,
  forEach,
  range,
  read,
  run,
  runNative,
  write,
} from '../../ir/build.js';
import type { Expr, Statement } from '../../ir/nodes.js';
import { builtinEvent, raise, seatMask } from '../events.js';
import { checkValue, expect } from '../expression.js';
import { hold } from '../guarded.js';
import { HELPERS } from '../model.js';
import type { Call } from '../names.js';
import { cardAudience, EVERYONE, noteCardMove } from '../secrecy.js';
import type { Builtins } from './arguments.js';
import { argument, effect, onEach } from './effects.js';

function onEachCard(site: Call, act: (card: Expr) => Statement[]): Statement[] {
  const [cards] = site.args;
  return onEach(site, checkValue(site.scope, cards), 'card', cards.span, act);
}

function addMark({ scope: { ctx } }: Call, card: Expr, mark: Expr): Statement {
  const marks = ctx.cards.marks();
  return write(marks, [card], binary('|', read(marks, card), mark));
}

function announce({ scope: { ctx, me } }: Call, card: Expr, audience: Expr): Statement {
  return raise(ctx, builtinEvent(ctx, 'reveal'), me, [card], [audience]);
}

function checkReveal(site: Call): Statement[] {
  const { scope, args } = site;
  const { ctx } = scope;
  const seats = args.length > 1 ? expect(scope, args[1], { of: 'seat' }) : ctx.every('seat');
  if (!ctx.hasSecrets) return onEachCard(site, (card) => [announce(site, card, EVERYONE)]);
  ctx.cards.isRemembered = true;
  const statements: Statement[] = [];
  const shown = hold(statements, seatMask(seats), 'shown_to');
  return [
    ...statements,
    ...onEachCard(site, (card) => [
      addMark(site, card, shown),
      announce(site, card, binary('|', shown, cardAudience(ctx, card))),
    ]),
  ];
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

export function cardBuiltins(): Builtins {
  return {
    move_under: effect('move_under(cards, zone)', [2, 2], checkMoveUnder),
    reveal: effect('reveal(cards) or reveal(cards, seats)', [1, 2], checkReveal),
    turn_up: effect('turn_up(cards)', [1, 1], (site) =>
      onEachCard(site, (card) => [addMark(site, card, constant(FACE_UP)), announce(site, card, EVERYONE)]),
    ),
    conceal: effect('conceal(cards)', [1, 1], (site) =>
      onEachCard(site, (card) => [write(site.scope.ctx.cards.marks(), [card], constant(0))]),
    ),
  };
}
