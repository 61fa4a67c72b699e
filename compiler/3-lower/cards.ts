/** Moving cards, and keeping up who knows which card lies where. */
import { GONE_UNSEEN, ZONE_SECRET } from '../../runtime/index.js';
import type { Context } from '../2-analyze/context.js';
import { builtinEvent, raise } from '../2-analyze/events.js';
import { HELPERS } from '../2-analyze/model.js';
import { audience, EVERYONE, NOBODY } from '../2-analyze/secrecy.js';
import {
  and,
  assign,
  binary,
  cond,
  constant,
  declare,
  equal,
  fold,
  forEach,
  isPresent,
  local,
  not,
  or,
  read,
  returns,
  runNative,
  TRUE,
  when,
  write,
} from '../ir/build.js';
import type { Expr, Statement, Store, Variable } from '../ir/nodes.js';
import { defineFunction, letting, perform } from './lowering.js';
import { allClues, forgetClues, loseClues } from '../2-analyze/clues.js';

const seersOf = (zone: Expr): Expr => audience(ZONE_SECRET, [zone]);
const without = (mask: Expr, others: Expr): Expr => binary('-', mask, binary('&', mask, others));
const allSeats = (ctx: Context): Expr => binary('-', binary('<<', constant(1), ctx.seatCount()), constant(1));

export function defineCardHelpers(ctx: Context, isCalled: (name: string) => boolean): void {
  const { cards } = ctx;
  const marks = cards.marksIfUsed();
  defineFunction(
    ctx,
    HELPERS.cardAudience,
    'The seats that can tell which card this is, as a bit mask.',
    { 'card?': 'card' },
    'number',
    (card) => {
      const zone = cards.zoneOf(card);
      return [
        returns(
          marks ? binary('|', seersOf(zone), followers(ctx, card, cards.isOrdered(zone))) : seersOf(zone),
        ),
      ];
    },
  );
  defineFunction(
    ctx,
    HELPERS.forget,
    'Turns down and forgets the cards of a zone.',
    { zone: 'zone' },
    'void',
    (zone) =>
      marks || allClues(ctx).length > 0
        ? [
            forEach(
              cards.contents(zone),
              (card) => [...(marks ? [write(marks, [card], NOBODY)] : []), ...forgetClues(ctx, card)],
              'card',
            ),
          ]
        : [],
  );
  if (isCalled(HELPERS.moveCard)) defineMoveCard(ctx, marks);
}

/** Whether no seat has been shown a card of a zone, so that there is nothing to forget. */
export function isUnmarked({ cards }: Context, zone: Expr): Expr {
  return fold('all', cards.inOrder(zone), (card) => equal(read(cards.marks(), card), NOBODY), 'card');
}

/** Who sees a card by its marks. Knowing that it is in a zone is not enough unless its place is known too. */
function followers(ctx: Context, card: Expr, isPlaceKnown: Expr): Expr {
  const knowers = binary('&', read(ctx.cards.marks(), card), allSeats(ctx));
  return cond(ctx.cards.isFaceUp(card), EVERYONE, cond(isPlaceKnown, knowers, NOBODY));
}

function defineMoveCard(ctx: Context, marks: Store | undefined): void {
  const { cards } = ctx;
  const resets = ctx.variables.flatMap(({ resetCard }) => resetCard ?? []);
  const loseTrack = marks && cards.isRemembered ? defineLoseTrack(ctx, marks) : undefined;
  defineFunction(
    ctx,
    HELPERS.moveCard,
    'Moves a card, alone or with its whole zone. Whoever sees either zone sees which card it is.',
    { me: 'seat', card: 'card', 'to?': 'zone', together: 'boolean' },
    'void',
    (me, card, to, together) =>
      letting('from', cards.zoneOf(card), (from) => {
        const byZone = binary('|', seersOf(from), seersOf(to));
        const isPlaceKnown = loseTrack ? or(not(together), cards.isOrdered(from)) : TRUE;
        const witnesses = marks ? binary('|', byZone, followers(ctx, card, isPlaceKnown)) : byZone;
        return [
          ...(loseTrack
            ? [when(or(not(together), cards.isOrdered(to)), perform(loseTrack, card, from, to))]
            : []),
          ...blurClues(ctx, from, to, together),
          runNative('transfer', card, to),
          ...(resets.length > 0
            ? [
                when(
                  binary('!=', from, to),
                  resets.flatMap((name) => perform(name, card)),
                ),
              ]
            : []),
          raise(ctx, builtinEvent(ctx, 'card'), me, [card, from, to], [witnesses]),
          ...(marks && ctx.hasSecrets ? noteAbsence(ctx, card, from, to, witnesses) : []),
        ];
      }),
  );
}

/** A seat that sees neither end cannot tell which card leaves an unordered zone, and so forgets its clues about them. */
function blurClues(ctx: Context, from: Expr, to: Expr, together: Expr): Statement[] {
  const { cards } = ctx;
  if (allClues(ctx).length === 0) return [];
  const isMixed = and(
    not(cards.isOrdered(from)),
    binary('>', cards.sizeOf(from), constant(1)),
    or(not(together), cards.isOrdered(to)),
  );
  const losers = without(allSeats(ctx), binary('|', seersOf(from), seersOf(to)));
  const lose = (seats: Expr): Statement[] => [
    when(isPresent(seats), [forEach(cards.contents(from), (other) => loseClues(ctx, other, seats), 'other')]),
  ];
  return [when(isMixed, letting('losers', losers, lose))];
}

/** A card that leaves the game unseen could be any unseen card, for those who did not see it go. */
function noteAbsence(ctx: Context, card: Expr, from: Expr, to: Expr, witnesses: Expr): Statement[] {
  const marks = ctx.cards.marks();
  const leave = letting('saw', binary('&', witnesses, allSeats(ctx)), (saw) => [
    write(marks, [card], cond(equal(saw, allSeats(ctx)), NOBODY, binary('|', saw, constant(GONE_UNSEEN)))),
  ]);
  const comeBack = write(marks, [card], without(read(marks, card), constant(GONE_UNSEEN)));
  return [when(isPresent(from), [when(not(isPresent(to)), leave)], [when(isPresent(to), [comeBack])])];
}

/**
 * A seat that does not see an unordered zone cannot tell which of its cards leaves. If it does not see the card arrive
 * either, it forgets what it knew of them. If it does, it takes the card for a copy that it knew.
 */
function defineLoseTrack(ctx: Context, marks: Store): string {
  const { cards } = ctx;
  const erase = (card: Expr, seats: Expr): Statement =>
    write(marks, [card], without(read(marks, card), seats));
  return defineFunction(
    ctx,
    ctx.claimName('lose_track'),
    'Forgets what cannot be followed when a card leaves an unordered zone.',
    { card: 'card', 'from?': 'zone', 'to?': 'zone' },
    'void',
    (card, from, to) => {
      const isPlain = or(
        cards.isOrdered(from),
        binary('<', cards.sizeOf(from), constant(2)),
        cards.isFaceUp(card),
      );
      const surprised: Variable = { name: 'surprised', type: 'number', mutable: true };
      const update = (other: Expr, lost: Expr): Statement[] => {
        const isCopy = and(binary('!=', other, card), equal(cards.faceOf(other), cards.faceOf(card)));
        const takeForKnown = letting('knew', binary('&', read(marks, other), local(surprised)), (knew) => [
          erase(other, knew),
          assign(surprised, binary('-', local(surprised), knew)),
        ]);
        return [erase(other, lost), ...(cards.hasCopies ? [when(isCopy, takeForKnown)] : [])];
      };
      return [
        when(or(isPlain, isUnmarked(ctx, from)), [returns()]),
        ...letting('blind', without(allSeats(ctx), seersOf(from)), (blind) =>
          letting('lost', without(blind, seersOf(to)), (lost) => [
            ...(cards.hasCopies
              ? [declare(surprised, without(binary('-', blind, lost), read(marks, card)))]
              : []),
            forEach(cards.contents(from), (other) => update(other, lost), 'other'),
          ]),
        ),
      ];
    },
  );
}
